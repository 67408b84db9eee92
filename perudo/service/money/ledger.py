"""The charges that one transaction makes, written together as it ends."""

from collections import Counter
from functools import cached_property

from sqlmodel import Session

from perudo.service import addresses
from perudo.service.money import prices
from perudo.settings import Settings
from perudo.store import outbox, spend
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.tables.deadlines import DAY


class Ledger:
    """Collects a transaction's charges, and reads once what had been spent before it."""

    def __init__(self, db: Session, settings: Settings, now: float) -> None:
        self.db, self.settings, self.now = db, settings, now
        self._units: Counter[Charge] = Counter()
        self._micros: Counter[Charge] = Counter()

    @cached_property
    def month_micros(self) -> int:
        """What the month had cost before this transaction, or 0 if there is no budget to hold it to."""
        return spend.micros_since(self.db, prices.month_start(self.now)) if self.settings.monthly_budget else 0

    @cached_property
    def day_segments(self) -> int:
        return outbox.segments_since(self.db, self.now - DAY) if self.settings.daily_segments else 0

    def charge(self, kind: Charge, units: int, payer: Player | None = None, address: str | None = None) -> int:
        """Count some units, add them to the payer's share if there is one, and return their cost.

        They are priced for `address`, or else for the payer's. Negative units give back an earlier charge.
        """
        address = address or (payer.address if payer else None)
        each = prices.for_phone(self.settings, address)
        micros: int = units * (each.text_in if kind is Charge.TEXT_IGNORED else getattr(each, kind))
        if kind in (Charge.TEXT_OUT, Charge.TEXT_IN) and addresses.on_whatsapp(address):
            kind = Charge.WHATSAPP
        self._units[kind] += units
        self._micros[kind] += micros
        if payer:
            payer.usage.spent.add(prices.month_start(self.now), micros)
            if kind is Charge.TEXT_OUT:
                payer.usage.segments.add(prices.day(self.now), units)
        return micros

    def save(self) -> None:
        for kind, units in sorted(self._units.items()):
            spend.add(self.db, prices.day(self.now), kind, units, self._micros[kind])
