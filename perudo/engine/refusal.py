"""Why something was not done. Refusals are data: texts and calls each word them their own way."""

from enum import StrEnum, auto


class Illegal(StrEnum):
    GAME_OVER = auto()
    OUT_OF_GAME = auto()
    OUT_OF_TURN = auto()
    NO_SUCH_FACE = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()
    NOT_A_RAISE = auto()
    BELOW_HALF = auto()
    BELOW_DOUBLE = auto()
    FACE_LOCKED = auto()
    FACE_FELL = auto()
    NO_BID_YET = auto()
    EXACT_OFF = auto()
    OPENING_ON_ONES = auto()
    EXACT_BARRED = auto()
    OWN_BID = auto()
    BID_NOT_NAMED = auto()
    BID_NOT_STANDING = auto()


class Refused(Exception):
    """Raised in place of a result. States are immutable, so nothing has changed."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason
