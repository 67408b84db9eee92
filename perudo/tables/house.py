"""What the host can set: the rules of play, and how the table is run."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from perudo.engine.refusal import Refused
from perudo.engine.rules import MAX_DICE, Rules
from perudo.tables.refusal import Denied

DEFAULT_TIMER = 5 * 60
SHORTEST_TIMER = 10
LONGEST_TIMER = 3 * 24 * 3600


class Setting(StrEnum):
    WILD = auto()
    PALIFICO = auto()
    EXACT = auto()
    LADDER = auto()
    CLASSIC = auto()
    ODDS = auto()
    QUIET = auto()
    TALK = auto()
    DICE = auto()
    TIMER = auto()
    ROUNDS = auto()  # of a tournament


@dataclass(frozen=True, slots=True)
class House:
    """A table's house rules.

    `timer` and `odds` are None until set, because their defaults depend on who is at the table.
    """

    rules: Rules = field(default_factory=Rules)
    timer: int | None = None
    odds: bool | None = None
    quiet: bool = False
    talk: bool = False  # callers hear each other while they wait

    def with_setting(self, setting: Setting, value: int) -> "House":
        """Return these house rules with one changed. A switch is 1 or 0, and a timer is in seconds, with 0 for none."""
        on = bool(value)
        match setting:
            case Setting.WILD:
                rules = replace(self.rules, wild=on)
            case Setting.PALIFICO:
                rules = replace(self.rules, palifico=on)
            case Setting.EXACT:
                rules = replace(self.rules, exact=on)
            case Setting.LADDER:
                rules = replace(self.rules, ladder=on)
            case Setting.CLASSIC:
                rules = replace(self.rules, classic=on, exact=on or self.rules.exact)
            case Setting.DICE:
                if not 1 <= value <= MAX_DICE:
                    raise Refused(Denied.DICE_RANGE)
                rules = replace(self.rules, dice=value)
            case Setting.ROUNDS:
                raise Refused(Denied.NO_TOURNAMENT)
            case Setting.ODDS:
                return replace(self, odds=on)
            case Setting.QUIET:
                return replace(self, quiet=on)
            case Setting.TALK:
                return replace(self, talk=on)
            case Setting.TIMER:
                if value and not SHORTEST_TIMER <= value <= LONGEST_TIMER:
                    raise Refused(Denied.TIMER_RANGE)
                return replace(self, timer=value)
        return replace(self, rules=rules)
