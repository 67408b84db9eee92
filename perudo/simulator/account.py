"""The account as the Twilio console shows it: its number, its Messaging Services, and where they send webhooks.

Fields are named as in the REST API's JSON. A test may set any of them to plant a misconfiguration.
"""

import re
import secrets
from dataclasses import dataclass, field
from typing import Literal

from perudo.simulator.handset import WHATSAPP

API_VERSION = "2010-04-01"
TOLL_FREE = re.compile(r"\+18(00|33|44|55|66|77|88)")

Registration = Literal["pending", "rejected", "approved"]


def new_sid(prefix: str) -> str:
    # Never seeded: an application whose database outlives one simulator would take the next one's texts for repeats.
    return prefix + secrets.token_hex(16)


@dataclass(frozen=True)
class Route:
    """Where to ask for TwiML, and where to ask if that fails."""

    url: str
    fallback_url: str = ""


@dataclass
class Number:
    phone_number: str
    sid: str = field(default_factory=lambda: new_sid("PN"))
    capabilities: dict[str, bool] = field(
        default_factory=lambda: {"sms": True, "mms": True, "voice": True, "fax": False}
    )
    sms_url: str = ""
    sms_method: str = "POST"
    sms_fallback_url: str = ""
    sms_fallback_method: str = "POST"
    sms_application_sid: str = ""
    voice_url: str = ""
    voice_method: str = "POST"
    voice_fallback_url: str = ""
    voice_fallback_method: str = "POST"
    voice_application_sid: str = ""
    trunk_sid: str = ""
    status_callback: str = ""
    status_callback_method: str = "POST"


@dataclass
class MessagingService:
    friendly_name: str
    sid: str = field(default_factory=lambda: new_sid("MG"))
    inbound_request_url: str = ""
    use_inbound_webhook_on_number: bool = False


@dataclass
class Account:
    sid: str
    auth_token: str = field(repr=False)
    number: Number
    type: str = "Full"  # or "Trial"
    status: str = "active"  # or "suspended", "closed"
    owner_sid: str = ""  # set for a subaccount
    profile: str | None = "twilio-approved"  # the Primary Compliance Profile's status, if there is one
    starter_profile: str | None = None  # the status of the profile that a sole proprietor's registration makes
    registration: Registration | None = "approved"  # the number's 10DLC campaign, or its toll-free verification
    whatsapp_number: str = ""  # if the WhatsApp sender has a number of its own
    most_calls: int | None = None  # at once
    services: list[MessagingService] = field(default_factory=list)
    number_service: MessagingService | None = None

    @property
    def restricted(self) -> bool:
        """Whether it may reach only numbers verified in the Console, of which the simulator has none."""
        return self.type == "Trial" or not (self.owner_sid or self.profile == "twilio-approved")

    @property
    def toll_free(self) -> bool:
        return bool(TOLL_FREE.match(self.number.phone_number))

    def address_on(self, channel: str) -> str:
        """Our own address, on the channel with this prefix."""
        own = self.whatsapp_number if channel == WHATSAPP else ""
        return channel + (own or self.number.phone_number)

    def add_service(self, friendly_name: str = "Service", *, holds_number: bool = True) -> MessagingService:
        """Make a Messaging Service. One that holds the number drops its texts until it is configured."""
        service = MessagingService(friendly_name)
        self.services.append(service)
        if holds_number:
            self.number_service = service
        return service

    def text_route(self) -> Route | None:
        number, service = self.number, self.number_service
        if not number.capabilities["sms"]:
            return None
        if service and not service.use_inbound_webhook_on_number:
            return Route(service.inbound_request_url) if service.inbound_request_url else None
        if number.sms_application_sid or not number.sms_url:
            return None
        return Route(number.sms_url, number.sms_fallback_url)

    def voice_route(self) -> Route | None:
        number = self.number
        if not number.capabilities["voice"] or number.voice_application_sid or number.trunk_sid or not number.voice_url:
            return None
        return Route(number.voice_url, number.voice_fallback_url)
