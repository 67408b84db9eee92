"""What a phone's owner can do: text, dial, and pick up or not when the application rings."""

import threading
from functools import partial

from perudo.simulator.backlog import Timer
from perudo.simulator.call import Call
from perudo.simulator.errors import CallStateError
from perudo.simulator.exchange import Exchange
from perudo.simulator.handset import Handset, split_address
from perudo.simulator.inbound_texts import TextWebhook, receive_text
from perudo.simulator.leg import Leg

FULL_ATTESTATION = "TN-Validation-Passed-A"
VOICEMAIL_SECONDS = 120


class Phone(Handset):
    def __init__(self, exchange: Exchange, address: str) -> None:
        super().__init__(address)
        self.voicemail = False  # a machine answers every ring
        self.voicemails: list[str] = []
        self.call: Call | None = None  # the latest call that it dialled or answered
        self._exchange = exchange
        self._ring: tuple[Call, Timer] | None = None
        self._ring_lock = threading.Lock()

    def text(self, body: str, **extra_form: str) -> TextWebhook:
        """Text the account's number. `extra_form` adds to the webhook's parameters or replaces them."""
        if self.landline:
            raise ValueError(f"{self.address} is a landline, which cannot text")
        return receive_text(self._exchange, self, body, extra_form)

    def dial(self, attested: bool | str | None = None, *, caller_id: str | None = None) -> Call:
        """Call the account's number, showing `caller_id` if one is given, such as another's number or "anonymous".

        `attested` is a StirVerstat value, True for level A, or False for none. Unless told otherwise, the carrier
        vouches for the phone's own number and for no other.
        """
        exchange, number = self._exchange, self._exchange.account.number
        if attested is None:
            attested = caller_id is None
        verstat = FULL_ATTESTATION if attested is True else attested
        party = split_address(self.address)[1] if caller_id is None else caller_id
        leg = Leg(exchange, party, number.status_callback, inbound=True)
        self.call = call = Call(exchange, leg, exchange.account.voice_route())
        if exchange.full_of_calls:
            call.give_up_ringing("busy")
        else:
            exchange.calls[call.sid] = call.redirect
            call.connect({"StirVerstat": verstat} if verstat else {})
        return call

    @property
    def ringing(self) -> Call | None:
        ring = self._ring
        return ring[0] if ring and not ring[0].ended else None

    def answer(self) -> Call:
        return self._connect(self._stop_ringing())

    def decline(self) -> None:
        self._stop_ringing().give_up_ringing("busy")

    def receive_ring(self, call: Call, seconds: int) -> None:
        """Ring for this many seconds on the clock, unless the phone is busy or voicemail answers."""
        exchange = self._exchange
        with self._ring_lock:
            if self.ringing or (self.call and not self.call.ended):
                call.give_up_ringing("busy")
                return
            if not self.voicemail:
                ring_out = partial(call.give_up_ringing, "no-answer")
                self._ring = call, exchange.backlog.at(exchange.clock() + seconds, ring_out)
                return
        self._take_message(self._connect(call))

    def _stop_ringing(self) -> Call:
        with self._ring_lock:
            if self._ring is None or not self.ringing:
                raise CallStateError(f"{self.address} is not ringing")
            (call, timer), self._ring = self._ring, None
            timer.cancel()
            return call

    def _connect(self, call: Call) -> Call:
        self.call = call
        call.connect({})
        return call

    def _take_message(self, call: Call) -> None:
        """Listen without pressing anything, until the application hangs up or the recording is full."""
        seconds = 0.0
        while call.timeout_at is not None:
            # At least a second a round, so that the recording fills even under a clock that races ahead.
            seconds += max(1.0, call.timeout_at - self._exchange.clock())
            if seconds > VOICEMAIL_SECONDS:
                break
            call.wait()
        call.hang_up()
        self.voicemails.append(" ".join(call.heard))
