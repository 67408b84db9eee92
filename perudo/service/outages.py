"""Outages: failing sends that are the fault of the account, Twilio or the network, and not of any one phone.

Each route has at most one, shared by every player. Anything new for a player is still tried once. Those whose try has
failed wait, while one of their sends goes now and then as a probe. A success or a restart ends the outage, and
everyone's wait with it.
"""

from sqlmodel import Session

from perudo.service import addresses
from perudo.service.context import Service
from perudo.service.gateway import LEASE, Receipt, Verdict
from perudo.service.transaction import Transaction
from perudo.store import faults, numbers, outbox, players
from perudo.store.faults import Route
from perudo.store.players import Player
from perudo.store.rows import FaultRow
from perudo.tables.commands import KeepUntil
from perudo.tables.deadlines import DAY

NO_PLAYERS_FAULT = (Verdict.BUSY, Verdict.UNKNOWN, Verdict.ACCOUNT)

FIRST_WAIT, SHORT_WAIT, LONGEST_WAIT = 0.25, 30, 55 * 60  # between probes
SHORT_OUTAGE = 75 * 60
REPORTED_AFTER = 30  # seconds
REPLIES_KEPT = DAY
GAMES_KEPT = 30 * DAY


def route_to(address: str | None, ring: bool = False) -> Route:
    if ring:
        return Route.RINGS
    return Route.WHATSAPP if addresses.on_whatsapp(address) else Route.TEXTS


def current(service: Service, db: Session) -> list[FaultRow]:
    """The outages that are worth reporting: the account's at once, and any other after a few seconds."""
    return [
        fault
        for fault in faults.every(db)
        if service.clock() - fault.since > REPORTED_AFTER
        or service.gateway.failure(fault.error).verdict is Verdict.ACCOUNT
    ]


def texts_failing(tx: Transaction) -> bool:
    return any(fault.route == Route.TEXTS for fault in current(tx.service, tx.db))


def wait_for(tx: Transaction, player: Player, route: Route) -> float:
    """The time of the probe that this player must wait for, or 0 if they may be sent to now.

    While they wait their game is kept open, and replies that have gone stale are dropped.
    """
    if not player.mailbox.retries or (fault := faults.get(tx.db, route)) is None:
        return 0
    if tx.now - max(fault.since, player.seen_at) > REPLIES_KEPT:
        tx.delivery(player).drop_replies()
    stored = tx.table(player.table_id)
    if stored and stored.table.mover and stored.table.kept_until < tx.now < fault.since + GAMES_KEPT:
        tx.apply(stored, KeepUntil(tx.now))
    return fault.retry_at if fault.retry_at > tx.now else 0


def sending(tx: Transaction, route: Route) -> None:
    """Count a send on a failing route as its probe, so that the next waits for the outcome."""
    if fault := faults.get(tx.db, route):
        fault.retry_at = tx.now + min(_wait(tx.now - fault.since), SHORT_WAIT)


def report(service: Service, route: Route, sent_at: float, receipt: Receipt, by_callback: bool = False) -> None:
    """Begin, prolong or end a route's outage. It takes its own transaction, to lock the number before any player."""

    def failed(db: Session) -> None:
        numbers.lock(db)
        now = service.clock()
        fault = faults.get(db, route) or FaultRow(route=route.value, since=now)
        fault.error, fault.by_callback = receipt.error, by_callback
        fault.retry_at = now + _wait(now - fault.since, receipt.billed)
        db.add(fault)

    def mended(db: Session) -> None:
        numbers.lock(db)
        fault = faults.get(db, route)
        if fault and sent_at >= fault.since and (receipt.verdict is Verdict.DELIVERED or not fault.by_callback):
            db.delete(fault)
            players.release_held(db)

    if receipt.verdict in NO_PLAYERS_FAULT:
        service.database.write(failed)
    elif receipt.verdict in (Verdict.ACCEPTED, Verdict.DELIVERED):
        service.database.write(mended)


def start_afresh(service: Service) -> None:
    """Try again all that waits, since a restart may have brought higher limits or mended credentials."""
    service.database.write(lambda db: end_waits(db, service.clock()))


def end_waits(db: Session, now: float) -> None:
    """End every outage and hold, and cut other waits to one lease, since another process may have sends in flight."""
    numbers.lock(db)
    faults.clear(db)
    players.release_held(db)
    players.cut_waits(db, now + LEASE)
    outbox.cut_leases(db, now + LEASE)


def _wait(age: float, billed: bool = False) -> float:
    """Seconds until the next probe of an outage this old.

    It doubles. It stays short through an outage of minutes, unless the probes cost money.
    """
    if billed:
        return min(max(age, SHORT_WAIT), LONGEST_WAIT)
    if age < SHORT_OUTAGE:
        return min(max(age, FIRST_WAIT), SHORT_WAIT)
    return min(age / 10, LONGEST_WAIT)
