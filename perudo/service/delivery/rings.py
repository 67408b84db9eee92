"""Ringing a player: with a new PIN or, if they asked, for a turn, a result or their club's gathering."""

from perudo.dialogue.mailbox import Contents
from perudo.dialogue.replies import Limit, Note
from perudo.dialogue.urgency import Urgency
from perudo.service import addresses, outages
from perudo.service.delivery import receipts
from perudo.service.gateway import OutgoingRing
from perudo.service.money import limits, prices
from perudo.service.play import ownership
from perudo.service.transaction import Transaction
from perudo.store.faults import Route
from perudo.store.players import Player


def prepare(tx: Transaction, player: Player) -> OutgoingRing | None:
    """Record the ring that this player is due, and return it. None if they are due none, or it cannot be placed.

    A caller who takes no texts has no better prompt coming, so their turn's timer starts either way.
    """
    delivery, profile = tx.delivery(player), player.profile
    stored, new_pin = tx.table(player.table_id), delivery.pin_ring_due()
    known = max(player.mailbox.cursor, player.mailbox.spoken)
    result = bool(stored and profile.ring and delivery.result_ring_due(tx.events_after(stored, known)))
    ring_until = player.mailbox.ring_until if delivery.gathering_ring_due() else 0
    if not (new_pin or result or ring_until or delivery.turn) or player.queue.ready_at > tx.now:
        return None
    if limits.budget(tx.ledger, player.address).reached:
        receipts.pause(tx, player, Urgency.PROMPT, Limit.MONTH)
        return None
    wanted = new_pin or result or ring_until or delivery.ring_due()
    if wanted and (outage := outages.wait_for(tx, player, Route.RINGS)):
        delivery.hold(Urgency.PROMPT, outage)
        return None
    delivery.ring_settled(stored.last_event if stored else 0)
    if not profile.texts:
        delivery.count_as_told()
    if not wanted or not may_ring(tx, player, new_pin):
        return None
    profile.unanswered += 1  # until a key is pressed, since we may never hear that nobody picked up
    player.usage.rings.add(prices.day(tx.now))
    cursor = player.mailbox.cursor
    contents = Contents(cursor, cursor, delivery.turn, replies=(Note.PIN,) if new_pin else (), ring_until=ring_until)
    return OutgoingRing(receipts.lease(tx, player, contents, size=0), addresses.to_dial(player.address or ""), new_pin)


def out_of_rings(tx: Transaction, player: Player) -> bool:
    return 0 < tx.settings.rings_per_day <= player.usage.rings.during(prices.day(tx.now))


def may_ring(tx: Transaction, player: Player, new_pin: bool) -> bool:
    """Whether we may ring this player now, given their consent, their missed rings and the limits."""
    # Two missed rings stop turn rings until the player is heard from. A lost PIN may be asked for again another day.
    fresh_day = not player.usage.rings.during(prices.day(tx.now))
    ignored = player.profile.ignores_rings and not (new_pin and fresh_day)
    if (
        ignored
        or out_of_rings(tx, player)
        or player.usage.barred
        or (ownership.long_silent(tx, player) and not new_pin)
    ):
        return False
    return limits.may_call(tx.ledger, player, proven=True)
