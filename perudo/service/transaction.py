"""One transaction: running it, the one way that it changes a table, and saving it all at the end."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import TypeVar, cast

from sqlmodel import Session

from perudo.service import consequences
from perudo.service.context import Service
from perudo.service.locked import Locked
from perudo.service.money.ledger import Ledger
from perudo.store import players, tables
from perudo.store.tables import StoredTable
from perudo.tables.commands import Command
from perudo.tables.decide import decide
from perudo.tables.heats import commands_for_others

T = TypeVar("T")


class _Unlock(Exception):
    """Raised to undo a transaction that needs slow work done first."""

    def __init__(self, key: Hashable, work: Callable[[], object]) -> None:
        self.key, self.work = key, work


def transact(service: Service, step: Callable[["Transaction"], T]) -> T:
    """Run a step in one transaction, and save what it changed. It may be run more than once."""
    worked_out: dict[Hashable, object] = {}

    def attempt(db: Session) -> tuple[T, Transaction]:
        tx = Transaction(service, db, worked_out)
        result = step(tx)
        tx.save()
        return result, tx

    while True:
        try:
            result, tx = service.database.write(attempt)
            break
        except _Unlock as wanted:
            worked_out[wanted.key] = wanted.work()
    service.waiting_pages.committed(tx.tables.keys())
    service.texts_due.set()
    if any(stored.table.computer_due for stored in tx.tables.values()):
        service.computer_due.set()
    return result


class Transaction(Locked):
    """One transaction's locked tables and players, with the one way to change a table and the saving of it all."""

    def __init__(self, service: Service, db: Session, worked_out: Mapping[Hashable, object]) -> None:
        super().__init__(service, db)
        self._worked_out = worked_out

    def unlocked(self, key: Hashable, work: Callable[[], T]) -> T:
        """Return the result of slow work, which is done with no lock held.

        The first time, this undoes the transaction. `transact` then does the work, and runs the step again.
        """
        if key not in self._worked_out:
            raise _Unlock(key, work)
        return cast(T, self._worked_out[key])

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.db, self.settings, self.now)

    def apply(self, stored: StoredTable, command: Command) -> None:
        """Carry out a command at a table, with all that follows from it. Raises `Refused`, having changed nothing."""
        before, cursor = stored.table, stored.last_event
        stored.table, happened = decide(before, command, self.now)
        stored.unsaved += happened
        consequences.carry_out(self, stored, before, happened, cursor)
        for table_id, follow_up in commands_for_others(stored.id, before, stored.table, happened):
            self.apply_at(table_id, follow_up)

    def apply_at(self, table_id: int | None, command: Command) -> None:
        """Lock the table with this id and `apply` a command to it. Nothing happens if there is no such table."""
        if stored := self.table(table_id):
            self.apply(stored, command)

    def save(self) -> None:
        """Queue the players who have news, and write every table, player and charge that has changed."""
        self._report_to_delivery()
        for stored in self.tables.values():
            if stored.unsaved or stored.table != stored.saved:
                tables.save(self.db, stored, self.now)
        players.save(self.db, self._players.values())
        self.ledger.save()

    def _report_to_delivery(self) -> None:
        """Queue everyone who has news. This is also the one place where a turn's timer starts or stops."""
        with_news = {seat.player for stored in self.tables.values() if stored.unsaved for seat in stored.table.here}
        self._lock_players(filter(None, with_news))
        for player in self._players.values():
            if stored := self.table(player.table_id):
                delivery = self.delivery(player)
                delivery.table_moved(stored.unsaved)
                if command := delivery.timer():
                    self.apply(stored, command)
