"""The REST resources that reach a phone: creating a Message and creating a Call."""

import re
from collections.abc import Callable
from email.utils import formatdate
from functools import partial

from perudo.simulator.account import API_VERSION, Route
from perudo.simulator.call import Call
from perudo.simulator.errors import ConnectionDropped, RestError
from perudo.simulator.exchange import Exchange
from perudo.simulator.handset import WHATSAPP
from perudo.simulator.leg import Leg, Subscription
from perudo.simulator.outbound_texts import MAX_BODY, MAX_QUEUE_SECONDS, Message, OutboundTexts
from perudo.simulator.parameters import E164, INVALID_PARAMETER, Parameters
from perudo.simulator.phone import Phone, Ring
from perudo.simulator.segments import count_segments

MESSAGE_PARAMETERS = frozenset(
    {"To", "From", "MessagingServiceSid", "Body", "StatusCallback", "ValidityPeriod"}
    # These are accepted and change nothing here.
    | {"AddressRetention", "Attempt", "ContentRetention", "ProvideFeedback", "RiskCheck", "SmartEncoded"}
)
CALL_PARAMETERS = frozenset(
    {"To", "From", "Url", "Method", "Twiml", "FallbackUrl", "FallbackMethod", "Timeout", "TimeLimit"}
    | {"StatusCallback", "StatusCallbackEvent", "StatusCallbackMethod", "MachineDetection"}
)
WHATSAPP_ADDRESS = re.compile(rf"{WHATSAPP}({E164.pattern}|[A-Z]{{2}}\.\w+)")
MAX_INLINE_TWIML = 4000


class SendingApi:
    def __init__(self, exchange: Exchange, outbound: OutboundTexts, phone: Callable[[str], Phone]) -> None:
        self._exchange, self._outbound, self._phone = exchange, outbound, phone
        self._account = exchange.account

    def create_message(self, encoded: str) -> dict[str, object]:
        parameters = Parameters(encoded, MESSAGE_PARAMETERS)
        to, body = parameters.required("To", 21604), parameters.required("Body", 21602)
        if not (E164.fullmatch(to) or WHATSAPP_ADDRESS.fullmatch(to)):
            raise RestError(21211, f"Invalid 'To' phone number: {to}")
        if len(body) > MAX_BODY:
            raise RestError(21617, f"The message body exceeds the {MAX_BODY} character limit")
        sender, service = self._sender(parameters, to), self._account.number_service
        callback = parameters.url("StatusCallback", 21609)
        if service and parameters.text("MessagingServiceSid"):
            callback = callback or service.status_callback
        validity = parameters.integer("ValidityPeriod", MAX_QUEUE_SECONDS) or MAX_QUEUE_SECONDS
        message = Message(self._phone(to), sender, body, callback, validity)
        self._outbound.create(message)
        return self._resource("Messages", message.sid, sender, to) | {
            "status": "accepted" if parameters.text("MessagingServiceSid") else "queued",
            "messaging_service_sid": parameters.text("MessagingServiceSid") or None,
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
        ring = self._ring(parameters, to)
        fault = exchange.faults.for_call(to)
        fault.raise_refusal()
        exchange.backlog.add(partial(self._phone(to).receive_ring, ring))
        if fault.drop:
            raise ConnectionDropped
        return self._resource("Calls", ring.call.sid, sender, to) | {"status": "queued"}

    def _sender(self, parameters: Parameters, to: str) -> str:
        number, service = self._account.number, self._account.number_service
        if service_sid := parameters.text("MessagingServiceSid"):
            if not service or service.sid != service_sid:
                raise RestError(21701, f"No Messaging Service {service_sid} holds a number")
            sender = parameters.text("From") or number.phone_number
        else:
            sender = parameters.required("From", 21603)
        if sender.removeprefix(WHATSAPP) != number.phone_number or not number.capabilities["sms"]:
            raise RestError(21606, f"{sender} is not a message-capable number on this account")
        if sender.startswith(WHATSAPP) != to.startswith(WHATSAPP):
            raise RestError(21910, "From and To must be on the same channel")
        return sender

    def _ring(self, parameters: Parameters, to: str) -> Ring:
        url, twiml = parameters.url("Url", 21205), parameters.text("Twiml")
        if bool(url) == bool(twiml):
            raise RestError(21205, "Exactly one of Url and Twiml is required")
        if len(twiml) > MAX_INLINE_TWIML:
            raise RestError(INVALID_PARAMETER, f"Twiml is limited to {MAX_INLINE_TWIML} characters")
        route = Route(
            url, parameters.method("Method"), parameters.url("FallbackUrl", 21205), parameters.method("FallbackMethod")
        )
        events = parameters.choices("StatusCallbackEvent", ("initiated", "ringing", "answered", "completed"))
        subscription = Subscription(
            parameters.url("StatusCallback", 21609),
            parameters.method("StatusCallbackMethod"),
            frozenset(events or ["completed"]),
        )
        leg = Leg(self._exchange, to, subscription, inbound=False)
        return Ring(
            Call(self._exchange, leg, route, twiml),
            leg,
            ring_seconds=parameters.integer("Timeout", 600) or 60,
            time_limit=parameters.integer("TimeLimit", 4 * 3600),
            detects_machines=bool(parameters.choices("MachineDetection", ("Enable", "DetectMessageEnd"))),
        )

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
