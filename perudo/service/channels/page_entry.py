"""A browser comes in at /play. It becomes a guest only if it gets a seat, or may ask for one."""

from dataclasses import dataclass

from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Reply
from perudo.dialogue.requests import Join, Request
from perudo.engine.refusal import Refused
from perudo.language import naming
from perudo.service.channels.pages import perform_or_undo, receipt
from perudo.service.channels.sign_ins import Browser
from perudo.service.play import claims, seating
from perudo.service.transaction import Transaction, transact
from perudo.store import players, tables
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables.claims import named
from perudo.tables.commands import AskForSeat
from perudo.tables.refusal import Denied


@dataclass(frozen=True, slots=True)
class Entrant:
    """`name` is as typed. `another` is their word that a player of the same name is someone else."""

    browser: Browser
    name: str
    language: str
    another: bool = False


def enter(entrant: Entrant, request: Request, vacant: str = "") -> None:
    """Raises `Refused`, having changed nothing. Other replies wait for the seat's page.

    If nobody sits at the table with the code `vacant`, they do so first: that is how a party's television follows.
    """

    def step(tx: Transaction) -> None:
        player = _admit(tx, entrant)
        if vacant and not _table(tx, vacant).table.seats:
            perform_or_undo(tx, player, Join(vacant))
        if isinstance(request, Join) and request.code and not entrant.another:
            table = _table(tx, request.code).table
            twin = named(table, player.profile.name or "")
            if (
                twin
                and twin.guest
                and twin.player != player.id
                and player.profile.guest
                and (table.tournament or table.holds_dice(twin.id))
            ):
                raise Refused(PageRefusal.NAMESAKE)
        replies: list[Reply] = perform_or_undo(tx, player, request)
        tx.reply(player, *receipt(tx, player), *replies)

    transact(entrant.browser.service, step)


def claim(entrant: Entrant, code: str) -> None:
    """Raises `Refused`, having changed nothing."""

    def step(tx: Transaction) -> None:
        player, stored = _admit(tx, entrant), _table(tx, code)
        name = player.profile.name or ""
        stored = _where_seated(tx, stored, name)
        if (seat := named(stored.table, name)) and seat.player == player.id:
            return
        if not player.profile.guest:
            raise Refused(PageRefusal.NOT_A_GUEST)
        seating.require_free(tx, player)
        seating.stand(tx, player)
        tx.apply(stored, AskForSeat(player.id, name))
        player.profile.claiming = next((stored.id, s.id) for s in stored.table.people if s.claim == player.id)

    transact(entrant.browser.service, step)


def _admit(tx: Transaction, entrant: Entrant) -> Player:
    if (player := entrant.browser.player(tx)) is None:
        player = tx.new_player(players.GUEST + tx.service.secret())
        player.profile.guest, player.profile.language = True, entrant.language
    if player.profile.guest:
        entrant.browser.sign_in(tx, player)
    if entrant.name:
        if (name := naming.chosen(entrant.name)) is None:
            raise Refused(Denied.BAD_NAME)
        player.profile.name = name
    player.seen_at = tx.now
    claims.withdraw(tx, player)
    return player


def _table(tx: Transaction, code: str) -> StoredTable:
    if (stored := tx.adopt(tables.lock_by_code(tx.db, code))) is None:
        raise Refused(Denied.NO_SUCH_TABLE)
    return tx.hall(stored) or stored


def _where_seated(tx: Transaction, stored: StoredTable, name: str) -> StoredTable:
    """In a tournament, that may be a heat."""
    seat, tournament = named(stored.table, name), stored.table.tournament
    heat = tournament.heat_of(seat.id) if seat and tournament else None
    return tx.table(heat.table if heat else None) or stored
