"""Chooses who is written to next, and words their text at that moment.

Taking the next send is one transaction: it stores what the text carries and moves the player's cursor. The send
happens outside any transaction, and `receipts` writes back what became of it.
"""

import logging
from functools import partial

from sqlmodel import Session

from perudo.dialogue.mailbox import Channel
from perudo.dialogue.replies import Note
from perudo.language.catalogue import speaking
from perudo.service import outages
from perudo.service.context import Service
from perudo.service.delivery import receipts, rings, texting
from perudo.service.gateway import OutgoingPull, OutgoingRing, OutgoingText, Verdict
from perudo.service.isolation import RETRY_AFTER, isolated
from perudo.service.play import erasure
from perudo.service.transaction import Transaction, transact
from perudo.store import numbers, players
from perudo.store.players import Player
from perudo.tables.deadlines import waking_time

log = logging.getLogger(__name__)

Outgoing = OutgoingText | OutgoingRing | OutgoingPull


def take_next(service: Service) -> Outgoing | None:
    """Take the most urgent thing to send, if the number is free. An idle look only reads."""

    def first_due(db: Session) -> int | None:
        now = service.clock()
        player_id = players.next_in_queue(db, now)
        if player_id and numbers.free_at(db) > now:
            return players.next_in_queue(db, now, number_free=False)
        return player_id

    while player_id := service.database.read(first_due):
        with isolated(f"Player {player_id} could not be written to", then=partial(_postpone, service, player_id)):
            if outgoing := transact(service, _take_next):
                return outgoing
    return None


def send(service: Service, outgoing: Outgoing) -> None:
    """Hand one thing to Twilio, and record its answer."""
    gateway = service.gateway
    if isinstance(outgoing, OutgoingPull):
        if (receipt := gateway.pull(outgoing)).verdict is not Verdict.ACCEPTED:
            log.warning("A call could not be updated (error %s), so it stays to its time limit", receipt.error)
        return
    receipt = gateway.text(outgoing) if isinstance(outgoing, OutgoingText) else gateway.ring(outgoing)
    receipts.settle(service, outgoing.id, receipt)


def _postpone(service: Service, player_id: int) -> None:
    """Put a player off for a while, or their broken text would stay at the head of the queue."""
    service.database.write(lambda db: players.postpone(db, player_id, service.clock() + RETRY_AFTER))


def _take_next(tx: Transaction) -> Outgoing | None:
    free_at = numbers.lock(tx.db)
    tx.now = tx.service.clock()  # the wait for the lock must not count towards the pace
    player_id = players.next_in_queue(tx.db, tx.now, number_free=free_at <= tx.now)
    if player_id is None or (player := tx.player(player_id)) is None:
        return None
    return _prepare(tx, player)


def _prepare(tx: Transaction, player: Player) -> Outgoing | None:
    """Take a player out of the queue, and prepare what they are due. If that must wait, they are put back."""
    delivery = tx.delivery(player)
    if stay := delivery.take_pull():  # they keep their place in the queue, for whatever else is due
        return OutgoingPull(stay.call, stay.step, stay.language)
    need = delivery.dequeue()
    if Note.OPTED_OUT in player.mailbox.replies:
        with speaking(tx.language(player)):
            return texting.confirm_opt_out(tx, player)

    # An erased player's address is kept only to send them their farewell, so it is erased again either way.
    farewell = player.mailbox.replies == [Note.ERASED]
    if player.mailbox.muted and farewell:
        erasure.erase(tx, player)
    if player.address is None or player.mailbox.muted:
        return None
    if not delivery.asked_for() and (morning := _morning(tx, player)) > tx.now:
        delivery.hold(need, morning)
        return None

    by_text = player.profile.texts and not (player.usage.barred or delivery.pin_ring_due())
    outage = outages.wait_for(tx, player, outages.route_to(player.address)) if by_text else 0
    with speaking(tx.language(player)):
        outgoing: Outgoing | None = texting.prepare(tx, player, need) if by_text and not outage else None
    if farewell:
        erasure.erase(tx, player)
        return outgoing

    if delivery.channel is Channel.CALL:
        if not (player.profile.texts and player.mailbox.replies):
            delivery.hold(need, player.queue.on_call_until)  # a hang-up may never be reported
    elif outgoing is None:
        outgoing = rings.prepare(tx, player)
    if outage:
        delivery.hold(need, outage)
    return outgoing


def _morning(tx: Transaction, player: Player) -> float:
    """When this player may next be disturbed, which is now unless it is night in their slow game."""
    seated = tx.seat(player)
    return waking_time(seated.table, seated.seat, tx.now) if seated else tx.now
