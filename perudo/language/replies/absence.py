"""Replies about those who are slow or away: stepping away, coming back, skipping and pausing."""

from enum import StrEnum

from perudo.dialogue.replies import Note
from perudo.language.catalogue import N_, _
from perudo.language.grammar import duration, sentences
from perudo.language.replies.wording import SILENT, Addressee, Wording, Words
from perudo.language.texts import tournament as tournament_texts
from perudo.tables.deadlines import skip_wait
from perudo.tables.refusal import Denied
from perudo.tables.table import Pause
from perudo.tables.view import TableView

_BACK = N_("Welcome back.")


def _away(opening: str) -> Words:
    """Tell a texter that they are away and what that means, unless they have come back since."""
    return lambda to: sentences(_(opening), _meanwhile(to.table)) if to.table.away else _(_BACK)


def _meanwhile(view: TableView) -> str:
    """Say what happens while they are away, and how to come back."""
    if view.playing and view.pause is Pause.DESERTED:
        return _("The game is paused. Text BACK to go on.")
    if view.playing:
        return _("The computer plays for you, and I'll text only the result. Text BACK to return.")
    if view.game and view.me in view.game.counts:
        return _("You are out of this game. I'll text you the result.")
    if view.mine and view.mine.ready:
        return _("Text BACK before the next deal, or the computer will hold your dice.")
    return _("Text AGAIN when you want another game.")


def _away_spoken(to: Addressee) -> str:
    if to.table.playing and not to.table.alone:
        return _("You are away until you call again, and the computer moves for you.")
    return _("You are away until you call again.")


def _skip_self(to: Addressee) -> str:
    if to.table.alone:
        return _("The table is waiting for you. Make a move, or text AWAY to pause.")
    return _("The table is waiting for you. Make a move, or text AWAY and the computer plays for you.")


def _too_soon(how_long: str) -> Words:
    """Word a SKIP that came too soon. `how_long` gives the wait, and is said if there is no better reason."""

    def words(to: Addressee) -> str:
        view = to.table
        if view.fixture and view.pause is Pause.ASKED:
            return _("The tournament is paused.")
        if view.computer_due:
            return _("No need: the computer is making that move.")
        if not view.prompted:
            return _("Give them a moment: my prompt has not reached them yet.")
        if view.move_due and view.timer <= skip_wait(view.timer):
            return _("No need: the computer moves once a player has had {time}.", time=duration(view.timer))
        return _(how_long, skip_wait=duration(skip_wait(view.timer)))

    return words


def _pause(to: Addressee) -> str:
    if to.table.tournament:
        return tournament_texts.status(to.table, to.table.tournament)
    if to.table.fixture and to.table.pause is Pause.ASKED:
        return sentences(_("The tournament is paused."), _("GO ends the pause."))
    if to.table.pause is Pause.ASKED:
        return _("Paused: no timer runs until the next move, or until anyone texts GO.")
    return _("The pause is over.")


def _pause_spoken(to: Addressee) -> str:
    view, asked = to.table, to.table.pause is Pause.ASKED
    if (view.tournament and view.tournament.paused) or (view.fixture and asked):
        return _("The tournament is paused.")
    return _("No timer runs until the next move.") if asked else _("The pause is over.")


_PAUSE = Wording(_pause, speech=_pause_spoken, page=SILENT, needs_seat=True)

WORDINGS: dict[StrEnum, Wording] = {
    Note.AWAY: Wording(_away(N_("You are away.")), speech=_away_spoken, page=SILENT, needs_seat=True),
    Note.TIMED_OUT: Wording(
        _away(N_("You missed two turns, so you are away.")),
        speech=N_("You missed two turns, and were marked as away."),
        page=SILENT,
        needs_seat=True,
    ),
    Note.BACK: Wording(_BACK, page=SILENT),
    Note.SKIPPED: Wording(
        N_("Skipped: the computer makes that move."), speech=N_("The computer is making their move.")
    ),
    Denied.SKIP_SELF: Wording(_skip_self, elsewhere=N_("The table is waiting for you.")),
    Denied.SKIP_TOO_SOON: Wording(
        _too_soon(N_("Give them a moment: SKIP works once a player has had {skip_wait}.")),
        speech=N_("Give them a little longer first."),
        page=_too_soon(N_("Give them a moment: a player can be skipped once they have had {skip_wait}.")),
    ),
    Note.PAUSED: _PAUSE,
    Note.UNPAUSED: _PAUSE,
    Denied.PAUSED_ENOUGH: Wording(
        N_("This turn has been paused enough. The host can SET TIMER OFF."),
        elsewhere=N_("This turn has been paused enough."),
    ),
}
