"""The host's form of house rules."""

from collections.abc import Mapping

from perudo.clubs.tournament import MOST_ROUNDS
from perudo.engine.rules import MAX_DICE
from perudo.language.catalogue import N_, _
from perudo.language.grammar import duration
from perudo.tables.house import Setting

_TIMERS = (20, 30, 60, 120, 300, 900, 3600, 8 * 3600, 24 * 3600, 72 * 3600)
_LABELS = {
    Setting.ROUNDS: N_("Rounds before the final"),
    Setting.DICE: N_("Dice each"),
    Setting.TIMER: N_("Time to move"),
    Setting.WILD: N_("1s are wild"),
    Setting.PALIFICO: N_("Palifico"),
    Setting.EXACT: N_("Exact"),
    Setting.LADDER: N_("Ladder"),
    Setting.CLASSIC: N_("Classic rules, as in the box"),
    Setting.ODDS: N_("Show the odds"),
    Setting.QUIET: N_("Fewer texts"),
    Setting.TALK: N_("Callers can talk"),
}


def choices(
    values: Mapping[Setting, int], has_texters: bool, calls: bool
) -> list[tuple[Setting, str, int, dict[int, str]]]:
    """For each rule that can be changed: its label, its value, and the words for the values on offer.

    Fewer texts is left out where nobody gets any, and talk where the server takes no calls.
    """
    of_use = {Setting.QUIET: has_texters, Setting.TALK: calls}
    return [
        (setting, _(_LABELS[setting]), value, _values(setting, value))
        for setting, value in values.items()
        if of_use.get(setting, True)
    ]


def _values(setting: Setting, present: int) -> dict[int, str]:
    match setting:
        case Setting.ROUNDS:
            return {rounds: str(rounds) for rounds in range(1, MOST_ROUNDS + 1)}
        case Setting.DICE:
            return {dice: str(dice) for dice in range(1, MAX_DICE + 1)}
        case Setting.TIMER:
            return {time: duration(time) if time else _("No limit") for time in sorted({0, present, *_TIMERS})}
    return {1: _("On"), 0: _("Off")}
