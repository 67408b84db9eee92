"""Answering a claim, and undoing a false one.

Agreeing signs the claimant's browser in as the guest, who so keeps everything, and signs the guest's own browsers out.
For 30 days each of those may take the guest back, and until then a claimant can erase nothing.
"""

from contextlib import suppress
from typing import cast

from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Join
from perudo.engine.refusal import Refused
from perudo.service.play import claims, erasure, seating
from perudo.service.transaction import Transaction
from perudo.store import handovers, sign_ins
from perudo.store.players import Player
from perudo.store.rows import HandoverRow
from perudo.store.tables import StoredTable
from perudo.tables.claims import answerable, check_new_deal
from perudo.tables.commands import ChangeBrowser, RestoreHost
from perudo.tables.refusal import Denied
from perudo.tables.table import Claim, Phase


def answer(tx: Transaction, player: Player, claimant: int | None, agreed: bool) -> list[Reply]:
    """Agree to a claim at this player's table, or refuse it. With no `claimant` named, there must be only one."""
    stored = tx.hall_or_table_of(player)
    asked = [c for c in answerable(stored.table, player.id) if claimant in (None, c.claimant)] if stored else []
    if stored is None or len(asked) != 1:
        raise Refused(Denied.NO_CLAIM)
    carry_out_answer(tx, stored, asked[0], agreed)
    return [Note.CLAIM_AGREED] if agreed else []


def carry_out_answer(tx: Transaction, stored: StoredTable, claim: Claim, agreed: bool) -> None:
    """Agree to a claim or refuse it. Whoever answers must already have been checked."""
    claimant, guest = tx.player(claim.claimant), tx.player(claim.player)
    if agreed and claimant and guest:
        _hand_over(tx, stored, guest, claimant)
    claims.drop(tx, stored, claim.player)


def take_back(tx: Transaction, guest: Player, handover: HandoverRow) -> None:
    """Undo a claim and all that came after it. It leaves the guest with no browser, for the caller to sign one in."""
    name, table_id, hosted = handover.name, handover.table_id, handover.hosted
    handovers.delete_from(tx.db, guest.id, handover.number)
    handovers.mark_contested(tx.db, guest.id)
    _leave_old_browsers(tx, guest)
    if name and name != guest.profile.name:
        with suppress(Refused):  # someone else has it by now
            seating.rename(tx, guest, name)
    if stored := tx.table(table_id):
        _bring_to(tx, guest, stored)
        if hosted and tx.hall_or_table_of(guest) is stored:
            tx.apply(stored, RestoreHost(stored.table.seat_of(guest.id).id))


def forget(tx: Transaction, player: Player) -> bool:
    """Erase a player at their browser's request, and return whether that was done.

    A browser that got its guest by a claim which can still be undone is only signed out. The erasure then waits.
    """
    if (handover := handovers.latest(tx.db, player.id, tx.now)) is None:
        erasure.erase(tx, player)
        return True
    handover.then_erase = True
    if not player.usage.blocked:  # a block holds only while their browser is known
        sign_ins.delete_for(tx.db, player.id)
    erasure.let_go(tx, player)
    return False


def _hand_over(tx: Transaction, stored: StoredTable, guest: Player, claimant: Player) -> None:
    """Sign the claimant's browsers in as the guest, and keep what the guest's old browsers need to undo that."""
    handover = HandoverRow(player_id=guest.id, at=tx.now, name=guest.profile.name, table_id=stored.id)
    if (seated := tx.seat(guest)) and (main := tx.hall_or_table_of(guest)):
        seat = seated.seat
        check_new_deal(seated.table, seat.id)
        handover.table_id, handover.hosted = main.id, main.table.host == seat.id
    # Someone who came by a claim may undo only one other, or a false claimant could keep the guest for ever.
    undone_once = (earlier := handovers.latest(tx.db, guest.id, tx.now)) and earlier.contested
    handovers.record(tx.db, handover, [] if undone_once else sign_ins.browsers(tx.db, guest.id, tx.now))
    _leave_old_browsers(tx, guest)
    sign_ins.delete_links(tx.db, claimant.id)
    sign_ins.move(tx.db, claimant.id, guest.id)
    erasure.let_go(tx, claimant)
    _bring_to(tx, guest, stored)


def _leave_old_browsers(tx: Transaction, guest: Player) -> None:
    """Sign out every browser of this guest, and drop what was meant only for those: a claim, replies, a removal."""
    sign_ins.delete_for(tx.db, guest.id)
    claims.withdraw(tx, guest)
    tx.delivery(guest).drop_replies()
    guest.seen_at, guest.usage.kept_out = tx.now, {}
    if seated := tx.seat(guest):
        tx.apply(seated.stored, ChangeBrowser(seated.seat.id))


def _bring_to(tx: Transaction, guest: Player, stored: StoredTable) -> None:
    """Seat the guest at this table and count them in for its next game, or tell them why not."""
    settled = tx.hall_or_table_of(guest) is stored and stored.table.phase is not Phase.LOBBY
    if settled or guest.usage.blocked or stored.table.phase is Phase.CLOSED:
        return
    try:
        tx.reply(guest, *seating.join(tx, guest, Join(stored.table.code)))
    except Refused as refused:
        tx.reply(guest, cast(Denied, refused.reason))
