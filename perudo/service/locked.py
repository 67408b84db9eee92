"""The tables and players that one transaction has locked. Each is read once, changed in place, and saved at the end.

Locks are taken in one order: our number, a table, its players, the spending. A heat comes before its hall. That
order is broken by a player who changes tables, and by a hall that ends its heats. If two transactions ever cross,
PostgreSQL stops one and `Database.write` runs it again.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sqlmodel import Session

from perudo.dialogue.delivery import Delivery
from perudo.dialogue.replies import Reply
from perudo.service.context import Service
from perudo.store import events, players, tables
from perudo.store.database import Conflict
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables.events import Event
from perudo.tables.table import Seat, Table
from perudo.tables.view import TableView, view_of

SEATS_REMEMBERED = 100


class Seated(NamedTuple):
    """A player's locked table, and their seat at it."""

    stored: StoredTable
    seat: Seat

    @property
    def table(self) -> Table:
        return self.stored.table


class Locked:
    """Locks each table and player as it is first asked for, and gives the same object every time after."""

    def __init__(self, service: Service, db: Session) -> None:
        self.service, self.db = service, db
        self.settings = service.settings
        self.now = service.clock()
        self.tables: dict[int, StoredTable] = {}
        self._players: dict[int, Player] = {}
        self._views: dict[int, tuple[Table, TableView]] = {}

    # Tables

    def table(self, table_id: int | None) -> StoredTable | None:
        if table_id is None:
            return None
        return self.tables.get(table_id) or self._track_table(tables.lock(self.db, table_id))

    def table_by_code(self, code: str) -> StoredTable | None:
        return self._track_table(tables.lock_by_code(self.db, code))

    def open_table(self) -> StoredTable | None:
        """The lobby that JOIN leads to without a code, if there is one."""
        return self._track_table(tables.lock_open(self.db))

    def new_table(self, table: Table) -> StoredTable:
        stored = tables.create(self.db, table)
        return self.tables.setdefault(stored.id, stored)

    def hall(self, stored: StoredTable) -> StoredTable | None:
        """The hall of this table's tournament, or None."""
        if stored.table.fixture:
            return self.table(stored.table.fixture.hall)
        return stored if stored.table.tournament else None

    def hall_or_table(self, stored: StoredTable) -> StoredTable:
        """A heat's hall, or else the table itself. That is where the host, the claims and the settings are kept."""
        return self.hall(stored) or stored

    def events_after(self, stored: StoredTable, cursor: int) -> list[Event]:
        """The table's events after number `cursor`, those not yet saved included."""
        saved = events.between(self.db, stored.id, cursor, stored.logged)
        return saved + stored.unsaved[max(0, cursor - stored.logged) :]

    # Players. Each one's table is locked before they are.

    def player(self, player_id: int) -> Player | None:
        if player_id in self._players:
            return self._players[player_id]
        stored = self.table(players.table_of(self.db, player_id))
        return self._track_if_still_at(stored, players.lock(self.db, player_id))

    def player_by_key(self, key: str) -> Player | None:
        stored = self._track_table(tables.lock_by_player(self.db, key))
        return self._track_if_still_at(stored, players.lock_by_key(self.db, key))

    def new_player(self, key: str) -> Player:
        player = players.create(self.db, key, self.now)
        return self._players.setdefault(player.id, player)

    def occupant(self, table: Table, seat_id: int) -> Player | None:
        """The player in this seat, or None for a computer player."""
        player_id = table.seat(seat_id).player
        return None if player_id is None else self.player(player_id)

    def host(self, table: Table) -> Player | None:
        return self.occupant(table, table.host)

    def language(self, player: Player) -> str:
        return player.profile.language or self.settings.language

    # A player's seat

    def seat(self, player: Player) -> Seated | None:
        stored = self.table(player.table_id)
        return Seated(stored, stored.table.seat_of(player.id)) if stored else None

    def view(self, player: Player) -> TableView | None:
        """Their table as they see it. It is worked out again only once the table has changed."""
        if (seated := self.seat(player)) is None:
            return None
        table, view = self._views.get(player.id, (None, None))
        if table is not seated.table:
            table, view = self._views[player.id] = seated.table, view_of(seated.table, seated.seat.id)
        return view

    def hall_or_table_of(self, player: Player) -> StoredTable | None:
        """The table at which this player sits, or its hall if that is a heat."""
        stored = self.table(player.table_id)
        return stored and self.hall_or_table(stored)

    def record_seat(self, player: Player, stored: StoredTable, cursor: int) -> None:
        """Record that the player has a seat at this table, and is to be told of its events after `cursor`."""
        profile, seat = player.profile, (stored.id, stored.table.seat_of(player.id).id)
        player.table_id = stored.id
        profile.seats = [*(each for each in profile.seats if each != seat), seat][-SEATS_REMEMBERED:]
        self.delivery(player).sat_down(cursor)

    # What a player is owed

    def delivery(self, player: Player) -> Delivery:
        """This player's `Delivery` as of now. Ask again after changing their table."""
        return Delivery(player, self.view(player), self.now)

    def reply(self, player: Player, *replies: Reply) -> None:
        """Queue replies for a player. Someone who only calls hears them when next on the line."""
        if replies and not player.usage.barred:
            self.delivery(player).reply(*replies)

    def interrupt(self, player: Player, reply: Reply) -> None:
        """Queue a reply that another player caused. They could do so again and again, so only a few get a text."""
        if not player.usage.barred:
            self.delivery(player).interrupt(reply)

    def _track_table(self, stored: StoredTable | None) -> StoredTable | None:
        """Remember a table that has just been locked. If it was locked before, return that one, with its changes."""
        return stored and self.tables.setdefault(stored.id, stored)

    def _lock_players(self, ids: Iterable[int]) -> None:
        """Lock, in one statement, those of these players who are not locked yet. Their tables must be."""
        if missing := [each for each in ids if each not in self._players]:
            for player in players.lock_all(self.db, missing):
                self._track_player(player)

    def _track_if_still_at(self, stored: StoredTable | None, player: Player | None) -> Player | None:
        """Remember a player who has just been locked, or start again if they have changed tables meanwhile."""
        if player is None:
            return None
        if player.table_id != (stored.id if stored else None):
            raise Conflict
        return self._track_player(player)

    def _track_player(self, player: Player) -> Player:
        player.profile.suspend_texts(not self.settings.texts)
        return self._players.setdefault(player.id, player)
