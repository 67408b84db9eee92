"""Making and withdrawing a claim. `handing_over` carries out one that is agreed."""

from collections.abc import Iterator

from sqlmodel import Session

from perudo.engine.refusal import Refused
from perudo.service.transaction import Transaction
from perudo.store import players, tables
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables import claims
from perudo.tables.claims import Unclaimable
from perudo.tables.commands import DropClaim, MakeClaim
from perudo.tables.deadlines import CLAIM_WAITS
from perudo.tables.table import Claim, Table


def check(tx: Transaction, stored: StoredTable, player_id: int, claimant: Player | None) -> None:
    """Raise `Refused` unless this person, whom the table knows, can be claimed there now."""
    table = stored.table
    if (owner := tx.player(player_id)) is None:
        raise Refused(Unclaimable.NOBODY_OF_THAT_NAME)
    if not owner.profile.guest:
        raise Refused(Unclaimable.A_PHONE_HAS_IT)
    claimant_id = claimant and claimant.id
    if not (tx.service.party or any(each.id != claimant_id for each in able_witnesses(tx.db, table, player_id))):
        raise Refused(Unclaimable.NOBODY_TO_AGREE)
    # One at a time, or a second claimant could slip in while a friend was agreeing to the first.
    if any(claim.player == player_id and claim.claimant != claimant_id for claim in table.claims):
        raise Refused(Unclaimable.ALREADY_ASKED)
    if seated := tx.seat(owner):
        claims.check_new_deal(seated.table, seated.seat.id)


def able_witnesses(db: Session, table: Table, player_id: int) -> Iterator[Player]:
    """Yield the witnesses who have a way to agree, which takes a page or a text. A keypad has none."""
    for witness in filter(None, (players.get(db, each) for each in claims.witnesses(table, player_id))):
        if witness.profile.guest or witness.profile.texts or witness.profile.texts_suspended:
            yield witness


def make(tx: Transaction, stored: StoredTable, player_id: int, claimant: Player) -> None:
    withdraw(tx, claimant)
    claimant.profile.claiming = stored.id
    _apply(tx, stored, MakeClaim(Claim(claimant.id, player_id, tx.now + CLAIM_WAITS)))


def withdraw(tx: Transaction, claimant: Player) -> None:
    """Drop any claim that this guest has made."""
    if stored := tx.table(claimant.profile.claiming):
        for claim in stored.table.claims:
            if claim.claimant == claimant.id:
                drop(tx, stored, claim.player)
    claimant.profile.claiming = None


def drop(tx: Transaction, stored: StoredTable, player_id: int) -> None:
    """Drop any claim on this player."""
    _apply(tx, stored, DropClaim(player_id))


def _apply(tx: Transaction, stored: StoredTable, command: MakeClaim | DropClaim) -> None:
    """Change a table's claims. If it is a hall, wake its heats' pages too, since they show them."""
    tx.apply(stored, command)
    for heat in stored.table.tournament.heats if stored.table.tournament else ():
        if not heat.dismissed and tx.table(heat.table):
            tables.wake_pages(tx.db, heat.table)
