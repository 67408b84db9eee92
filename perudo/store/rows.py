"""Every table of the database. A column exists to be searched or locked on; the rest of a row is JSON in `state`.

Times are seconds since 1970. A change here needs a migration.
"""

from typing import Any, cast

from sqlalchemy import JSON, BigInteger, Double, Index, Insert, Integer, Table, Text, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Field, SQLModel

NOTHING_WAITING = 3
"""The urgency of a player who is owed nothing. The queue's index leaves those rows out."""

# SQLite counts up only a column that is called INTEGER, and reuses ids unless told not to.
_ID: Any = BigInteger().with_variant(Integer, "sqlite")
_NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
_KEYED_BY_PRIMARY_KEY = {"sqlite_with_rowid": False}


def _partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


class TableRow(SQLModel, table=True):
    __tablename__ = "tables"
    __table_args__ = _NEVER_REUSE_IDS

    id: int = Field(primary_key=True, sa_type=_ID)
    code: str | None = Field(unique=True)  # given up when the table closes
    open: bool | None = Field(unique=True)  # true or null, so that there is one open lobby at most
    token: str = Field(unique=True)
    phase: str
    club: bool = False  # its games are kept while it is open
    club_digest: str | None = None  # of its row in `clubs`
    logged: int  # the number of its last event
    revision: int = 0  # rises with every change, for the pages that wait for one
    deadline: float | None = Field(index=True, sa_type=Double)
    active_at: float = Field(index=True, sa_type=Double)
    version: int
    state: str = Field(sa_type=Text)


class ClubRow(SQLModel, table=True):
    __tablename__ = "clubs"

    table_id: int = Field(primary_key=True, sa_type=BigInteger)
    version: int
    state: str = Field(sa_type=Text)


class EventRow(SQLModel, table=True):
    __tablename__ = "events"
    __table_args__ = _KEYED_BY_PRIMARY_KEY

    table_id: int = Field(primary_key=True, sa_type=BigInteger)
    number: int = Field(primary_key=True)
    at: float = Field(sa_type=Double)
    kind: str
    data: str = Field(sa_type=Text)


class GameRow(SQLModel, table=True):
    __tablename__ = "games"

    table_id: int = Field(primary_key=True, sa_type=BigInteger)
    number: int = Field(primary_key=True)
    first_event: int
    last_event: int | None = None  # its win
    ended_at: float | None = Field(default=None, sa_type=Double)
    names: dict[str, str] = Field(sa_type=JSON)  # by seat, as they were when it ended


class PlayerRow(SQLModel, table=True):
    """A phone or a guest. Each has one row with one `table_id`, which is why no phone can have two seats."""

    __tablename__ = "players"
    __table_args__ = (
        _partial_index("ix_players_queue", "urgency", "waiting_since", where=f"urgency < {NOTHING_WAITING}"),
        _partial_index("ix_players_on_calls", "on_call_until", where="on_call_until > 0"),
        _partial_index("ix_players_barred", "id", where="barred"),
        Index("ix_players_texted", "texted_day", "texted_segments"),
        _NEVER_REUSE_IDS,
    )

    id: int = Field(primary_key=True, sa_type=_ID)
    key: str = Field(unique=True)  # a hash of the address, which outlives it
    address: str | None
    via: str | None  # our address that they last wrote to
    table_id: int | None = Field(sa_type=BigInteger)
    barred: bool
    urgency: int
    waiting_since: float = Field(sa_type=Double)
    ready_at: float = Field(sa_type=Double)  # news is held until then, or until there is more
    busy_until: float = Field(sa_type=Double)  # a text is in flight, or we are backing off
    on_call_until: float = Field(sa_type=Double)
    seen_at: float = Field(sa_type=Double)
    texted_day: int  # the last day on which we texted them, and how much
    texted_segments: int
    version: int
    state: str = Field(sa_type=Text)


class SignInRow(SQLModel, table=True):
    """A browser that is signed in as a player, or a one-time link that would sign one in."""

    __tablename__ = "sign_ins"

    key: str = Field(primary_key=True)  # a hash of the cookie's secret, or of the link's
    player_id: int = Field(index=True, sa_type=BigInteger)
    link: bool
    expires_at: float = Field(sa_type=Double)


class WatcherRow(SQLModel, table=True):
    """A player with no seat, whose page follows a full table."""

    __tablename__ = "watchers"

    player_id: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    table_id: int = Field(index=True, sa_type=BigInteger)
    since: float = Field(sa_type=Double)
    seen_at: float = Field(sa_type=Double)


class GuessRow(SQLModel, table=True):
    """Whether an onlooker believed a bid of a table's latest game."""

    __tablename__ = "guesses"

    table_id: int = Field(primary_key=True, sa_type=BigInteger)
    deal: int = Field(primary_key=True, sa_type=BigInteger)
    bid: int = Field(primary_key=True)  # its place in the round, from 0
    player_id: int = Field(primary_key=True, index=True, sa_type=BigInteger)
    name: str
    believed: bool
    held: bool | None = None  # until the reveal


class HandoverRow(SQLModel, table=True):
    """An agreed claim, kept for a browser that it signed out, with what is needed to undo it."""

    __tablename__ = "handovers"

    player_id: int = Field(primary_key=True, sa_type=BigInteger)
    number: int = Field(default=0, primary_key=True)  # orders the claims on one guest
    browser: str = Field(default="", primary_key=True, index=True)  # its sign-in's key, or empty if there was none
    at: float = Field(sa_type=Double)
    name: str | None
    table_id: int = Field(sa_type=BigInteger)  # where they sat, or else where they were claimed
    hosted: bool = False
    contested: bool = False  # the claimant has undone a later claim
    then_erase: bool = False  # the claimant has asked to be forgotten


class InboxRow(SQLModel, table=True):
    __tablename__ = "inbox"
    __table_args__ = _KEYED_BY_PRIMARY_KEY

    sid: str = Field(primary_key=True)
    at: float = Field(sa_type=Double)


class OutboxRow(SQLModel, table=True):
    """A text or a ring that was handed to Twilio. It keeps what was carried, but never the words."""

    __tablename__ = "outbox"
    __table_args__ = (
        _partial_index("ix_outbox_leases", "lease_until", where="lease_until IS NOT NULL"),
        _partial_index("ix_outbox_failures", "error", "at", where="status = 4"),
        _NEVER_REUSE_IDS,
    )

    id: int = Field(primary_key=True, sa_type=_ID)
    player_id: int = Field(sa_type=BigInteger)
    table_id: int | None = Field(sa_type=BigInteger)
    at: float = Field(index=True, sa_type=Double)
    segments: int  # 0 for a ring, and for a text that failed unbilled
    ring: bool
    status: int
    error: int | None
    sid: str | None
    lease_until: float | None = Field(sa_type=Double)
    contents: str = Field(sa_type=Text)


class CallRow(SQLModel, table=True):
    __tablename__ = "calls"

    sid: str = Field(primary_key=True)
    player_id: int = Field(sa_type=BigInteger)
    at: float = Field(sa_type=Double)
    version: int
    state: str = Field(sa_type=Text)


class SpendRow(SQLModel, table=True):
    __tablename__ = "spend"
    __table_args__ = _KEYED_BY_PRIMARY_KEY

    day: int = Field(primary_key=True)  # days since 1970, in UTC
    kind: str = Field(primary_key=True)
    lane: int = Field(primary_key=True)  # a day's total is the sum of its lanes
    units: int
    micros: int = Field(sa_type=BigInteger)  # millionths of a dollar


class CountRow(SQLModel, table=True):
    __tablename__ = "counts"
    __table_args__ = _KEYED_BY_PRIMARY_KEY

    period: int = Field(primary_key=True)  # quarters of an hour since 1970, or 0 for a total of the present
    name: str = Field(primary_key=True)
    amount: int


class FaultRow(SQLModel, table=True):
    """An outage of one route. The row is there for as long as its sends are failing."""

    __tablename__ = "faults"

    route: str = Field(primary_key=True)
    error: int | None = None  # the latest
    since: float = Field(sa_type=Double)
    retry_at: float = Field(default=0, sa_type=Double)  # when one send may go, as a probe
    by_callback: bool = False  # Twilio takes these sends and fails them later, so its taking one proves nothing


class TurnedAwayRow(SQLModel, table=True):
    """A phone whose latest texts or calls got no answer."""

    __tablename__ = "turned_away"

    key: str = Field(primary_key=True)
    masked: str
    region: str | None
    reason: str
    times: int
    at: float = Field(sa_type=Double)


class NumberRow(SQLModel, table=True):
    """The one row that stands for our phone number, shared by every process."""

    __tablename__ = "line"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    salt: str  # for hashing addresses
    free_at: float = Field(sa_type=Double)  # when the number may send again
    heartbeat: float = Field(sa_type=Double)  # when a worker last showed that it is alive
    checked_at: float = Field(sa_type=Double)  # when a health check last tried a write
    jumped_from: float = Field(sa_type=Double)  # the clock before it last leapt by more than a day
    doubted_until: float = Field(sa_type=Double)  # pruning keeps to `jumped_from` until then
    prune_failures: int  # how many deletions failed when old data was last pruned


def core(model: type[SQLModel]) -> Table:
    """The model's table, for statements that are built once."""
    return SQLModel.metadata.tables[cast(str, model.__tablename__)]


def inserts(model: type[SQLModel]) -> dict[str, sqlite.Insert | postgresql.Insert]:
    """For each dialect, its own INSERT into the model's table, which can be given an ON CONFLICT clause."""
    return {"sqlite": sqlite.insert(core(model)), "postgresql": postgresql.insert(core(model))}


def adding(model: type[SQLModel], *totals: str) -> dict[str, Insert]:
    """For each dialect, an INSERT that adds to these columns if the row is already there."""
    table = core(model)
    return {
        dialect: insert.on_conflict_do_update(
            index_elements=table.primary_key, set_={name: table.c[name] + insert.excluded[name] for name in totals}
        )
        for dialect, insert in inserts(model).items()
    }
