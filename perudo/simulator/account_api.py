"""The REST resources that show and change the account: itself, its number, its services and its registrations."""

from dataclasses import asdict, fields

from perudo.simulator.account import Account, MessagingService, Number
from perudo.simulator.errors import RestError
from perudo.simulator.parameters import Parameters

PAGING = ("PageSize", "Page", "PageToken")  # accepted and not needed: everything fits on one page
CAMPAIGN_STATUS = {"pending": "IN_PROGRESS", "rejected": "FAILED", "approved": "VERIFIED"}
VERIFICATION_STATUS = {"pending": "IN_REVIEW", "rejected": "TWILIO_REJECTED", "approved": "TWILIO_APPROVED"}
PRIMARY_POLICY, STARTER_POLICY = "RN6433641899984f951173ef1738c3bdd0", "RN806dd6cd175f314e1f96a9727ee271f4"
POLICY_NAMES = {
    PRIMARY_POLICY: "Primary Customer Profile of type Business",
    STARTER_POLICY: "Starter Customer Profile of type Business",
}
READ_ONLY = ("sid", "phone_number", "capabilities")


class AccountApi:
    def __init__(self, account: Account) -> None:
        self._account = account

    def fetch_account(self, encoded: str) -> dict[str, object]:
        Parameters(encoded, ())
        account = self._account
        return {
            "sid": account.sid,
            "owner_account_sid": account.owner_sid or account.sid,
            "type": account.type,
            "status": account.status,
        }

    def list_numbers(self, encoded: str) -> dict[str, object]:
        wanted, number = Parameters(encoded, ("PhoneNumber", *PAGING)).text("PhoneNumber"), self._account.number
        found = [self._json(number)] if wanted in number.phone_number else []
        return {"incoming_phone_numbers": found, "page": 0, "page_size": 50, "next_page_uri": None}

    def update_number(self, encoded: str, sid: str) -> dict[str, object]:
        return self._update(self._number(sid), encoded)

    def list_services(self, encoded: str) -> dict[str, object]:
        Parameters(encoded, PAGING)
        services = [
            self._json(service) | {"us_app_to_person_registered": self._campaign(service) == "approved"}
            for service in self._account.services
        ]
        return _page("services", services)

    def update_service(self, encoded: str, sid: str) -> dict[str, object]:
        return self._update(self._service(sid), encoded)

    def list_service_numbers(self, encoded: str, sid: str) -> dict[str, object]:
        Parameters(encoded, PAGING)
        account, number = self._account, self._account.number
        held: dict[str, object] = {
            "sid": number.sid,
            "account_sid": account.sid,
            "service_sid": sid,
            "phone_number": number.phone_number,
        }
        return _page("phone_numbers", [held] if self._service(sid) is account.number_service else [])

    def list_campaigns(self, encoded: str, sid: str) -> dict[str, object]:
        Parameters(encoded, PAGING)
        campaign = self._campaign(self._service(sid))
        return _page("compliance", [{"campaign_status": CAMPAIGN_STATUS[campaign]}] if campaign else [])

    def list_verifications(self, encoded: str) -> dict[str, object]:
        Parameters(encoded, ("TollfreePhoneNumberSid", *PAGING))
        verification = self._account.registration if self._account.toll_free else None
        return _page("verifications", [{"status": VERIFICATION_STATUS[verification]}] if verification else [])

    def list_profiles(self, encoded: str) -> dict[str, object]:
        Parameters(encoded, PAGING)
        statuses = {PRIMARY_POLICY: self._account.profile, STARTER_POLICY: self._account.starter_profile}
        return _page("results", [{"policy_sid": sid, "status": status} for sid, status in statuses.items() if status])

    def fetch_policy(self, encoded: str, sid: str) -> dict[str, object]:
        Parameters(encoded, ())
        if sid not in POLICY_NAMES:
            raise RestError(20404, f"There is no policy {sid}", 404)
        return {"sid": sid, "friendly_name": POLICY_NAMES[sid]}

    def _campaign(self, service: MessagingService) -> str | None:
        account = self._account
        return account.registration if service is account.number_service and not account.toll_free else None

    def _number(self, sid: str) -> Number:
        if sid != self._account.number.sid:
            raise RestError(20404, f"There is no number {sid}", 404)
        return self._account.number

    def _service(self, sid: str) -> MessagingService:
        for service in self._account.services:
            if service.sid == sid:
                return service
        raise RestError(20404, f"There is no Messaging Service {sid}", 404)

    def _update(self, resource: Number | MessagingService, encoded: str) -> dict[str, object]:
        names = {f.name.title().replace("_", ""): f.name for f in fields(resource) if f.name not in READ_ONLY}
        parameters = Parameters(encoded, names)
        # All are checked before any is set, so that a refused update changes nothing.
        changes = {names[name]: _value(parameters, name) for name in parameters.given}
        for attribute, value in changes.items():
            setattr(resource, attribute, value)
        return self._json(resource)

    def _json(self, resource: Number | MessagingService) -> dict[str, object]:
        values = {name: None if value == "" else value for name, value in asdict(resource).items()}
        return values | {"account_sid": self._account.sid}


def _value(parameters: Parameters, name: str) -> str | bool:
    if name.endswith(("Url", "Callback")):
        return parameters.url(name, 21402)
    if name.endswith("Method"):
        return parameters.choice(name, ("GET", "POST"))
    if name == "UseInboundWebhookOnNumber":
        return parameters.choice(name, ("true", "false")) == "true"
    return parameters.text(name)


def _page(key: str, records: list[dict[str, object]]) -> dict[str, object]:
    return {key: records, "meta": {"key": key, "page": 0, "page_size": 50, "next_page_url": None}}
