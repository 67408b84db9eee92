"""What a text or a minute costs in each country, and the days and months by which spending is counted."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from perudo.service import addresses
from perudo.settings import Settings
from perudo.tables.deadlines import DAY

MICROS = 1_000_000  # to the dollar
MMS_SEGMENTS = 3  # which cover the price of a picture that we receive: in the US 0.0165, and a carrier's 0.01

# Second-hand list prices, as of December 2026.
_LIST: dict[str, tuple[float | None, ...]] = {
    # Twilio's dollars for a segment, with the highest carrier's fee, and for a minute, to a mobile. The last column is
    # Meta's fee for a WhatsApp message that we send. None is a price that was not found.
    # text out, text in, call out, call in, Meta
    "US": (0.0128, 0.0108, 0.0140, 0.0085, 0.0034),
    "CA": (0.0170, None, 0.0140, None, 0.0034),
    "GB": (0.0560, 0.0075, 0.0305, 0.0100, 0.0220),
    "AU": (0.0515, None, 0.0750, None, 0.0113),
    "CL": (0.0797, None, 0.0746, None, 0.0200),
    "DE": (0.1120, None, 0.3763, None, 0.0550),
    "ES": (0.0875, None, 0.1800, None, 0.0200),
    "FR": (0.0798, None, 0.1603, None, 0.0300),
    "MX": (0.1819, None, 0.0473, None, 0.0085),
    "PE": (0.2476, None, None, None, 0.0300),
}
_HIGHEST = tuple(max(filter(None, column)) for column in zip(*_LIST.values(), strict=True))
_WHATSAPP = 0.005  # Twilio's own fee for a message, in or out
_TOLL_FREE_CALL_IN = 0.022
_SPEECH = 0.02
_TALK = 0.0018

_region = lru_cache(maxsize=1024)(addresses.region)  # every send is priced several times


class Prices(NamedTuple):
    """Millionths of a dollar for a segment or a WhatsApp message, a minute of a call, and one use of speech."""

    text_out: int
    text_in: int
    call_out: int
    call_in: int
    speech: int
    talk: int  # a minute in a conference, on top of the call


def for_phone(settings: Settings, address: str | None = None) -> Prices:
    """The prices for the phone at this address. With none, they are those of our own number's country."""
    return for_country(settings, _region(address or settings.phone_number), addresses.on_whatsapp(address))


def for_country(settings: Settings, country: str | None, whatsapp: bool = False) -> Prices:
    """The operator's price where one is set, or else the country's, or else the highest on the list."""
    row = _LIST.get(country or "", _HIGHEST)
    text_out, text_in, call_out, call_in, meta = (price or most for price, most in zip(row, _HIGHEST, strict=True))
    return Prices(
        _micros(settings.price_whatsapp, _WHATSAPP + meta) if whatsapp else _micros(settings.price_text_out, text_out),
        _micros(settings.price_whatsapp, _WHATSAPP) if whatsapp else _micros(settings.price_text_in, text_in),
        _micros(settings.price_call_out, call_out),
        _micros(settings.price_call_in, _TOLL_FREE_CALL_IN if addresses.toll_free(settings.phone_number) else call_in),
        _micros(settings.price_speech, _SPEECH),
        _micros(settings.price_talk, _TALK),
    )


def is_listed(country: str) -> bool:
    return country in _LIST


def units(address: str | None, segments: int) -> int:
    """How many units a text is billed as. A WhatsApp message is one, whatever its length."""
    return 1 if addresses.on_whatsapp(address) else segments


def day(now: float) -> int:
    return int(now // DAY)


def month_start(now: float) -> int:
    """The day on which this calendar month began, in UTC."""
    return day(now) - datetime.fromtimestamp(now, UTC).day + 1


def next_month(now: float) -> float:
    return month_start((month_start(now) + 31) * DAY) * DAY


def _micros(chosen: float | None, listed: float) -> int:
    return round((listed if chosen is None else chosen) * MICROS)
