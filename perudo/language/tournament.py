"""How a tournament stands, in words that suit a text, a call and a page."""

from math import ceil

from perudo.clubs import points
from perudo.clubs.tournament import FEWEST, FINALISTS, Stage
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.club import placed
from perudo.language.grammar import listing, name_of, named, sentences
from perudo.tables.events import Headline, HeatBegan, TimeCalled, TournamentOpened
from perudo.tables.league_views import LEADERS, TournamentView
from perudo.tables.table import Fixture, Phase
from perudo.tables.view import TableView


def headline(view: TableView, event: Headline) -> str:
    """Word a tournament's news. The final's draw and the champion need none, since `situation` tells them."""
    match event:
        case TournamentOpened() if view.me != view.host:
            return _("This table is now a tournament.")
        case HeatBegan() if view.fixture:
            return _draw(view, view.fixture)
        case TimeCalled():
            return _("Time is up, so places go by dice left.")
    return ""


def _draw(view: TableView, fixture: Fixture) -> str:
    """Say whom the viewer has been drawn against."""
    others = listing([seat.name for seat in view.seats if seat.id != view.me])
    if fixture.final:
        return _("You are in the final, with {names}!", names=others)
    rank = fixture.ranks.get(view.me or 0)
    return sentences(
        _("Heat {round} of {rounds}, with {names}.", round=fixture.round, rounds=fixture.rounds, names=others),
        placed(rank[0], fixture.entrants, rank[1]) if rank else "",
    )


def heat_result(view: TableView) -> str:
    """Say what the viewer earned at a heat that is over. The final earns no points."""
    if view.fixture is None or view.fixture.final or view.phase is not Phase.OVER:
        return ""
    return _earned(view.scores, view.me)


def _earned(scores: points.Scores, seat: int | None) -> str:
    """Say what place a seat took in a heat, and the points for it."""
    if seat is None or seat not in scores:
        return ""
    shared = list(scores.values()).count(scores[seat]) > 1
    return _(
        N_("You share place {place} of {among}, for {points} points.")
        if shared
        else N_("You take place {place} of {among}, for {points} points."),
        place=points.place(scores, seat),
        among=len(scores),
        points=points.heat_points(scores, seat),
    )


def situation(tournament: TournamentView, me: int | None) -> str:
    """Tell someone in the hall how they have done, and what everyone is waiting for."""
    heat = tournament.heat_of(me)
    match tournament.stage:
        case Stage.ENTRY:
            return entry(tournament)
        case _ if _is_decided(tournament):
            return sentences(champion(tournament, me), "" if me == tournament.champion else my_rank(tournament, me))
        case Stage.FINAL:
            return sentences(finalists(tournament), my_rank(tournament, me))
    return sentences(
        _earned(heat.scores, me) if heat else "", my_rank(tournament, me), wait(tournament, sat_out=heat is None)
    )


def entry(tournament: TournamentView) -> str:
    """Say how many have entered, and how many it takes if that is more."""
    if tournament.present >= FEWEST:
        return _("{count} players are in.", count=tournament.present)
    return ngettext(
        "{count} player is in, and it takes {fewest}.",
        "{count} players are in, and it takes {fewest}.",
        tournament.present,
        fewest=FEWEST,
    )


def finalists(tournament: TournamentView) -> str:
    return _(
        "The final is between {names}.",
        names=listing([named(tournament.name(seat)) for seat in tournament.heats[0].dice]),
    )


def champion(tournament: TournamentView, me: int | None = None) -> str:
    if tournament.champion is None:
        return _("The tournament was stopped before anyone had a result.")
    if tournament.champion == me:
        return _("You win the tournament!")
    return _("{name} wins the tournament!", name=named(tournament.name(tournament.champion)))


def my_rank(tournament: TournamentView, me: int | None) -> str:
    if (place := tournament.place(me)) is None or not tournament.scored:
        return ""
    if _is_decided(tournament):
        return _("You finish number {place} of {among}.", place=place, among=len(tournament.ranks))
    return placed(place, len(tournament.ranks), tournament.ranks[place - 1].points)


def wait(tournament: TournamentView, sat_out: bool = False) -> str:
    """Say what the hall is waiting for. `sat_out` means that the listener had no heat in this round."""
    if tournament.paused:
        return _("The tournament is paused.")
    count = len(tournament.playing)
    playing = ngettext("{count} table is still playing.", "{count} tables are still playing.", count) if count else ""
    if tournament.final_next:
        return sentences(
            _("You joined after the last heats were drawn.") if sat_out else "",
            playing,
            _("Next is the final, for the best {count}.", count=len(tournament.leading)),
        )
    if sat_out:
        return sentences(
            playing, _("You play from heat {round} of {rounds}.", round=tournament.round + 1, rounds=tournament.rounds)
        )
    return sentences(
        playing, _("Next is heat {round} of {rounds}.", round=tournament.round + 1, rounds=tournament.rounds)
    )


def standings(tournament: TournamentView, me: int | None) -> str:
    """Give the leaders, and the listener's own place if it is lower."""
    best, mine = tournament.ranks[:LEADERS], my_rank(tournament, me) if (tournament.place(me) or 0) > LEADERS else ""
    if _is_decided(tournament):
        order = _("In order: {names}.", names=", ".join(named(rank.name) for rank in best)) if tournament.scored else ""
        return sentences(champion(tournament, me), order, mine)
    if not tournament.scored:
        return _(
            "No heat has been scored yet. Each earns from 0 to {most} points, by place, and the best {count} play a "
            "final.",
            most=points.HEAT_POINTS,
            count=FINALISTS,
        )
    return sentences(_("Points: {leaders}.", leaders=", ".join(f"{named(r.name)} {r.points}" for r in best)), mine)


def quote(tournament: TournamentView) -> str:
    """Word a tournament's likely length, and its cost if it has any."""
    likely = tournament.quote
    length = ngettext(
        "{count} round of heats and a final take about {minutes} minutes.",
        "{count} rounds of heats and a final take about {minutes} minutes.",
        tournament.rounds,
        minutes=likely.minutes,
    )
    if not likely.cents:
        return length
    return sentences(
        length, _("Its texts and calls cost the operator about ${dollars}.", dollars=ceil(likely.cents / 100))
    )


def host_deals(view: TableView) -> str:
    return _("{host} will start it.", host=name_of(view, view.host))


def _is_decided(tournament: TournamentView) -> bool:
    return bool(tournament.champion) or tournament.stage is Stage.OVER
