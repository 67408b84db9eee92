"""Checks that a request came from Twilio."""

import logging
from urllib.parse import unquote

from flask import Request
from twilio.request_validator import RequestValidator

from perudo.settings import Settings

log = logging.getLogger(__name__)

COMPLAINT_SECONDS = 60


def is_signed(request: Request, settings: Settings) -> bool:
    """Whether Twilio signed this request.

    The signed URL is rebuilt from our public one and the raw query, since a proxy changes the request's own.
    """
    query = request.query_string.decode("latin-1")
    rest, signature = f"{request.path}{'?' if query else ''}{query}", request.headers.get("X-Twilio-Signature", "")
    validator = RequestValidator(settings.auth_token.get_secret_value())
    # Twilio has been seen to sign some characters unescaped.
    bases = {settings.public_url, unquote(settings.public_url)}
    return any(validator.validate(base + rest, request.form, signature) for base in bases)


class Complaints:
    """Logs wrong signatures, seldom enough that a stranger cannot fill the log with them."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._last_minute: float | None = None

    def note(self, request: Request, now: float) -> None:
        minute = now // COMPLAINT_SECONDS
        if "X-Twilio-Signature" in request.headers and minute != self._last_minute:
            self._last_minute = minute
            log.warning(
                "A request to %r was refused: its signature does not fit %s. If Twilio sent it, PERUDO_PUBLIC_URL or "
                "TWILIO_AUTH_TOKEN is wrong. Run perudo doctor.",
                request.headers.get("X-Forwarded-Host", request.host)[:100],
                self._settings.public_url + request.path,
            )
