"""Which requests go wrong, and how: by a script for the next few, or by seeded chance for a share of them all."""

import random
import threading
from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal

from perudo.simulator.errors import RestError

Kind = Literal["send", "call", "update"]


@dataclass(frozen=True)
class Fault:
    """What goes wrong with one request. The default is nothing. See `Faults.next_send` for the fields."""

    status: int | None = None
    code: int | None = None
    drop: bool = False
    fails_with: int | None = None
    delay: float = 0.0
    overtake: bool = False

    def raise_refusal(self) -> None:
        if self.status or self.code:
            status = self.status or {20003: 401, 20429: 429, 20500: 500, 20503: 503}.get(self.code or 0, 400)
            raise RestError(self.code or 20000 + status, HTTPStatus(status).phrase, status)


class Faults:
    # Slots make a misspelt share an error instead of a run with no faults in it.
    __slots__ = (
        "_lock",
        "_random",
        "_script",
        "dropped",
        "failed_joins",
        "failed_updates",
        "latency",
        "lost_callbacks",
        "outage",
        "overtaking",
        "reordered_callbacks",
        "repeated_callbacks",
        "repeated_webhooks",
        "server_errors",
        "throttled",
        "unavailable",
        "undelivered",
        "undelivered_code",
    )

    def __init__(self, seed: int) -> None:
        self.outage = False  # the whole REST API answers 503, while webhooks still flow
        self.latency = 0.0  # real seconds before each REST request is looked at

        # Shares, from 0 to 1, of the texts and calls that the application creates.
        self.throttled = 0.0  # HTTP 429
        self.server_errors = 0.0  # HTTP 500
        self.unavailable = 0.0  # HTTP 503
        self.dropped = 0.0  # carried out, but never answered

        # Shares of its updates of calls, which get HTTP 500, and of its attempts to put a caller in a conference.
        self.failed_updates = 0.0
        self.failed_joins = 0.0

        # Shares of the texts that it sends.
        self.undelivered = 0.0
        self.undelivered_code = 30008
        self.overtaking = 0.0

        # Shares of what it receives.
        self.repeated_webhooks = 0.0
        self.repeated_callbacks = 0.0
        self.reordered_callbacks = 0.0
        self.lost_callbacks = 0.0

        self._random = random.Random(seed)
        self._script: list[tuple[Kind, str | None, Fault]] = []
        self._lock = threading.Lock()

    def next_send(
        self,
        status: int | None = None,
        *,
        code: int | None = None,
        drop: bool = False,
        fails_with: int | None = None,
        delay: float = 0.0,
        overtake: bool = False,
        to: str | None = None,
        times: int = 1,
    ) -> None:
        """Script the next valid text that the application sends, to anyone or `to` one address.

        status, code: refuse it with this HTTP status, this Twilio error code, or both.
        drop: accept it, then close the connection unanswered, which is all that a sender sees of a timeout.
        fails_with: accept it, never deliver it, and report this error code by status callback.
        delay: hold its last status callback for this many seconds on the clock.
        overtake: deliver its status callbacks before answering the request.
        """
        self._add("send", to, Fault(status, code, drop, fails_with, delay, overtake), times)

    def next_call(
        self,
        status: int | None = None,
        *,
        code: int | None = None,
        drop: bool = False,
        to: str | None = None,
        times: int = 1,
    ) -> None:
        """Script the next valid call that the application places, as `next_send` does a text."""
        self._add("call", to, Fault(status, code, drop), times)

    def next_update(self, status: int | None = None, *, delay: float = 0.0) -> None:
        """Script the next valid update of a call: refuse it, or carry it out only after `delay` seconds."""
        self._add("update", None, Fault(status, delay=delay), 1)

    def for_update(self) -> Fault:
        return self._scripted("update", "") or Fault(status=500 if self.happens(self.failed_updates) else None)

    def for_send(self, to: str) -> Fault:
        return self._scripted("send", to) or Fault(
            status=self._refusal(),
            drop=self.happens(self.dropped),
            fails_with=self.undelivered_code if self.happens(self.undelivered) else None,
            overtake=self.happens(self.overtaking),
        )

    def for_call(self, to: str) -> Fault:
        return self._scripted("call", to) or Fault(status=self._refusal(), drop=self.happens(self.dropped))

    def happens(self, share: float) -> bool:
        return share > 0 and self._random.random() < share

    def _refusal(self) -> int | None:
        # One draw for the three, so that their shares add up.
        draw = self._random.random()
        for status, share in ((429, self.throttled), (500, self.server_errors), (503, self.unavailable)):
            if draw < share:
                return status
            draw -= share
        return None

    def _add(self, kind: Kind, address: str | None, fault: Fault, times: int) -> None:
        with self._lock:
            self._script += [(kind, address, fault)] * times

    def _scripted(self, kind: Kind, address: str) -> Fault | None:
        with self._lock:
            for index, (scripted_kind, scripted_address, fault) in enumerate(self._script):
                if scripted_kind == kind and scripted_address in (None, address):
                    del self._script[index]
                    return fault
        return None
