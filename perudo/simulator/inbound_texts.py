"""A text's way from a phone to the application, and the TwiML that comes back."""

from collections.abc import Mapping
from urllib.parse import urljoin

from perudo.simulator.account import Route, new_sid
from perudo.simulator.carrier_words import apply_carrier_word
from perudo.simulator.errors import TwimlError
from perudo.simulator.exchange import Exchange
from perudo.simulator.handset import WHATSAPP, Handset, Text
from perudo.simulator.outbound_texts import MAX_BODY, Message, OutboundTexts
from perudo.simulator.twiml import read_messaging, text_of
from perudo.simulator.webhooks import Answer, Webhook

MAX_REDIRECTS = 10
# Twilio sends these even when it has nothing to put in them, and they count in the signature.
GEOGRAPHY = {side + part: "" for side in ("From", "To") for part in ("City", "State", "Zip", "Country")}


class Delivery:
    """One text's webhook. `status` is the application's last HTTP status, or None if it has given none."""

    def __init__(
        self, exchange: Exchange, outbound: OutboundTexts, handset: Handset, form: dict[str, str], route: Route | None
    ) -> None:
        self.sid = form["MessageSid"]
        self.form = form
        self.status: int | None = None
        self.twiml = ""
        self._exchange, self._outbound, self._handset, self._route = exchange, outbound, handset, route
        self._webhook = Webhook(route.url, form, route.method) if route else None

    def repeat(self) -> "Delivery":
        """Post the very same webhook again, and take on its answer."""
        self.post()
        return self

    def post(self) -> None:
        webhook = self._webhook
        for _ in range(1 + MAX_REDIRECTS):
            if webhook is None:
                return
            answer = self._exchange.webhooks.fetch(webhook, self._route)
            self.status, self.twiml = answer.status, answer.body
            webhook = self._run(answer) if answer.ok else None
        if webhook:
            raise TwimlError(f"{webhook.url} redirects without end")

    def _run(self, answer: Answer) -> Webhook | None:
        """Send the replies in a document, and return the request that it redirects to."""
        for verb in read_messaging(answer):
            if verb.tag == "Redirect":
                return Webhook(urljoin(answer.url, text_of(verb)), self.form, verb.get("method", "POST"))
            if verb.get("to", self._handset.address) != self._handset.address:
                raise TwimlError("the simulator sends a <Message> only to the phone that wrote")
            body = "".join(part.text or "" for part in (verb, *verb.findall("Body")))
            callback = verb.get("statusCallback") or verb.get("action")
            self._outbound.reply(
                Message(self._handset, self.form["To"], body, urljoin(answer.url, callback) if callback else "")
            )
        return None


def receive_text(
    exchange: Exchange, outbound: OutboundTexts, handset: Handset, body: str, extra: Mapping[str, str]
) -> Delivery:
    account, now = exchange.account, exchange.clock()
    recipient = (WHATSAPP if handset.whatsapp else "") + account.number.phone_number
    # No network carries a lone surrogate, though a browser or a property test can make one.
    body = body.encode(errors="replace").decode()[:MAX_BODY]
    text = Text(body, handset.address, recipient, extra.get("MessageSid") or new_sid("SM"), now, outgoing=True)
    handset.record(text)
    exchange.bill.add_text(text.segments, inbound=True, whatsapp=handset.whatsapp)

    handling = apply_carrier_word(handset, body, exchange.switches)
    if handling.reply:
        handset.record(Text(handling.reply, recipient, handset.address, new_sid("SM"), now, automatic=True))

    form = _form(text, handset)
    if handling.opt_out_type:
        form["OptOutType"] = handling.opt_out_type
    if account.number_service:
        form["MessagingServiceSid"] = account.number_service.sid
    route = account.text_route() if handling.forwarded else None
    delivery = Delivery(exchange, outbound, handset, form | dict(extra), route)

    fault = exchange.faults.for_webhook(handset.address)
    for _ in range(2 if fault.repeat else 1):
        if fault.lag:
            exchange.backlog.add(delivery.post, lagging=True)
        else:
            delivery.post()
    return delivery


def _form(text: Text, handset: Handset) -> dict[str, str]:
    whatsapp = {"ProfileName": "", "WaId": text.sender.removeprefix(WHATSAPP).removeprefix("+")}
    return (whatsapp if handset.whatsapp else GEOGRAPHY) | {
        "MessageSid": text.sid,
        "SmsSid": text.sid,
        "SmsMessageSid": text.sid,
        "SmsStatus": "received",
        "From": text.sender,
        "To": text.recipient,
        "Body": text.body,
        "NumMedia": "0",
        "NumSegments": str(text.segments),
    }
