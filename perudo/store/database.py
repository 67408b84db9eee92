"""Connections and transactions, made to behave alike on SQLite and PostgreSQL."""

import sqlite3
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, TextClause, create_engine, event, exc, text

from perudo.store import driver

T = TypeVar("T")

ATTEMPTS = 10
WAIT_SECONDS = 4  # for a lock or a connection: under the 5 seconds after which Twilio is told to retry
FROZEN_SECONDS = 30  # after which PostgreSQL ends a transaction whose process has gone quiet, and frees its locks
POOL_SIZE = 5  # small PostgreSQL plans allow 20 connections in all
_LOST_A_RACE = ("23505", "40P01")  # PostgreSQL's unique violation and deadlock

# With a plain BEGIN, a SQLite transaction that reads before it writes can fail halfway through.
_BEGIN_IMMEDIATE, _BEGIN, _COMMIT = text("BEGIN IMMEDIATE"), text("BEGIN"), text("COMMIT")


class Unavailable(Exception):
    """The database cannot be reached, or is too busy. The same work may succeed later."""


class Conflict(Exception):
    """Raised inside a transaction that finds it has been overtaken, to have it run again."""


class Database:
    """Both drivers are left in autocommit, so a read is a bare statement and a transaction is begun by hand."""

    def __init__(self, url: str) -> None:
        self.sqlite = url.startswith("sqlite")
        self.engine = _sqlite(url) if self.sqlite else _postgresql(url)
        # SQLite's own wait is a series of ever longer sleeps. Threads that queue here are served at once and in turn.
        self._writer = threading.Lock()

    def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in one transaction, and again from the start if it loses a race."""
        if not self.sqlite:
            return self._run(lambda db: _transaction(db, _BEGIN, work))
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise Unavailable("too many writers are waiting")
        try:
            return self._run(lambda db: _transaction(db, _BEGIN_IMMEDIATE, work))
        finally:
            self._writer.release()

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._run(work)

    def close(self) -> None:
        self.engine.dispose()

    def _run(self, work: Callable[[Connection], T]) -> T:
        dbapi = self.engine.dialect.loaded_dbapi
        for _ in range(ATTEMPTS):
            try:
                with self.engine.connect() as db:
                    return _minding_the_connection(db, work)
            except Conflict:
                continue
            except exc.TimeoutError as error:
                raise Unavailable("every connection is in use") from error
            except (exc.DBAPIError, dbapi.Error) as error:
                cause = getattr(error, "orig", error)
                if getattr(cause, "sqlstate", None) in _LOST_A_RACE:
                    continue
                if isinstance(cause, dbapi.OperationalError):
                    raise Unavailable(str(cause).partition("\n")[0]) from error
                raise
        raise Unavailable("the work kept losing races")


def _transaction(db: Connection, begin: TextClause, work: Callable[[Connection], T]) -> T:
    """If `work` raises, the pool rolls back as it takes the connection in."""
    driver.write(db, begin, {})
    result = work(db)
    driver.write(db, _COMMIT, {})
    return result


def _minding_the_connection(db: Connection, work: Callable[[Connection], T]) -> T:
    """A connection in the pool may have died since it was last used, and then the work is run again on another."""
    connection = db.connection.dbapi_connection
    try:
        return work(db)
    except Exception as error:
        if not getattr(connection, "closed", False):
            raise
        db.invalidate()
        raise Conflict from error


def _sqlite(url: str) -> Engine:
    arguments = {"timeout": WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(url, connect_args=arguments, max_overflow=-1, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        _turn_on_wal(connection)
        for pragma in ("synchronous=FULL", "secure_delete=FAST"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _turn_on_wal(connection: sqlite3.Connection) -> None:
    """When two processes do this to a new file at once, SQLite refuses one of them without waiting."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _postgresql(url: str) -> Engine:
    engine = create_engine(
        url,
        connect_args={"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 2000 * WAIT_SECONDS},
        isolation_level="AUTOCOMMIT",
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
        connection.execute(f"SET idle_in_transaction_session_timeout = '{FROZEN_SECONDS}s'")

    return engine
