"""A table's public pages: the live board, what it polls, its replays and its club. The token is the only key."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, render_template, request

from perudo.service.channels import board, clubs
from perudo.service.channels.board import LoggedGame, Snapshot
from perudo.service.context import Service
from perudo.tables.table import Phase
from perudo.web import long_poll, scenes
from perudo.web.club import club_page
from perudo.web.hall import seconds_to_hold
from perudo.web.headers import keep_private
from perudo.web.long_poll import PageContent
from perudo.web.replay import commitment_of, replay_of
from perudo.web.review import review_page


def blueprint(service: Service) -> Blueprint:
    routes = Blueprint("board", __name__, url_prefix="/t/<token>")
    routes.after_request(keep_private)

    def find(token: str) -> Snapshot:
        return board.snapshot(service, token) or abort(404)

    def requested_game(seen: Snapshot) -> LoggedGame | None:
        """Find the game that `?game=3` names, or else the last to end, if any has."""
        if "game" not in request.args:
            return board.finished_game(service, seen, None)
        return board.finished_game(service, seen, request.args.get("game", 0, type=int)) or abort(404)

    def live_hash(seen: Snapshot) -> str | None:
        """The hash of the game that is being played, if one is."""
        game = board.latest_game(service, seen) if seen.view.game else None
        return commitment_of(game.events) if game else None

    def news(seen: Snapshot, closed: bool) -> dict[str, object]:
        """Draw all that board.js is sent when the table changes."""
        # Seconds and not a time of day, because a television's clock may be anywhere.
        tournament = seen.view.tournament
        due = (tournament.next_at or tournament.call_at) if tournament else seen.view.move_due
        hold = seconds_to_hold(seen.view, service.clock())
        return asdict(_draw(service, seen)) | {
            "hold": hold,
            "seconds_left": due and max(0, due - service.clock() - hold),
            "reactions": scenes.reactions(seen.view, service.clock()),
            "closed": closed,
            "in_play": seen.view.in_play,
        }

    @routes.get("")
    def page(token: str) -> str:
        return board_page(service, find(token))

    @routes.get("/live")
    def live(token: str) -> Response:
        def look() -> PageContent:
            seen = board.main_event(service, table := find(token))
            closed = table.view.phase is Phase.CLOSED
            # A timer starts and a name is forgotten with no event, so the log's length alone would not do.
            return PageContent(seen.table_id, seen.revision, (seen.logged, seen.view), lambda: news(seen, closed))

        return long_poll.answer(service, look)

    @routes.get("/club")
    def club(token: str) -> str:
        seen = find(token)
        return club_page(service, seen, clubs.read_club(service, seen.table_id) or abort(404))

    @routes.get("/replay")
    def replay(token: str) -> str:
        game = requested_game(seen := find(token))
        if game is None:
            return render_template("replay.html", view=seen.view, live_hash=live_hash(seen))
        ended = replay_of(game.events)
        # During a game it would be a study of the rivals' habits, and work that could slow a move.
        reviewed = ended and not seen.view.game and review_page(game, ended, request.args.get("seat", type=int))
        return render_template(
            "replay.html", view=game.view, live_hash=live_hash(seen), game=game, replay=ended, reviewed=reviewed
        )

    @routes.get("/dice.json")
    def dice(token: str) -> Response:
        game = requested_game(find(token)) or abort(404)
        ended = replay_of(game.events) or abort(404)
        return jsonify(hash=ended.commitment, secret=ended.secret, rolls=ended.rolls)

    return routes


def board_page(service: Service, seen: Snapshot, **of_a_television: object) -> str:
    """Render the whole board. A television passes what its own parts of the page need."""
    scene = _draw(service, board.main_event(service, seen)).now
    return render_template("board.html", view=seen.view, scene=scene, **of_a_television)


def _draw(service: Service, seen: Snapshot) -> scenes.Scenes:
    if seen.view.tournament:
        return scenes.draw_hall(seen.view, seen.view.tournament, service)
    return scenes.draw(seen, service)
