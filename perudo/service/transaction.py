"""One transaction: what it has locked, the one way that it changes a table, and saving it all at the end.

Locks are taken in one order: our number, a table, its players, the spending. A heat comes before its hall. That
order is broken by a player who changes tables, and by a hall that ends its heats. If two transactions ever cross,
PostgreSQL stops one and `Database.write` runs it again.
"""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import NamedTuple, TypeVar, cast

from sqlmodel import Session

from perudo.dialogue.delivery import Delivery
from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.urgency import Urgency
from perudo.engine.events import GameWon, Revealed
from perudo.service.context import Service
from perudo.service.money.ledger import Ledger
from perudo.store import events, guesses, players, tables
from perudo.store.database import Conflict
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables.commands import Command
from perudo.tables.deadlines import KEPT_OUT_FOR
from perudo.tables.decide import decide
from perudo.tables.events import Adjourned, Event, Exit, Founded, GameDealt, HostPassed, Left, Moved
from perudo.tables.heats import commands_for_others
from perudo.tables.table import Phase, Seat, Table
from perudo.tables.view import TableView, view_of

T = TypeVar("T")

SEATS_REMEMBERED = 100
_FAREWELLS = {
    Exit.KICKED: Note.KICKED,
    Exit.LAPSED: Note.LAPSED,
    Exit.SHUT_DOWN: Note.SHUT_DOWN,
    Exit.STAYED_OUT: Note.FELL_IDLE,
}


class _Unlock(Exception):
    """Undoes a transaction that needs slow work done first."""

    def __init__(self, key: Hashable, work: Callable[[], object]) -> None:
        self.key, self.work = key, work


def transact(service: Service, step: Callable[["Transaction"], T]) -> T:
    """Run a step in one transaction, and save what it changed. It may be run more than once."""
    worked_out: dict[Hashable, object] = {}

    def attempt(db: Session) -> tuple[T, Transaction]:
        tx = Transaction(service, db, worked_out)
        result = step(tx)
        tx.save()
        return result, tx

    while True:
        try:
            result, tx = service.database.write(attempt)
            break
        except _Unlock as wanted:
            worked_out[wanted.key] = wanted.work()
    service.watcher.committed(tx.tables.keys())
    service.texts_due.set()
    if any(stored.table.computer_due for stored in tx.tables.values()):
        service.computer_due.set()
    return result


class Seated(NamedTuple):
    """A player's locked table, and their seat at it."""

    stored: StoredTable
    seat: Seat

    @property
    def table(self) -> Table:
        return self.stored.table


class Transaction:
    def __init__(self, service: Service, db: Session, worked_out: Mapping[Hashable, object]) -> None:
        self.service, self.db = service, db
        self.settings = service.settings
        self.now = service.clock()
        self.tables: dict[int, StoredTable] = {}
        self._players: dict[int, Player] = {}
        self._views: dict[int, tuple[Table, TableView]] = {}
        self._worked_out = worked_out

    def unlocked(self, key: Hashable, work: Callable[[], T]) -> T:
        """Give the result of slow work. It is done with no lock held, and the step is then run again from its start."""
        if key not in self._worked_out:
            raise _Unlock(key, work)
        return cast(T, self._worked_out[key])

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.db, self.settings, self.now)

    def player_by_key(self, key: str) -> Player | None:
        stored = self.adopt(tables.lock_by_player(self.db, key))
        return self._seated_at(stored, players.lock_by_key(self.db, key))

    def player(self, player_id: int) -> Player | None:
        if player_id in self._players:
            return self._players[player_id]
        stored = self.table(players.table_of(self.db, player_id))
        return self._seated_at(stored, players.lock(self.db, player_id))

    def new_player(self, key: str) -> Player:
        player = players.create(self.db, key, self.now)
        return self._players.setdefault(player.id, player)

    def table(self, table_id: int | None) -> StoredTable | None:
        if table_id is None:
            return None
        return self.tables.get(table_id) or self.adopt(tables.lock(self.db, table_id))

    def adopt(self, stored: StoredTable | None) -> StoredTable | None:
        """Track a locked table, keeping any unsaved changes."""
        return stored and self.tables.setdefault(stored.id, stored)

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

    def league_table(self, player: Player) -> Table | None:
        """The table that has this player's standings: their tournament's hall, their own club, or their latest one."""
        if (own := self.table(player.table_id)) and (own.table.club or self.hall(own)):
            return self.whole(own).table
        for stored in (tables.get(self.db, table_id) for table_id in reversed(player.profile.clubs)):
            club = stored.table.club if stored and stored.table.phase is not Phase.CLOSED else None
            if stored and club and club.number_of(player.id) is not None:
                return stored.table
        return None

    def league(self, player: Player) -> TableView | None:
        """Their `league_table` as they see it, from their seat there or the last that they had."""
        if (table := self.league_table(player)) is None:
            return None
        seats = [seat.id for seat in table.people if seat.player == player.id]
        if not seats and table.club and (number := table.club.number_of(player.id)) is not None:
            seats = [table.club.members[number].seats[-1]]
        return view_of(table, seats[0] if seats else None)

    def hall(self, stored: StoredTable) -> StoredTable | None:
        """The hall of this table's tournament, or None."""
        if stored.table.fixture:
            return self.table(stored.table.fixture.hall)
        return stored if stored.table.tournament else None

    def whole(self, stored: StoredTable) -> StoredTable:
        """This table, or its hall if it is a heat."""
        return self.hall(stored) or stored

    def whole_table(self, player: Player) -> StoredTable | None:
        """The table at which this player sits, or its hall if that is a heat."""
        stored = self.table(player.table_id)
        return stored and self.whole(stored)

    def host(self, table: Table) -> Player | None:
        return self._occupant(table, table.host)

    def delivery(self, player: Player) -> Delivery:
        """This player's `Delivery` as of now. Ask again after changing their table."""
        return Delivery(player, self.view(player), self.now)

    def language(self, player: Player) -> str:
        return player.profile.language or self.settings.language

    def events_after(self, stored: StoredTable, cursor: int) -> list[Event]:
        return (
            events.between(self.db, stored.id, cursor, stored.logged) + stored.unsaved[max(0, cursor - stored.logged) :]
        )

    def apply(self, stored: StoredTable, command: Command) -> None:
        """Carry out a command at a table, with all that follows from it. Raises `Refused`, having changed nothing."""
        before, cursor = stored.table, stored.last_event
        stored.table, happened = decide(before, command, self.now)
        stored.unsaved += happened
        for event in happened:
            self._tell_players(stored, before, event, cursor)
            if isinstance(event, GameDealt):
                guesses.clear(self.db, stored.id)
            elif isinstance(event, Revealed):
                guesses.judge(self.db, stored.id, event)
        for talker in before.talkers:
            if all(each.call != talker.call for each in stored.table.talkers) and (gone := self.player(talker.player)):
                self.delivery(gone).pull()
        for table_id, consequence in commands_for_others(stored.id, before, stored.table, happened):
            if other := self.table(table_id):
                self.apply(other, consequence)

    def put(self, player: Player, stored: StoredTable, cursor: int) -> None:
        """Record that the player has a seat at this table, and is to be told of its events after `cursor`."""
        profile, seat = player.profile, (stored.id, stored.table.seat_of(player.id).id)
        player.table_id = stored.id
        profile.seats = [*(each for each in profile.seats if each != seat), seat][-SEATS_REMEMBERED:]
        self.delivery(player).sat_down(cursor)

    def reply(self, player: Player, *replies: Reply) -> None:
        """Queue replies for a player. Someone who only calls hears them when next on the line."""
        if replies and not player.usage.barred:
            self.delivery(player).reply(*replies)

    def interrupt(self, player: Player, reply: Reply) -> None:
        """Queue a reply that another player's request caused, and could cause again and again."""
        if not player.usage.barred:
            self.delivery(player).interrupt(reply)

    def save(self) -> None:
        self._report_to_delivery()
        for stored in self.tables.values():
            if stored.unsaved or stored.table != stored.saved:
                tables.save(self.db, stored, self.now)
        players.save(self.db, self._players.values())
        self.ledger.save()

    def _report_to_delivery(self) -> None:
        """Queue everyone who has news. This is also the one place where a turn's timer starts or stops."""
        with_news = {seat.player for stored in self.tables.values() if stored.unsaved for seat in stored.table.here}
        if untracked := [player for player in with_news if player and player not in self._players]:
            for locked in players.lock_all(self.db, untracked):
                self._track(locked)
        for player in self._players.values():
            if stored := self.table(player.table_id):
                delivery = self.delivery(player)
                delivery.table_moved(stored.unsaved)
                if command := delivery.timer():
                    self.apply(stored, command)

    def _seated_at(self, stored: StoredTable | None, player: Player | None) -> Player | None:
        if player is None:
            return None
        if player.table_id != (stored.id if stored else None):
            raise Conflict
        return self._track(player)

    def _track(self, player: Player) -> Player:
        player.profile.suspend_texts(not self.settings.texts)
        return self._players.setdefault(player.id, player)

    def _occupant(self, table: Table, seat_id: int) -> Player | None:
        player_id = table.seat(seat_id).player
        return None if player_id is None else self.player(player_id)

    def _note_club(self, stored: StoredTable) -> None:
        """Note the club in its seated members' profiles, so that STANDINGS, FORGET and pruning can find it."""
        for seat in stored.table.people if (club := stored.table.club) else ():
            if club and club.number_at(seat.id) is not None and (player := self._occupant(stored.table, seat.id)):
                player.profile.clubs = [*(each for each in player.profile.clubs if each != stored.id), stored.id]

    def _tell_players(self, stored: StoredTable, before: Table, event: Event, cursor: int) -> None:
        """Carry an event's consequences over to the rows of the players that it concerns."""
        match event:
            case Left(seat, why) if (player := self._occupant(before, seat)) and player.table_id == stored.id:
                player.table_id = None
                if why is Exit.KICKED:
                    whole = before.fixture.hall if before.fixture else stored.id
                    player.usage.kept_out = player.usage.still_kept_out(self.now) | {whole: self.now + KEPT_OUT_FOR}
                lost_a_saved_game = why is Exit.STAYED_OUT and before.holds_dice(seat)
                told_even_if_away = lost_a_saved_game or why is Exit.SHUT_DOWN
                if why in _FAREWELLS and (told_even_if_away or not before.seat(seat).away):
                    self.reply(player, _FAREWELLS[why])
            case Moved(seat, to) if (player := self._occupant(before, seat)) and (there := self.table(to or stored.id)):
                # On a busy number, the text with their heat's result may not have left yet.
                untold = player.profile.texts and player.queue.urgency != Urgency.NONE and not player.browses
                self.put(player, there, 0 if to else cursor)
                self.reply(player, *([Note.STATUS] if untold and not to else []))
            case HostPassed(seat) if stored.table.competing and (player := self._occupant(stored.table, seat)):
                self.interrupt(player, Note.HOSTING)
            case Founded():
                self._note_club(stored)
            case Adjourned():
                for each in before.people:
                    if before.holds_dice(each.id) and (player := self._occupant(before, each.id)):
                        self.reply(player, Note.GAME_DROPPED)
            case GameDealt():
                self._note_club(stored)
                for left_out in before.awaited:
                    if not stored.table.seat(left_out.id).ready and (player := self._occupant(before, left_out.id)):
                        self.reply(player, Note.LEFT_OUT)
                for dealt_in in stored.table.ready:
                    if player := self._occupant(stored.table, dealt_in.id):
                        player.profile.record.games += 1
            case GameWon(seat) if player := self._occupant(before, seat):
                player.profile.record.wins += 1
            case Revealed(caller=seat) if not stored.table.seat(seat).covered and (
                player := self._occupant(before, seat)
            ):
                player.profile.record.challenges += 1
                player.profile.record.challenges_right += event.challenger_was_right
