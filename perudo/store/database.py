"""Connections and transactions, made to behave alike on SQLite and PostgreSQL."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, create_engine, event, exc

T = TypeVar("T")

ATTEMPTS = 10
WAIT_SECONDS = 4  # for a lock or a connection: under the 5 seconds after which Twilio is told to retry
POOL_SIZE = 5  # small PostgreSQL plans allow 20 connections in all
_LOST_A_RACE = ("23505", "40P01")  # PostgreSQL's unique violation and deadlock


class Unavailable(Exception):
    """The database cannot be reached, or is too busy. The same work may succeed later."""


class Conflict(Exception):
    """Raised inside a transaction that finds it has been overtaken, to have it run again."""


class Database:
    def __init__(self, url: str) -> None:
        self.sqlite = url.startswith("sqlite")
        self.engine = _sqlite(url) if self.sqlite else _postgresql(url)
        # SQLite's own wait is a series of ever longer sleeps. Threads that queue here are served at once and in turn.
        self._writer = threading.Lock()

    def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in one transaction, and again from the start if it loses a race."""
        return self._run(self._transaction, work)

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._run(self.engine.connect, work)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        if not self.sqlite:
            with self.engine.begin() as connection:
                yield connection
            return
        with self._writer, self.engine.begin() as connection:
            # With a plain BEGIN, a transaction that reads before it writes can fail halfway through.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def _run(self, connect: Callable[[], AbstractContextManager[Connection]], work: Callable[[Connection], T]) -> T:
        for _ in range(ATTEMPTS):
            try:
                with connect() as connection:
                    return work(connection)
            except Conflict:
                continue
            except exc.TimeoutError as error:
                raise Unavailable("every connection is in use") from error
            except exc.DBAPIError as error:
                if error.connection_invalidated or getattr(error.orig, "sqlstate", None) in _LOST_A_RACE:
                    continue
                if isinstance(error, exc.OperationalError):
                    raise Unavailable(str(error.orig).partition("\n")[0]) from error
                raise
        raise Unavailable("the work kept losing races")


def _sqlite(url: str) -> Engine:
    arguments = {"timeout": WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(url, connect_args=arguments, max_overflow=-1, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=FAST"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: str) -> Engine:
    return create_engine(
        url,
        connect_args={"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 2000 * WAIT_SECONDS},
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
        hide_parameters=True,
    )
