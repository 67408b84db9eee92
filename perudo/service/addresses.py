"""What an address tells us: whether to answer it, its other forms, its time of day, and how to show it in a log."""

import re
from collections.abc import Collection
from datetime import datetime
from functools import cache
from statistics import median_low
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberType

_ADDRESS = re.compile(r"(?P<channel>whatsapp:|rcs:|)(?P<number>\+[1-9][0-9]{6,14})")
_WHATSAPP_ID = re.compile(r"whatsapp:(?P<region>[A-Z]{2})\.[A-Za-z0-9.]+")

# Ranges kept for fiction and tests. No numbering plan lists them, and nobody can be billed for them.
_FICTION = re.compile(r"\+1555[0-9]{7}|\+1500555[0-9]{4}|\+447700900[0-9]{3}")

# The other kinds (premium-rate, personal, shared-cost, pagers) are how toll fraud is paid.
_ORDINARY = {
    PhoneNumberType.MOBILE,
    PhoneNumberType.FIXED_LINE,
    PhoneNumberType.FIXED_LINE_OR_MOBILE,
    PhoneNumberType.VOIP,
    PhoneNumberType.TOLL_FREE,
}

# ANONYMOUS, RESTRICTED, BLOCKED, UNKNOWN and UNAVAILABLE, as spelt on a keypad.
_WITHHELD = {"+266696687", "+7378742833", "+2562533", "+8656696", "+86282452253"}

UNITED_STATES = frozenset({"US", "PR", "VI", "GU", "MP", "AS"})
"""The region codes of the United States, whose territories have their own."""

WHATSAPP, _RCS = "whatsapp:", "rcs:"

# The shape of a North American area code. The codes left out are reserved, or kept for paid and special services.
_AREA_CODE = re.compile(r"\+1(?!37|96|456|52|710|950|976)[2-9]([0-8])(?!\1)[0-9][2-9][0-9]{6}")

# Mexican, Argentine and Brazilian mobiles come with or without one digit: what precedes it, the digit, and the rest.
_EXTRA_DIGITS = (
    (r"\+52", "1", "[2-9][0-9]{9}"),
    (r"\+54", "9", "[1-3][0-9]{9}"),
    (r"\+55[1-9]{2}", "9", "[6-9][0-9]{7}"),
)

# A number with no place of its own has dozens of zones. ZoneInfo keeps eight, and would read the rest from disk.
_zone = cache(ZoneInfo)


def regions(countries: Collection[str]) -> frozenset[str]:
    """The ISO regions that `countries` stands for: "US" takes in its territories."""
    return UNITED_STATES.union(countries) if "US" in countries else frozenset(countries)


def allowed(address: str, countries: Collection[str]) -> bool:
    """Whether `address` is an ordinary phone in one of `countries`."""
    return region(address) in regions(countries)


def region(address: str) -> str | None:
    """The ISO region of an ordinary phone, and None for any other address."""
    if match := _WHATSAPP_ID.fullmatch(address):
        return match["region"]
    if (number := _parse(forms(address)[0])) is None:
        return None
    digits, sharing = address.rpartition(":")[2], phonenumbers.region_codes_for_country_code(number.country_code or 0)
    # WhatsApp's price does not depend on the kind of number.
    if _FICTION.fullmatch(digits) or (on_whatsapp(address) and len(sharing) == 1):
        return sharing[0]
    if phonenumbers.number_type(number) in _ORDINARY:
        return phonenumbers.region_code_for_number(number)
    return "US" if _is_new_area_code(digits) else None


def forms(address: str) -> list[str]:
    """Every address under which this phone may reach us, with its usual one first.

    A number on WhatsApp counts as another phone than the same number by SMS.
    """
    if (match := _ADDRESS.fullmatch(address)) is None:
        return [address]
    channels = [WHATSAPP] if on_whatsapp(address) else ["", _RCS]
    return [channel + number for channel in channels for number in _spellings(match["number"])]


def to_dial(address: str) -> str:
    """The number to ring. An Argentine one stays as it came, since without its 9 it may be a landline."""
    number = address.rpartition(":")[2]
    return number if number.startswith("+54") else _spellings(number)[0]


def on_whatsapp(address: str | None) -> bool:
    return bool(address and address.startswith(WHATSAPP))


@cache
def toll_free(our_number: str) -> bool:
    number = _parse(our_number)
    return number is not None and phonenumbers.number_type(number) == PhoneNumberType.TOLL_FREE


def withheld(caller_id: str) -> bool:
    """Whether a caller ID names no one phone, so that a seat given to it would be shared by strangers."""
    return caller_id in _WITHHELD or not caller_id.startswith("+") or _parse(caller_id) is None


def utc_offset(address: str, now: float) -> int:
    """Seconds ahead of UTC where the phone probably is: the middle one of its number's zones, or 0."""
    # Imported late: only slow games need this table of prefixes, which takes megabytes.
    from phonenumbers.timezone import time_zones_for_geographical_number

    number = _parse(address)
    zones = time_zones_for_geographical_number(number) if number else ()
    offsets = [offset for zone in zones if (offset := _offset(zone, now)) is not None]
    return median_low(offsets) if offsets else 0


def mask(address: str) -> str:
    """The channel, the country and the last two digits: enough to tell phones apart in a log."""
    if match := _WHATSAPP_ID.fullmatch(address):
        return f"whatsapp:{match['region']}.***{address[-2:]}"
    if number := _parse(address):
        return f"{address.partition('+')[0]}+{number.country_code}***{address[-2:]}"
    return "***"


def _parse(address: str) -> PhoneNumber | None:
    match = _ADDRESS.fullmatch(address)
    try:
        return phonenumbers.parse(match["number"]) if match else None
    except phonenumbers.NumberParseException:
        return None


def _spellings(number: str) -> list[str]:
    for start, extra, rest in _EXTRA_DIGITS:
        if match := re.fullmatch(f"({start}){extra}?({rest})", number):
            both = [match[1] + extra + match[2], match[1] + match[2]]
            return both[::-1] if match[1] == "+52" else both  # Mexico dropped its digit, and the others added theirs
    return [number]


def _is_new_area_code(number: str) -> bool:
    """Whether the area code is well formed, and newer than the library's list. Nearly all new ones are in the US."""
    if not _AREA_CODE.fullmatch(number):
        return False
    # The library lists an island's exchanges one by one, so an unlisted number there must not pass for a US one.
    islands = "|".join(filter(None, map(_leading_digits, phonenumbers.region_codes_for_country_code(1))))
    return not re.match(islands, number.removeprefix("+1"))


def _leading_digits(region_code: str) -> str | None:
    metadata = phonenumbers.PhoneMetadata.metadata_for_region(region_code)
    return metadata.leading_digits if metadata else None


def _offset(zone: str, now: float) -> int | None:
    try:
        offset = datetime.fromtimestamp(now, _zone(zone)).utcoffset()
    except ZoneInfoNotFoundError:
        return None
    return None if offset is None else int(offset.total_seconds())
