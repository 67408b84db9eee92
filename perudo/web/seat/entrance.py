"""/play: give a name, and join a table, open one, play the computer, learn, or say that you have played before."""

from collections.abc import Callable
from enum import StrEnum

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from perudo.dialogue.page_refusals import PageRefusal
from perudo.engine.refusal import Refused
from perudo.language.replies import Addressee, on_page
from perudo.service.channels import clubs, sign_ins, viewing
from perudo.service.channels.viewing import Viewer
from perudo.service.context import Service
from perudo.tables.claims import Unclaimable
from perudo.tables.refusal import Denied
from perudo.web.invitation import invite
from perudo.web.rate_limits import RateLimiter
from perudo.web.seat.admission import Destination, admit, destination
from perudo.web.seat.cookies import guarded, this_browser
from perudo.web.seat.notices import erasure_notices, status_of
from perudo.web.seat.visits import visit

# The table knows someone of that name. Each of these gives the buttons that the page then offers.
_NAMESAKES: dict[StrEnum | None, tuple[str, ...]] = {
    PageRefusal.NAMESAKE: ("claim", "join"),
    Unclaimable.ALREADY_ASKED: ("claim", "join"),
    Denied.CLAIMED_THIS_ROUND: ("claim", "join"),
    Unclaimable.A_PHONE_HAS_IT: ("join",),
    Unclaimable.NOBODY_TO_AGREE: ("join",),
}


def blueprint(service: Service, limiter: RateLimiter, usual_code: Callable[[], str]) -> Blueprint:
    routes = guarded("entrance", service)

    @routes.get("/play")
    def page() -> ResponseReturnValue:
        viewer, _ = visit(service)
        to = destination(service, usual_code())
        if viewer and viewer.view and viewer.view.code == to.code:
            return redirect(url_for("seat.page"), 303)
        if not (service.settings.guests or viewer or "erased" in request.args):
            return _draw(service, None, to, PageRefusal.NO_GUESTS), 404
        if to.is_old_invitation:
            return _draw(service, viewer, to, PageRefusal.OLD_INVITATION), 410
        return _draw(service, viewer, to)

    @routes.post("/play")
    def enter() -> ResponseReturnValue:
        viewer, _ = visit(service)
        to = destination(service, usual_code())
        try:
            admit(service, limiter, to, signed_in=viewer is not None)
        except Refused as refused:
            return _draw(service, viewing.look(this_browser(service)), to, refused.reason), status_of(refused.reason)
        return redirect(url_for("seat.page"), 303)

    return routes


def _draw(service: Service, viewer: Viewer | None, to: Destination, refusal: StrEnum | None = None) -> str:
    """Draw the page. Without a key it is the same whatever the code, so that looking tells a guesser nothing."""
    settings = service.settings
    code, key = (to.usual_code, "") if refusal is PageRefusal.OLD_INVITATION else (to.code, to.key)
    addressee = Addressee(view=viewer.view if viewer else None, texts=settings.texts)
    said = [on_page(refusal, addressee)] if refusal else []
    return render_template(
        "play.html",
        name=request.form.get("name", viewer.profile.name or "" if viewer else ""),
        code=code,
        key=key,
        welcome=to.welcome,
        notices=said + erasure_notices(),
        full=refusal is Denied.TABLE_FULL and bool(code),
        answers=_NAMESAKES.get(refusal, ()),
        profile=viewer and viewer.profile,
        lost_guests=sign_ins.lost_guests(this_browser(service)),
        seated_at=viewer and not viewer.in_line and viewer.view and viewer.view.code,
        memberships=clubs.elsewhere(service, viewer.player) if viewer else [],
        may_enter=settings.guests or viewer is not None,
        invitation=invite(settings, code),
    )
