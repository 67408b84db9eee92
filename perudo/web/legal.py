"""The privacy policy and the terms, which carriers read before they let a number send."""

import re

import phonenumbers
from flask import Blueprint, render_template

from perudo.language import pages
from perudo.service.channels.sign_ins import PHONE_SECONDS
from perudo.service.context import Service
from perudo.store import pruning
from perudo.tables.deadlines import CLUB_LIFE, DAY, IDLE_LIMIT

_KEPT_DAYS = {
    "call": pruning.CALL_DAYS,
    "message": pruning.MESSAGE_DAYS,
    "table": pruning.TABLE_DAYS,
    "player": pruning.PLAYER_DAYS,
    "usage": pruning.USAGE_DAYS,
    "guest": pruning.GUEST_DAYS,
    "club": CLUB_LIFE // DAY,
    "sign_in": PHONE_SECONDS // DAY,
    "idle": IDLE_LIMIT // DAY,
}


def blueprint(service: Service) -> Blueprint:
    routes, settings = Blueprint("legal", __name__), service.settings
    facts = {
        "operator": settings.operator_name,
        "contact": settings.operator_contact,
        "contact_link": _contact_link(settings.operator_contact or ""),
        "number": _on_one_line(settings.phone_number) if settings.phones else None,
        "speech": settings.speech,
    }

    @routes.get("/privacy")
    def privacy() -> str:
        kept = {what: pages.days(days) for what, days in _KEPT_DAYS.items()}
        return render_template("privacy.html", kept=kept, **facts)

    @routes.get("/terms")
    def terms() -> str:
        return render_template("terms.html", **facts)

    return routes


def _on_one_line(number: str) -> str:
    """Write a phone number so that no line breaks inside it."""
    written = phonenumbers.format_number(phonenumbers.parse(number), phonenumbers.PhoneNumberFormat.INTERNATIONAL)
    return re.sub("[ -]", "\N{NO-BREAK SPACE}", written)


def _contact_link(contact: str) -> str | None:
    """Make a link of a web or email address. Any other contact, such as a postal address, gets None."""
    if re.fullmatch(r"https?://\S+", contact):
        return contact
    return f"mailto:{contact}" if re.fullmatch(r"[^\s@:]+@[^\s@]+", contact) else None
