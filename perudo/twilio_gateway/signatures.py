"""Checks that a request came from Twilio."""

import base64
import hmac

from flask import Request
from twilio.request_validator import RequestValidator

from perudo.settings import Settings


def is_signed(request: Request, settings: Settings) -> bool:
    """Twilio signs the public URL. Behind a proxy the request's own differs, and Flask decodes its query."""
    signature = request.headers.get("X-Twilio-Signature", "")
    query = request.query_string.decode("latin-1")
    url = f"{settings.public_url}{request.path}{'?' if query else ''}{query}"
    token = settings.auth_token.get_secret_value()
    if "bodySHA256" in query:
        return False
    if hmac.compare_digest(_sign(token, url, request), signature.encode()):
        return True
    # Twilio may also sign with the port put in or left out. Its SDK tries every form, at several times the cost.
    return bool(RequestValidator(token).validate(url, request.form, signature))


def _sign(token: str, url: str, request: Request) -> bytes:
    fields = "".join(name + value for name, value in sorted(request.form.items(multi=True)))
    return base64.b64encode(hmac.digest(token.encode(), (url + fields).encode(), "sha1"))
