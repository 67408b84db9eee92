"""A browser's secret cookie, and blueprints whose pages need it."""

import secrets
from urllib.parse import urlsplit

from flask import Blueprint, Response, g, request

from perudo.dialogue.page_refusals import PageRefusal
from perudo.service.channels.sign_ins import GUEST_SECONDS, Browser
from perudo.service.context import Service
from perudo.web import csrf
from perudo.web.headers import keep_private
from perudo.web.seat.notices import refusal_page

COOKIE = "perudo_seat"


def guarded(name: str, service: Service) -> Blueprint:
    """Make a blueprint whose pages are private, and which refuses forms from other sites.

    Every page gives the browser its secret, even before it has joined, so that a double tap on Join makes one guest.
    """
    routes = Blueprint(name, __name__)
    site = urlsplit(service.settings.public_url)

    @routes.before_request
    def check() -> tuple[str, int] | None:
        g.secret = request.cookies.get(COOKIE) or secrets.token_urlsafe(24)
        g.form_token = csrf.form_token(service, g.secret)
        return (refusal_page(PageRefusal.FORGED), 403) if csrf.is_forged(service, g.secret) else None

    routes.after_request(keep_private)

    @routes.after_request
    def set_cookie(response: Response) -> Response:
        # Another site's POST comes without our cookie, and a new one in answer would sign the browser out.
        if response.mimetype == "text/html" and response.status_code not in (304, 403):
            # A party's server may be reached through a tunnel and over plain HTTP at once.
            secure = request.is_secure or (site.scheme == "https" and request.host == site.netloc)
            path = request.script_root or "/"
            response.set_cookie(
                COOKIE, g.secret, GUEST_SECONDS, path=path, secure=secure, httponly=True, samesite="Lax"
            )
        return response

    return routes


def this_browser(service: Service) -> Browser:
    return Browser.holding(service, g.secret)


def form_digest(service: Service) -> str:
    """Make a digest of this request's form, by which to know it if it comes again."""
    return service.key_for(f"sent:{sorted(request.form.items())}")[:12]
