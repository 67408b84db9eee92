"""Limits on what strangers can do at /play. Each process counts for itself, in memory, so no address is stored."""

import ipaddress
import threading
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from flask import request

from perudo.dialogue.page_refusals import PageRefusal
from perudo.engine.refusal import Refused

PERIOD = 10 * 60
EVERYONE = "everyone"


class Ration(NamedTuple):
    """How many one client may have in a period, and all of them together. `in_all` is None for no such limit."""

    what: str
    each: int
    in_all: int | None
    refusal: PageRefusal


# Under 1% of guesses find a table. A router with 64 friends behind it is one client.
WRONG_CODES = Ration("wrong codes", 30, 200, PageRefusal.TOO_MANY_CODES)
NEW_GUESTS = Ration("new guests", 100, 500, PageRefusal.TOO_MANY_GUESTS)
# Counted apart, so that no flood of strangers shuts out someone who has a table's link.
INVITED_GUESTS = Ration("invited guests", 200, None, PageRefusal.TOO_MANY_GUESTS)
CLAIMS = Ration("claims", 20, None, PageRefusal.TOO_FAST)
# These two are by browser. Moves are not counted, since they come no faster than turns.
ENTRIES = Ration("entries", 60, None, PageRefusal.TOO_FAST)
TAPS = Ration("taps", 600, None, PageRefusal.TOO_FAST)


class Rations:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._period = 0.0
        self._used: Counter[tuple[str, str]] = Counter()

    def take(self, ration: Ration, client: str) -> None:
        """Raises `Refused` if none is left."""
        own, shared = (ration.what, client), (ration.what, EVERYONE)
        with self._lock:
            if (period := self._clock() // PERIOD) != self._period:
                self._period, self._used = period, Counter()
            if self._used[own] >= ration.each or (ration.in_all and self._used[shared] >= ration.in_all):
                raise Refused(ration.refusal)
            self._used.update([own, shared])

    def give_back(self, ration: Ration, client: str) -> None:
        """A ration is taken before its use is known, or many requests at once would all pass."""
        with self._lock:
            for key in ((ration.what, client), (ration.what, EVERYONE)):
                self._used[key] = max(0, self._used[key] - 1)


def client_address() -> str:
    """An IPv6 client can choose any address in its /64."""
    try:
        address = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
