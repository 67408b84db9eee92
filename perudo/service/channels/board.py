"""What a spectator may read of a table: views and public events, and never anyone's dice."""

from dataclasses import dataclass, replace

from sqlmodel import Session

from perudo.engine.events import RoundDealt
from perudo.players import names
from perudo.service.context import Service
from perudo.store import events, games, guesses, tables
from perudo.store.guesses import Reader
from perudo.store.rows import GameRow
from perudo.tables.events import Event, Left
from perudo.tables.table import Phase
from perudo.tables.view import TableView, view_of

NEARBY = 4  # the games on either side that a replay links to


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table as a spectator saw it when its log was `logged` events long."""

    table_id: int
    logged: int
    revision: int
    view: TableView


@dataclass(frozen=True, slots=True)
class LoggedGame:
    """One game's events. `view` has the names that its players had then, and `kept` numbers the games near it."""

    number: int
    events: list[Event]
    view: TableView
    kept: tuple[int, ...] = ()


def snapshot(service: Service, token: str) -> Snapshot | None:
    """Read the table with this token as a spectator sees it. That is one row, and all that an idle board costs."""
    if not token.isalnum():  # PostgreSQL raises on a NUL rather than find nothing
        return None
    stored = service.database.read(lambda db: tables.get_by_token(db, token))
    return Snapshot(stored.id, stored.logged, stored.revision, view_of(stored.table, None)) if stored else None


def main_event(service: Service, seen: Snapshot) -> Snapshot:
    """Choose what a table's board shows: the table itself, or a tournament's final while that is played."""
    tournament = seen.view.tournament
    final = (
        snapshot(service, tournament.final.token) if tournament and tournament.running and tournament.final else None
    )
    return final if final and final.view.phase is not Phase.CLOSED else seen


def latest_game(service: Service, seen: Snapshot) -> LoggedGame | None:
    """Read the game being played, or else the last. There is none before a first deal, or once it is pruned."""

    def read(db: Session) -> LoggedGame | None:
        row = games.latest(db, seen.table_id, seen.logged)
        return _game(db, seen, row) if row else None

    return service.database.read(read)


def guesses_on(service: Service, seen: Snapshot) -> list[tuple[str, bool]]:
    """Each onlooker who guessed at the bid that was last challenged, and whether they believed it."""
    reveal = seen.view.last_reveal
    return service.database.read(lambda db: guesses.on_challenged_bid(db, seen.table_id, reveal)) if reveal else []


def best_reader(service: Service, seen: Snapshot) -> Reader | None:
    """The onlooker who read the last game's bids best, once that game is over."""
    return None if seen.view.game else service.database.read(lambda db: guesses.best_reader(db, seen.table_id))


def finished_game(service: Service, seen: Snapshot, number: int | None) -> LoggedGame | None:
    """The game of that number, or else the last to end, so that a quick rematch leaves its secret in reach."""

    def read(db: Session) -> LoggedGame | None:
        before = None if number is None else number + NEARBY + 1
        kept = {row.number: row for row in reversed(games.finished(db, seen.table_id, 2 * NEARBY + 1, before))}
        row = kept.get(max(kept, default=0) if number is None else number)
        return replace(_game(db, seen, row), kept=tuple(kept)) if row else None

    return service.database.read(read)


def _game(db: Session, seen: Snapshot, row: GameRow) -> LoggedGame:
    """Read one game's events, with the names that its players had."""
    log = events.span(db, seen.table_id, row.first_event, min(row.last_event or seen.logged, seen.logged))
    known = {int(seat): name for seat, name in row.names.items()} if row.last_event else seen.view.names
    # Someone may have taken a leaver's name before the game ended. They keep it, as they do in texts.
    leavers = {event.seat for event in log if isinstance(event, Left)}
    dealt_in = next((event.counts for event in log if isinstance(event, RoundDealt)), {})
    called: dict[int, str] = {}
    for seat in sorted(dealt_in, key=lambda seat: seat in leavers):
        if seat in known:
            called[seat] = names.distinct(known[seat], list(called.values()))
    return LoggedGame(row.number, log, replace(seen.view, names=called))
