"""Warns seated players on WhatsApp before their window closes: we may write only within a day of their last message."""

from functools import partial

from perudo.dialogue.replies import Note
from perudo.service.context import Service
from perudo.service.transaction import Transaction, transact
from perudo.store import players
from perudo.store.players import Player
from perudo.tables.deadlines import DAY, HOUR
from perudo.tables.table import Phase

WINDOW = DAY
NOTICE = HOUR  # so it comes at about the time of day at which they last wrote, and were awake
LOOK_SECONDS = 60


def warn_of_closing_windows(service: Service) -> None:
    for player in service.database.read(players.seated_on_whatsapp):
        if _due(player, service.clock()):
            transact(service, partial(_warn, player_id=player.id))


def _due(player: Player, now: float) -> bool:
    wrote_at = player.profile.wrote_at or player.seen_at
    return player.profile.window_warned_at < wrote_at and WINDOW - NOTICE <= now - wrote_at < WINDOW


def _warn(tx: Transaction, player_id: int) -> None:
    if (player := tx.player(player_id)) and _due(player, tx.now) and (view := tx.view(player)):
        player.profile.window_warned_at = tx.now
        if view.phase is not Phase.OVER and not view.away:
            tx.reply(player, Note.WINDOW_CLOSING)
