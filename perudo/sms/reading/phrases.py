"""A short way to list phrases, and taking them off the ends of a message."""

import itertools
from collections.abc import Collection

from perudo.sms.reading.words import Words, phrase

_LONGEST_TRIMMED = 4


def phrases(patterns: str) -> frozenset[str]:
    """Patterns are separated by commas. `show? my/the dice` stands for "my dice", "show the dice" and two more."""
    return frozenset(
        " ".join(filter(None, choice))
        for pattern in patterns.split(",")
        for choice in itertools.product(*(slot.replace("?", "/").split("/") for slot in pattern.split()))
    ) - {""}


def opening(words: Words, known: Collection[str]) -> int:
    """The length of the longest known phrase that the words begin with, or 0."""
    return next((n for n in range(min(_LONGEST_TRIMMED, len(words)), 0, -1) if phrase(words[:n]) in known), 0)


def trim(words: Words, openers: Collection[str], closers: Collection[str] = ()) -> Words:
    """What is left without any run of openers before it and of closers after it."""
    start, end = 0, len(words)
    while length := opening(words[start : start + _LONGEST_TRIMMED], openers):
        start += length
    while length := _closing(words[max(start, end - _LONGEST_TRIMMED) : end], closers):
        end -= length
    return words[start:end]


def _closing(words: Words, known: Collection[str]) -> int:
    return next((n for n in range(len(words), 0, -1) if phrase(words[-n:]) in known), 0)
