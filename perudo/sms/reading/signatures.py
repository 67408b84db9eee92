"""Telling a signature, which can be ignored, from second thoughts, which cannot."""

import itertools
import re
from collections.abc import Iterator

from perudo.sms.reading.moves import HEDGES, is_move_word
from perudo.sms.reading.words import split

# What a phone or a car adds by itself, to the end of its line.
_DEVICE = re.compile(
    r"\b(?:sent (?:from|via|with|using|by)|get outlook for|envoy. de(?:puis)? mon|enviado d\w{1,4} m\w\w?|von meinem)"
    r"\b.*",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"""
      \n\s*
    | (?:\s[-~|*]|--|~)[-~|*]{0,4}(?=\s?[^\W\d])                            # 3 4s - Ana
    | [,.!]\s(?=(?![a-z])[^\W\d]+\W*$)                                      # 3 4s, Ana
    | \b(?i:thanks|thank\ you|cheers|love|(?:best\ |kind\ )?regards)\b      # 3 4s thanks Ana
    """,
    re.VERBOSE,
)
_SIGN_OFFS_TRIED = 4  # each costs another reading of the text
_PHONE_NUMBER = re.compile(r"(?:[0-9][-. ()]{0,2}){7,}")
_YEAR_OR_POSTCODE = 4  # digits


def without_device(text: str) -> str:
    """Drops "Sent from my iPhone 15", digits and all, but not "sent by mistake"."""
    return _DEVICE.sub(lambda match: match[0] if hedges(match[0]) else "", text)


def sign_offs(text: str) -> Iterator[tuple[str, str]]:
    """The first few ways to cut the text into a message and what may be a signature."""
    for match in itertools.islice(_SIGN_OFF.finditer(text), _SIGN_OFFS_TRIED):
        yield text[: match.start()], text[match.end() :]


def mentions_move(signature: str) -> bool:
    """Whether it could be a second move, or the rest of the first."""
    words = split(_PHONE_NUMBER.sub(" ", signature))
    return any(is_move_word(word) and not (word.key.isdigit() and len(word.key) >= _YEAR_OR_POSTCODE) for word in words)


def hedges(signature: str) -> bool:
    """Whether it could take back what came before it."""
    return "?" in signature or any(word.key in HEDGES for word in split(signature))
