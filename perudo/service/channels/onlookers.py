"""Pages that hold no dice: watching a full table, waiting for a seat at it, and guessing at its bids.

Nothing here changes a table, but for taking a seat. So it wakes no other page, and is never texted.
"""

from dataclasses import dataclass

from sqlmodel import Session

from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Reply
from perudo.dialogue.requests import Join
from perudo.engine.refusal import Refused
from perudo.engine.rules import MAX_SEATS
from perudo.players import names
from perudo.service.channels.sign_ins import Browser
from perudo.service.play import claims, seating
from perudo.service.play.actions import perform
from perudo.service.transaction import Transaction, transact
from perudo.store import guesses, watchers
from perudo.store.guesses import Reader
from perudo.store.players import Player
from perudo.store.rows import GuessRow, WatcherRow
from perudo.store.tables import StoredTable
from perudo.tables import people
from perudo.tables.events import Exit
from perudo.tables.table import Table
from perudo.tables.view import TableView, view_of

MOST_WATCHERS = 50
# A watcher's page reports in this often. After two misses the line passes them by, until they are back.
REPORT_SECONDS = 60
ABSENT_SECONDS = 3 * REPORT_SECONDS


@dataclass(frozen=True, slots=True)
class Guessing:
    """An onlooker's own guess at the standing bid, and how they have done in this game."""

    believed: bool | None
    so_far: Reader | None


def watch(tx: Transaction, player: Player, stored: StoredTable) -> None:
    """Put a player in line at a table, or raise `Refused` if it has all the watchers that it can take."""
    if player.id in watchers.line(tx.db, stored.id):
        return
    if len(watchers.line(tx.db, stored.id)) >= MOST_WATCHERS:
        watchers.remove_absent(tx.db, stored.id, tx.now - ABSENT_SECONDS)
    if len(watchers.line(tx.db, stored.id)) >= MOST_WATCHERS:
        raise Refused(PageRefusal.TOO_MANY_WATCHERS)
    seating.require_free(tx, player)
    seating.require_welcome(tx, player, stored)
    seating.stand(tx, player, Exit.WENT_ELSEWHERE)
    watchers.add(tx.db, player.id, stored.id, tx.now)


def stop_watching(browser: Browser) -> None:
    def step(tx: Transaction) -> None:
        if player := browser.player(tx):
            watchers.remove(tx.db, player.id)

    transact(browser.service, step)


def place_in_line(db: Session, watcher: WatcherRow, now: float) -> int:
    """This watcher's place, from 1. Someone who has been absent is last until their page has reported in."""
    line = [*watchers.line(db, watcher.table_id, now - ABSENT_SECONDS), watcher.player_id]
    return line.index(watcher.player_id) + 1


def free_seats(table: Table) -> int:
    """Count the seats that a watcher could take: those that nobody has, or may yet want for a rematch."""
    if table.tournament:
        return 0 if table.full else MOST_WATCHERS
    return MAX_SEATS - len(table.ready) - len(table.awaited)


def report_in(tx: Transaction, player: Player) -> list[Reply]:
    """Note that a watcher is still here, and seat them if their turn has come."""
    watcher = watchers.get(tx.db, player.id)
    if watcher is None or (stored := tx.table(watcher.table_id)) is None:
        return []
    watcher.seen_at = tx.now
    if place_in_line(tx.db, watcher, tx.now) > free_seats(stored.table):
        return []
    watchers.remove(tx.db, player.id)
    claims.withdraw(tx, player)
    return perform(tx, player, Join(stored.table.code))


def guessing(db: Session, player: Player, table_id: int, view: TableView) -> Guessing | None:
    """What this player has guessed, or None unless they are looking on at a game."""
    if (game := view.game) is None or view.playing:
        return None
    believed = guesses.own(db, table_id, game.deal, len(game.bids) - 1, player.id)
    return Guessing(believed, guesses.best_reader(db, table_id, player.id))


def guess(browser: Browser, code: str, turn: int, believed: bool) -> None:
    """Keep a guess at the bid that stood on that turn, or raise `Refused` if its round is over or they hold dice."""

    def step(tx: Transaction) -> None:
        player = browser.player(tx)
        watcher = watchers.get(tx.db, player.id) if player else None
        stored = tx.table(watcher.table_id if watcher else player.table_id if player else None)
        if player is None or stored is None or stored.table.code != code:
            raise Refused(PageRefusal.STALE)
        view = tx.view(player) or view_of(stored.table, None)
        if view.game is None or view.playing or not view.dealt_on < turn <= view.turn:
            raise Refused(PageRefusal.GUESSING_CLOSED)
        taken = people.names_taken(stored.table, player.id)  # or a watcher's guesses would pass for a player's
        name = view.mine.name if view.mine else names.distinct(player.profile.name or "", taken)
        bid = turn - view.dealt_on - 1
        row = GuessRow(
            table_id=stored.id, deal=view.game.deal, bid=bid, player_id=player.id, name=name, believed=believed
        )
        guesses.save(tx.db, row)

    transact(browser.service, step)
