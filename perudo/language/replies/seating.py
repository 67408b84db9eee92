"""Replies about finding a table, names, and leaving."""

from enum import StrEnum

from perudo.dialogue.replies import Note
from perudo.dialogue.requests import Ambiguity
from perudo.language.catalogue import N_, _
from perudo.language.grammar import listing, sentences
from perudo.language.replies.wording import SILENT, Addressee, Wording, Words, say, text_only, ways_in
from perudo.language.speech import league, news
from perudo.language.speech.phone import digit_words
from perudo.language.texts import table
from perudo.language.texts import tournament as tournament_texts
from perudo.language.texts.game import Style
from perudo.language.texts.status import status
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase


def _seated(to: Addressee) -> str:
    """Tell someone who has just sat down where they are. Whoever opened the table gets an invitation to forward."""
    view = to.table
    if view.tournament and view.tournament.present == 1 and not view.tournament.round:
        return tournament_texts.invitation(view, to.number)
    back_at_a_club = view.club and view.club.me is not None and view.club.members > 1
    if view.phase is Phase.LOBBY and not (view.open or view.tournament or back_at_a_club) and len(view.seats) == 1:
        return table.invitation(view, to.number)
    if view.open and len(view.ready) > 1:
        return sentences(table.company(view), _("GO deals, RULES explains."))
    return _company(to)


def _seated_spoken(to: Addressee) -> str:
    if (entry := to.table.tournament) and entry.present == 1 and not entry.round:
        yours = _("Tournament {code} is yours. Friends can join with that code.", code=digit_words(to.table.code))
        return sentences(yours, league.quote(entry))
    return _company_spoken(to)


def _company(to: Addressee) -> str:
    view = to.table
    if view.tournament:
        return tournament_texts.status(view, view.tournament)
    return sentences(table.company(view), "" if view.playing else table.next_step(view))


def _company_spoken(to: Addressee) -> str:
    view = to.table
    code = digit_words((view.fixture or view).code)
    if view.tournament or view.fixture:
        return _("You're in tournament {code}.", code=code)
    if others := view.company:
        return _("You're at table {code}, with {names}.", code=code, names=listing(others))
    return _("You're at table {code}. Friends can join with that code.", code=code)


def _status(to: Addressee) -> str:
    return status(to.table, Style.PLAIN if to.profile.practised else Style.TEACHING)


def _status_spoken(to: Addressee) -> str:
    if (game := to.table.game) is None:
        return _company_spoken(to)
    return sentences(_("Table {code}.", code=digit_words(to.table.code)), news.dice_counts(to.table, game))


def _if_named(words: str) -> Words:
    """Leave the words out for someone who has been erased since."""
    return lambda to: say(words, to) if to.name else ""


def _if_unseated(words: str) -> Words:
    """Leave the words out for someone who has a seat, since following them would give it up."""
    return lambda to: "" if to.view else say(words, to)


_PLAYING_AS = _if_named(N_("You'll play as {name}."))

WORDINGS: dict[StrEnum, Wording] = {
    Note.SEATED: Wording(_seated, speech=_seated_spoken, page=SILENT, needs_seat=True),
    Note.SEATS_CHANGED: Wording(_company, speech=_company_spoken, page=SILENT, needs_seat=True),
    Note.STATUS: Wording(_status, speech=_status_spoken, page=SILENT, needs_seat=True),
    Denied.NOT_SEATED: Wording(N_("You are not at a table."), text_adds=ways_in),
    Denied.NO_SUCH_TABLE: Wording(
        N_("No table has that code."),
        text_adds=_if_unseated(N_("Check it, or text JOIN alone for the open table.")),
        page=N_("No table has that code. It may be mistyped, or the table may have closed."),
    ),
    Denied.TOO_MANY_GUESSES: Wording(
        N_("That is too many wrong codes. Try again in an hour."),
        text_adds=_if_unseated(N_("Or text JOIN alone.")),
        speech=N_("That's too many wrong codes. Please try again in an hour."),
    ),
    Denied.TABLE_FULL: Wording(
        N_("That table is full: it seats {most_seats}."),
        text_adds=N_("NEW opens another. To watch, text WEB and give its code there."),
        speech=N_("That table is full."),
    ),
    Denied.LEAVE_FIRST: Wording(
        N_("You are in a game. Text LEAVE first to give it up, or STATUS to see it."),
        speech=N_("You are in a game. To do that, leave it first."),
        page=N_("You are in a game. To give it up, leave its table from the menu first."),
    ),
    Ambiguity.JOIN: text_only(N_("Which table? Send JOIN, then its code if you have one, then one name: JOIN Ana.")),
    Note.LEFT_OUT: Wording(
        N_("A game was dealt without you. You keep your seat and your wins: AGAIN puts you in the next."),
        elsewhere=N_("A game was dealt without you. You keep your seat and your wins."),
    ),
    Note.RESTORED: Wording(N_("Sorry, a server fault took your game back. The round is dealt again.")),
    Denied.REACTED_JUST_NOW: Wording(N_("One reaction at a time.")),
    # Names
    Note.GIVEN_A_NAME: Wording(
        _if_named(N_("You are {name} (NAME changes it).")),
        speech=_PLAYING_AS,
        page=_if_named(N_("You are {name} here. The menu can change that.")),
    ),
    Note.NAMED: Wording(N_("You are now {name}."), speech=_PLAYING_AS),
    Note.NAMED_IN_TEXTS: Wording(
        _if_named(N_("Texts can't spell your name, so they call you {name}. NAME changes it.")), elsewhere=_PLAYING_AS
    ),
    Denied.BAD_NAME: Wording(
        N_("A name is up to 3 words and 20 letters, and not a command, a computer player's or a slur. Try NAME Ana."),
        speech=N_("Sorry, that can't be a name."),
        page=N_("A name is up to 3 words and 20 letters, and not a slur or one of the game's own. Try another."),
    ),
    Denied.NAME_TAKEN: Wording(
        N_("Someone here has that name. Try NAME with another."),
        speech=N_("Someone at this table has that name."),
        page=N_("Someone here has that name. Try another."),
    ),
    Ambiguity.NAME: text_only(N_("What shall I call you? Try NAME Ana.")),
    Ambiguity.RENAME: text_only(N_("Your name has not changed. To change it, send NAME and the new one.")),
    # Losing a seat
    Ambiguity.LEAVE: text_only(N_("Nothing has changed. To give up your seat at this table, text LEAVE.")),
    Ambiguity.ANOTHER_TABLE: text_only(
        N_("That would give up your seat here. If you mean to, text LEAVE first. RULES explains the game.")
    ),
    Note.UNSEATED: Wording(
        N_("You left the table. Thanks for playing!"),
        text_adds=N_("JOIN finds another."),
        speech=N_("You left the table."),
    ),
    Note.KICKED: Wording(N_("The host took you off the table."), text_adds=N_("JOIN finds another.")),
    Denied.KEPT_OUT: Wording(
        N_("That table's host removed you, so you cannot go back this evening."), text_adds=N_("JOIN finds another.")
    ),
    Note.LAPSED: Wording(
        N_("No game was dealt, so I freed your seat. JOIN tries again, and LEARN plays the computer."),
        speech=N_("No game was dealt, so I freed your seat."),
        page=N_("No game was dealt, so your seat was freed."),
    ),
    Note.SHUT_DOWN: Wording(N_("Sorry, the operator closed your table."), text_adds=N_("JOIN finds another.")),
    Note.FELL_IDLE: Wording(
        N_("Nobody has played at your table for a week, so it has closed. NEW opens another."),
        elsewhere=N_("Nobody played at your table for a week, so it has closed."),
    ),
    # Claims
    Note.CLAIM_AGREED: Wording(N_("Agreed.")),
    Note.SEAT_CLAIMED: Wording(
        N_("The table gave your seat to another browser. If that was not you, ask for it back.")
    ),
    Denied.CLAIMED_THIS_ROUND: Wording(N_("That seat has already been claimed in this round. Ask again in the next.")),
    Denied.NO_CLAIM: Wording(N_("Nobody is waiting for you to agree to a seat.")),
}
