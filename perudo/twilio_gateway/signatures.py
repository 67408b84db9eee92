"""Checks that a request came from Twilio."""

import hmac

from flask import Request
from twilio.request_validator import RequestValidator

from perudo.settings import Settings


def is_signed(request: Request, settings: Settings) -> bool:
    """Twilio signs the public URL. Behind a proxy the request's own differs, and Flask decodes its query."""
    signature = request.headers.get("X-Twilio-Signature", "")
    query = request.query_string.decode("latin-1")
    url = f"{settings.public_url}{request.path}{'?' if query else ''}{query}"
    validator = RequestValidator(settings.auth_token.get_secret_value())
    # Twilio may also sign with the port put in or left out. `validate` always works out both, so it comes second.
    as_given = hmac.compare_digest(validator.compute_signature(url, request.form).encode(), signature.encode())
    return as_given or ("bodySHA256" not in query and bool(validator.validate(url, request.form, signature)))
