"""Every setting, with its type and default. A field's description tells the operator what a good value is."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    TypeAdapter,
    ValidationInfo,
    model_validator,
)

from perudo.language.catalogue import ENGLISH
from perudo.settings import validators

DEFAULT_DATABASE_URL = "sqlite:///perudo.db"

_Url = Annotated[str, AfterValidator(validators.base_url)]
_Switch = Annotated[bool, Field(description="give on or off")]
_Count = Annotated[int, Field(ge=0), BeforeValidator(validators.whole_number)]
_Amount = Annotated[float, Field(ge=0, description="give a number that is not negative, such as 1 or 2.5")]
_DOLLARS = Field(ge=0, description="give dollars as a number that is not negative, such as 50 or 0.012")
_Dollars = Annotated[float, _DOLLARS, BeforeValidator(validators.dollars)]
_Price = Annotated[float | None, _DOLLARS, BeforeValidator(validators.dollars)]


def _with_phones(check: Callable[[Any], Any]) -> AfterValidator:
    """Apply `check`, unless the setting is empty and phones are off."""

    def checked(value: Any, info: ValidationInfo) -> Any:
        return check(value) if value or info.data.get("phones", True) else value

    return AfterValidator(checked)


def _some_way_to_a_page(guests: bool, info: ValidationInfo) -> bool:
    """Refuse to turn guests off where nobody can text WEB."""
    if not guests and not info.data.get("texts", True):
        off = "PERUDO_TEXTS" if info.data.get("phones") else "PERUDO_PHONES"
        raise ValueError(f"with {off} off, /play is the only way to a seat's page, so leave this out or give on")
    return guests


def _own_country(fields: dict[str, Any]) -> frozenset[str]:
    return frozenset([validators.own_region(fields["phone_number"])] if fields.get("phone_number") else [])


class Settings(BaseModel):
    """The settings.

    This class reads only its arguments, so that no test or demo picks up a real account. `load_settings` reads the
    environment.
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_default=True, allow_inf_nan=False, hide_input_in_errors=True
    )

    phones: _Switch = True
    texts: _Switch = True
    guests: Annotated[_Switch, AfterValidator(_some_way_to_a_page)] = Field(
        default_factory=lambda fields: not fields.get("texts", True)
    )

    account_sid: Annotated[str, _with_phones(validators.account_sid)] = Field(
        description="copy the Account SID from the Twilio Console"
    )
    auth_token: Annotated[SecretStr, _with_phones(validators.auth_token)] = Field(
        description="copy the Auth Token from the Twilio Console"
    )
    phone_number: Annotated[str, _with_phones(validators.phone_number)] = Field(
        description="give your Twilio number, such as +1 202 555 0100"
    )
    public_url: Annotated[str, _with_phones(validators.base_url)] = Field(
        description="give the address at which Twilio reaches this server, with https://"
    )

    database_url: Annotated[str, AfterValidator(validators.database_url)] = Field(
        default=DEFAULT_DATABASE_URL, repr=False
    )
    port: int = Field(default=8000, ge=0, le=65535, description="give a port number up to 65535, such as 8000")
    host: str = Field(default="0.0.0.0", pattern=r"^[\w.:-]+$", description="give an address such as 127.0.0.1")
    twilio_api_url: _Url | None = None
    proxies: _Count = 0  # in front of the server, each of which adds to X-Forwarded-For
    worker: _Switch = True
    waiting_pages: Annotated[_Count, Field(le=2000)] | None = Field(None, description="give a whole number up to 2000")
    speech: _Switch = False
    language: Annotated[str, AfterValidator(validators.language)] = ENGLISH

    # For these five, 0 means no limit.
    segments_per_second: _Amount = 1
    daily_segments: _Count = 3000
    monthly_budget: _Dollars = 50
    texts_per_minute: _Count = 30
    repeat_seconds: _Amount = 15

    phone_share: Annotated[float | None, BeforeValidator(validators.share)] = Field(
        default=None, gt=0, le=1, description="give a share above 0 and up to 1, such as 0.15 or 15%"
    )
    rings_per_day: _Count = 60
    countries: Annotated[frozenset[str], BeforeValidator(validators.regions)] = Field(default_factory=_own_country)

    admin_password: Annotated[SecretStr | None, BeforeValidator(validators.visible)] = None
    operator_name: str | None = None
    operator_contact: str | None = None

    # Each replaces the listed price for every country. Texts go by the segment, calls by the minute, speech by the use.
    price_text_out: _Price = None
    price_text_in: _Price = None
    price_call_in: _Price = None
    price_call_out: _Price = None
    price_speech: _Price = None
    price_talk: _Price = None  # a minute for each caller in a conference, on top of the call
    price_whatsapp: _Price = None  # a message of any length, in or out

    @model_validator(mode="before")
    @classmethod
    def _no_account_without_phones(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Drop the account when phones are off, so that nothing can use it or mention its number."""
        with suppress(ValueError):  # the field itself reports a bad value
            if not TypeAdapter(bool).validate_python(given.get("phones", True)):
                account = dict.fromkeys(("account_sid", "auth_token", "phone_number"), "")
                return {"public_url": ""} | given | account | {"texts": False}
        return given
