"""The tables that a television shows: opening one, coming back to one, listing others, and answering their claims."""

from collections.abc import Sequence
from functools import partial

from sqlmodel import Session

from perudo.clubs.tournament import Stage
from perudo.service.channels import board
from perudo.service.channels.board import Snapshot
from perudo.service.context import Service
from perudo.service.play import finding, handing_over
from perudo.service.transaction import Transaction, transact
from perudo.store import tables
from perudo.tables import evenings, people
from perudo.tables.commands import Adjourn, Close, OpenHall
from perudo.tables.events import Exit
from perudo.tables.table import Phase
from perudo.tables.view import TableView, view_of

MOST_EMPTY = 40  # anyone can ask for one, and each takes a code
# Seconds before an empty table may be closed to make room. No address may open over a quarter of them in this time.
KEPT_EMPTY = 10 * 60
MOST_LISTED = 12


def open_table(service: Service, tournament: bool) -> str | None:
    """Open a table that the first to sit will host, and return its token. None while too many stand empty."""

    def step(tx: Transaction) -> str | None:
        empty = tables.never_used(tx.db)
        if len(empty) >= MOST_EMPTY:
            oldest = tx.table(empty[0])
            if oldest is None or oldest.table.seats or tx.now < oldest.table.active_at + KEPT_EMPTY:
                return None
            tx.apply(oldest, Close(Exit.STAYED_OUT))
        stored = finding.new_table(tx)
        if tournament:
            tx.apply(stored, OpenHall())
        return stored.table.token

    return transact(service, step)


def resume(service: Service, shown: Sequence[str]) -> Snapshot | None:
    """Find the table that a television showed last or, if that has closed, the last club that it showed.

    If its evening is over it is made a lobby again, unless it has phones on a public server, which may play slowly.
    """
    for age, token in enumerate(filter(str.isalnum, shown)):
        stored = service.database.read(partial(tables.get_by_token, token=token))
        if stored is None or stored.table.phase is Phase.CLOSED or (age > 0 and not stored.table.club):
            continue
        table = stored.table
        if evenings.is_over(table, service.clock()) and (service.party or not table.has_phones):
            if table.tournament_over:
                continue
            transact(service, partial(Transaction.apply_at, table_id=stored.id, command=Adjourn()))
        return board.snapshot(service, token)
    return None


def would_be_missed(view: TableView) -> bool:
    """Whether a television should still offer this table: it is a club, or has people who have not finished."""
    finished = view.tournament and view.tournament.stage is Stage.OVER
    return view.phase is not Phase.CLOSED and bool(view.club or (view.seats and not finished))


def on_offer(service: Service, shown: Sequence[str]) -> list[TableView]:
    """List the tables that a television can turn to: those that it has shown and, at a party, any other."""

    def read(db: Session) -> list[TableView]:
        tokens = dict.fromkeys([*filter(str.isalnum, shown), *(tables.open_tokens(db) if service.party else [])])
        found = (tables.get_by_token(db, token) for token in tokens)
        return [view_of(stored.table, None) for stored in found if stored and not stored.table.fixture]

    return list(filter(would_be_missed, service.database.read(read)))[:MOST_LISTED]


def claims(service: Service) -> dict[int, tuple[str, str]]:
    """List the claims at all of a party's tables: for each claimant, the name that they give and the table's code."""

    def read(db: Session) -> dict[int, tuple[str, str]]:
        found = (stored.table for token in tables.open_tokens(db) if (stored := tables.get_by_token(db, token)))
        return {
            claim.claimant: (people.known(table)[claim.player], table.code) for table in found for claim in table.claims
        }

    return service.database.read(read) if service.party else {}


def answer_claim(service: Service, claimant_id: int, agreed: bool) -> None:
    """Agree to this claimant's claim, or refuse it, if it still waits. Raises `Refused` if it must wait a round."""

    def step(tx: Transaction) -> None:
        claimant = tx.player(claimant_id)
        if claimant and (stored := tx.table(claimant.profile.claiming)):
            for claim in stored.table.claims:
                if claim.claimant == claimant_id:
                    handing_over.carry_out_answer(tx, stored, claim, agreed)

    transact(service, step)
