"""Who may see the operator's pages and post their forms: the password, a limit on guessing it, and a form token."""

import hashlib
import hmac
import logging
import threading
from collections import deque
from math import ceil

from flask import Response, request

from perudo.service.context import Service

log = logging.getLogger(__name__)

TRIES = 10
WINDOW = 10 * 60
COOKIE = "perudo_operator"
COOKIE_SECONDS = 90 * 24 * 3600


class Guard:
    """Wrong tries are counted in each process, and not by address, which a proxy hides and a guesser can change.

    So that a guesser cannot lock the operator out, a browser that has signed in before has a count of its own.
    """

    def __init__(self, service: Service, password: str) -> None:
        self._service, self._password = service, password
        self._lock = threading.Lock()
        self._wrong: dict[bool, deque[float]] = {known: deque(maxlen=TRIES) for known in (False, True)}

    def refusal(self, bearer: bool = False) -> Response | None:
        """None if this request has the password."""
        if (offered := _offered(bearer)) is None:
            return _challenge()
        known = COOKIE in request.cookies and _same(request.cookies[COOKIE], self._token("browser"))
        wrong, now = self._wrong[known], self._service.clock()
        with self._lock:
            # The right password waits too, or the answer would still tell a guesser when they had found it.
            if len(wrong) == TRIES and (wait := wrong[0] + WINDOW - now) > 0:
                return _plain("Too many wrong passwords. Try again later.", 429, {"Retry-After": str(ceil(wait))})
            if _same(offered, self._password):
                return None
            wrong.append(now)
        log.warning("A wrong password was given for the operator's pages")
        return _challenge()

    def forgery(self) -> Response | None:
        """A browser sends the password with any site's form, so ours carry a token that no other site can read."""
        if request.method != "POST" or _same(request.form.get("token", ""), self.form_token):
            return None
        return _plain("This form did not come from the operator's page. Reload that page, and try again.", 403, {})

    @property
    def form_token(self) -> str:
        return self._token("form")

    def remember(self, response: Response) -> None:
        response.set_cookie(
            COOKIE,
            self._token("browser"),
            max_age=COOKIE_SECONDS,
            path=f"{request.script_root}/admin",
            secure=self._service.settings.public_url.startswith("https:"),
            httponly=True,
            samesite="Strict",
        )

    def _token(self, purpose: str) -> str:
        """The same in every process, void once the password changes, and no help in guessing it."""
        return self._service.key_for(f"{purpose}:{self._password}")


def no_store(response: Response) -> Response:
    response.headers.update({"Cache-Control": "no-store", "X-Robots-Tag": "noindex"})
    return response


def _offered(bearer: bool) -> str | None:
    # Werkzeug would take a token with = in it for a list of parameters.
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if bearer and scheme.lower() == "bearer":
        return token.strip()
    basic = request.authorization
    return basic.password if basic and basic.type == "basic" else None


def _same(offered: str, expected: str) -> bool:
    """Digests are compared, so that the time taken tells nothing, not even the length."""
    first, second = (hashlib.sha256(each.encode(errors="replace")).digest() for each in (offered, expected))
    return hmac.compare_digest(first, second)


def _challenge() -> Response:
    headers = {"WWW-Authenticate": 'Basic realm="Perudo operator", charset="UTF-8"'}
    return _plain("Give any user name, and the operator's password.", 401, headers)


def _plain(message: str, status: int, headers: dict[str, str]) -> Response:
    return Response(f"{message}\n", status, headers, mimetype="text/plain")
