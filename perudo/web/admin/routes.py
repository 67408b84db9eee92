"""/admin, and what the forms on it do."""

from enum import Enum

from flask import Blueprint, Response, abort, make_response, redirect, render_template, request, url_for
from werkzeug.wrappers import Response as Redirect

from perudo.service.context import Service
from perudo.service.operator import listings, moderation
from perudo.web.admin.guard import Guard
from perudo.web.admin.page import draw_page
from perudo.web.headers import keep_private

_LARGEST_ID = 2**63 - 1  # that either database can look up
_ID = f"int(max={_LARGEST_ID})"

_RESULT_COOKIE = "perudo_result"


class Result(Enum):
    """What the page says after a form: how things now stand, which is as true after a double click as after one.

    Its name travels in a cookie, which the next page uses up. A typed number reaches no URL, log or page.
    """

    CLOSED = True, "The table is closed, and its players are being told."
    BLOCKED = True, "That phone is blocked. It gets no answer, and its calls are rejected."
    UNBLOCKED = True, "That phone is unblocked."
    ERASED = True, "That number is erased, with its name, PIN and record."
    GUEST_BLOCKED = True, "That guest is blocked. They can come back as a new one by clearing their cookie."
    GUEST_UNBLOCKED = True, "That guest is unblocked."
    GUEST_ERASED = True, "That guest is erased, with their name and record."
    NO_GUEST = False, "That guest is already gone."
    NOT_STORED = False, "That number is not stored here."
    NOT_A_NUMBER = False, "That is not a phone number. Give it in full, with + and its country code."

    def __init__(self, done: bool, message: str) -> None:
        self.done, self.message = done, message


_ACTIONS = {
    "block": (moderation.block, Result.BLOCKED),
    "unblock": (moderation.unblock, Result.UNBLOCKED),
}
_GUEST_ACTIONS = {
    "block": (moderation.block, Result.GUEST_BLOCKED),
    "unblock": (moderation.unblock, Result.GUEST_UNBLOCKED),
}


def blueprint(service: Service, guard: Guard) -> Blueprint:
    routes = Blueprint("admin", __name__, url_prefix="/admin")
    routes.before_request(guard.require_password)
    routes.before_request(guard.require_own_form)
    routes.after_request(keep_private)

    @routes.get("")
    def page() -> Response:
        result = Result.__members__.get(request.cookies.get(_RESULT_COOKIE, ""))
        response = make_response(draw_page(service, result=result, token=guard.form_token))
        guard.remember(response)
        response.delete_cookie(_RESULT_COOKIE, path=url_for(".page"))
        return response

    @routes.post(f"/tables/<{_ID}:table_id>/close")
    def close(table_id: int) -> Redirect:
        moderation.close_table(service, table_id)
        return _back_to_page(Result.CLOSED)

    @routes.post(f"/phones/<{_ID}:player_id>/<any(block, unblock):action>")
    def listed(player_id: int, action: str) -> Redirect:
        act, done = _ACTIONS[action]
        return _back_to_page(done if act(service, player_id) else Result.NOT_STORED)

    @routes.post(f"/guests/<{_ID}:player_id>/<any(block, unblock, erase):action>")
    def guest(player_id: int, action: str) -> Redirect:
        if action == "erase":
            moderation.erase(service, player_id)
            return _back_to_page(Result.GUEST_ERASED)
        act, done = _GUEST_ACTIONS[action]
        return _back_to_page(done if act(service, player_id) else Result.NO_GUEST)

    @routes.post("/number")
    def typed() -> Redirect | str:
        action = request.form.get("action", "")
        if action not in (*_ACTIONS, "erase"):
            abort(400, "Choose block, unblock or erase.")
        if (phone := moderation.phone_of(service, request.form.get("number", ""))) is None:
            return _back_to_page(Result.NOT_A_NUMBER)
        if action == "erase":
            if found := listings.phones(service, moderation.stored_under(service, phone)):
                return render_template("admin_erase.html", phones=found, token=guard.form_token)
            return _back_to_page(Result.NOT_STORED)
        act, done = _ACTIONS[action]
        return _back_to_page(done if act(service, phone) else Result.NOT_STORED)

    @routes.post("/erase")
    def erase() -> Redirect:
        ids = [each for each in request.form.getlist("player", int) if 0 < each <= _LARGEST_ID]
        for player_id in ids:
            moderation.erase(service, player_id)
        return _back_to_page(Result.ERASED if ids else Result.NOT_STORED)

    return routes


def _back_to_page(result: Result) -> Redirect:
    """Redirect to the operator's page, which will show this result once."""
    response = redirect(url_for(".page"), 303)
    response.set_cookie(_RESULT_COOKIE, result.name, path=url_for(".page"), httponly=True, samesite="Strict")
    return response
