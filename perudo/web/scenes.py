"""Draws a table for the board. The browser decides only which of these scenes is on the screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import render_template

from perudo.engine.events import Revealed
from perudo.engine.rules import MAX_SEATS
from perudo.language import commentary
from perudo.language.seat.table import gesture
from perudo.service.channels.board import Game
from perudo.service.context import Service
from perudo.tables.events import Event
from perudo.tables.league_views import TournamentView
from perudo.tables.table import Phase
from perudo.tables.view import SeatView, TableView
from perudo.web.hall import cards
from perudo.web.invitation import invite, play_link
from perudo.web.replay import Round, commitment_of, replay_of, seats_of

# Long enough for the cups to lift and for a room to find its own hands among the rest.
REVEAL_SECONDS = 5
REVEAL_SECONDS_PER_HAND = 0.5


@dataclass(frozen=True, slots=True)
class Scene:
    """HTML for the table and for the panel beside it, and the same in a sentence."""

    felt: str
    ledger: str
    say: str


@dataclass(frozen=True, slots=True)
class Showdown:
    """The latest reveal. It covers the table for `seconds`, while the panel beside it follows the next round."""

    key: str
    felt: str
    say: str
    seconds: float


@dataclass(frozen=True, slots=True)
class Scenes:
    """All that a board may show now.

    `knockout` is the reveal that last put a person out. It is kept because computer players finish a game at once.
    """

    now: Scene
    knockout: Showdown | None
    showdown: Showdown | None
    replay: list[Scene]


def draw(view: TableView, game: Game | None, service: Service) -> Scenes:
    """Draw a table's position, its latest reveals and, once the game is over, its replay."""
    events, then = (game.events, game.view) if game else ([], view)
    replay, commitment = replay_of(events), commitment_of(events)
    seats = list(view.game.counts) if view.game else seats_of(events)

    def part(name: str, view: TableView = then, **more: object) -> str:
        shared = {"seats": seats, "replay": replay, "commitment": commitment} | _invitations(view, service)
        return render(f"board/{name}.html", view, **shared, **more)

    def showdown(reveal: Revealed | None) -> Showdown | None:
        if reveal is None or not seats:
            return None
        felt, say = part("reveal", reveal=reveal), commentary.showdown(then, reveal)
        return Showdown(f"{commitment}:{reveal.deal}", felt, say, seconds_for(reveal))

    def replayed(each: Round) -> Scene:
        felt = part("reveal", reveal=each.reveal) if each.reveal else part("cut_short", round=each)
        return Scene(felt, part("round", round=each), commentary.replayed(then, each.number, each.ending))

    now = view if view.phase is Phase.LOBBY else then
    return Scenes(
        Scene(part("felt", now, expected=_next_players(now)), part("ledger", now), commentary.position(now)),
        showdown(_knockout(view, events)),
        showdown(view.last_reveal),
        [replayed(each) for each in replay.rounds] if replay and view.phase is Phase.OVER and not view.fixture else [],
    )


def draw_hall(view: TableView, tournament: TournamentView, service: Service) -> Scenes:
    """Draw a tournament's heats and standings."""
    stage = render("hall/stage.html", view, cards=cards(tournament), **_invitations(view, service))
    ledger = render("hall/ledger.html", view, **_invitations(view, service))
    return Scenes(Scene(stage, ledger, commentary.position(view)), None, None, [])


def seconds_for(reveal: Revealed) -> float:
    """How long a reveal stays on a board or a seat's page."""
    return REVEAL_SECONDS + REVEAL_SECONDS_PER_HAND * len(reveal.hands)


def reactions(view: TableView, now: float) -> dict[str, str]:
    """Draw each reaction that is showing, under a key by which a board shows it only once."""
    return {
        f"{seat.id}:{seat.reaction.at}": render(
            "board/reaction.html", view, seat=seat, words=gesture(seat.reaction.gesture)
        )
        for seat in view.seats
        if seat.reaction and seat.reaction.showing(now)
    }


def _invitations(view: TableView, service: Service) -> dict[str, object]:
    return {"invitation": invite(service.settings, view.code), "link": play_link(service, view)}


def _next_players(view: TableView) -> list[SeatView]:
    """Who is in the next game, and as many of those still awaited as there is room for."""
    awaited = view.awaited[: MAX_SEATS - len(view.ready)]
    return [seat for seat in view.seats if seat.ready or seat.id in awaited]


def _knockout(view: TableView, events: Sequence[Event]) -> Revealed | None:
    """Find the reveal that last put a person out, unless it is the latest reveal anyway."""
    computers = {seat.id for seat in view.seats if seat.level}
    reveals = (event for event in reversed(events) if isinstance(event, Revealed))
    last = next((reveal for reveal in reveals if not reveal.dice_left and reveal.seat not in computers), None)
    return None if last == view.last_reveal else last


def render(template: str, view: TableView, **more: object) -> str:
    """Render one of the board's templates for this table."""
    return render_template(template, view=view, say=commentary, **more)
