"""Replies and cues, for the ear."""

from perudo.dialogue.advice import percent
from perudo.dialogue.replies import Budget, Gathered, Gathering, Note, Shortfall
from perudo.dialogue.requests import Topic
from perudo.engine.refusal import Illegal
from perudo.language import club
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import listing, name_of, sentences
from perudo.language.speech import house, league, menus, news
from perudo.language.speech.cues import Cue, Lookup, Remark
from perudo.language.speech.dice import bid_words
from perudo.language.speech.phone import PIN_SLOT, digit_words
from perudo.language.texts import limits, notes, refusals
from perudo.tables.refusal import Denied
from perudo.tables.view import TableView

_FIXED: dict[Remark, str] = {
    Illegal.NO_SUCH_FACE: N_("The last digit is the face, from one to six."),
    Illegal.TOO_FEW: N_("A bid is for at least one die."),
    Illegal.TOO_MANY: N_("There aren't that many dice."),
    Illegal.NOT_A_RAISE: N_("That's too low."),
    Illegal.BELOW_HALF: N_("To move to ones, bid at least half as many."),
    Illegal.BELOW_DOUBLE: N_("To move off ones, bid double plus one."),
    Illegal.FACE_LOCKED: N_("In Palifico the face is locked."),
    Illegal.FACE_FELL: N_("With Ladder on, the face may not fall."),
    Illegal.NO_BID_YET: N_("Nobody has bid yet."),
    Illegal.EXACT_OFF: N_("Exact is off at this table."),
    Illegal.GAME_OVER: N_("That game is over."),
    Denied.NO_SUCH_TABLE: N_("No table has that code."),
    Denied.TOO_MANY_GUESSES: N_("That's too many wrong codes. Please try again in an hour."),
    Denied.TABLE_FULL: N_("That table is full."),
    Denied.HOST_ONLY: N_("Only the host can do that."),
    Denied.NOT_DEALT: N_("The dice are not dealt yet."),
    Denied.ALREADY_DEALT: N_("The game is already under way."),
    Denied.DICE_RANGE: N_("Players start with one to five dice."),
    Denied.SKIP_SELF: N_("The table is waiting for you."),
    Denied.SKIP_TOO_SOON: N_("Give them a little longer first."),
    Denied.ODDS_OFF: N_("Odds are off at this table."),
    Denied.CANNOT_RING: N_("Sorry, I can't ring this number now."),
    Denied.BAD_NAME: N_("Sorry, that can't be a name."),
    Denied.NAME_TAKEN: N_("Someone at this table has that name."),
    Note.ERASED: N_("Your name and record are erased."),
    Note.UNSEATED: N_("You left the table."),
    Note.TIMED_OUT: N_("You missed two turns, and were marked as away."),
    Note.WITHDREW: N_("You left the tournament. If you join it again, you keep any points."),
    Note.KICKED: N_("The host took you off the table."),
    Note.LAPSED: N_("No game was dealt, so I freed your seat."),
    Note.SHUT_DOWN: N_("Sorry, the operator closed your table."),
    Denied.NOT_SEATED: N_("You are not at a table."),
    Denied.NOTHING_TO_CONFIRM: N_("Nothing was erased."),
    Note.FELL_IDLE: N_("Nobody played at your table for a week, so it has closed."),
    Note.RESTORED: N_("Sorry, a server fault took your game back. The round is dealt again."),
    Note.LEFT_CLUB: club.LEFT,
    Note.LEFT_OUT: N_("A game was dealt without you. You keep your seat and your wins."),
    Denied.PAUSED_ENOUGH: N_("This turn has been paused enough."),
    Note.BACK: N_("Welcome back."),
    Note.SKIPPED: N_("The computer is making their move."),
    Note.RING_ON: N_("I'll ring you when you are up. You can hang up at any time."),
    Note.RING_OFF: N_("I won't ring you."),
    Denied.LEAVE_FIRST: N_("You are in a game. To do that, leave it first."),
    Denied.IN_TOURNAMENT: N_("You are in a tournament. To do that, leave it first."),
    Denied.NO_CLUB: N_("You are in no club."),
    Denied.NO_SUCH_NAME: N_("Nobody here has that name now."),
    Denied.GATHER_AT_NIGHT: N_("It is night for the other members, so ask again after eight in the morning."),
}
_AS_TEXTED = (
    *(Note.GAME_DROPPED, Note.HOSTING, Note.FILLED, Note.REMOVED),
    *(Denied.MEMBERS_GATHER, Denied.GATHERED_TODAY, Denied.NO_TOURNAMENT, Denied.TOURNAMENT_FULL),
    *(Denied.TOO_FEW_ENTRANTS, Denied.ROUNDS_RANGE, Denied.NOT_BEGUN, Denied.UNDER_WAY, Denied.BETWEEN_ROUNDS),
    *(Denied.ROUND_JUST_ENDED, Denied.TOURNAMENT_OVER, Denied.TOURNAMENT_HOST_ONLY),
)
"""Their texts name no word to send."""


def remark(said: Remark, view: TableView | None = None, league_table: TableView | None = None) -> str:
    match said:
        case Cue.REPEAT | Note.FORGET:  # the question that follows says what would be erased
            return ""
        case Cue():
            return _(said.value)
        case Topic():
            return house.rules(view)
        case Budget():
            return limits.budget(said, seated=view is not None)
        case Note.EXPENSIVE:
            return _(limits.EXPENSIVE)
        case Shortfall():
            return sentences(limits.which_limit(said), limits.fewer_dice(said))
        case Note.LONG_SILENT:
            return sentences(
                _("It's been a while, so any PIN and rings are off."),
                _("If this number is new to you, press 0 in the menu, then 3, to have its past forgotten.")
                if view
                else _("If this number is new to you, press 0 to have its past forgotten."),
            )
        case Note.AWAY if view and view.playing and not view.alone:
            return _("You are away until you call again, and the computer moves for you.")
        case Note.AWAY:
            return _("You are away until you call again.")
        case Illegal.FACE_FELL if view and view.game and view.game.wild:
            return _("With Ladder on, the face may not fall, except to ones.")
        case Note.PIN:
            return _("Your PIN is {pin}. Again, that's {pin}. You may need it when you call back.", pin=PIN_SLOT)
        case Gathering():
            return league.game_is_on(said, view)
        case Gathered(told):
            return club.gathered(told)
        case Note.STANDINGS:
            return league.standings(league_table)
        case Note.QUOTE:  # it may have waited for a call until after the start
            return league.quote(view.tournament) if view and view.tournament and not view.tournament.round else ""
        case Note() if said in _AS_TEXTED:
            return _(notes.NOTES[said])
        case Denied() if said in _AS_TEXTED:
            return refusals.denied(said, view)
        case _ if said in _FIXED:
            return _(_FIXED[said])
    return (view and _about_table(said, view)) or _("Sorry, that can't be done now.")


def _about_table(said: Remark, view: TableView) -> str:
    game, code = view.game, digit_words((view.fixture or view).code)
    match said:
        case Note.GIVEN_A_NAME | Note.NAMED if view.mine:
            return _("You'll play as {name}.", name=view.mine.name)
        case Note.STATUS if game:
            return sentences(_("Table {code}.", code=digit_words(view.code)), news.dice_counts(view, game))
        case Note.SEATED if (tournament := view.tournament) and tournament.present == 1 and not tournament.round:
            return sentences(
                _("Tournament {code} is yours. Friends can join with that code.", code=code), league.quote(tournament)
            )
        case Note.SEATED | Note.STATUS if view.tournament or view.fixture:
            return _("You're in tournament {code}.", code=code)
        case Note.FOUNDED if view.club:
            return _(
                "Table {code} is the club {club}. Its code and results last for a year after each game.",
                code=code,
                club=view.club.name,
            )
        case Note.SEATED | Note.SEATS_CHANGED | Note.STATUS:
            if others := [seat.name for seat in view.ready if seat.id != view.me]:
                return _("You're at table {code}, with {names}.", code=code, names=listing(others))
            return _("You're at table {code}. Friends can join with that code.", code=code)
        case Lookup.INVITATION if view.full:
            return _("This table is full.")
        case Lookup.INVITATION:
            return _(
                "Friends can call this number, press 2, and key in {code}. Or they can text this number the word JOIN, "
                "then {code}.",
                code=code,
            )
        case Note.STILL_AWAITED if view.awaited:
            return ngettext(
                "{names} has not asked to play again yet. Wait a moment, or deal once more to go on without them.",
                "{names} have not asked to play again yet. Wait a moment, or deal once more to go on without them.",
                len(view.awaited),
                names=listing([name_of(view, seat) for seat in view.awaited]),
            )
        case Note.PAUSED if view.tournament:
            return _("The tournament is paused.")
        case Note.PAUSED | Note.UNPAUSED:
            return _("No timer runs until the next move.") if menus.paused(view) else _("The pause is over.")
        case Note.SETTINGS:
            return house.settings(view)
        case Note.ODDS if game and game.standing:
            bid, chance = bid_words(game.standing), percent(game, game.standing)
            if not game.hand:
                return _("With no dice to go by, {bid} has a {chance} percent chance.", bid=bid, chance=chance)
            return _("Going by your dice, {bid} has a {chance} percent chance.", bid=bid, chance=chance)
        case Note.ODDS:
            return _("No bid stands yet.")
        case Lookup.LAST_REVEAL if view.last_reveal:
            return news.reveal(view, view.last_reveal, every_hand=True)
        case Lookup.LAST_REVEAL:
            return _("No dice have been shown yet.")
    return ""
