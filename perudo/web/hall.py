"""A tournament's latest round, as its television lays it out."""

from dataclasses import dataclass

from perudo.clubs.points import heat_points
from perudo.clubs.tournament import Heat
from perudo.tables.league_views import TournamentView
from perudo.tables.view import TableView


@dataclass(frozen=True, slots=True)
class HeatSeat:
    """One player on a card. `earned` is their points, or None while the heat is being played."""

    name: str | None
    dice: int
    earned: int | None
    away: bool


@dataclass(frozen=True, slots=True)
class HeatCard:
    """One heat's card. Its players keep their order while they play, and are then put in order of place."""

    token: str
    over: bool
    seats: list[HeatSeat]


def seconds_to_hold(view: TableView | None, now: float) -> float:
    """How long a tournament's page keeps its news back, so that it gives no verdict before a heat's own screens."""
    return max(0, view.revealing_until - now) if view and view.tournament else 0


def cards(tournament: TournamentView) -> list[HeatCard]:
    """Lay out a card for each heat of the latest round."""
    return [_card(tournament, heat) for heat in tournament.heats]


def _card(tournament: TournamentView, heat: Heat) -> HeatCard:
    over, scores = heat.ended_at is not None, heat.scores
    seats = [
        HeatSeat(tournament.name(seat), dice, heat_points(scores, seat) if over else None, seat in tournament.away)
        for seat, dice in heat.dice.items()
    ]
    return HeatCard(heat.token, over, sorted(seats, key=lambda seat: -(seat.earned or 0)))
