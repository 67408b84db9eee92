"""SQLite has one writer at a time, and each commit waits for the disk. So threads that are waiting share a commit.

Whichever thread's turn it is runs the work of them all, each piece in a savepoint. Nobody hears of a result until
the commit is on disk.
"""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, text

from perudo.store import driver

T = TypeVar("T")
_Job = tuple[Callable[[Connection], Any], Future[Any]]

# With a plain BEGIN, a transaction that reads before it writes can fail halfway through.
_BEGIN, _COMMIT = text("BEGIN IMMEDIATE"), text("COMMIT")
_SAVEPOINT, _UNDO, _RELEASE = text("SAVEPOINT job"), text("ROLLBACK TO job"), text("RELEASE job")
_DO_NOT_WAIT = text("PRAGMA busy_timeout = 0")
RETRY_SECONDS = 0.0003


def when_free(attempt: Callable[[], object], patience: float) -> None:
    """Try until no other process is in the way, for `patience` seconds at most."""
    deadline = time.monotonic() + patience
    while True:
        try:
            attempt()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(RETRY_SECONDS)


class GroupCommit:
    def __init__(self, engine: Engine, patience: float) -> None:
        self._engine, self._patience = engine, patience
        self._wait_as_usual = text(f"PRAGMA busy_timeout = {int(patience * 1000)}")
        self._waiting: deque[_Job] = deque()
        self._turn = threading.Lock()

    def run(self, work: Callable[[Connection], T]) -> T:
        outcome: Future[T] = Future()
        self._waiting.append((work, outcome))
        with self._turn:
            if not outcome.done():
                self._commit_all()
        return outcome.result()

    def _commit_all(self) -> None:
        jobs = self._take()
        try:
            with self._engine.connect() as db:
                self._begin(db)
                jobs += self._take()  # those who came while another process held the database
                results = [_attempt(db, job) for job in jobs]
                driver.write(db, _COMMIT, {})
        except BaseException as error:
            for _, outcome in jobs:
                if not outcome.done():
                    outcome.set_exception(error)
        else:
            for (_, outcome), result in zip(jobs, results, strict=True):
                if not outcome.done():
                    outcome.set_result(result)

    def _begin(self, db: Connection) -> None:
        """SQLite's own wait for another process is a series of ever longer sleeps, which leaves a core idle."""
        driver.write(db, _DO_NOT_WAIT, {})
        try:
            when_free(lambda: driver.write(db, _BEGIN, {}), self._patience)
        finally:
            driver.write(db, self._wait_as_usual, {})

    def _take(self) -> list[_Job]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]


def _attempt(db: Connection, job: _Job) -> Any:
    """Work that raises is undone alone, unless SQLite has ended the whole transaction, as on a full disk."""
    work, outcome = job
    result = None
    driver.write(db, _SAVEPOINT, {})
    try:
        result = work(db)
    except Exception as error:
        outcome.set_exception(error)
        driver.write(db, _UNDO, {})
    driver.write(db, _RELEASE, {})
    return result
