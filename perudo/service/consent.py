"""Ending our contact with a phone: an opt-out, a block, or erasure."""

from perudo.dialogue.mailbox import Mailbox
from perudo.dialogue.urgency import Urgency
from perudo.players.profile import Profile
from perudo.service.seating import stand
from perudo.service.work import Work
from perudo.store import calls
from perudo.store.players import Player
from perudo.tables.commands import Forget


def opt_out(work: Work, player: Player) -> None:
    player.standing.opted_out = True
    _fall_silent(work, player)


def block(work: Work, player: Player) -> None:
    player.standing.blocked = True
    calls.delete_for(work.db, player.id)  # or someone on the line could sit down again by keypad
    _fall_silent(work, player)


def erase(work: Work, player: Player) -> None:
    """Only the hashed address is left, with any opt-out and the month's usage."""
    stand(work, player)
    for table_id, seat_id in sorted(player.profile.seats):
        if stored := work.table(table_id):
            work.apply(stored, Forget(seat_id))
    calls.delete_for(work.db, player.id)
    player.profile, player.mailbox = Profile(), Mailbox()
    player.address = player.via = None
    player.urgency = Urgency.NONE


def _fall_silent(work: Work, player: Player) -> None:
    stand(work, player)
    player.profile.texts = player.profile.ring = False
    player.mailbox, player.urgency = Mailbox(), Urgency.NONE
