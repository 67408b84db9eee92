"""What became of a text or a ring, whether we learn it from the send, from a callback, or from a lease running out.

An outbox row is guarded by its player's lock, so it is read again once that is held.
"""

import logging
from functools import partial

from sqlmodel import Session

from perudo.dialogue.delivery import Delivery
from perudo.dialogue.mailbox import Channel, Contents
from perudo.dialogue.replies import Limit
from perudo.dialogue.urgency import Urgency
from perudo.service import addresses, outages
from perudo.service.context import Service
from perudo.service.gateway import LEASE, Receipt, Verdict
from perudo.service.money import prices
from perudo.service.play import consent
from perudo.service.transaction import Transaction, transact
from perudo.store import faults, outbox, players
from perudo.store.outbox import Sent, Status
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.tables.commands import KeepUntil, StepAway
from perudo.tables.events import Absence

log = logging.getLogger(__name__)

CALLBACK_WAIT = 3
"""Seconds to wait after a send with no clear answer, since a callback may still show that it went out."""

COPY_WAITS = (0, 10, 100, 1000)
"""Seconds before each further copy of such a send. A restart, or a success with any phone, ends the wait."""

MOST_BOUNCES = 2
DAILY_RECHECK = 15 * 60  # the daily cap lifts bit by bit

_RETRY_AFTER = {Verdict.BOUNCED: 10, Verdict.LOOP_GUARD: 31}  # seconds; `outages` paces the other failures
_STATUS = {Verdict.UNKNOWN: Status.SENDING, Verdict.ACCEPTED: Status.ACCEPTED, Verdict.DELIVERED: Status.DELIVERED}


def lease(tx: Transaction, player: Player, contents: Contents, size: int) -> int:
    """Record a send that is about to happen, and return its id. `size` is in billed units, and 0 for a ring."""
    sent = Sent(player.id, player.table_id, tx.now, contents, size, ring=not size, lease_until=tx.now + LEASE)
    tx.delivery(player).sending(contents, _channel(sent), tx.now + LEASE)
    outages.sending(tx, outages.route_to(player.address, sent.ring))
    return outbox.add(tx.db, sent)


def settle(service: Service, row: int, receipt: Receipt, by_callback: bool = False) -> None:
    """Record what became of a send. Receipts come in any order, so one that is no step forward is dropped."""
    status = _STATUS.get(receipt.verdict, Status.FAILED)

    def look(db: Session) -> tuple[Sent | None, bool]:
        """Read the send, unless this receipt is no news of it, and whether its route is failing."""
        sent = outbox.get(db, row)
        if sent is None or not _is_news(sent, status) or (by_callback and not _is_about(receipt, sent)):
            return None, False
        return sent, faults.get(db, outages.route_to(sent.address, sent.ring)) is not None

    found, route_failing = service.database.read(look)
    if found is None:
        return

    def without_the_table(db: Session) -> Player | None:
        """Record a success under the player's lock alone, as most receipts can be. None if it needs more."""
        player, sent = players.lock(db, found.player_id), outbox.get(db, row)
        if not (player and sent and _concerns_no_table(sent, status)):
            return None
        if _is_news(sent, status):
            _record(Delivery(player, None, service.clock()), sent, receipt, status)
            players.save(db, [player])
            outbox.save(db, sent)
        return player

    def with_the_table(tx: Transaction) -> None:
        player, sent = tx.player(found.player_id), outbox.get(tx.db, row)
        if player and sent and _is_news(sent, status):
            _settle(tx, player, sent, receipt, status)
            outbox.save(tx.db, sent)

    if receipt.verdict is not Verdict.UNKNOWN and (route_failing or status is Status.FAILED):
        outages.report(service, outages.route_to(found.address, found.ring), found.at, receipt, by_callback)
    player = service.database.write(without_the_table) if _concerns_no_table(found, status) else None
    if player is None:
        transact(service, with_the_table)
    elif player.queue.urgency != Urgency.NONE:
        service.texts_due.set()


def expire_leases(service: Service) -> int:
    """Close the sends that were never heard of, and return how many. They stay charged, since they may have gone."""

    def step(tx: Transaction, found: Sent) -> None:
        player, sent = tx.player(found.player_id), outbox.get(tx.db, found.id)
        if sent is None or sent.lease_until is None:
            return
        sent.status, sent.lease_until = Status.UNKNOWN, None
        outbox.save(tx.db, sent)
        if player and sent.contents.awaited and not sent.ring:
            _send_copy(tx, player, sent)

    rows = service.database.read(lambda db: outbox.expired(db, service.clock()))
    for row in rows:
        found = service.database.read(partial(outbox.get, row_id=row))
        if found and found.lease_until:
            if not found.ring:  # no callback settles a ring, so its silence says nothing
                outages.report(
                    service, outages.route_to(found.address), found.at, Receipt(Verdict.UNKNOWN, found.error)
                )
            transact(service, partial(step, found=found))
    return len(rows)


def pause(tx: Transaction, player: Player, need: int, limit: Limit) -> None:
    """Keep the game, and hold what the player is owed, until a limit that everyone shares has lifted."""
    if stored := tx.table(player.table_id):
        until = prices.next_month(tx.now) if limit is Limit.MONTH else tx.now + DAILY_RECHECK
        delivery = tx.delivery(player)
        delivery.take_back_prompt()
        delivery.hold(need, until)
        if stored.table.mover:
            tx.apply(stored, KeepUntil(until, stored.table.seat_of(player.id).id))


def give_up(tx: Transaction, player: Player) -> None:
    """Mark a phone that cannot be written to as away, so that it does not hold up its table."""
    tx.delivery(player).drop_replies()
    if seated := tx.seat(player):
        tx.apply(seated.stored, StepAway(seated.seat.id, Absence.UNREACHABLE))


def _is_news(sent: Sent, status: Status) -> bool:
    """Whether a receipt with this status moves the send forward, or ends its lease."""
    return sent.status < Status.DELIVERED and (status > sent.status or sent.lease_until is not None)


def _is_about(callback: Receipt, sent: Sent) -> bool:
    """Whether a callback is for this send. A restored database gives out its ids again, so the id is not enough."""
    if sent.sid:
        return callback.sid == sent.sid
    return not sent.ring and callback.to in (sent.address, None)


def _concerns_no_table(sent: Sent, status: Status) -> bool:
    """Whether this is a success that starts no turn's timer."""
    starts_timer = sent.contents.turn and sent.status < Status.ACCEPTED
    return status in (Status.ACCEPTED, Status.DELIVERED) and not starts_timer


def _record(delivery: Delivery, sent: Sent, receipt: Receipt, status: Status, same_table: bool = False) -> None:
    """Move the send on to this status, and free its phone for the next."""
    waiting = delivery.now + CALLBACK_WAIT if receipt.verdict is Verdict.UNKNOWN else None
    delivery.released(sent.lease_until, waiting or 0)
    sent.status, sent.error, sent.sid, sent.lease_until = status, receipt.error, receipt.sid or sent.sid, waiting
    if status in (Status.ACCEPTED, Status.DELIVERED):
        delivery.arrived(sent.contents, same_table, delivered=status is Status.DELIVERED)


def _settle(tx: Transaction, player: Player, sent: Sent, receipt: Receipt, status: Status) -> None:
    """Record a receipt. If the send failed, give back what was not billed and deal with the failure."""
    verdict, already_resent = receipt.verdict, sent.status == Status.UNKNOWN
    delivery = tx.delivery(player)
    _record(delivery, sent, receipt, status, same_table=sent.table_id == player.table_id)
    if status is not Status.FAILED:
        return
    if not receipt.billed:
        if sent.segments and player.address:  # once that is erased, the price is not known
            tx.ledger.charge(Charge.TEXT_OUT, -sent.segments, player)
        sent.segments = 0
    log.warning("A send to %s failed with error %s", addresses.mask(player.address or ""), receipt.error)
    if not already_resent or verdict is Verdict.OPTED_OUT:
        _fail(tx, player, sent, verdict)


def _fail(tx: Transaction, player: Player, sent: Sent, verdict: Verdict) -> None:
    """Deal with a failed send: opt the player out, try again, or give up on their phone."""
    delivery = tx.delivery(player)
    if verdict is Verdict.BOUNCED:
        delivery.bounced()
    hopeless = verdict is Verdict.UNREACHABLE or (verdict is Verdict.BOUNCED and player.mailbox.bounces >= MOST_BOUNCES)
    if verdict is Verdict.OPTED_OUT:
        consent.opt_out(tx, player)
    elif not hopeless:
        _retry(tx, player, sent, verdict)
    elif not sent.ring and delivery.channel is not Channel.CALL:
        delivery.lost(sent.contents, Channel.TEXT, same_table=sent.table_id == player.table_id)
        delivery.dequeue()
        give_up(tx, player)


def _retry(tx: Transaction, player: Player, sent: Sent, verdict: Verdict) -> None:
    """Owe the player again what a send carried, and queue them for another try."""
    if player.address is None or player.usage.barred:
        return
    if sent.ring:
        player.profile.unanswered = max(0, player.profile.unanswered - 1)
        player.usage.rings.add(prices.day(tx.now), -1)
    delivery = tx.delivery(player)
    delivery.lost(sent.contents, _channel(sent), same_table=sent.table_id == player.table_id)
    delivery.retry(sent.contents, _RETRY_AFTER.get(verdict, outages.FIRST_WAIT))


def _send_copy(tx: Transaction, player: Player, sent: Sent) -> None:
    """Send a text of unknown fate again, a few times at most. No timer runs until one is known to have gone.

    A table is waiting on a prompt, so one more copy of that is kept until the outage ends.
    """
    delivery = tx.delivery(player)
    waits = (*COPY_WAITS, outages.GAMES_KEPT) if sent.contents.turn else COPY_WAITS
    if (copies := delivery.count_unconfirmed()) < len(waits):
        _retry(tx, player, sent, Verdict.UNKNOWN)
        delivery.hold(player.queue.urgency, tx.now + waits[copies])


def _channel(sent: Sent) -> Channel:
    return Channel.RING if sent.ring else Channel.TEXT
