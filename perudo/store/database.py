"""Sessions and transactions, made to behave alike on SQLite and PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Engine, event, exc
from sqlmodel import Session, create_engine

T = TypeVar("T")

ATTEMPTS = 10
WAIT_SECONDS = 4  # for locks, in all: under the 5 seconds after which Twilio is told to retry
FROZEN_SECONDS = 30  # after which PostgreSQL ends a transaction whose process has gone quiet, and frees its locks
POOL_SIZE = 5  # small PostgreSQL plans allow 20 connections in all
WRITERS = POOL_SIZE - 1  # on PostgreSQL, so that writers who wait for a lock leave readers a connection
_LOST_A_RACE = ("23505", "40P01")  # PostgreSQL's unique violation and deadlock
_LOCK_TIMEOUT, _READ_ONLY = "55P03", "25006"


class Unavailable(Exception):
    """The database cannot be reached, or is too busy. The same work may succeed later."""


class Conflict(Exception):
    """Raised inside a transaction that finds it has been overtaken, to have it run again."""


class Database:
    """Runs work in transactions. Each waits only briefly for a lock, and is then tried again, up to one deadline."""

    def __init__(self, url: str) -> None:
        self.sqlite = url.startswith("sqlite")
        self.engine = _sqlite(url) if self.sqlite else _postgresql(url)
        # Threads queue here. SQLite's own wait is a series of sleeps, in which a thread can lose its turn for ever.
        self._writers = threading.Semaphore(1 if self.sqlite else WRITERS)

    def write(self, work: Callable[[Session], T]) -> T:
        """Run `work` in one transaction, and again from the start if it loses a race."""

        def exclusively(db: Session) -> T:
            # SQLite has no FOR UPDATE, and after a plain BEGIN work that reads before it writes can fail halfway.
            db.connection().exec_driver_sql("BEGIN IMMEDIATE")
            return work(db)

        deadline = time.monotonic() + WAIT_SECONDS
        if not self._writers.acquire(timeout=WAIT_SECONDS):
            raise Unavailable("the database is locked")
        try:
            return self._run(exclusively if self.sqlite else work, deadline)
        finally:
            self._writers.release()

    def read(self, work: Callable[[Session], T]) -> T:
        """Run `work` that only reads. Each statement sees all that has been committed, and waits for no writer."""
        return self._run(work, time.monotonic() + WAIT_SECONDS)

    def close(self) -> None:
        self.engine.dispose()

    def lift_timeouts(self, db: Session) -> None:
        """Let this transaction's statements, and its waits for PostgreSQL's locks, last as long as they need."""
        if not self.sqlite:
            db.connection().exec_driver_sql("SET LOCAL lock_timeout = 0")
            db.connection().connection.driver_connection.patience = None  # type: ignore[union-attr]

    def _run(self, work: Callable[[Session], T], deadline: float) -> T:
        """Run work in a transaction, trying again after a lost race or a busy lock. Raises `Unavailable` in the end."""
        races = 0
        while races < ATTEMPTS:
            try:
                with Session(self.engine, expire_on_commit=False) as db, db.begin():
                    return work(db)
            except Conflict:
                races += 1
            except exc.TimeoutError as error:
                raise Unavailable("every connection is in use") from error
            except exc.DBAPIError as error:
                state, in_time = getattr(error.orig, "sqlstate", None), time.monotonic() < deadline
                if state in _LOST_A_RACE or (error.connection_invalidated and in_time):
                    races += 1
                    continue
                if _is_locked(error.orig) and in_time:
                    continue
                if state == _READ_ONLY:
                    self.close()  # after a failover, a new connection may reach the new primary
                elif not (isinstance(error, exc.OperationalError) or error.connection_invalidated):
                    raise
                raise Unavailable(str(error.orig).partition("\n")[0]) from error
        raise Unavailable("the work kept losing races")


def _is_locked(cause: BaseException | None) -> bool:
    return (
        getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY")
        or getattr(cause, "sqlstate", None) == _LOCK_TIMEOUT
    )


def _engine(url: str, **arguments: object) -> Engine:
    pool = {"pool_size": POOL_SIZE, "max_overflow": 0, "pool_timeout": WAIT_SECONDS}
    return create_engine(url, connect_args=arguments, hide_parameters=True, **pool)


def _sqlite(url: str) -> Engine:
    engine = _engine(url, timeout=0.01, isolation_level=None)  # `write` begins each transaction itself

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, record: Any) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=FAST", "temp_store=MEMORY"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: str) -> Engine:
    from perudo.store.postgres import Connection

    engine = _engine(url, connect_timeout=WAIT_SECONDS, tcp_user_timeout=2000 * WAIT_SECONDS)

    @event.listens_for(engine, "do_connect")
    def connect(dialect: Any, record: Any, arguments: Any, options: Any) -> Connection:
        connection = Connection.connect(*arguments, **options)
        connection.patience = WAIT_SECONDS
        connection.execute("SET lock_timeout = '400ms'")
        connection.execute(f"SET idle_in_transaction_session_timeout = '{FROZEN_SECONDS}s'")
        connection.commit()
        return connection

    @event.listens_for(engine, "checkout")
    def limit_patience(connection: Connection, record: Any, proxy: Any) -> None:
        connection.patience = WAIT_SECONDS

    return engine
