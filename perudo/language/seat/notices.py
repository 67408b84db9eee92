"""A page's words for replies. Most need none, since the page shows what changed."""

from enum import StrEnum

from perudo.dialogue.advice import outdated
from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Budget, Gathered, Gathering, Note, Reply, Shortfall
from perudo.engine.refusal import Illegal
from perudo.engine.rules import MAX_SEATS
from perudo.language import club, tournament
from perudo.language.catalogue import N_, _
from perudo.language.grammar import duration, sentences
from perudo.language.texts import limits, refusals
from perudo.language.texts.notes import NOTES
from perudo.tables.claims import Unclaimable
from perudo.tables.deadlines import skip_wait
from perudo.tables.refusal import Denied
from perudo.tables.view import TableView

# A refusal that is not here reads as it does in a text.
_NOTICES: dict[StrEnum, str] = {
    Note.GIVEN_A_NAME: N_("You are {name} here. The menu can change that."),
    Note.NAMED: N_("You are now {name}."),
    Note.SETTINGS: N_("The house rules are saved."),
    Note.UNSEATED: N_("You left the table. Thanks for playing!"),
    Note.ERASED: N_("Your name and record are erased."),
    Note.WITHDREW: N_("You left the tournament. If you join it again, you keep any points."),
    Note.KICKED: N_("The host took you off the table."),
    Note.LAPSED: N_("No game was dealt, so your seat was freed."),
    Note.SHUT_DOWN: N_("Sorry, the operator closed your table."),
    Note.FELL_IDLE: N_("Nobody played at your table for a week, so it has closed."),
    Note.STILL_AWAITED: N_("Not everyone is in yet. Wait a moment, or deal once more to go on without them."),
    Note.LEFT_CLUB: club.LEFT,
    Note.LEFT_OUT: N_("A game was dealt without you. You keep your seat and your wins."),
    Note.FOUNDED: N_("This table is a club. Its code and results last for a year after each game."),
    Note.GAME_DROPPED: NOTES[Note.GAME_DROPPED],
    Note.HOSTING: NOTES[Note.HOSTING],
    Note.FILLED: NOTES[Note.FILLED],
    Note.REMOVED: NOTES[Note.REMOVED],
    Denied.TOURNAMENT_OVER: N_(
        "That tournament is over. If a television shows it, choose New table there for another game."
    ),
    Denied.NO_CLUB: N_("You are in no club."),
    Denied.IN_TOURNAMENT: N_("You are in a tournament. To do that, leave it from the menu first."),
    Note.SKIPPED: NOTES[Note.SKIPPED],
    Note.RING_OFF: NOTES[Note.RING_OFF],
    Note.CLAIM_AGREED: NOTES[Note.CLAIM_AGREED],
    Note.EXPENSIVE: N_("A game this size takes much of what this number can still send, so phones get fewer texts."),
    Note.RESTORED: NOTES[Note.RESTORED],
    Note.SEAT_CLAIMED: NOTES[Note.SEAT_CLAIMED],
    Denied.NOT_SEATED: N_("You are not at a table."),
    Denied.NO_SUCH_TABLE: N_("No table has that code. It may be mistyped, or the table may have closed."),
    Denied.TOO_MANY_GUESSES: N_("That is too many wrong codes. Try again in an hour."),
    Denied.TABLE_FULL: N_("That table is full: it seats {most_seats}."),
    Denied.LEAVE_FIRST: N_("You are in a game. To give it up, leave its table from the menu first."),
    Denied.ALREADY_DEALT: N_("This game is under way, so that must wait for the next."),
    Denied.BAD_NAME: N_("A name is one word of up to 10 letters, and not one of the game's own. Try another."),
    Denied.NAME_TAKEN: N_("Someone here has that name. Try another."),
    Denied.KICK_PRESENT: N_("During a game, only a player who is away can be removed."),
    Denied.KICK_SELF: N_("That's you! The menu lets you leave the table."),
    Denied.DICE_RANGE: N_("That number of dice is not on offer."),
    Denied.TIMER_RANGE: N_("That timer is not on offer."),
    Denied.PAUSED_ENOUGH: N_("This turn has been paused enough."),
    Denied.SKIP_SELF: N_("The table is waiting for you."),
    Denied.SKIP_TOO_SOON: N_("Give them a moment: a player can be skipped once they have had {skip_wait}."),
    Unclaimable.NO_SUCH_SEAT: N_("Nobody at that table has that name."),
    Unclaimable.A_PHONE_HAS_IT: N_("That seat belongs to a phone. If it is yours, text WEB from it for a new link."),
    Unclaimable.NOBODY_TO_AGREE: N_("Nobody else at that table could agree, so that seat cannot be claimed."),
    Unclaimable.ALREADY_ASKED: N_("Another browser has asked for that seat. The table must refuse it first."),
    PageRefusal.STALE: N_("The table had already moved on, so that tap played nothing."),
    PageRefusal.FORGED: N_(
        "That form was out of date or from another site, so nothing changed. This site needs cookies."
    ),
    PageRefusal.MALFORMED: N_("That form was incomplete, so nothing changed."),
    PageRefusal.TOO_FAST: N_("That is too much at once. Try again in ten minutes."),
    PageRefusal.TOO_MANY_CODES: N_("Too many wrong codes have been tried. Use the table's link, or wait ten minutes."),
    PageRefusal.TOO_MANY_GUESTS: N_("Too many new players have come at once. Use a table's link, or wait ten minutes."),
    PageRefusal.NO_GUESTS: N_("This site takes no guests. Text WEB to its number for a link to your seat."),
    PageRefusal.BLOCKED: N_("The operator has blocked you from playing here."),
    PageRefusal.NAMESAKE: N_("Someone of that name is in the game at that table. Is it you?"),
    PageRefusal.NOT_A_GUEST: N_("This browser has your phone's seat. Sign out first to ask for a guest's."),
}


def notice(reply: Reply | StrEnum, view: TableView | None) -> str:
    if isinstance(reply, Illegal | Denied) and outdated(reply, view):
        return _(refusals.OUTDATED)
    if reply is Denied.SKIP_TOO_SOON and view and (why_not := refusals.no_use_skipping(view)):
        return why_not
    if isinstance(reply, StrEnum) and reply in _NOTICES:
        name = view.mine.name if view and view.mine else ""
        wait = duration(skip_wait(view.timer if view else 0))
        return _(_NOTICES[reply], name=name, most_seats=MAX_SEATS, skip_wait=wait)
    match reply:
        case Illegal():
            return refusals.illegal(reply, view.game if view else None)
        case Denied() if reply is Denied.HOST_ONLY and view and not view.game and not view.is_guest_among_phones:
            return sentences(refusals.denied(reply, view), refusals.silent_host())
        case Denied():
            return refusals.denied(reply, view)
        case Note.QUOTE if view and view.tournament:
            return tournament.quote(view.tournament)
        case Shortfall():
            return sentences(limits.which_limit(reply), limits.fewer_dice(reply))
        case Gathered(told):
            return club.gathered(told)
        case Gathering():
            return _("A game is on at {club}, table {code}.", club=reply.club, code=reply.table)
        case Budget():
            return limits.budget(reply, seated=view is not None)
    return ""
