"""`/tv`: a board that opens a table by itself, comes back to it next time, and can be steered to another.

On a public server each television steers itself. A party's screens all show the same, and only a browser that has
opened the secret link steers them.
"""

import hmac
import threading
from contextlib import suppress

from flask import Blueprint, Response, abort, jsonify, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from perudo.engine.refusal import Refused
from perudo.service.channels import board, television
from perudo.service.channels.board import Snapshot
from perudo.service.context import Service
from perudo.tables.deadlines import DAY
from perudo.web.board import board_page
from perudo.web.rate_limits import TELEVISION_TABLES, WINDOW, RateLimiter, client_address
from perudo.web.seat.cookies import guarded
from perudo.web.seat.notices import refusal_page
from perudo.web.television_memory import Memory

STEER = "steer"  # names both the query parameter and the cookie
REMEMBERED = 12  # tables

# When a party's table closes, all its screens ask for the next in the same moment.
_choosing = threading.Lock()


def steering_key(service: Service) -> str:
    """Make the secret of a party's steering link. It lasts as long as the party's database."""
    return service.key_for("steering")


def steers(service: Service) -> bool:
    """Whether this request may steer the television."""
    return not service.party or _is_key(service, request.cookies.get(STEER, ""))


def code_of(service: Service, memory: Memory) -> str:
    """The code of the table that the television shows. If it has none, one is opened."""
    with _choosing:
        seen = television.resume(service, memory.recall()) or _open(service, memory)
    return seen.view.code if seen else ""


def blueprint(service: Service, memory: Memory) -> Blueprint:
    routes, limiter = guarded("television", service), RateLimiter(service.clock)

    def open_one(tournament: bool = False) -> Snapshot:
        with suppress(Refused):
            if not service.party:
                limiter.take(TELEVISION_TABLES, client_address())
            if seen := _open(service, memory, tournament):
                return seen
        return abort(make_response(render_template("board/busy.html"), 429, {"Retry-After": str(WINDOW)}))

    @routes.get("/tv")
    def page() -> ResponseReturnValue:
        if STEER in request.args:
            return _take_steering(service, request.args[STEER])
        with _choosing:
            seen = television.resume(service, memory.recall()) or open_one()
        return board_page(service, seen, television=True, panel=_panel(service, memory, seen), party=service.party)

    @routes.get("/tv/live")
    def live() -> ResponseReturnValue:
        """Tell a party's screens which table to show, and what else is on."""
        with _choosing:
            seen = television.resume(service, memory.recall())
        response = jsonify(token=seen and seen.view.token, panel=seen and _panel(service, memory, seen))
        response.add_etag()
        return response.make_conditional(request)

    @routes.post("/tv")
    def steer() -> ResponseReturnValue:
        if not steers(service):
            return render_template("television/not_steering.html"), 403
        form = request.form
        with _choosing:
            seen = television.resume(service, memory.recall())
            if seen and form.get("leaving", seen.view.token) != seen.view.token:
                pass  # a form that was sent twice
            elif seen and television.would_be_missed(seen.view) and "sure" not in form:
                return render_template("television/leave.html", view=seen.view)
            elif "show" not in form:
                open_one(form.get("kind") == "tournament")
            elif any(each.token == form["show"] for each in television.on_offer(service, memory.recall())):
                _remember(memory, form["show"])
        return redirect(url_for(".page"), 303)

    @routes.post("/tv/claim")
    def answer_claim() -> ResponseReturnValue:
        if not (service.party and steers(service)):
            return render_template("television/not_steering.html"), 403
        form = request.form
        if (claimant := form.get("claim", type=int)) in television.claims(service):
            try:
                television.answer_claim(service, claimant, agreed=form.get("action") == "allow")
            except Refused as refused:
                return refusal_page(refused.reason), 409
        return redirect(url_for(".page"), 303)

    return routes


def _is_key(service: Service, given: str) -> bool:
    return hmac.compare_digest(given.encode(), steering_key(service).encode())


def _take_steering(service: Service, key: str) -> ResponseReturnValue:
    """Move the secret from the address bar, which the whole room can see, to a cookie."""
    if not _is_key(service, key):
        return render_template("television/not_steering.html"), 403
    response: Response = make_response(redirect(url_for(".page"), 303))
    response.set_cookie(STEER, key, 365 * DAY, path=url_for(".page"), httponly=True, samesite="Lax")
    return response


def _panel(service: Service, memory: Memory, seen: Snapshot) -> str:
    """Draw the other clubs and games, and the claims that wait, with buttons for whoever steers."""
    others = [each for each in television.on_offer(service, memory.recall()) if each.token != seen.view.token]
    claims = television.claims(service)
    return render_template(
        "television/panel.html", view=seen.view, others=others, claims=claims, steers=steers(service)
    )


def _open(service: Service, memory: Memory, tournament: bool = False) -> Snapshot | None:
    """Open and remember a new table, or return None if too many stand empty."""
    if (token := television.open_table(service, tournament)) is None:
        return None
    kept = {each.token for each in television.on_offer(service, memory.recall())}
    memory.keep([token, *(each for each in memory.recall() if each in kept)][:REMEMBERED])
    return board.snapshot(service, token)


def _remember(memory: Memory, token: str) -> None:
    memory.keep(list(dict.fromkeys([token, *memory.recall()]))[:REMEMBERED])
