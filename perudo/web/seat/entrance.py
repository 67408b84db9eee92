"""/play: give a name, and join a table, open one, play the computer, learn, or ask for a lost seat."""

import hmac
from collections.abc import Callable
from contextlib import ExitStack
from enum import StrEnum

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Note
from perudo.dialogue.requests import Ask, Join, New, Request
from perudo.engine.refusal import Refused
from perudo.language.catalogue import spoken
from perudo.language.replies import Addressee, on_page
from perudo.service.channels import clubs, page_entry, pages
from perudo.service.channels.page_entry import Entrant
from perudo.service.channels.pages import Place
from perudo.service.context import Service
from perudo.tables.refusal import Denied
from perudo.web import rate_limits as limits
from perudo.web.invitation import invite, table_key
from perudo.web.rate_limits import RateLimit, RateLimiter, client_address
from perudo.web.seat.cookies import guarded, this_browser
from perudo.web.seat.drawing import status_of, visit

_WITHOUT_A_CODE: dict[str, Request] = {
    "new": New(),
    "go": Ask.SOLO,
    "learn": Ask.LEARN,
    "tournament": New(tournament=True),
}


def blueprint(service: Service, limiter: RateLimiter, usual_code: Callable[[], str]) -> Blueprint:
    routes, settings = guarded("entrance", service), service.settings

    def typed_code() -> str:
        return request.form.get("code", request.args.get("code", "")).strip() or usual_code()

    def draw(place: Place | None, notice: StrEnum | None = None) -> str:
        """The same whatever the code, so that looking tells a guesser nothing."""
        code = _digits(typed_code())
        return render_template(
            "play.html",
            name=request.form.get("name", place.profile.name or "" if place else ""),
            code=code,
            key=request.values.get("key", ""),
            notices=[on_page(notice, Addressee(view=place.view if place else None))] if notice else [],
            namesake=notice is PageRefusal.NAMESAKE,
            seated_at=place and place.view and place.view.code,
            memberships=clubs.elsewhere(service, place.player) if place else [],
            may_enter=settings.guests or place is not None,
            by_text=invite(settings, code),
        )

    @routes.get("/play")
    def page() -> ResponseReturnValue:
        place, _ = visit(service)
        if place and place.view and place.view.code == _digits(typed_code()):
            return redirect(url_for("seat.page"), 303)
        if place is None and "erased" in request.args:
            return draw(None, Note.ERASED)
        return draw(place) if settings.guests or place else (draw(None, PageRefusal.NO_GUESTS), 404)

    @routes.post("/play")
    def enter() -> ResponseReturnValue:
        place, _ = visit(service)
        try:
            admit(place)
        except Refused as refused:
            return draw(pages.look(this_browser(service)), refused.reason), status_of(refused.reason)
        return redirect(url_for("seat.page"), 303)

    def admit(place: Place | None) -> None:
        form, typed, browser = request.form, typed_code(), this_browser(service)
        action, code = form.get("action", "join"), _digits(typed)
        if not (place or settings.guests):
            raise Refused(PageRefusal.NO_GUESTS)
        if action not in ("join", "claim", *_WITHOUT_A_CODE):
            raise Refused(PageRefusal.MALFORMED)
        by_code = action == "claim" or (action == "join" and bool(typed))
        invited = by_code and hmac.compare_digest(form.get("key", "").encode(), table_key(service, code).encode())
        with ExitStack() as unless_used:

            def hold(limit: RateLimit) -> None:
                limiter.take(limit, client_address())
                unless_used.callback(limiter.give_back, limit, client_address())

            if place:
                limiter.take(limits.ENTRIES, browser.key)
            else:
                hold(limits.INVITED_GUESTS if invited else limits.NEW_GUESTS)
            if action == "claim":
                hold(limits.CLAIMS)
            entrant = Entrant(browser, form.get("name", "").strip(), spoken(), "another" in form)
            if by_code:
                by_its_code(entrant, action, code, invited)
            elif action == "tournament":
                page_entry.enter(entrant, _WITHOUT_A_CODE[action], vacant=usual_code())
            else:
                page_entry.enter(entrant, _WITHOUT_A_CODE.get(action, Join()))
            unless_used.pop_all()

    def by_its_code(entrant: Entrant, action: str, code: str, invited: bool) -> None:
        with ExitStack() as unless_wrong:
            if not invited:
                limiter.take(limits.WRONG_CODES, client_address())
                unless_wrong.callback(limiter.give_back, limits.WRONG_CODES, client_address())
            try:
                if not code:
                    raise Refused(Denied.NO_SUCH_TABLE)
                if action == "claim":
                    page_entry.claim(entrant, code)
                else:
                    page_entry.enter(entrant, Join(code, entrant.name or None))
            except Refused as refused:
                if refused.reason is Denied.NO_SUCH_TABLE:
                    unless_wrong.pop_all()
                raise

    return routes


def _digits(code: str) -> str:
    """The code in ASCII digits, in whatever script it was typed and however it was spaced."""
    return "".join(str(int(each)) for each in code if each.isdecimal())[:12]
