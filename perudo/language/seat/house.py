"""The host's form of house rules."""

from collections.abc import Mapping

from perudo.clubs.tournament import MOST_ROUNDS, Stage
from perudo.engine.rules import MAX_DICE
from perudo.language.catalogue import N_, _
from perudo.language.grammar import duration
from perudo.tables.house import Setting
from perudo.tables.view import TableView

_TIMERS = (20, 30, 60, 120, 300, 900, 3600, 8 * 3600, 24 * 3600, 72 * 3600)
_LABELS = {
    Setting.ROUNDS: N_("Rounds before the final"),
    Setting.DICE: N_("Dice each"),
    Setting.TIMER: N_("Time to move"),
    Setting.WILD: N_("1s are wild"),
    Setting.PALIFICO: N_("Palifico"),
    Setting.EXACT: N_("Exact"),
    Setting.LADDER: N_("Ladder"),
    Setting.ODDS: N_("Show the odds"),
    Setting.QUIET: N_("Fewer texts"),
}


def choices(view: TableView, values: Mapping[Setting, int]) -> list[tuple[Setting, str, int, dict[int, str]]]:
    """Each rule that the host can change now: its label, its value, and the words for the values on offer."""
    tournament = view.tournament
    if tournament and tournament.stage is Stage.OVER:
        return []
    offered = {
        Setting.ROUNDS: {rounds: str(rounds) for rounds in range(1, MOST_ROUNDS + 1)},
        Setting.DICE: {dice: str(dice) for dice in range(1, MAX_DICE + 1)},
        Setting.TIMER: {time: duration(time) if time else _("No limit") for time in sorted({0, view.timer, *_TIMERS})},
    }
    if tournament:
        changeable = [Setting.TIMER] if tournament.running else list(_LABELS)
    else:
        changeable = [Setting.TIMER, Setting.QUIET] if view.game else [s for s in _LABELS if s is not Setting.ROUNDS]
    return [
        (setting, _(_LABELS[setting]), values[setting], offered.get(setting, {1: _("On"), 0: _("Off")}))
        for setting in changeable
        if setting is not Setting.QUIET or view.has_phones
    ]
