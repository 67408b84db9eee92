"""Telling whether two processes use the same database, without writing to it or showing what it holds."""

from dataclasses import dataclass

from perudo.service.context import Service
from perudo.service.operator.housekeeping import DEAD_AFTER
from perudo.store import numbers


@dataclass(frozen=True, slots=True)
class Fingerprint:
    """What identifies a database: a `proof` made with its salt, and its heartbeat, which in a copy falls behind."""

    proof: str
    heartbeat: float

    def matches(self, other: "Fingerprint") -> bool:
        return self.proof == other.proof and abs(self.heartbeat - other.heartbeat) <= DEAD_AFTER


def take(service: Service, challenge: str) -> Fingerprint:
    """Answer a challenge with this database's fingerprint."""
    # The prefix keeps a challenge from asking for the hash of a phone number.
    return Fingerprint(service.key_for(f"challenge:{challenge}"), service.database.read(numbers.heartbeat))
