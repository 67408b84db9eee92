"""Comings and goings at a table, in words that suit both a text and a call."""

from collections.abc import Sequence

from perudo.dialogue.news import NewName, TableNews
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import about, duration, listing, name_of, sentences
from perudo.tables.events import (
    CameBack,
    Configured,
    Exit,
    Founded,
    HeldUp,
    HostPassed,
    Left,
    Paused,
    Reclaimed,
    Reopened,
    Resumed,
    Sat,
    WentAway,
)
from perudo.tables.house import Setting
from perudo.tables.table import Pause, Phase
from perudo.tables.view import TableView

SWITCHES = {
    Setting.WILD: N_("Wild"),
    Setting.PALIFICO: N_("Palifico"),
    Setting.EXACT: N_("Exact"),
    Setting.LADDER: N_("Ladder"),
    Setting.CLASSIC: N_("Classic"),
    Setting.ODDS: N_("Odds"),
    Setting.QUIET: N_("Quiet"),
    Setting.TALK: N_("Talk"),
}


def table_news(view: TableView, event: TableNews) -> str:
    """Word one piece of a table's news.

    It is empty when the listener did it themselves, and so has had a reply, or when it is no longer so.
    """
    name = name_of(view, event.seat)
    seat = next((seat for seat in view.seats if seat.id == event.seat), None)
    match event:
        case HostPassed() if event.seat == view.host:
            return about(view, event.seat, N_("You host now."), N_("{name} hosts now."))
        case _ if event.seat == view.me:
            return ""
        case Sat() if seat and not (seat.level and view.me == view.host):
            lobby = view.phase is Phase.LOBBY
            return _("{name} sat down.", name=name) if lobby else _("{name} is in for the next game.", name=name)
        case Left(why=Exit.KICKED):
            return _("{name} was removed.", name=name)
        case Left():
            return _("{name} left.", name=name)
        case NewName(times=times) if seat and (known_as := seat.old_names[-times:]) and known_as[0] != name:
            return _("{old_name} is now {name}.", old_name=known_as[0], name=name)
        case Reopened() if seat and view.phase is Phase.LOBBY:
            return _("{name} wants a rematch.", name=name)
        case WentAway() if seat and seat.away:
            return _("{name} is away.", name=name)
        case CameBack() if seat and not seat.away:
            return _("{name} is back.", name=name)
        case Reclaimed(had_dice=True):
            return _("{name} is back on another browser, so the round is dealt again.", name=name)
        case Reclaimed():
            return _("{name} is back on another browser.", name=name)
        case Founded() if view.club:
            return _("{name} has made this table the club {club}.", name=name, club=view.club.name)
        case Paused() if view.fixture and view.pause is Pause.ASKED:
            return _("The host paused the tournament.")
        case Resumed() if view.fixture and view.game and not view.paused:
            return _("The pause is over.")
        case Paused() if view.pause is Pause.ASKED:
            return _("{name} paused the timer.", name=name)
        case HeldUp() if view.pause is Pause.LIMIT:
            return _("A spending limit has paused the game.")
        case Resumed() if view.game and not view.paused:
            return _("{name} ended the pause.", name=name)
        case Configured(setting=setting, value=value):
            return _configured(name, setting, value)
    return ""


def departures(view: TableView, leavers: Sequence[Left]) -> str:
    """Say who left in the middle of a round, and that the listener has new dice because of it."""
    if any(each.why is Exit.KICKED for each in leavers):
        return sentences(*(table_news(view, each) for each in leavers), _("New dice.") if view.playing else "")
    names = listing([name_of(view, each.seat) for each in leavers])
    if view.playing:
        return ngettext("{names} left, so new dice.", "{names} left, so new dice.", len(leavers), names=names)
    return ngettext("{names} left.", "{names} left.", len(leavers), names=names)


def _configured(name: str, setting: Setting, value: int) -> str:
    if setting is Setting.ROUNDS:
        return _("{name} set the rounds to {count}.", name=name, count=value)
    if setting is Setting.DICE:
        return _("{name} set the dice to {count} each.", name=name, count=value)
    if setting is Setting.TIMER and value:
        return _("{name} set the timer to {time}.", name=name, time=duration(value))
    if setting is Setting.TIMER:
        return _("{name} turned the timer off.", name=name)
    if value:
        return _("{name} turned {rule} on.", name=name, rule=_(SWITCHES[setting]))
    return _("{name} turned {rule} off.", name=name, rule=_(SWITCHES[setting]))
