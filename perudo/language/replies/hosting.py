"""Replies to what only a host may do: dealing, house rules, computer players and removing someone."""

from enum import StrEnum

from perudo.dialogue.replies import Note
from perudo.dialogue.requests import Ambiguity
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import duration, listing, name_of, sentences
from perudo.language.replies.wording import Addressee, Wording, say, text_only
from perudo.language.speech import house
from perudo.language.texts import table
from perudo.tables.permissions import HOST_PATIENCE
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase
from perudo.tables.view import TableView


def _host_only(to: Addressee) -> str:
    only = say(N_("Only {host}, the host, can do that."), to)
    if to.table.game or to.table.is_guest_among_phones:
        return only
    return sentences(only, _("If they are silent for {time}, anyone can.", time=duration(HOST_PATIENCE)))


def _settings(to: Addressee) -> str:
    view = to.table
    if view.me != view.host:
        return table.house_rules(view)
    how = _("Only TIMER, QUIET and TALK can be SET now.") if view.game else _("To change: SET CLASSIC, SET DICE 3...")
    return sentences(table.house_rules(view), how)


def _still_awaited(to: Addressee) -> str:
    if not (names := _awaited(to.table)):
        return table.company(to.table)
    return ngettext(
        "{names} has not said AGAIN yet. Wait a moment, or text GO once more to deal without them.",
        "{names} have not said AGAIN yet. Wait a moment, or text GO once more to deal without them.",
        len(names),
        names=listing(names),
    )


def _still_awaited_spoken(to: Addressee) -> str:
    if not (names := _awaited(to.table)):
        return ""
    return ngettext(
        "{names} has not asked to play again yet. Wait a moment, or deal once more to go on without them.",
        "{names} have not asked to play again yet. Wait a moment, or deal once more to go on without them.",
        len(names),
        names=listing(names),
    )


def _awaited(view: TableView) -> list[str]:
    """The names of those whom a deal would leave out. There are none if it has happened since."""
    return [name_of(view, seat) for seat in view.awaited if view.phase is Phase.LOBBY]


WORDINGS: dict[StrEnum, Wording] = {
    Denied.HOST_ONLY: Wording(_host_only, speech=N_("Only the host can do that.")),
    Denied.PHONES_DECIDE: Wording(
        N_("Only someone who plays by phone can do that here, since their texts and calls cost money.")
    ),
    Denied.NOT_PLAYED_HERE: Wording(
        N_("Only a member who has played in this club can rename it or remove its members.")
    ),
    Denied.ALREADY_DEALT: Wording(
        N_("This game is under way, so that must wait for the next. STATUS shows where it stands."),
        speech=N_("The game is already under way."),
        page=N_("This game is under way, so that must wait for the next."),
    ),
    Note.STILL_AWAITED: Wording(
        _still_awaited,
        speech=_still_awaited_spoken,
        page=N_("Not everyone is in yet. Wait a moment, or deal once more to go on without them."),
        needs_seat=True,
    ),
    # House rules
    Note.SETTINGS: Wording(
        _settings, speech=lambda to: house.settings(to.table), page=N_("The house rules are saved."), needs_seat=True
    ),
    Denied.DICE_RANGE: Wording(
        N_("Players start with 1 to {most_dice} dice. Try SET DICE 3."),
        speech=N_("Players start with one to five dice."),
        page=N_("That number of dice is not on offer."),
    ),
    Denied.TIMER_RANGE: Wording(
        N_("A timer is {shortest} to {longest}. Try SET TIMER 2m, or OFF."), elsewhere=N_("That timer is not on offer.")
    ),
    Ambiguity.SET: text_only(
        N_(
            "Set what? Try SET DICE 3, SET TIMER 2m, or SET with WILD, PALIFICO, EXACT, LADDER, CLASSIC, ODDS, "
            "QUIET or TALK, then ON or OFF."
        )
    ),
    # Computer players
    Note.LEVEL_CHANGED: text_only(N_("I changed the level, and added nobody. To add one, give a count: BOT 1 HARD.")),
    Ambiguity.BOT: text_only(
        N_("I added none. Try BOT, BOT 3 or BOT 2 HARD. They come EASY, NORMAL or HARD. KICK removes one.")
    ),
    # Naming a caller
    Note.CALLER_NAMED: Wording(N_("I'll tell them their new name.")),
    Denied.NAME_CHOSEN: Wording(N_("You can name only a caller who has not chosen a name.")),
    # Removing someone
    Denied.NO_SUCH_NAME: Wording(
        N_("Nobody here has that name. The players are {names}."), speech=N_("Nobody here has that name now.")
    ),
    Denied.KICK_SELF: Wording(
        N_("That's you! LEAVE gives up your seat."), elsewhere=N_("That's you! The menu lets you leave the table.")
    ),
    Denied.KICK_PRESENT: Wording(
        N_("During a game, only a player who is away can be removed. SKIP moves a slow one on."),
        elsewhere=N_("During a game, only a player who is away can be removed."),
    ),
    Ambiguity.KICK: text_only(N_("Remove whom? Send KICK and their name.")),
}
