"""Refusals that only a page can meet."""

from enum import StrEnum, auto


class PageRefusal(StrEnum):
    STALE = auto()  # the form was drawn for another turn, or another table
    FORGED = auto()
    MALFORMED = auto()
    TOO_FAST = auto()
    TOO_MANY_CODES = auto()
    TOO_MANY_GUESTS = auto()
    NO_GUESTS = auto()
    BLOCKED = auto()
    NAMESAKE = auto()  # a guest of that name holds dice there, and may be the one who is asking
    NOT_A_GUEST = auto()
