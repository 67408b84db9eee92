"""Telling our own forms from those that another site makes a browser send."""

import hmac
from urllib.parse import urlsplit

from flask import request

from perudo.service.context import Service


def form_token(service: Service, secret: str) -> str:
    """The token that our forms carry for whoever holds `secret`. It is the same in every process."""
    return service.key_for(f"form:{secret}")


def is_forged(service: Service, secret: str) -> bool:
    """Whether this request is a POST that lacks that token, or that comes from another site."""
    if request.method != "POST":
        return False
    has_token = hmac.compare_digest(request.form.get("token", "").encode(), form_token(service, secret).encode())
    sent_again = secret.endswith(_form_mark(service))
    return not (has_token or sent_again) or _is_cross_site(urlsplit(service.settings.public_url).netloc)


def next_secret(service: Service, old: str, fresh: str) -> str:
    """Choose the secret that a form which signs a browser in or out leaves it with.

    The secret ends in a digest of that form. A double tap sends the form again with the new secret and the old token,
    and the digest lets `is_forged` accept it, and keeps the secret from changing twice.
    """
    mark = _form_mark(service)
    return old if old.endswith(mark) else fresh + mark


def _form_mark(service: Service) -> str:
    """Make the digest of this request's path and form, with which `next_secret` ends a secret."""
    return "." + service.key_for(f"changed by:{request.path}:{sorted(request.form.items())}")[:16]


def _is_cross_site(public_host: str) -> bool:
    if fetched_from := request.headers.get("Sec-Fetch-Site"):
        return fetched_from not in ("same-origin", "none")
    # Over plain HTTP browsers send no Sec-Fetch-Site, and a page that sends no referrer has the Origin "null".
    origin = request.headers.get("Origin", "null")
    return origin != "null" and origin.partition("://")[2] not in (request.host, public_host)
