"""A request to our own public URL, signed as Twilio would sign it, to test the route that webhooks take."""

import secrets
from enum import Enum, auto
from urllib.parse import urlsplit

import requests
from twilio.request_validator import RequestValidator

from perudo.service.context import Service
from perudo.service.operator import fingerprint
from perudo.settings import Settings
from perudo.twilio_gateway import urls

TIMEOUT = 5  # as long as Twilio is told to wait


class Trip(Enum):
    """What became of the probe."""

    ARRIVED = auto()
    NO_ANSWER = auto()
    BAD_CERTIFICATE = auto()
    REDIRECTED = auto()
    REFUSED = auto()
    SERVER_FAULT = auto()
    NOT_PERUDO = auto()
    OTHER_DATABASE = auto()


def round_trip(settings: Settings, service: Service | None) -> Trip:
    """Post the probe. With a `service`, also check that the server uses the same database."""
    challenge = secrets.token_hex(16)
    try:
        response = _post_signed(settings, settings.public_url + urls.PROBE, {"Challenge": challenge})
    except requests.exceptions.SSLError:
        return Trip.BAD_CERTIFICATE
    except requests.RequestException:
        return Trip.NO_ANSWER
    if response.is_redirect:
        return Trip.REDIRECTED
    if response.status_code in (401, 403):
        return Trip.REFUSED
    if response.status_code >= 500:
        return Trip.SERVER_FAULT
    try:
        theirs = fingerprint.Fingerprint(**response.json())
    except (ValueError, TypeError):
        return Trip.NOT_PERUDO
    return Trip.OTHER_DATABASE if service and not fingerprint.take(service, challenge).matches(theirs) else Trip.ARRIVED


def _post_signed(settings: Settings, url: str, form: dict[str, str]) -> requests.Response:
    signature = RequestValidator(settings.auth_token.get_secret_value()).compute_signature(url, form)
    with requests.Session() as session:
        # A proxy in the environment would look for this machine's own addresses on itself.
        session.trust_env = urlsplit(url).hostname not in ("localhost", "127.0.0.1", "::1")
        headers = {"X-Twilio-Signature": signature}
        return session.post(url, form, headers=headers, timeout=TIMEOUT, allow_redirects=False)
