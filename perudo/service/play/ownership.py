"""Doubt about whose phone this is. Its PIN and rings may have been set by an earlier owner, or by a forged call."""

from perudo.dialogue.replies import Note
from perudo.players.pin import Pin
from perudo.service.transaction import Transaction
from perudo.store.players import Player
from perudo.tables.deadlines import DAY

NEW_OWNER_AFTER = 45 * DAY
"""Seconds of silence after which a carrier may have given a number to someone else."""


def long_silent(tx: Transaction, player: Player) -> bool:
    return player.address is not None and tx.now - player.seen_at >= NEW_OWNER_AFTER


def heard_from(tx: Transaction, player: Player) -> None:
    """Unmute a phone that writes or calls, and void its PIN and rings if it has been silent for long.

    A number's next owner must inherit neither.
    """
    if player.mailbox.muted:
        tx.delivery(player).unmute()
    if long_silent(tx, player) and not player.profile.lapsed:
        _void_call_settings(player)
        player.profile.lapsed = True


def notice_of_silence(player: Player) -> list[Note]:
    """Return, once, the notice that a long silence voided their PIN and rings. Only a proven holder may get it."""
    lapsed, player.profile.lapsed = player.profile.lapsed, False
    return [Note.LONG_SILENT] if lapsed else []


def first_text(player: Player) -> list[Note]:
    """At a phone's first text, void any PIN or rings that were set by voice, and return the notices of that.

    Whoever set them may have forged the number, and its owner is writing now.
    """
    profile = player.profile
    if profile.texts:
        return []
    voided = {Note.RINGS_VOIDED: profile.ring, Note.PIN_VOIDED: profile.pin.hashed}
    _void_call_settings(player)
    return [note for note, was_set in voided.items() if was_set]


def _void_call_settings(player: Player) -> None:
    player.profile.pin, player.profile.ring = Pin(), False
