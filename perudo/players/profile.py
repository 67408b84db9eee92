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
    name_given: bool = False  # by us or by a host, and not chosen by them
    name_asked: bool = False  # our last answer gave them a name or asked for one, so a word on its own is theirs
    language: str | None = None  # until they choose or show one, the server's
    quiet: bool = False
    texts: bool = False  # they have written to us, which is their consent to be texted
    texts_suspended: bool = False  # that consent, kept aside while the server sends no texts
    guest: bool = False  # they have a browser, and no phone
    claiming: int | None = None  # the table at which this guest last said that they are another
    ring: bool = False
    lapsed: bool = False  # the number was silent for so long that it may have a new owner, who is yet to be told
    unanswered: int = 0  # rings in a row
    moves_keyed: int = 0  # on calls, which teach the keys a few at a time
    pin: Pin = field(default_factory=Pin)
    record: Record = field(default_factory=Record)
    nonsense: int = 0  # unreadable texts in a row
    standstill: int = 0  # a digest of their table's position when they last wrote
    answers: dict[int, int] = field(default_factory=dict)  # how often each answer, by its digest, has gone since then
    signed: list[int] = field(default_factory=list)  # digests of how their last text ended, to know a fixed signature
    last_act: str = ""  # their last move, or NEW: what a doubled text would repeat
    last_act_at: float = 0
    # A digest of the last form that they sent, and when: what a double tap would repeat. No page depends on them.
    last_form: str = field(default="", repr=False)
    last_form_at: float = field(default=0, repr=False)
    wrote_at: float = 0  # their last message on WhatsApp
    window_warned_at: float = 0
    forget_asked_at: float | None = None
    opted_out_at: int | None = None  # the table whose seat they gave up by opting out
    seats: list[tuple[int, int]] = field(default_factory=list)  # recent tables and seats, where FORGET finds their name
    clubs: list[int] = field(default_factory=list)  # their tables, the last that they played at last

    def suspend_texts(self, suspended: bool) -> None:
        """Set their consent to texts aside while the server sends none, or give it back."""
        consented = self.texts or self.texts_suspended
        self.texts, self.texts_suspended = consented and not suspended, consented and suspended

    @property
    def ignores_rings(self) -> bool:
        return self.unanswered >= UNANSWERED_RINGS

    @property
    def practised(self) -> bool:
        """Whether they have made enough moves to need no more examples."""
        return self.record.moves >= PRACTISED_AFTER
