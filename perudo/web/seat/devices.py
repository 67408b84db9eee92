"""One-time links, signing out, and erasure. A GET never uses a link up, since messaging apps fetch them to preview."""

import secrets

from flask import Blueprint, Response, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from perudo.dialogue.page_refusals import PageRefusal
from perudo.engine.refusal import Refused
from perudo.service.channels import sign_ins, viewing
from perudo.service.channels.sign_ins import Browser
from perudo.service.context import Service
from perudo.service.play.links import LINK_SECONDS
from perudo.web import csrf
from perudo.web.invitation import qr_code, site_url
from perudo.web.rate_limits import ENTRIES, RateLimiter
from perudo.web.seat.cookies import guarded, this_browser
from perudo.web.seat.notices import refusal_page
from perudo.web.seat.visits import visit


def blueprint(service: Service, limiter: RateLimiter) -> Blueprint:
    routes = guarded("devices", service)

    def draw(**facts: object) -> str:
        return render_template("link.html", minutes=LINK_SECONDS // 60, **facts)

    def signed_out(erased: str | None = None) -> ResponseReturnValue:
        """Redirect to /play with a new secret.

        The old one is kept if it still names a player, who may be blocked or removed, or can undo a claim on a seat.
        """
        browser = this_browser(service)
        if not (viewing.look(browser) or sign_ins.lost_guests(browser)):
            g.secret = csrf.next_secret(service, g.secret, secrets.token_urlsafe(24))
        return redirect(url_for("entrance.page", erased=erased), 303)

    @routes.get("/w/<token>")
    def link(token: str) -> ResponseReturnValue:
        if (owner := sign_ins.link_owner(service, token)) is None:
            return draw(), 410
        viewer = viewing.look(this_browser(service))
        return draw(link=token, replaces=viewer.profile if viewer and viewer.player.id != owner else None)

    @routes.post("/w")
    def use_link() -> ResponseReturnValue:
        token = request.form.get("link", "")
        # Whoever knew the old secret does not know this one, and a doubled tap arrives at the same.
        secret = csrf.next_secret(service, g.secret, service.key_for(f"linked:{g.secret}:{token}"))
        if not sign_ins.use_link(token, this_browser(service), Browser.holding(service, secret)):
            return draw(), 410
        g.secret = secret
        return redirect(url_for("seat.page"), 303)

    @routes.route("/seat/link", methods=["GET", "POST"])  # its page links to itself in other languages
    def offer() -> ResponseReturnValue:
        if visit(service)[0] is None:
            return signed_out()
        try:
            limiter.take(ENTRIES, this_browser(service).key)
        except Refused:
            return refusal_page(PageRefusal.TOO_FAST), 429
        if (path := sign_ins.offer_link(this_browser(service))) is None:
            return signed_out()
        offered = site_url(service) + path
        return draw(offered=offered, qr=qr_code(offered))

    @routes.post("/seat/sign-out")
    def sign_out() -> ResponseReturnValue:
        sign_ins.sign_out(this_browser(service))
        return signed_out()

    @routes.post("/seat/erase")
    def erase() -> ResponseReturnValue:
        return signed_out(erased="1" if sign_ins.forget(this_browser(service)) else "later")

    @routes.after_request
    def send_no_referrer(response: Response) -> Response:
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    return routes
