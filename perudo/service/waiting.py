"""Lets a page's request sleep until its table changes, whichever process changes it.

One thread a process reads the revisions of the tables that are waited on. A sleeping request holds no connection.
"""

import math
import threading
import time
from collections.abc import Collection
from dataclasses import dataclass, field

from perudo.store import tables
from perudo.store.database import Database

LOOK_SECONDS = 0.1  # how soon another process's commit is noticed
GIVE_WAY_SECONDS = 0.4  # by which each further change puts off a delayed page, while the urgent ones are served


@dataclass(eq=False)
class _Wait:
    table_id: int | None
    revision: int | None  # the latest that has been seen
    delay: float
    due: float | None = None  # when to wake it, once its table has changed
    over: threading.Event = field(default_factory=threading.Event)


class WaitingPages:
    """Wakes the requests that wait for a table to change.

    Its thread runs only while someone waits, so there is nothing to start, or to hand on at a fork.
    """

    def __init__(self, database: Database, capacity: int) -> None:
        self.capacity = capacity
        self._database = database
        self._lock = threading.Lock()
        self._waits: set[_Wait] = set()
        self._running = False
        self._committed = threading.Event()

    @property
    def count(self) -> int:
        return len(self._waits)

    def wait(self, table_id: int | None, revision: int, seconds: float, delay: float = 0) -> bool:
        """Sleep until `delay` after the table passes `revision`, or for `seconds`. False if there is no room to."""
        wait = _Wait(table_id, revision, delay)
        with self._lock:
            if len(self._waits) >= self.capacity:
                return False
            self._waits.add(wait)
            if not self._running:
                threading.Thread(target=self._run, daemon=True).start()
                self._running = True
        wait.over.wait(seconds)
        with self._lock:
            self._waits.remove(wait)
        return True

    def committed(self, table_ids: Collection[int]) -> None:
        """Look at once for changes to these tables, which this process has just written, if any page waits for them."""
        with self._lock:
            if any(wait.table_id in table_ids for wait in self._waits):
                self._committed.set()

    def close(self) -> None:
        """End every wait and take no more, so that a server that is stopping is not held up."""
        with self._lock:
            self.capacity = 0
            for wait in self._waits:
                wait.over.set()

    def _run(self) -> None:
        while True:
            self._committed.wait(LOOK_SECONDS)
            self._committed.clear()
            with self._lock:
                waits = list(self._waits)
                if not waits:
                    self._running = False
                    return
            try:
                self._wake(waits)
            except Exception:
                # Each page then looks for itself, which reports the fault and tells the page of it.
                for wait in waits:
                    wait.over.set()

    def _wake(self, waits: list[_Wait]) -> None:
        """Read the tables' revisions, and end each wait whose table has changed and whose delay is over."""
        table_ids = {wait.table_id for wait in waits if wait.table_id is not None}
        revisions = self._database.read(lambda db: tables.revisions(db, table_ids))
        now = time.monotonic()
        for wait in waits:
            if wait.table_id is not None and (revision := revisions.get(wait.table_id)) != wait.revision:
                put_off = math.inf if wait.due is None else wait.due + GIVE_WAY_SECONDS
                wait.revision, wait.due = revision, min(now + wait.delay, put_off)
            if wait.due is not None and now >= wait.due:
                wait.over.set()
