"""The ways in, by text and by browser: written out, as a link, and as a QR code."""

from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import quote

import phonenumbers
import segno
from flask import request
from markupsafe import Markup
from phonenumbers import PhoneNumberFormat

from perudo.language import pages
from perudo.service.context import Service
from perudo.settings import Settings
from perudo.tables.view import TableView


@dataclass(frozen=True, slots=True)
class Invitation:
    """An invitation to text `words` to `number`, which people read as `written`."""

    number: str
    written: str
    words: str

    @property
    def link(self) -> str:
        # Android wants ? before the body and iOS wants &. Both accept the two together.
        return f"sms:{self.number}?&body={quote(self.words)}"

    @property
    def qr(self) -> Markup:
        return qr_code(f"SMSTO:{self.number}:{self.words}")


@dataclass(frozen=True, slots=True)
class PlayLink:
    """The address of `/play`."""

    url: str

    @property
    def written(self) -> str:
        """The address as a person would type it, with no scheme and no query."""
        return self.url.partition("://")[2].partition("?")[0]

    @property
    def qr(self) -> Markup:
        return qr_code(self.url)


def site_url(service: Service) -> str:
    """The address at which others reach this server, with no slash at its end."""
    return service.settings.public_url or request.url_root.rstrip("/")


def play_link(service: Service, view: TableView | None = None) -> PlayLink:
    """Make the link to /play: an invitation to this table, or to its tournament if it is a heat."""
    site = site_url(service)
    if view is None:
        return PlayLink(f"{site}/play")
    whole = view.fixture or view
    return PlayLink(f"{site}/play?code={whole.code}&key={whole.invitation_key}")


def invite(settings: Settings, code: str | None = None) -> Invitation | None:
    """The invitation to text, if the server takes texts."""
    return (
        Invitation(settings.phone_number, written_number(settings), pages.join_text(code)) if settings.texts else None
    )


def written_number(settings: Settings) -> str:
    """Our number as people read it, or nothing if there is none."""
    style = PhoneNumberFormat.NATIONAL if len(settings.countries) == 1 else PhoneNumberFormat.INTERNATIONAL
    return settings.phone_number and _written(settings.phone_number, style)


@lru_cache
def _written(number: str, style: int) -> str:
    return phonenumbers.format_number(phonenumbers.parse(number), style)


@lru_cache(maxsize=256)
def qr_code(content: str) -> Markup:
    return Markup(segno.make_qr(content, error="m").svg_inline(omitsize=True, light="#fff", svgclass=None))
