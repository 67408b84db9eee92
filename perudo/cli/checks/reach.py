"""Whether Twilio's requests would reach this server."""

import ipaddress
from collections.abc import Iterator
from urllib.parse import urlsplit

from perudo.cli.checks.finding import Finding, fail, ok, warn
from perudo.service.context import Service
from perudo.settings import Settings
from perudo.twilio_gateway.probe import TIMEOUT, Trip, round_trip

_FREE_NGROK = (".ngrok-free.app", ".ngrok-free.dev")
_FAULTS = {
    Trip.NO_ANSWER: (
        f"Nothing answers at PERUDO_PUBLIC_URL within {TIMEOUT} seconds.",
        "Start the server, and the tunnel if you use one. A tunnel's address may change each time it starts.",
    ),
    Trip.BAD_CERTIFICATE: (
        "No trusted HTTPS connection can be made to PERUDO_PUBLIC_URL.",
        "Give that host a certificate from a public authority, or use a tunnel.",
    ),
    Trip.REDIRECTED: (
        "PERUDO_PUBLIC_URL redirects elsewhere, which loses a caller's keys.",
        "Set it to the final address: look for http in place of https, a missing www, or a login page.",
    ),
    Trip.REFUSED: (
        "The server refused a signed request.",
        "Restart it with this same TWILIO_AUTH_TOKEN and PERUDO_PUBLIC_URL, and take away any login in front of it.",
    ),
    Trip.SERVER_FAULT: (
        "PERUDO_PUBLIC_URL answers with a server error.",
        "Check that the tunnel or proxy leads to PORT and that the server is running there, then read its log.",
    ),
    Trip.NOT_PERUDO: (
        "Something other than Perudo answers at PERUDO_PUBLIC_URL.",
        "Check the address and its path, and that the tunnel or proxy leads to PORT.",
    ),
    Trip.OTHER_DATABASE: (
        "The Perudo at PERUDO_PUBLIC_URL uses a different database from this one.",
        "Run this where the server runs, in the same folder and with the same DATABASE_URL.",
    ),
}


def check_address(settings: Settings) -> Iterator[Finding]:
    """Check that the URL looks public, which a request from this machine cannot show. With a simulator, skip it."""
    if settings.twilio_api_url:
        return
    parts = urlsplit(settings.public_url)
    if _is_private(parts.hostname or ""):
        yield fail(
            "PERUDO_PUBLIC_URL is a private address, which Twilio cannot reach.",
            "Start a tunnel, and set it to the tunnel's https address.",
        )
    elif parts.scheme == "http":
        yield warn("PERUDO_PUBLIC_URL is plain HTTP, so PINs and passwords travel in the clear.", "Use https.")
    elif (parts.hostname or "").endswith(_FREE_NGROK):
        yield warn(
            "ngrok's free plan stops passing texts and calls after 20,000 requests a month, and each open page makes "
            "at least 144 an hour. It also shows players a warning page.",
            "Use a tunnel with no monthly limit, such as cloudflared.",
        )


def check_round_trip(settings: Settings, service: Service | None) -> Iterator[Finding]:
    """Check that a signed request to the public URL reaches this installation."""
    if (trip := round_trip(settings, service)) is not Trip.ARRIVED:
        yield fail(*_FAULTS[trip])
    else:
        yield ok(f"A signed request to {settings.public_url} reached {'this database' if service else 'a Perudo'}.")


def _is_private(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".internal"))
