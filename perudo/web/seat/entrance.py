"""/play: give a name, and join a table, open one, play the computer, learn, or say that you have played before."""

from collections.abc import Callable
from contextlib import ExitStack
from enum import StrEnum

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.requests import Ask, Join, New, Request
from perudo.engine.refusal import Refused
from perudo.language.catalogue import spoken
from perudo.language.replies import Addressee, on_page
from perudo.service.channels import clubs, page_entry, pages, sign_ins
from perudo.service.channels.page_entry import Newcomer, Welcome
from perudo.service.channels.pages import Viewer
from perudo.service.context import Service
from perudo.tables.claims import Unclaimable
from perudo.tables.refusal import Denied
from perudo.web import rate_limits as limits
from perudo.web.invitation import invite
from perudo.web.rate_limits import RateLimit, RateLimiter, client
from perudo.web.seat.cookies import form_digest, guarded, this_browser
from perudo.web.seat.drawing import erasure_notices, status_of, visit

# The table knows someone of that name. Each of these gives the buttons that the page then offers.
_NAMESAKES: dict[StrEnum | None, tuple[str, ...]] = {
    PageRefusal.NAMESAKE: ("claim", "join"),
    Unclaimable.ALREADY_ASKED: ("claim", "join"),
    Denied.CLAIMED_THIS_ROUND: ("claim", "join"),
    Unclaimable.A_PHONE_HAS_IT: ("join",),
    Unclaimable.NOBODY_TO_AGREE: ("join",),
}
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

    def look_in() -> Welcome | None:
        """Look up this request's table, or return None unless it has the table's key or the television shows it."""
        code = _digits(typed_code())
        if key := _key_for(code):
            return page_entry.welcome(service, code, key)
        return page_entry.welcome(service, code, None) if code and code == usual_code() else None

    def draw(viewer: Viewer | None, notice: StrEnum | None = None) -> str:
        """Draw the page. Without a key it is the same whatever the code, so that looking tells a guesser nothing."""
        code = usual_code() if notice is PageRefusal.OLD_INVITATION else _digits(typed_code())
        said = (
            [on_page(notice, Addressee(view=viewer.view if viewer else None, texts=settings.texts))] if notice else []
        )
        return render_template(
            "play.html",
            name=request.form.get("name", viewer.profile.name or "" if viewer else ""),
            code=code,
            key="" if notice is PageRefusal.OLD_INVITATION else _key_for(code),
            welcome=look_in(),
            notices=said + erasure_notices(),
            full=notice is Denied.TABLE_FULL and bool(code),
            answers=_NAMESAKES.get(notice, ()),
            profile=viewer and viewer.profile,
            lost_guests=sign_ins.lost_guests(this_browser(service)),
            seated_at=viewer and not viewer.in_line and viewer.view and viewer.view.code,
            memberships=clubs.elsewhere(service, viewer.player) if viewer else [],
            may_enter=settings.guests or viewer is not None,
            by_text=invite(settings, code),
        )

    @routes.get("/play")
    def page() -> ResponseReturnValue:
        viewer, code = visit(service)[0], _digits(typed_code())
        if viewer and viewer.view and viewer.view.code == code:
            return redirect(url_for("seat.page"), 303)
        if not (settings.guests or viewer or "erased" in request.args):
            return draw(None, PageRefusal.NO_GUESTS), 404
        return (draw(viewer, PageRefusal.OLD_INVITATION), 410) if _key_for(code) and not look_in() else draw(viewer)

    @routes.post("/play")
    def enter() -> ResponseReturnValue:
        viewer, _ = visit(service)
        try:
            admit(viewer)
        except Refused as refused:
            return draw(pages.look(this_browser(service)), refused.reason), status_of(refused.reason)
        return redirect(url_for("seat.page"), 303)

    def admit(viewer: Viewer | None) -> None:
        form, typed, browser = request.form, typed_code(), this_browser(service)
        action, code = form.get("action", "join"), _digits(typed)
        if not (viewer or settings.guests):
            raise Refused(PageRefusal.NO_GUESTS)
        if action == "take_back":
            sign_ins.take_back(browser, int(_digits(form.get("guest", "")) or 0))
            return
        if action not in ("join", "claim", "watch", *_WITHOUT_A_CODE):
            raise Refused(PageRefusal.MALFORMED)
        by_code = action == "watch" or (action in ("join", "claim") and bool(typed))
        invited = by_code and look_in() is not None
        with ExitStack() as unless_used:

            def hold(limit: RateLimit) -> None:
                limiter.take(limit, client(service))
                unless_used.callback(limiter.give_back, limit, client(service))

            if viewer:
                limiter.take(limits.ENTRIES, browser.key)
            else:
                hold(limits.INVITED_GUESTS if invited else limits.NEW_GUESTS)
            if action == "claim":
                hold(limits.CLAIMS)
            newcomer = Newcomer(
                browser, form.get("name", "").strip(), spoken(), "another" in form, form_digest(service)
            )
            if by_code:
                by_its_code(newcomer, action, code, invited)
            elif action == "claim":
                page_entry.claim(newcomer, None)
            elif action in ("new", "tournament"):
                page_entry.enter(newcomer, _WITHOUT_A_CODE[action], vacant=usual_code())
            else:
                page_entry.enter(newcomer, _WITHOUT_A_CODE.get(action, Join()))
            unless_used.pop_all()

    def by_its_code(newcomer: Newcomer, action: str, code: str, invited: bool) -> None:
        if _key_for(code) and not invited:
            raise Refused(PageRefusal.OLD_INVITATION)
        with ExitStack() as unless_wrong:
            if not invited:
                limiter.take(limits.WRONG_CODES, client(service))
                unless_wrong.callback(limiter.give_back, limits.WRONG_CODES, client(service))
            try:
                if not code:
                    raise Refused(Denied.NO_SUCH_TABLE)
                if action == "claim":
                    page_entry.claim(newcomer, code)
                elif action == "watch":
                    page_entry.watch(newcomer, code)
                else:
                    page_entry.enter(newcomer, Join(code, newcomer.name or None))
            except Refused as refused:
                if refused.reason is Denied.NO_SUCH_TABLE:
                    unless_wrong.pop_all()
                raise

    return routes


def _key_for(code: str) -> str:
    """The key that came with this code in an invitation. There is none if another code was typed over that one."""
    return request.values.get("key", "") if request.form.get("invited_to", code) == code else ""


def _digits(code: str) -> str:
    """The code in ASCII digits, in whatever script it was typed and however it was spaced."""
    return "".join(str(int(each)) for each in code if each.isdecimal())[:12]
