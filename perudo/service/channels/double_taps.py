"""A form that arrives again within a few seconds is a double tap or a browser's retry, and is carried out once."""

from perudo.service.transaction import Transaction
from perudo.store.players import Player

SECONDS = 10


def is_repeat(tx: Transaction, player: Player, form: str) -> bool:
    """Whether this is the digest of the form that they have only just sent."""
    profile = player.profile
    return bool(form) and form == profile.last_form and abs(tx.now - profile.last_form_at) < SECONDS


def note(tx: Transaction, player: Player, form: str) -> None:
    """Remember a form that has been carried out."""
    player.profile.last_form, player.profile.last_form_at = form, tx.now
