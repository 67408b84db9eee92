"""Each function turns a value as people type it into its one proper form.

A ValueError says how to mend the value, and never quotes it.
"""

import re
from importlib.util import find_spec
from urllib.parse import quote, urlsplit

import phonenumbers
from pydantic import SecretStr
from sqlalchemy.engine import make_url
from sqlalchemy.exc import ArgumentError

from perudo.language.catalogue import LANGUAGES

_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_POSTGRESQL = ("postgres", "postgresql", "postgresql+psycopg", "postgresql+psycopg2")
_REGION_NICKNAMES = {"UK": "GB", "USA": "US"}


def visible(typed: object) -> object:
    """Refuse a value with an invisible character, which copying from a web page can bring along."""
    if isinstance(typed, str) and not typed.isprintable():
        raise ValueError("give it again by typing, since it holds an invisible character")
    return typed


def account_sid(typed: str) -> str:
    if not re.fullmatch(r"AC[0-9a-fA-F]{32}", typed):
        raise ValueError("copy the Account SID from the Twilio Console: AC and 32 hex digits, not an API key (SK...)")
    return typed


def auth_token(typed: SecretStr) -> SecretStr:
    # An empty token would accept any request signed with the empty key.
    if not re.fullmatch(r"[!-~]+", typed.get_secret_value()):
        raise ValueError("copy the Auth Token from the Twilio Console: it has no spaces")
    return typed


def phone_number(typed: str) -> str:
    problem = ValueError("give your Twilio number with + and its country code, such as +1 202 555 0100")
    compact = re.sub(r"[\s().\-\u200b-\u2015\u202a-\u202e]", "", typed)  # with the marks that a copy brings along
    if not re.fullmatch(r"\+\d+", compact):
        raise problem
    try:
        number = phonenumbers.parse(compact)
    except phonenumbers.NumberParseException:
        raise problem from None
    if phonenumbers.is_possible_number_with_reason(number) != phonenumbers.ValidationResult.IS_POSSIBLE:
        raise problem
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def own_region(e164: str) -> str:
    """The ISO region of our number. For one that no plan lists, it is the calling code's main country."""
    number = phonenumbers.parse(e164)
    main_region = phonenumbers.region_code_for_country_code(number.country_code or 0)
    return phonenumbers.region_code_for_number(number) or main_region


def regions(typed: object) -> object:
    if not isinstance(typed, str):
        return typed
    codes = {_REGION_NICKNAMES.get(code, code) for code in re.findall(r"[^\s,;\[\]\"']+", typed.upper())}
    if not codes or not codes <= phonenumbers.SUPPORTED_REGIONS:
        raise ValueError("list two-letter country codes, such as US, CA, GB")
    return codes


def language(typed: str) -> str:
    if typed.lower() not in LANGUAGES:
        raise ValueError(f"give one of {', '.join(LANGUAGES)}")
    return typed.lower()


def base_url(typed: str) -> str:
    visible(typed)
    problem = ValueError("give an address such as https://perudo.example.com, with no spaces, password, ? or #")
    try:
        parts = urlsplit(typed)
        reachable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise problem from None
    if not reachable or "@" in parts.netloc or "://" in parts.path or re.search(r"[\s?#<>\\]", typed):
        raise problem
    path = quote(parts.path.rstrip("/"), safe="/%:@!$&'()*+,;=")  # Twilio takes only ASCII in a URL
    return f"{parts.scheme}://{parts.netloc.lower()}{path}"


def database_url(typed: str) -> str:
    visible(typed)
    problem = ValueError("give sqlite:///perudo.db or postgresql://user:password@host/name")
    try:
        url = make_url(typed)
    except (ArgumentError, ValueError):
        raise problem from None
    driver, rest = url.drivername.lower(), typed.partition("://")[2]
    if driver in _POSTGRESQL:
        if not find_spec("psycopg"):
            raise ValueError(
                'install the driver for PostgreSQL, with pip install -c requirements.lock -e ".[postgres]"'
            )
        return f"postgresql+psycopg://{rest}"
    if driver not in ("sqlite", "sqlite+pysqlite") or url.host:
        raise problem
    if not url.database or ":memory:" in url.database or url.query.get("mode") == "memory":
        raise ValueError("name a file, as in sqlite:///perudo.db: a database in memory would lose every game")
    return f"sqlite://{rest}"


def whole_number(typed: object) -> object:
    if not isinstance(typed, str):
        return typed
    digits = _ungrouped(typed)
    # Pydantic would read 3.000, which is three thousand in much of the world, as 3.
    if not digits.isdecimal():
        raise ValueError("give a whole number that is not negative")
    return digits


def dollars(typed: object) -> object:
    return _ungrouped(typed.strip("$ ")) if isinstance(typed, str) else typed


def share(typed: object) -> object:
    if isinstance(typed, str) and (match := re.fullmatch(r"(\d+(?:\.\d+)?)\s*%", typed)):
        return float(match[1]) / 100
    return typed


def _ungrouped(number: str) -> str:
    return number.replace(",", "") if _THOUSANDS.fullmatch(number) else number
