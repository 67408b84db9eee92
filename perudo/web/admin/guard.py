"""Who may see the operator's pages and post their forms: the password, a limit on guessing it, and a form token."""

import hashlib
import hmac
import logging

from flask import Response, request

from perudo.engine.refusal import Refused
from perudo.service.context import Service
from perudo.web import csrf
from perudo.web.rate_limits import WINDOW, WRONG_PASSWORDS, RateLimiter

log = logging.getLogger(__name__)

COOKIE = "perudo_operator"
COOKIE_SECONDS = 90 * 24 * 3600


class Guard:
    """Checks the operator's password, and limits guesses at it.

    Guesses are not counted by address, which a proxy hides and a guesser can change. Browsers that have signed in
    before share one count and all others another, so that a guesser cannot lock the operator out.
    """

    def __init__(self, service: Service, password: str) -> None:
        self._service, self._password = service, password
        self._limiter = RateLimiter(service.clock)

    def require_password(self, bearer: bool = False) -> Response | None:
        """Refuse a request that lacks the password, or else return None. With `bearer`, it may come as a token."""
        if (offered := _password_offered(bearer)) is None:
            return _ask_for_password()
        client = "known" if _same(request.cookies.get(COOKIE, ""), self._browser_token()) else "unknown"
        try:
            # The right password waits too, or the answer would still tell a guesser when they had found it.
            self._limiter.take(WRONG_PASSWORDS, client)
        except Refused:
            return _plain("Too many wrong passwords. Try again later.", 429, {"Retry-After": str(WINDOW)})
        if _same(offered, self._password):
            self._limiter.give_back(WRONG_PASSWORDS, client)
            return None
        log.warning("A wrong password was given for the operator's pages")
        return _ask_for_password()

    def require_own_form(self) -> Response | None:
        """Refuse another site's form, with which a browser would send the password too, or else return None."""
        if not csrf.is_forged(self._service, self._password):
            return None
        return _plain("This form did not come from the operator's page. Reload that page, and try again.", 403, {})

    @property
    def form_token(self) -> str:
        return csrf.form_token(self._service, self._password)

    def remember(self, response: Response) -> None:
        """Mark this browser as one that has signed in."""
        response.set_cookie(
            COOKIE,
            self._browser_token(),
            max_age=COOKIE_SECONDS,
            path=f"{request.script_root}/admin",
            secure=self._service.settings.public_url.startswith("https:"),
            httponly=True,
            samesite="Strict",
        )

    def _browser_token(self) -> str:
        """Make the mark of a browser that has signed in. It changes with the password, and does not reveal it."""
        return self._service.key_for(f"browser:{self._password}")


def _password_offered(bearer: bool) -> str | None:
    # Werkzeug would take a token with = in it for a list of parameters.
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if bearer and scheme.lower() == "bearer":
        return token.strip()
    basic = request.authorization
    return basic.password if basic and basic.type == "basic" else None


def _same(offered: str, expected: str) -> bool:
    """Compare two secrets by their digests, so that the time taken tells nothing, not even the length."""
    first, second = (hashlib.sha256(each.encode(errors="replace")).digest() for each in (offered, expected))
    return hmac.compare_digest(first, second)


def _ask_for_password() -> Response:
    headers = {"WWW-Authenticate": 'Basic realm="Perudo operator", charset="UTF-8"'}
    return _plain("Give any user name, and the operator's password.", 401, headers)


def _plain(message: str, status: int, headers: dict[str, str]) -> Response:
    return Response(f"{message}\n", status, headers, mimetype="text/plain")
