"""Finding listed phrases in a message, and taking them off its ends."""

from collections.abc import Collection, Iterator

from perudo.language.vocabulary import Vocabulary
from perudo.sms.reading.words import Words, split

_LONGEST = 8  # words in a phrase that is part of a message


def opening(words: Words, known: Collection[str]) -> int:
    """The length of the longest known phrase that the words begin with, or 0."""
    longest, so_far = 0, ""
    for length, word in enumerate(words[:_LONGEST], start=1):
        so_far += word.key
        if so_far in known:
            longest = length
        so_far += " "
    return longest


def closing(words: Words, known: Collection[str]) -> int:
    """The length of the longest known phrase that the words end with, or 0."""
    longest, so_far = 0, ""
    for length, word in enumerate(reversed(words[-_LONGEST:]), start=1):
        so_far = word.key + so_far
        if so_far in known:
            longest = length
        so_far = " " + so_far
    return longest


def found(words: Words, known: Collection[str]) -> Iterator[int]:
    """The index at which each known phrase begins."""
    return (start for start in range(len(words)) if opening(words[start : start + _LONGEST], known))


def has(words: Words, known: Collection[str]) -> bool:
    return next(found(words, known), None) is not None


def trim(words: Words, openers: Collection[str], closers: Collection[str] = ()) -> Words:
    """What is left without any run of openers before it and of closers after it."""
    while length := opening(words, openers):
        words = words[length:]
    while length := closing(words, closers):
        words = words[:-length]
    return words


def without_manners(text: str, known: Vocabulary) -> Words:
    """Split a text into words, leaving off any "please" or "thanks" at its ends."""
    return trim(split(text, known), known.polite, known.closers)
