"""Noting a text or a call that was turned away, and why, so that the operator can explain the silence."""

from perudo.service import addresses
from perudo.service.play.phones import Phone
from perudo.service.transaction import Transaction
from perudo.store import turned_away
from perudo.store.players import Player
from perudo.store.turned_away import Reason


def note(tx: Transaction, phone: Phone, player: Player | None, otherwise: Reason) -> None:
    """Record why a phone was turned away. `otherwise` is the reason if it is allowed, and not blocked or opted out."""
    region = addresses.region(phone.address)
    if player and player.usage.barred:
        reason = Reason.BLOCKED if player.usage.blocked else Reason.OPTED_OUT
    elif not addresses.allowed(phone.address, tx.settings.countries):
        reason = Reason.COUNTRY if region else Reason.KIND
    else:
        reason = otherwise
    turned_away.record(tx.db, phone.key, addresses.mask(phone.address), region, reason, tx.now)
