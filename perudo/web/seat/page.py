"""/seat: a player's own table, what keeps it up to date, and its forms. It follows them from table to table."""

from dataclasses import replace
from enum import StrEnum
from functools import partial

from flask import Blueprint, Response, get_template_attribute, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue

from perudo.dialogue.replies import Note, Reply
from perudo.engine.refusal import Refused
from perudo.service.channels import onlookers, pages, viewing
from perudo.service.channels.viewing import Viewer
from perudo.service.context import Service
from perudo.web import long_poll
from perudo.web.long_poll import PageContent
from perudo.web.rate_limits import TAPS, RateLimiter
from perudo.web.seat import taps
from perudo.web.seat.cookies import form_digest, guarded, this_browser
from perudo.web.seat.drawing import draw_news, draw_page
from perudo.web.seat.notices import sentences_for, status_of
from perudo.web.seat.visits import visit

WATCHERS_WAIT, WATCHER_STAGGER = 0.4, 0.05  # seconds after the players, and between one watcher and the next
HALL_STAGGER = 0.1  # seconds between one place in the standings and the next


def _delay(viewer: Viewer) -> float:
    """How long to hold a page's news back, so that watchers and a hall's pages do not delay those who play."""
    if viewer.in_line:
        return WATCHERS_WAIT + WATCHER_STAGGER * viewer.in_line
    if viewer.view and (tournament := viewer.view.tournament) and tournament.playing:
        return HALL_STAGGER * (tournament.place(viewer.view.me) or 0)
    return 0


def blueprint(service: Service, limiter: RateLimiter) -> Blueprint:
    routes = guarded("seat", service)

    def whole_page(viewer: Viewer, said: list[str]) -> str:
        """Draw the page. Without a script it reloads itself, unless that would wipe a bid, a form or the menu."""
        waiting = not viewer.view.my_turn if viewer.view else bool(viewer.own_claim)
        return draw_page(service, viewer, said, refreshes=waiting and "still" not in request.args)

    @routes.get("/seat")
    def page() -> ResponseReturnValue:
        viewer, replies = visit(service)
        if viewer is None:
            return redirect(url_for("entrance.page"), 303)
        return whole_page(viewer, sentences_for(replies, viewer))

    @routes.get("/seat/live")
    def live() -> Response:
        first, replies = visit(service)
        viewers = [first]

        def look() -> PageContent:
            if (viewer := viewers.pop() if viewers else viewing.look(this_browser(service))) is None:
                return PageContent(None, 0, None, lambda: {"away": url_for("entrance.page")})
            said = sentences_for(replies, viewer)
            draw = partial(draw_news, service, viewer, said)
            return PageContent(viewer.table_id, viewer.revision, (viewer, viewer.profile, said), draw, _delay(viewer))

        return long_poll.answer(service, look)

    def carry_out(viewer: Viewer) -> list[Reply | StrEnum]:
        """Do what the form asks, and return the replies."""
        browser, action = this_browser(service), request.form.get("action")
        if action in taps.GUESSES:
            onlookers.guess(browser, *taps.read_guess(request.form))
            return []
        if action == "stop_watching":
            onlookers.stop_watching(browser)
            return []
        digest = "" if action in taps.REPEATABLE else form_digest(service)
        return pages.tap(browser, replace(taps.read(request.form, viewer.offers), form=digest))

    @routes.post("/seat")
    def act() -> ResponseReturnValue:
        scripted, browser = request.accept_mimetypes.best == "application/json", this_browser(service)
        viewer, waiting = visit(service)
        if viewer is None:
            return jsonify(away=url_for("entrance.page")) if scripted else redirect(url_for("entrance.page"), 303)
        replies: list[Reply | StrEnum]
        try:
            if not (request.form.get("action") in taps.MOVES and viewer.view and viewer.view.my_turn):
                limiter.take(TAPS, browser.key)
            replies = carry_out(viewer)
        except Refused as refused:
            replies = [refused.reason]
        if waiting or replies:
            viewer = viewing.look(browser) or viewer
        said = sentences_for([*waiting, *replies], viewer)
        if scripted:
            return jsonify(notices=get_template_attribute("seat/forms.html", "notices")(said))
        if not said:
            return redirect(url_for("seat.page"), 303)
        refusal = next((each for each in replies if isinstance(each, StrEnum) and not isinstance(each, Note)), None)
        return whole_page(viewer, said), status_of(refusal) if refusal else 200

    return routes
