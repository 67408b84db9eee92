"""Draws the operator's page."""

from flask import render_template

from perudo.service.context import Service
from perudo.service.money import prices
from perudo.service.operator import housekeeping, listings
from perudo.service.operator.plurals import counted
from perudo.service.operator.vitals import read_vitals
from perudo.store.outbox import Status
from perudo.store.spend import Charge
from perudo.store.turned_away import Reason
from perudo.tables.deadlines import DAY, HOUR
from perudo.web.admin import chart

_CHARGES = {
    Charge.TEXT_OUT: ("Texts sent", "segment"),
    Charge.TEXT_IN: ("Texts received", "segment"),
    Charge.WHATSAPP: ("WhatsApp", "message"),
    Charge.CALL_IN: ("Calls received", "minute"),
    Charge.CALL_OUT: ("Rings answered", "minute"),
    Charge.SPEECH: ("Speech", "use"),
    Charge.TALK: ("Talk", "minute"),
}
_REASONS = {
    Reason.COUNTRY: "Its country, {region}, is not in PERUDO_COUNTRIES.",
    Reason.KIND: "It is not an ordinary phone number.",
    Reason.BLOCKED: "You blocked it.",
    Reason.OPTED_OUT: "It opted out, and must text START.",
    Reason.LIMIT: "It met a limit: the budget, or its own share.",
    Reason.FLOOD: "It sent too much, too fast, or the same again and again.",
}
_CENT = prices.MICROS // 100


def draw_page(service: Service, **more: object) -> str:
    vitals = read_vitals(service)
    return render_template(
        "admin.html",
        vitals=vitals,
        write_fault=None if vitals.worker_alive else housekeeping.write_fault(service),
        lists=listings.read_lists(service, [each.code for each in vitals.failures]),
        chart=chart.draw(vitals),
        charges=_CHARGES,
        amounts=_in_whole_cents({kind: vitals.micros(kind) for kind in _CHARGES}),
        reasons=_REASONS,
        ignored=Charge.TEXT_IGNORED,
        Status=Status,
        counted=counted,
        dollars=_dollars,
        span=_span,
        **more,
    )


def _in_whole_cents(amounts: dict[Charge, int]) -> dict[Charge, int]:
    """Round so that the rows add up to their rounded total: the odd cents go to the largest remainders."""
    cents = {kind: micros // _CENT for kind, micros in amounts.items()}
    odd = round(sum(amounts.values()) / _CENT) - sum(cents.values())
    for kind in sorted(amounts, key=lambda kind: -(amounts[kind] % _CENT))[:odd]:
        cents[kind] += 1
    return {kind: each * _CENT for kind, each in cents.items()}


def _dollars(micros: float) -> str:
    return f"${round(micros / _CENT) / 100:,.2f}"


def _span(seconds: float) -> str:
    """Write a length of time in the largest unit that fits, rounded down."""
    units = ((DAY, "day"), (HOUR, "hour"), (60, "minute"))
    size, unit = next(((size, unit) for size, unit in units if seconds >= size), (1, "second"))
    return counted(max(0, int(seconds // size)), unit)
