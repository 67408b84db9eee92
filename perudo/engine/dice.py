"""Dice derived from a game's secret, so that anyone who learns the secret can recompute every roll."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator
from itertools import count, islice

Hand = tuple[int, ...]


def draws(secret: str, label: str, sides: int) -> Iterator[int]:
    """Yield an endless run of fair draws from 0 to `sides` - 1. Bytes that would favour low numbers are passed over."""
    fair = 256 - 256 % sides
    for block in count():
        for byte in hmac.digest(secret.encode(), f"{label}:{block}".encode(), "sha256"):
            if byte < fair:
                yield byte % sides


def roll(secret: str, deal: int, seat: int, dice: int) -> Hand:
    return tuple(sorted(draw + 1 for draw in islice(draws(secret, f"{deal}:{seat}", 6), dice)))


def commitment(secret: str) -> str:
    """The secret's hash, which is published at the deal to show afterwards that the secret never changed."""
    return hashlib.sha256(secret.encode()).hexdigest()


def counts_as(die: int, face: int, wild: bool) -> bool:
    return die == face or (wild and die == 1)


def matching(dice: Iterable[int], face: int, wild: bool) -> int:
    return sum(counts_as(die, face, wild) for die in dice)
