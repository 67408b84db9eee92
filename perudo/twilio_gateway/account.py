"""Reading and changing the Twilio account: its status and approvals, our number, and its Messaging Service."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any

import requests
from twilio.base.exceptions import TwilioException, TwilioRestException

from perudo.settings import Settings
from perudo.twilio_gateway.client import rest_client


class AccountError(Exception):
    """A problem with the account, and its remedy. The SDK's own errors would quote the account's SID."""

    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__(f"{problem} {remedy}")
        self.problem, self.remedy = problem, remedy


class Approval(IntEnum):
    """How far an application to Twilio or the carriers has got, from least to furthest."""

    NOT_SENT = auto()
    REJECTED = auto()
    PENDING = auto()
    APPROVED = auto()


# Profiles, 10DLC campaigns and toll-free verifications each have their own words for these.
_APPROVALS = {
    "draft": Approval.NOT_SENT,
    **dict.fromkeys(("twilio-rejected", "FAILED", "SUSPENDED", "TWILIO_REJECTED"), Approval.REJECTED),
    **dict.fromkeys(("twilio-approved", "VERIFIED", "TWILIO_APPROVED"), Approval.APPROVED),
}


@dataclass(frozen=True, slots=True)
class AccountStatus:
    trial: bool
    subaccount: bool
    status: str  # active, suspended or closed


@dataclass(frozen=True, slots=True)
class MessagingService:
    sid: str
    name: str
    inbound_url: str
    defers_to_number: bool
    other_numbers: int
    registered: bool


@dataclass(frozen=True, slots=True)
class Number:
    """Our number as Twilio has it. `fields` is the whole resource, under the names that the REST API's JSON has."""

    sid: str
    texts: bool
    calls: bool
    fields: Mapping[str, Any]
    service: MessagingService | None


class Account:
    """The Twilio account, over REST. Every method raises `AccountError` if Twilio will not or cannot answer."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._client = rest_client(settings)

    def status(self) -> AccountStatus:
        with self._explained():
            account = self._client.api.accounts(self._settings.account_sid).fetch()
        subaccount = account.owner_account_sid not in (None, self._settings.account_sid)
        return AccountStatus(trial=account.type == "Trial", subaccount=subaccount, status=account.status)

    def compliance_profile(self) -> Approval:
        """How far the Primary Compliance Profile has got.

        Starter and Secondary profiles are in the same list, and only its policy's name tells it from them.
        """
        hub = self._client.trusthub.v1
        with self._explained():
            profiles = hub.customer_profiles.list()
            policies = {sid: hub.policies(sid).fetch().friendly_name for sid in {each.policy_sid for each in profiles}}
        return _furthest(each.status for each in profiles if "primary" in (policies[each.policy_sid] or "").lower())

    def campaign(self, number: Number) -> Approval:
        """How far the 10DLC campaign of the number's Messaging Service has got."""
        if (service := number.service) is None:
            return Approval.NOT_SENT
        # The service says only yes or no. Its campaign tells a review from a rejection, if it can be read.
        with suppress(AccountError), self._explained():
            if campaigns := self._client.messaging.v1.services(service.sid).us_app_to_person.list():
                return _furthest(each.campaign_status for each in campaigns)
        return Approval.APPROVED if service.registered else Approval.NOT_SENT

    def toll_free_verification(self, number: Number) -> Approval:
        with self._explained():
            listed = self._client.messaging.v1.tollfree_verifications.list(tollfree_phone_number_sid=number.sid)
        return _furthest(each.status for each in listed)

    def number(self) -> Number:
        """Fetch our number, with the Messaging Service that holds it."""
        wanted = self._settings.phone_number
        with self._explained():
            # Twilio's filter also matches part of a longer number.
            listed = self._client.incoming_phone_numbers.list(phone_number=wanted)
            if (found := next((each for each in listed if each.phone_number == wanted), None)) is None:
                raise AccountError(
                    "This Twilio account does not have the number in TWILIO_PHONE_NUMBER.",
                    "Copy it from Active numbers in the Twilio Console. A subaccount's number needs that subaccount's "
                    "SID and token.",
                )
            service = self._service_holding(found.sid)
        able = {name.lower() for name, on in (found.capabilities or {}).items() if on}
        return Number(found.sid, "sms" in able, "voice" in able, vars(found), service)

    def update_number(self, number: Number, fields: Mapping[str, str]) -> None:
        with self._explained():
            self._client.incoming_phone_numbers(number.sid).update(**fields)

    def defer_to_number(self, service: MessagingService) -> None:
        """Make the service leave incoming texts to each number's own webhook."""
        with self._explained():
            self._client.messaging.v1.services(service.sid).update(use_inbound_webhook_on_number=True)

    def _service_holding(self, number_sid: str) -> MessagingService | None:
        """Find the number's Messaging Service by asking each one, since a number does not name it."""
        for service in self._client.messaging.v1.services.list():
            held = [each.sid for each in service.phone_numbers.list()]
            if number_sid in held:
                return MessagingService(
                    service.sid,
                    service.friendly_name,
                    service.inbound_request_url or "",
                    bool(service.use_inbound_webhook_on_number),
                    other_numbers=len(held) - 1,
                    registered=bool(service.us_app_to_person_registered),
                )
        return None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn whatever the SDK raises in the block into an `AccountError`."""
        try:
            yield
        except TwilioRestException as error:
            raise _refusal(error.status, error.code) from None
        except (TwilioException, ValueError, KeyError, requests.RequestException) as error:
            # When a list is refused, the SDK raises a bare exception with the response as its last argument.
            if status := getattr(error.args[-1] if error.args else None, "status_code", None):
                raise _refusal(status, None) from None
            where = "PERUDO_TWILIO_API_URL" if self._settings.twilio_api_url else "this machine's network and proxy"
            raise AccountError("Twilio's API could not be reached.", f"Check {where}.") from None


def _furthest(statuses: Iterable[str]) -> Approval:
    return max((_APPROVALS.get(status, Approval.PENDING) for status in statuses), default=Approval.NOT_SENT)


def _refusal(status: int, code: int | None) -> AccountError:
    if status in (401, 403, 404):
        return AccountError(
            "Twilio refused the credentials.",
            "Copy TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN again from the Twilio Console: the live pair, not the test "
            "pair or an API key. Check there too that the account is not suspended.",
        )
    if status == 429 or status >= 500:
        return AccountError(f"Twilio is busy or has a fault (HTTP {status}).", "Try again in a few minutes.")
    return AccountError(
        f"Twilio refused the request with error {code or status}.",
        "Check that PERUDO_PUBLIC_URL is a public address with no underscore in its host, and look the code up in "
        "Twilio's error dictionary.",
    )
