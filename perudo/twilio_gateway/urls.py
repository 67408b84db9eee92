"""The URLs that we give to Twilio."""

from urllib.parse import urlencode

from perudo.settings import Settings

SMS = "/sms"
SMS_STATUS = "/sms/status"
VOICE = "/voice"
VOICE_STEP = "/voice/step"
VOICE_STATUS = "/voice/status"
VOICE_FALLBACK = "/voice/fallback"
SOUNDS = "/static/sounds"
PROBE = "/probe"  # for `perudo doctor`, which signs as Twilio does

RETRIES = "#rt=5000&rc=2&rp=ct,rt,5xx"
"""The URL fragment that has Twilio retry a slow answer or a 5xx. By default it retries only a failed connection."""


def webhook(settings: Settings, path: str, **query: int | str) -> str:
    """Build a webhook's URL.

    Query values are digits and letters, because Twilio and Flask can disagree on how the rest are escaped.
    """
    return f"{settings.public_url}{path}{'?' if query else ''}{urlencode(query)}{RETRIES}"


def step(settings: Settings, number: int, language: str) -> str:
    """The URL that ends one step of a call."""
    return webhook(settings, VOICE_STEP, step=number, language=language)
