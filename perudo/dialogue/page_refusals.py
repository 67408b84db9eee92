"""Refusals that only a page can meet."""

from enum import StrEnum, auto


class PageRefusal(StrEnum):
    STALE = auto()  # the form was drawn for another turn, or another table
    FORGED = auto()
    MALFORMED = auto()
    TOO_FAST = auto()
    TOO_MANY_CODES = auto()
    TOO_MANY_GUESTS = auto()
    TOO_MANY_WATCHERS = auto()
    GUESSING_CLOSED = auto()
    NO_GUESTS = auto()
    BLOCKED = auto()
    NAMESAKE = auto()  # the table knows a guest of that name, who may be the one who is asking
    NOT_A_GUEST = auto()
    OLD_INVITATION = auto()  # its table has closed, and another may have its code
    NOTHING_TO_TAKE_BACK = auto()
    ERASURE_WAITS = auto()  # for the days in which a claim can be undone
