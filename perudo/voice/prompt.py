"""One answer to a caller: the words and sounds that they hear, and how we then listen."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from perudo.language import catalogue


@dataclass(frozen=True, slots=True)
class Listen:
    """How to listen for the caller's entry. It ends at #, or after `timeout` seconds with no key."""

    timeout: int
    speech: bool = False
    waiting: bool = False  # the silence may be long, so a prompt with no lines is a soft sound


class Sound(Enum):
    """What a prompt can play between its words. The values are numbers, so that none is stored like a line of words."""

    PAUSE = 0
    DEAL = 1
    SLAM = 2
    TURN = 3
    WAITING = 4
    LOST_DIE = 5
    WIN = 6


Line = str | Sound


class ForeignLine(NamedTuple):
    """A line in another language than the call's."""

    line: str
    language: str


@dataclass(frozen=True, slots=True)
class Prompt:
    """What to say to a caller, and how to listen afterwards.

    With nothing to listen for, the call ends after its lines. With no lines either, it is never answered.
    """

    lines: tuple[Line, ...] = ()
    listen: Listen | None = None
    hints: tuple[str, ...] = ()
    language: str = field(default_factory=catalogue.current_language)
    offers: tuple[ForeignLine, ...] = ()  # of other languages
    conference: str = ""  # the name of one to wait in, where no key reaches us

    @property
    def words(self) -> str:
        return " ".join(line for line in self.lines if isinstance(line, str))
