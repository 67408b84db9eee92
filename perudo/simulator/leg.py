"""The network's side of a call: its parties, its status, its cost and its status callback."""

import math

from perudo.simulator.account import new_sid
from perudo.simulator.exchange import Exchange
from perudo.simulator.webhooks import Webhook


class Leg:
    def __init__(self, exchange: Exchange, party: str, status_callback: str, *, inbound: bool) -> None:
        self.sid = new_sid("CA")
        self.party = party  # the far end, as caller ID gives it
        self.inbound = inbound
        self.status = "ringing"
        self.ended = False
        self._exchange = exchange
        self._status_callback = status_callback
        self._answered_at: float | None = None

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

    def pick_up(self) -> None:
        if self._answered_at is None:
            self.status, self._answered_at = "in-progress", self._exchange.clock()

    def end(self, status: str, callback: bool) -> None:
        if self.ended:
            return
        self.status, self.ended, seconds = status, True, 0
        self._exchange.calls.pop(self.sid, None)
        if self._answered_at is not None:
            seconds = math.ceil(self._exchange.clock() - self._answered_at)
            self._exchange.bill.add_call(seconds, inbound=self.inbound)
        if callback and self._status_callback:
            form = self.form() | {"CallDuration": str(seconds)}
            self._exchange.report(Webhook(self._status_callback, form), final=True)
