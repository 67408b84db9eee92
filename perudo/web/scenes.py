"""Draws a table for the board. The browser decides only which of these scenes is on the screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import render_template

from perudo.engine.events import Revealed
from perudo.engine.rules import MAX_SEATS
from perudo.language import commentary
from perudo.service.channels import board
from perudo.service.channels.board import Snapshot
from perudo.service.context import Service
from perudo.tables.events import Event
from perudo.tables.league_views import TournamentView
from perudo.tables.pacing import beats, seconds_for
from perudo.tables.table import Phase
from perudo.tables.view import SeatView, TableView
from perudo.web.awards import awards
from perudo.web.cups import cups_at, cups_for
from perudo.web.hall import cards
from perudo.web.invitation import invite, play_link
from perudo.web.replay import Round, commitment_of, cut_short_by, replay_of, seats_of

REDEAL_SECONDS = 4
PODIUM_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Scene:
    """HTML for the table and for the sidebar beside it, and the same in a sentence."""

    felt: str
    sidebar: str
    say: str


@dataclass(frozen=True, slots=True)
class Interlude:
    """A scene that the board shows once, for `seconds`, in place of the table as it stands."""

    key: str
    felt: str
    sidebar: str
    say: str
    seconds: float
    kept: bool = False  # it waits for its turn even when later news no longer has it


@dataclass(frozen=True, slots=True)
class Scenes:
    """All that a board may show now.

    `knockout` is the reveal that last put a person out, since computer players finish a game at once.
    `showdown` is the latest reveal, and `redeal` says why the round since then was dealt again.
    """

    now: Scene
    knockout: Interlude | None = None
    showdown: Interlude | None = None
    redeal: Interlude | None = None
    podium: Interlude | None = None
    replay: Sequence[Scene] = ()


def draw(seen: Snapshot, service: Service) -> Scenes:
    """Draw a table's position, its latest reveals and, once the game is over, its podium and its replay."""
    view, game = seen.view, board.latest_game(service, seen)
    # Seats may have been renamed since the game, which keeps the names that they had in it.
    events, as_played = (game.events, game.view) if game else ([], view)
    replay, commitment, cut = replay_of(events), commitment_of(events), cut_short_by(events)
    seats = list(view.game.counts) if view.game else seats_of(events)
    shared = _invitations(view, service) | {
        "seats": seats,
        "cups": cups_for(seats),
        "replay": replay,
        "awards": awards(replay, board.best_reader(service, seen)) if replay else [],
        "commitment": commitment,
        "last_ending": cut[1] if cut else view.last_reveal,
    }

    def part(name: str, view: TableView = as_played, **more: object) -> str:
        return render_template(f"board/{name}.html", view=view, **shared | more)

    def showdown(reveal: Revealed | None) -> Interlude | None:
        if reveal is None or not seats:
            return None
        felt = part("reveal", reveal=reveal, beats=beats(reveal))
        guesses = board.guesses_on(service, seen) if reveal is view.last_reveal else []
        sidebar = part("challenged", reveal=reveal, guesses=guesses)
        key = service.key_for(f"reveal:{commitment}:{reveal.deal}")  # hashed: a restored game's deal is a secret
        return Interlude(key, felt, sidebar, commentary.showdown(as_played, reveal), seconds_for(reveal))

    def replayed(each: Round) -> Scene:
        felt = part("reveal", reveal=each.reveal) if each.reveal else part("cut_short", round=each)
        return Scene(felt, part("round", round=each), commentary.replayed(as_played, each.number, each.ending))

    present = view if view.phase is Phase.LOBBY else as_played
    table = part("felt", present, expected=_next_players(present), cups=cups_at(present))
    now = Scene(table, part("sidebar", present, cups=cups_at(present)), commentary.position(present))
    redeal = podium = None
    if cut and view.game:
        why = commentary.ending(as_played, cut[1])
        redeal = Interlude(f"{commitment}:cut:{cut[0]}", part("felt", redealt=why), now.sidebar, why, REDEAL_SECONDS)
    if replay and view.places:  # which a new evening clears
        places = commentary.places(as_played)
        podium = Interlude(f"{commitment}:won", part("podium"), now.sidebar, places, PODIUM_SECONDS, kept=True)
    rounds = replay.rounds if replay and view.phase is Phase.OVER and not view.fixture else ()
    knockout, latest = showdown(_knockout(view, events)), showdown(view.last_reveal)
    return Scenes(now, knockout, latest, redeal, podium, [replayed(each) for each in rounds])


def draw_hall(view: TableView, tournament: TournamentView, service: Service) -> Scenes:
    """Draw a tournament's heats and standings."""
    stage = render_template("hall/stage.html", view=view, cards=cards(tournament), **_invitations(view, service))
    sidebar = render_template("hall/sidebar.html", view=view, **_invitations(view, service))
    return Scenes(Scene(stage, sidebar, commentary.position(view)))


def reactions(view: TableView, now: float) -> dict[str, str]:
    """Draw each reaction that is showing, under a key by which a board shows it only once."""
    return {
        f"{seat.id}:{seat.reaction.at}": render_template("board/reaction.html", seat=seat)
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
