"""`/tv`: a board that opens a table by itself, stays with it through rematches, and opens another when it closes."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from flask import (
    Blueprint,
    Response,
    abort,
    after_this_request,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from perudo.engine.refusal import Refused
from perudo.service.channels import board, television
from perudo.service.channels.board import Glance
from perudo.service.context import Service
from perudo.tables.deadlines import DAY
from perudo.tables.table import Phase
from perudo.web.board import board_page
from perudo.web.rate_limits import TELEVISION_TABLES, RateLimiter, client_address
from perudo.web.seat.cookies import guarded

# When a party's table closes, all its screens ask for the next in the same moment.
_opening = threading.Lock()


class Memory(Protocol):
    """Where the token of a television's table is kept."""

    def recall(self) -> str: ...

    def keep(self, token: str) -> None: ...


class InCookie:
    """Keeps the token in a cookie, so that on a public server each television has a table of its own."""

    def recall(self) -> str:
        return request.cookies.get("television", "")

    def keep(self, token: str) -> None:
        @after_this_request
        def set_cookie(response: Response) -> Response:
            response.set_cookie("television", token, 365 * DAY, path=url_for(".page"), httponly=True, samesite="Lax")
            return response


class InFile:
    """Keeps the token in a file, so that at a party every screen shows the same table."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.touch()

    def recall(self) -> str:
        return self._path.read_text()

    def keep(self, token: str) -> None:
        self._path.write_text(token)


def code_of(service: Service, memory: Memory) -> str:
    """The code that the television shows, or will when it is next loaded."""
    with _opening:
        seen = _remembered(service, memory) or _open(service, memory)
    return seen.view.code if seen else ""


def blueprint(service: Service, memory: Memory) -> Blueprint:
    routes, limiter = guarded("television", service), RateLimiter(service.clock)

    def open_one(tournament: bool = False) -> Glance:
        with suppress(Refused):
            limiter.take(TELEVISION_TABLES, client_address())
            if seen := _open(service, memory, tournament):
                return seen
        return abort(make_response(render_template("board/busy.html"), 429, {"Retry-After": "600"}))

    @routes.get("/tv")
    def page() -> str:
        with _opening:
            seen = _remembered(service, memory) or open_one()
        return board_page(service, seen, television=True)

    @routes.post("/tv")
    def new_table() -> ResponseReturnValue:
        with _opening:
            open_one(request.form.get("kind") == "tournament")
        return redirect(url_for(".page"), 303)

    return routes


def _remembered(service: Service, memory: Memory) -> Glance | None:
    """The table that the television showed last, unless it has closed."""
    seen = board.glance(service, memory.recall())
    return seen if seen and seen.view.phase is not Phase.CLOSED else None


def _open(service: Service, memory: Memory, tournament: bool = False) -> Glance | None:
    """Open and remember a new table, or return None if too many stand empty."""
    if (token := television.open_table(service, tournament)) is None:
        return None
    memory.keep(token)
    return board.glance(service, token)
