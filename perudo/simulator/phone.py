"""What a phone's owner can do: text, dial, and pick up or not when the application rings."""

import threading
from dataclasses import dataclass
from functools import partial

from perudo.simulator.backlog import Timer
from perudo.simulator.call import Call
from perudo.simulator.errors import CallStateError
from perudo.simulator.exchange import Exchange
from perudo.simulator.handset import WHATSAPP, Handset
from perudo.simulator.inbound_texts import Delivery, receive_text
from perudo.simulator.leg import Leg, Subscription
from perudo.simulator.outbound_texts import OutboundTexts

FULL_ATTESTATION = "TN-Validation-Passed-A"
VOICEMAIL_SECONDS = 120


@dataclass(frozen=True)
class Ring:
    """A call that the application has placed, with the terms that it set."""

    call: Call
    leg: Leg
    ring_seconds: int
    time_limit: int | None
    detects_machines: bool


class Phone(Handset):
    def __init__(self, exchange: Exchange, outbound: OutboundTexts, address: str) -> None:
        super().__init__(address)
        self.voicemail = False  # a machine answers every ring
        self.voicemails: list[str] = []
        self.call: Call | None = None  # the latest call that it dialled or answered
        self._exchange, self._outbound = exchange, outbound
        self._ring: tuple[Ring, Timer] | None = None
        self._line = threading.Lock()

    def text(self, body: str, **extra_form: str) -> Delivery:
        """Text the account's number. `extra_form` adds to the webhook's parameters or replaces them."""
        if self.landline:
            raise ValueError(f"{self.address} is a landline, which cannot text")
        return receive_text(self._exchange, self._outbound, self, body, extra_form)

    def dial(self, attested: bool | str | None = None, *, caller_id: str | None = None) -> Call:
        """Call the account's number, showing `caller_id` if one is given, such as another's number or "anonymous".

        `attested` is a StirVerstat value, True for level A, or False for none. Unless told otherwise, the carrier
        vouches for the phone's own number and for no other.
        """
        exchange, number = self._exchange, self._exchange.account.number
        if attested is None:
            attested = caller_id is None
        verstat = FULL_ATTESTATION if attested is True else attested
        party = self.address.removeprefix(WHATSAPP) if caller_id is None else caller_id
        leg = Leg(exchange, party, Subscription(number.status_callback, number.status_callback_method), inbound=True)
        self.call = call = Call(exchange, leg, exchange.account.voice_route())
        call.connect({"StirVerstat": verstat} if verstat else {})
        return call

    @property
    def ringing(self) -> Call | None:
        ring = self._ring
        return ring[0].call if ring and not ring[0].call.ended else None

    def answer(self) -> Call:
        return self._connect(self._stop_ringing(), "human")

    def decline(self) -> None:
        self._stop_ringing().call.give_up_ringing("busy")

    def ignore(self) -> None:
        """Let it ring out now. It also does so by itself, once the clock passes the call's Timeout."""
        self._stop_ringing().call.give_up_ringing("no-answer")

    def receive_ring(self, ring: Ring) -> None:
        """The network's side of an outbound call."""
        exchange = self._exchange
        ring.leg.advance("initiated")
        with self._line:
            if self.ringing or (self.call and not self.call.ended):
                ring.call.give_up_ringing("busy")
                return
            ring.leg.advance("ringing")
            if not self.voicemail:
                ring_out = partial(ring.call.give_up_ringing, "no-answer")
                self._ring = ring, exchange.backlog.at(exchange.clock() + ring.ring_seconds, ring_out)
                return
        self._take_message(ring)

    def _stop_ringing(self) -> Ring:
        with self._line:
            if self._ring is None or not self.ringing:
                raise CallStateError(f"{self.address} is not ringing")
            (ring, timer), self._ring = self._ring, None
            timer.cancel()
            return ring

    def _connect(self, ring: Ring, answered_by: str) -> Call:
        self.call = ring.call
        if ring.time_limit:
            self._exchange.backlog.at(self._exchange.clock() + ring.time_limit, ring.call.hang_up)
        ring.call.connect({"AnsweredBy": answered_by} if ring.detects_machines else {})
        return ring.call

    def _take_message(self, ring: Ring) -> None:
        """Listen without pressing anything, until the application hangs up or the recording is full."""
        call, seconds = self._connect(ring, "machine_start"), 0.0
        while call.timeout_at is not None:
            # At least a second a round, so that the recording fills even under a clock that races ahead.
            seconds += max(1.0, call.timeout_at - self._exchange.clock())
            if seconds > VOICEMAIL_SECONDS:
                break
            call.wait()
        call.hang_up()
        self.voicemails.append(" ".join(call.heard))
