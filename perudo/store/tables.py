"""Reading, locking and saving tables."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from sqlalchemy import Executable, bindparam
from sqlmodel import Session, col, select, update

from perudo.store import clubs, counts, events, games
from perudo.store.codec import VERSION, Codec
from perudo.store.rows import PlayerRow, TableRow, core
from perudo.tables.deadlines import next_deadline
from perudo.tables.events import Event
from perudo.tables.table import Phase, Table

tables, _players = core(TableRow), core(PlayerRow)
STATE = Codec(Table)


@dataclass(slots=True)
class StoredTable:
    """A table with its row's id and counters.

    `saved` is the table as the database has it, and `unsaved` the events that lead from there to `table`.
    """

    id: int
    table: Table
    saved: Table
    logged: int
    revision: int = 0
    unsaved: list[Event] = field(default_factory=list)

    @property
    def last_event(self) -> int:
        return self.logged + len(self.unsaved)


_SELECT = tables.select().with_only_columns(*tables.c["id", "logged", "revision", "version", "state", "club_digest"])
_BY_ID = _SELECT.where(tables.c.id == bindparam("value"))
_BY_TOKEN = _SELECT.where(tables.c.token == bindparam("value"))
_LOCK_BY_ID = _BY_ID.with_for_update()
_BY_CODE = _SELECT.where(tables.c.code == bindparam("value"))
_LOCK_BY_CODE = _BY_CODE.with_for_update()
_LOCK_OPEN = _SELECT.where(tables.c.open == bindparam("value")).with_for_update()
_SEAT = select(_players.c.table_id).where(_players.c.key == bindparam("value")).scalar_subquery()
_LOCK_BY_PLAYER = _SELECT.where(tables.c.id == _SEAT).with_for_update()
_UPDATE = update(tables).where(tables.c.id == bindparam("table"))
_REVISIONS = select(tables.c.id, tables.c.revision).where(tables.c.id.in_(bindparam("tables", expanding=True)))
_DUE = select(tables.c.id).where(tables.c.deadline <= bindparam("now")).order_by(tables.c.deadline).limit(20)


def get(db: Session, table_id: int) -> StoredTable | None:
    return _one(db, _BY_ID, table_id)


def get_by_token(db: Session, token: str) -> StoredTable | None:
    return _one(db, _BY_TOKEN, token)


def get_by_code(db: Session, code: str) -> StoredTable | None:
    return _one(db, _BY_CODE, code)


def lock(db: Session, table_id: int) -> StoredTable | None:
    return _one(db, _LOCK_BY_ID, table_id)


def lock_by_code(db: Session, code: str) -> StoredTable | None:
    return _one(db, _LOCK_BY_CODE, code)


def lock_open(db: Session) -> StoredTable | None:
    return _one(db, _LOCK_OPEN, True)


def lock_by_player(db: Session, key: str) -> StoredTable | None:
    return _one(db, _LOCK_BY_PLAYER, key)


def create(db: Session, table: Table) -> StoredTable:
    row = TableRow(**_columns(table), **_unique_columns(table), token=table.token, logged=0)
    db.add(row)
    db.flush()
    return StoredTable(row.id, table, table, 0)


def save(db: Session, stored: StoredTable, now: float) -> None:
    """Write a changed table, with its new events, its club if that changed, its games and the running totals."""
    values = _columns(stored.table) | {"logged": stored.last_event}
    values["revision"] = stored.revision + 1
    # Writing an indexed column rewrites its index even when the value is the same.
    if (unique := _unique_columns(stored.table)) != _unique_columns(stored.saved):
        values |= unique
    if (club := stored.table.club) and club is not stored.saved.club:
        values["club_digest"] = clubs.save(db, stored.id, club)
    db.connection().execute(_UPDATE, values | {"table": stored.id})
    events.append(db, stored.id, stored.logged, stored.unsaved, now)
    games.record(db, stored.id, stored.table, stored.logged, stored.unsaved, now)
    counts.change(db, _counts(stored.saved, stored.logged), _counts(stored.table, stored.last_event))


def wake_pages(db: Session, table_id: int) -> None:
    """Have the pages that wait on this locked table look again, though it has not changed."""
    db.exec(update(TableRow).where(col(TableRow.id) == table_id).values(revision=TableRow.revision + 1))


def give_up_open(db: Session, table_id: int) -> None:
    """Let another table be created as the open one, before this one is saved as private."""
    db.exec(update(TableRow).where(col(TableRow.id) == table_id).values(open=None))


def revisions(db: Session, table_ids: Collection[int]) -> dict[int, int]:
    return {row.id: row.revision for row in db.connection().execute(_REVISIONS, {"tables": list(table_ids)})}


def due(db: Session, now: float) -> list[int]:
    return list(db.connection().scalars(_DUE, {"now": now}))


def playing(db: Session) -> list[int]:
    return list(db.exec(select(TableRow.id).where(TableRow.phase == Phase.PLAYING.value)))


def on_the_clock(db: Session, now: float, due_by: float) -> list[int]:
    """The ids of the tables that a jump of the clock could harm: those in play, due soon, or dated in the future."""
    columns = tables.c
    harmed = (columns.phase == Phase.PLAYING.value) | (columns.deadline <= due_by) | (columns.active_at > now)
    return list(db.exec(select(TableRow.id).where(harmed).order_by(columns.id)))


def postpone(db: Session, table_id: int, deadline: float) -> None:
    db.exec(update(TableRow).where(col(TableRow.id) == table_id).values(deadline=deadline))


def never_used(db: Session) -> list[int]:
    """Tables that are not closed and at which nobody has sat, oldest first."""
    empty = select(TableRow.id).where(col(TableRow.code).is_not(None), TableRow.logged == 0)
    return list(db.exec(empty.order_by(col(TableRow.id))))


def open_tokens(db: Session) -> list[str]:
    """The token of every table that is not closed: clubs first, and then the latest to be used."""
    unclosed = select(TableRow.token).where(col(TableRow.code).is_not(None))
    return list(db.exec(unclosed.order_by(col(TableRow.club).desc(), col(TableRow.active_at).desc())))


def codes_in_use(db: Session) -> int:
    live = counts.present(db)
    return sum(live[phase] for phase in Phase)


def code_taken(db: Session, code: str) -> bool:
    return db.exec(select(TableRow.id).where(TableRow.code == code)).first() is not None


def _one(db: Session, query: Executable, value: object) -> StoredTable | None:
    if not (found := db.connection().execute(query, {"value": value}).first()):
        return None
    table_id, logged, revision, version, state, club_digest = found
    table = _decode(state, version)
    if club_digest:
        table = replace(table, club=clubs.get(db, table_id, club_digest))
    return StoredTable(table_id, table, table, logged, revision)


@lru_cache(maxsize=32)
def _decode(state: str, version: int) -> Table:
    """Decode a table once for all who read it. The key is its whole text, since a restore uses revisions again."""
    return STATE.load(state, version)


def _columns(table: Table) -> dict[str, Any]:
    return {
        "phase": table.phase.value,
        "club": table.club is not None and table.phase is not Phase.CLOSED,
        "deadline": next_deadline(table),
        "active_at": table.active_at,
        "version": VERSION,
        "state": STATE.dump(replace(table, club=None)),
    }


def _counts(table: Table, logged: int) -> dict[str, int]:
    """What a table adds to the running totals.

    A new table counts only from its first event, so that `create` need not lock the totals' rows early.
    """
    return {table.phase.value: 1, "seated": len(table.here)} if logged and table.phase is not Phase.CLOSED else {}


def _unique_columns(table: Table) -> dict[str, Any]:
    """The columns that only one table may have at a time: its code, and being the open one."""
    return {"code": None if table.phase is Phase.CLOSED else table.code, "open": table.open or None}
