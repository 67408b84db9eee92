"""Clubs and tournaments, for the ear: their questions, and the answers that only they give."""

from collections.abc import Iterable

from perudo.clubs.tournament import FEWEST, MOST, MOST_ROUNDS, Stage
from perudo.dialogue.offers import Offers
from perudo.dialogue.requests import Ask, Bots
from perudo.language import tournament as tournament_words
from perudo.language.catalogue import N_, _
from perudo.language.grammar import sentences
from perudo.tables.league_views import TournamentView
from perudo.tables.view import TableView

FOUNDING = N_(
    "A club is a table that keeps its code, its members and their points. To found one, press 1. To go back, 2."
)
ENDING_ROUND = N_("To end this round at every table, with places by dice left, press 1. To play on, 2.")
ENDING_TOURNAMENT = N_("To end the whole tournament, with the standings as they are, press 1. To play on, 2.")

_KEYS = {
    1: N_("For the standings, press 1."),
    2: N_("To open a tournament, press 2."),
    3: N_("To found a club, 3."),
    4: N_("To tell your club that a game is on, 4."),
    5: N_("To choose the rounds, 5."),
    6: N_("To remove someone, 6."),
    7: N_("To end this round, 7."),
    8: N_("To end the tournament, 8."),
}


def key(view: TableView) -> str:
    """Read out the key for clubs and tournaments, to a tournament's host and at a club's table."""
    if view.tournament and view.tournament.stage is not Stage.OVER and view.me == view.host:
        return _("To run the tournament, 8.")
    return _("For the standings, or to gather the club, 8.") if view.club else ""


def menu(keys: Iterable[int]) -> str:
    return sentences(*(_(_KEYS[each]) for each in keys), _("To go back, star."))


def opening(seated: bool) -> str:
    return sentences(
        _("A tournament takes {fewest} to {most} people, who play heats and then a final.", fewest=FEWEST, most=MOST),
        _("You would play in it instead of at this table.") if seated else "",
        _("To open one, press 1. To go back, 2."),
    )


def gathering(seated_elsewhere: bool) -> str:
    return sentences(
        _("You would give up this seat for one at your club's table.") if seated_elsewhere else "",
        _("To tell the members that a game is on, which you may do once a day, press 1. To go back, 2."),
    )


def rounds() -> str:
    return _("How many rounds before the final? Press 1 to {most}, or star to go back.", most=MOST_ROUNDS)


def whom_to_remove(hall: TableView, hash_key: str) -> str:
    """Read out the players whom the host may remove. Those who are away come first, since the list may be long."""
    others = sorted((seat for seat in hall.seats if seat.id != hall.me), key=lambda seat: not seat.away)
    return sentences(
        _("Key in the number of the player to remove, then {hash}. To go back, star.", hash=hash_key),
        *(_("For {name}, {key}.", name=seat.name, key=seat.id) for seat in others),
    )


def removing(name: str) -> str:
    return _("To take {name} out of the tournament, press 1. To go back, 2.", name=name)


def entry(view: TableView, tournament: TournamentView, offers: Offers) -> str:
    """Say how a tournament's entry stands, and give its first two keys."""
    waiting = [tournament_words.host_deals(view), _("Stay on the line to be seated.")] if view.me != view.host else []
    return sentences(
        tournament_words.entry(tournament),
        *waiting,
        _("To start the tournament, press 1.") if Ask.GO in offers else "",
        _("To make up small tables with a computer player, press 2.") if Bots() in offers else "",
    )


def starting(tournament: TournamentView) -> str:
    return sentences(tournament_words.entry(tournament), quote(tournament), _("To start it now, press 1. To wait, 2."))


def between_heats(view: TableView, recap: bool) -> str:
    """Word the wait for the next heat: first at the heat that has just ended, and then in the hall."""
    if (tournament := view.tournament) is None:
        return sentences(tournament_words.heat_result(view), _("Stay on the line for what comes next."))
    return sentences(
        tournament_words.situation(tournament, view.me) if recap else "",
        _("Stay on the line to be seated.") if tournament.stage is Stage.HEATS and not tournament.final_next else "",
        _("For the standings, press 1. To leave, 2. For the menu, 5."),
        key(view),
    )


def quote(tournament: TournamentView) -> str:
    """Say a tournament's likely length and cost."""
    growing = tournament.quote.cents and tournament.present < FEWEST
    return sentences(tournament_words.quote(tournament), _("That rises with each phone that joins.") if growing else "")
