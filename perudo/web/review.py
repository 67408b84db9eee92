"""The review that leads a replay's page: whose it is, and its chart."""

from dataclasses import dataclass

from perudo.review.report import GameReview, review_game
from perudo.service.channels.board import LoggedGame
from perudo.web.replay import Replay, seats_of

WIDTH, HEIGHT = 300, 100


@dataclass(frozen=True, slots=True)
class DiceChart:
    """Everyone's dice from round to round, in the units of its SVG."""

    lines: dict[int, str]
    """Each seat's points."""
    mistakes: list[tuple[float, float]]
    """Where the reviewed seat's line crosses a round in which they made one."""
    levels: dict[int, float]
    """The height of each number of dice."""


@dataclass(frozen=True, slots=True)
class ReviewPage:
    seats: list[int]
    seat: int
    review: GameReview | None
    chart: DiceChart


def review_page(game: LoggedGame, replay: Replay, asked: int | None) -> ReviewPage:
    """Review the seat that was asked for, or else the first person's. One at a time keeps the page cheap."""
    seats = seats_of(game.events)
    computers = {seat.id for seat in game.view.seats if seat.level}
    seat = asked if asked is not None and asked in seats else min(seats, key=lambda each: each in computers)
    review = review_game(game.events, seat)
    return ReviewPage(seats, seat, review, _chart(replay, seat, review))


def _chart(replay: Replay, mine: int, review: GameReview | None) -> DiceChart:
    """Plot each seat's dice at the start of every round and at the end, and mark the reviewed seat's mistakes."""
    held = [{seat: len(hand) for seat, hand in each.hands.items()} for each in replay.rounds]
    last = replay.rounds[-1].reveal
    held.append(held[-1] | {last.seat: last.dice_left} if last else {replay.winner: held[-1][replay.winner]})
    most = max(held[0].values())
    levels = {dice: round(HEIGHT * (1 - dice / most), 1) for dice in range(most + 1)}

    def point(place: int, seat: int) -> tuple[float, float]:
        return round(WIDTH * place / len(replay.rounds), 1), levels[held[place].get(seat, 0)]

    def line(seat: int) -> str:
        places = (place for place in range(len(held)) if seat in held[max(0, place - 1)])
        return " ".join("{},{}".format(*point(place, seat)) for place in places)

    flawed = {grade.deal for grade in review.grades if grade.mistake} if review else set()
    mistakes = [point(place, mine) for place, each in enumerate(replay.rounds) if each.deal in flawed]
    return DiceChart({seat: line(seat) for seat in held[0]}, mistakes, levels)
