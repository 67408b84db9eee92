"""A call as the network sees it: who is on it, how far it has got, what it costs, and who is told."""

import itertools
import math
from dataclasses import dataclass

from perudo.simulator.account import new_sid
from perudo.simulator.exchange import Exchange
from perudo.simulator.webhooks import Webhook

EVENTS = {"initiated": "initiated", "ringing": "ringing", "in-progress": "answered"}  # any other status ends the call


@dataclass(frozen=True)
class Subscription:
    """Where a call's status callbacks go, and for which events."""

    url: str
    method: str = "POST"
    events: frozenset[str] = frozenset({"completed"})


class Leg:
    def __init__(self, exchange: Exchange, party: str, subscription: Subscription, *, inbound: bool) -> None:
        self.sid = new_sid("CA")
        self.party = party  # the far end, as caller ID gives it
        self.inbound = inbound
        self.status = "ringing" if inbound else "queued"
        self.ended = False
        self._exchange = exchange
        self._subscription = subscription
        self._answered_at: float | None = None
        self._sequence = itertools.count()

    def form(self) -> dict[str, str]:
        number = self._exchange.account.number.phone_number
        caller, called = (self.party, number) if self.inbound else (number, self.party)
        return {
            "CallSid": self.sid,
            "CallStatus": self.status,
            "Direction": "inbound" if self.inbound else "outbound-api",
            "From": caller,
            "Caller": caller,
            "To": called,
            "Called": called,
        }

    def advance(self, status: str) -> None:
        self.status = status
        if status == "in-progress":
            self._answered_at = self._exchange.clock()
        self._report(EVENTS[status], {})

    def end(self, status: str, *, callback: bool = True) -> None:
        if self.ended:
            return
        self.status, self.ended, seconds = status, True, 0
        if self._answered_at is not None:
            seconds = math.ceil(self._exchange.clock() - self._answered_at)
            self._exchange.bill.add_call(seconds, inbound=self.inbound)
        if callback:
            self._report("completed", {"CallDuration": str(seconds)})

    def _report(self, event: str, extra: dict[str, str]) -> None:
        subscription = self._subscription
        if subscription.url and event in subscription.events:
            form = self.form() | extra | {"SequenceNumber": str(next(self._sequence))}
            self._exchange.report(Webhook(subscription.url, form, subscription.method), final=self.ended)
