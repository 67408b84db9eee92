"""The PIN that opens a seat to a caller whom the carrier does not vouch for."""

import hmac
from dataclasses import dataclass

DIGITS = 4
TRIES = 5
LOCKOUT = 30 * 60


@dataclass(frozen=True, slots=True)
class Key:
    """The key with which one player's PINs are hashed.

    The database lacks it, since four digits fall to guessing under any public hash.
    """

    secret: str
    player: int

    def hash(self, pin: str) -> str:
        return self._digest(f"pin:{pin}").hex()

    def derive(self, occasion: str) -> str:
        """Derive a new PIN from an occasion, so that it can be said again without being stored."""
        return f"{int.from_bytes(self._digest(f'new:{occasion}')) % 10**DIGITS:0{DIGITS}}"

    def _digest(self, message: str) -> bytes:
        return hmac.digest(self.secret.encode(), f"{self.player}:{message}".encode(), "sha256")


@dataclass(slots=True)
class Pin:
    """A player's PIN, as a hash, with the wrong guesses made at it."""

    hashed: str | None = None
    failures: int = 0
    locked_until: float = 0

    def locked(self, now: float) -> bool:
        return now < self.locked_until

    def opens(self, guess: str, key: Key, now: float) -> bool:
        """Check a guess and count it. Tries belong to the player, so calling again brings no more of them."""
        if self.hashed is None or self.locked(now):
            return False
        if hmac.compare_digest(self.hashed, key.hash(guess)):
            self.failures = 0
            return True
        self.failures += 1
        if self.failures >= TRIES:
            self.failures, self.locked_until = 0, now + LOCKOUT
        return False
