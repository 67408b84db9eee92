"""Limits on how often a client may try something. Each process counts for itself, so no address is stored."""

import ipaddress
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from flask import g, request

from perudo.dialogue.page_refusals import PageRefusal
from perudo.engine.refusal import Refused
from perudo.service.context import Service

WINDOW = 10 * 60
_EVERYONE = "everyone"


class RateLimit(NamedTuple):
    """How many uses each client may have in any `WINDOW`, and all of them together, if that is limited too."""

    what: str
    each: int
    in_all: int | None
    refusal: PageRefusal


# Under 1% of guesses find a table. A router with 64 friends behind it is one client.
WRONG_CODES = RateLimit("wrong codes", 30, 200, PageRefusal.TOO_MANY_CODES)
NEW_GUESTS = RateLimit("new guests", 100, 500, PageRefusal.TOO_MANY_GUESTS)
# Counted apart, so that no flood of strangers shuts out someone who has a table's link.
INVITED_GUESTS = RateLimit("invited guests", 200, None, PageRefusal.TOO_MANY_GUESTS)
CLAIMS = RateLimit("claims", 100, None, PageRefusal.TOO_FAST)
# These two are by browser. Moves are not counted, since they come no faster than turns.
ENTRIES = RateLimit("entries", 60, None, PageRefusal.TOO_FAST)
TAPS = RateLimit("taps", 600, None, PageRefusal.TOO_FAST)
TELEVISION_TABLES = RateLimit("televisions' tables", 10, None, PageRefusal.TOO_FAST)
WRONG_PASSWORDS = RateLimit("wrong passwords", 10, None, PageRefusal.TOO_FAST)


class RateLimiter:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._swept_at = 0.0
        self._uses: dict[tuple[str, str], list[float]] = {}  # their times, by limit and client

    def take(self, limit: RateLimit, client: str) -> None:
        """Count one use, or raise `Refused` if the limit is reached."""
        with self._lock:
            now = self._clock()
            if abs(now - self._swept_at) >= WINDOW:
                self._uses = {key: times for key in self._uses if (times := self._recent(key, now))}
                self._swept_at = now
            uses = {key: (self._recent(key, now), most) for key, most in _counted_under(limit, client).items()}
            if any(len(times) >= most for times, most in uses.values()):
                raise Refused(limit.refusal)
            self._uses |= {key: [*times, now] for key, (times, _) in uses.items()}

    def give_back(self, limit: RateLimit, client: str) -> None:
        """Undo `take`. A use is counted before its outcome is known, or many requests at once would all pass."""
        with self._lock:
            for key in _counted_under(limit, client):
                del self._uses.get(key, [])[-1:]

    @contextmanager
    def counting_success(self, limit: RateLimit, client: str) -> Iterator[None]:
        """Count one use, and give it back if the block raises."""
        self.take(limit, client)
        try:
            yield
        except Exception:
            self.give_back(limit, client)
            raise

    def _recent(self, key: tuple[str, str], now: float) -> list[float]:
        return [at for at in self._uses.get(key, []) if abs(now - at) < WINDOW]


def _counted_under(limit: RateLimit, client: str) -> dict[tuple[str, str], int]:
    """The counts that one use adds to, with the most that each may reach."""
    own = {(limit.what, client): limit.each}
    return own | {(limit.what, _EVERYONE): limit.in_all} if limit.in_all else own


def client(service: Service) -> str:
    """Who is asking: their address or, at a party, their browser, since a tunnel gives all its friends one address."""
    return str(g.secret) if service.party else client_address()


def client_address() -> str:
    """Who is asking: an IPv4 address, or an IPv6 client's /64, in which it can choose any address."""
    try:
        address = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
