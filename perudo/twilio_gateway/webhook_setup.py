"""Finds and makes the changes at Twilio that send the number's texts and calls to this server."""

import re
from dataclasses import dataclass

from perudo.service.operator.plurals import counted
from perudo.settings import Settings
from perudo.twilio_gateway import urls
from perudo.twilio_gateway.account import Account, MessagingService, Number

_WEBHOOKS = (
    ("Texts", "sms_url", "sms_method", urls.SMS),
    # A text is acted on once however often it comes, so the fallback is simply one more try.
    ("Text fallback", "sms_fallback_url", "sms_fallback_method", urls.SMS),
    ("Calls", "voice_url", "voice_method", urls.VOICE),
    ("Call fallback", "voice_fallback_url", "voice_fallback_method", urls.VOICE_FALLBACK),
    ("Call status", "status_callback", "status_callback_method", urls.VOICE_STATUS),
)
_OVERRIDES = (
    ("TwiML App for texts", "sms_application_sid"),
    ("TwiML App for calls", "voice_application_sid"),
    ("SIP trunk", "trunk_sid"),
)


@dataclass(frozen=True, slots=True)
class Change:
    """One change to make at Twilio.

    `before` and `after` are for the operator to read. `fields` go to the number, unless `service` is given.
    """

    subject: str
    before: str
    after: str
    fields: dict[str, str]
    service: MessagingService | None = None


def changes(settings: Settings, number: Number) -> list[Change]:
    """List the changes still needed, leaving out texts or calls if the number cannot take them."""
    found = []
    for subject, url_field, method_field, path in _WEBHOOKS:
        url, method = number.fields[url_field], number.fields[method_field]
        wanted, able = urls.webhook(settings, path), number.texts if path == urls.SMS else number.calls
        if able and (url, method) != (wanted, "POST"):
            before = f"{method} {_without_login(url)}" if url else "not set"
            found.append(Change(subject, before, f"POST {wanted}", {url_field: wanted, method_field: "POST"}))
    for subject, field in _OVERRIDES:
        if sid := number.fields[field]:
            found.append(Change(subject, f"{sid}, which overrides the number's URLs", "none", {field: ""}))
    if (service := number.service) and not service.defers_to_number:
        found.append(_deferring(service))
    return found


def apply(account: Account, number: Number, wanted: list[Change]) -> None:
    """Make the changes, the number first, so that a service never hands texts to a URL that is not yet ours."""
    if fields := {name: value for change in wanted for name, value in change.fields.items()}:
        account.update_number(number, fields)
    for change in wanted:
        if change.service:
            account.defer_to_number(change.service)


def _deferring(service: MessagingService) -> Change:
    """Describe the change that makes a Messaging Service leave texts to the number's webhook."""
    before = f"sends texts to {_without_login(service.inbound_url)}" if service.inbound_url else "drops incoming texts"
    after = "leaves texts to the number's own webhook"
    if service.other_numbers:
        after += f", and does the same for its {counted(service.other_numbers, 'other number')}"
    return Change(f'Messaging Service "{service.name}"', before, after, {}, service)


def _without_login(url: str) -> str:
    """Hide any password in another application's webhook URL."""
    return re.sub(r"(?<=://)[^/]*@", "***@", url, count=1)
