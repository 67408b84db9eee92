"""A tournament's latest round, as its television lays it out."""

from dataclasses import dataclass

from perudo.clubs.points import heat_points
from perudo.clubs.tournament import Heat
from perudo.tables.league_views import TournamentView


@dataclass(frozen=True, slots=True)
class Chair:
    """`earned` is None while the heat is being played."""

    name: str | None
    dice: int
    earned: int | None


@dataclass(frozen=True, slots=True)
class Card:
    """One table. Its players keep their order while they play, and are then put in order of place."""

    token: str
    over: bool
    chairs: list[Chair]


def cards(tournament: TournamentView) -> list[Card]:
    return [_card(tournament, heat) for heat in tournament.heats]


def _card(tournament: TournamentView, heat: Heat) -> Card:
    over, scores = heat.ended_at is not None, heat.scores
    chairs = [
        Chair(tournament.name(seat), dice, heat_points(scores, seat) if over else None)
        for seat, dice in heat.dice.items()
    ]
    return Card(heat.token, over, sorted(chairs, key=lambda chair: -(chair.earned or 0)))
