"""One person's preferences, consent and record. All of it goes when they ask to be forgotten."""

from dataclasses import dataclass, field

from perudo.players.pin import Pin

PRACTISED_AFTER = 6
UNANSWERED_RINGS = 2


@dataclass(slots=True)
class Record:
    games: int = 0
    wins: int = 0
    moves: int = 0
    challenges: int = 0  # Dudos and Exacts
    challenges_right: int = 0


@dataclass(slots=True)
class Profile:
    name: str | None = None
    quiet: bool = False
    texts: bool = False  # they have written to us, which is their consent to be texted
    ring: bool = False
    unanswered: int = 0  # rings in a row
    pin: Pin = field(default_factory=Pin)
    record: Record = field(default_factory=Record)
    nonsense: int = 0  # unreadable texts in a row
    last_act: str = ""  # their last move, or NEW: what a doubled text would repeat
    last_act_at: float = 0
    forget_asked_at: float | None = None

    @property
    def practised(self) -> bool:
        return self.record.moves >= PRACTISED_AFTER

    @property
    def wants_ring(self) -> bool:
        return self.ring and self.unanswered < UNANSWERED_RINGS
