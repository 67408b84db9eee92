"""The REST resources that reach a phone: creating a Message, and creating or updating a Call."""

import re
from collections.abc import Callable
from email.utils import formatdate
from functools import partial

from perudo.simulator.account import API_VERSION, Route
from perudo.simulator.call import Call
from perudo.simulator.errors import ConnectionDropped, RestError
from perudo.simulator.exchange import Exchange
from perudo.simulator.handset import RCS, WHATSAPP, split_address
from perudo.simulator.leg import Leg
from perudo.simulator.outbound_texts import MAX_BODY, Message, OutboundTexts
from perudo.simulator.parameters import E164, Parameters
from perudo.simulator.phone import Phone
from perudo.simulator.segments import count_segments

MESSAGE_PARAMETERS = ("To", "From", "Body", "StatusCallback", "ValidityPeriod")
CALL_PARAMETERS = ("To", "From", "Url", "FallbackUrl", "StatusCallback", "Timeout")
ADDRESS = re.compile(rf"({WHATSAPP}|{RCS})?{E164.pattern}|{WHATSAPP}[A-Z]{{2}}\.\w+")
MAX_VALIDITY_SECONDS = 36_000


class SendingApi:
    def __init__(self, exchange: Exchange, outbound: OutboundTexts, phone: Callable[[str], Phone]) -> None:
        self._exchange, self._outbound, self._phone = exchange, outbound, phone
        self._account = exchange.account

    def create_message(self, encoded: str) -> dict[str, object]:
        parameters = Parameters(encoded, MESSAGE_PARAMETERS)
        to, body = parameters.required("To", 21604), parameters.required("Body", 21602)
        if not ADDRESS.fullmatch(to):
            raise RestError(21211, f"Invalid 'To' phone number: {to}")
        if len(body) > MAX_BODY:
            raise RestError(21617, f"The message body exceeds the {MAX_BODY} character limit")
        sender = self._sender(parameters, to)
        parameters.integer("ValidityPeriod", MAX_VALIDITY_SECONDS)  # checked only, since no text waits here
        message = Message(self._phone(to), sender, body, parameters.url("StatusCallback", 21609))
        self._outbound.create(message)
        return self._resource("Messages", message.sid, sender, to) | {
            "status": "queued",
            "body": body,
            "num_segments": str(count_segments(body)),
            "num_media": "0",
            "error_code": None,
        }

    def create_call(self, encoded: str) -> dict[str, object]:
        parameters, exchange = Parameters(encoded, CALL_PARAMETERS), self._exchange
        to, sender = parameters.required("To", 21201), parameters.required("From", 21213)
        if not E164.fullmatch(to):
            raise RestError(21211, f"Invalid 'To' phone number: {to}")
        if sender != self._account.number.phone_number or not self._account.number.capabilities["voice"]:
            raise RestError(21210, f"{sender} is not a voice-capable number on this account")
        if self._account.status != "active":
            raise RestError(10001, "Account is not active")
        if self._account.type == "Trial":
            raise RestError(21219, "A trial account calls only verified numbers")
        if self._account.restricted:
            raise RestError(21216, f"Account not allowed to call {to}")
        if exchange.full_of_calls:
            raise RestError(10004, "Call concurrency limit exceeded")
        parameters.required("Url", 21205)
        route = Route(parameters.url("Url", 21205), parameters.url("FallbackUrl", 21205))
        call = Call(exchange, Leg(exchange, to, parameters.url("StatusCallback", 21609), inbound=False), route)
        seconds = parameters.integer("Timeout", 600) or 60
        fault = exchange.faults.for_call(to)
        fault.raise_refusal()
        exchange.calls[call.sid] = call.redirect
        exchange.backlog.add(partial(self._phone(to).receive_ring, call, seconds))
        if fault.drop:
            raise ConnectionDropped
        return self._resource("Calls", call.sid, sender, to) | {"status": "queued"}

    def update_call(self, encoded: str, sid: str) -> dict[str, object]:
        parameters, exchange = Parameters(encoded, ("Url", "Method")), self._exchange
        parameters.required("Url", 21205)
        url = parameters.url("Url", 21205)
        if (redirect := exchange.calls.get(sid)) is None:
            raise RestError(21220, "Call is not in-progress. Cannot redirect.")
        fault = exchange.faults.for_update()
        fault.raise_refusal()
        exchange.backlog.at(exchange.clock() + fault.delay, partial(redirect, url))
        return self._resource("Calls", sid, "", "") | {"status": "in-progress"}

    def _sender(self, parameters: Parameters, to: str) -> str:
        number, sender = self._account.number, parameters.required("From", 21603)
        channel = split_address(sender)[0]
        if sender != self._account.address_on(channel) or not number.capabilities["sms"]:
            raise RestError(21606, f"{sender} is not a message-capable number on this account")
        if channel != split_address(to)[0]:
            raise RestError(21910, "From and To must be on the same channel")
        return sender

    def _resource(self, collection: str, sid: str, sender: str, to: str) -> dict[str, object]:
        return {
            "sid": sid,
            "account_sid": self._account.sid,
            "api_version": API_VERSION,
            "from": sender,
            "to": to,
            "direction": "outbound-api",
            "date_created": formatdate(self._exchange.clock()),
            "uri": f"/{API_VERSION}/Accounts/{self._account.sid}/{collection}/{sid}.json",
        }
