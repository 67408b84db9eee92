"""The few faces that a player can pull. They are no event, so they are never texted or replayed."""

from dataclasses import dataclass
from enum import StrEnum, auto

EVERY = 3  # seconds between one seat's reactions
SHOWN_FOR = 6


class Gesture(StrEnum):
    LAUGH = auto()
    EYEBROW = auto()
    GASP = auto()
    WINCE = auto()
    WINK = auto()


@dataclass(frozen=True, slots=True)
class Reaction:
    gesture: Gesture
    at: float

    def showing(self, now: float) -> bool:
        """Whether the reaction is still on screen.

        A style fades it out, so nothing need be drawn again to remove it.
        """
        return now < self.at + SHOWN_FOR
