"""The threads that send texts and run timers. Any number of processes may run them: they share only the database."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from perudo.service import outages
from perudo.service.context import Service
from perudo.service.delivery import dispatch, receipts, whatsapp
from perudo.service.operator import housekeeping, recovery
from perudo.service.play import timers
from perudo.store import numbers
from perudo.store.database import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

SENDERS = 16
POLL_SECONDS = 0.1  # how soon work left by another process is noticed
PAUSE_AFTER_FAULT = 1
PRUNE_SECONDS = 3600


class Chores:
    """What one run of a worker does every so often, and at its start."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._beat_at = self._pruned_at = self._warned_at = 0.0

    def do_due(self) -> None:
        """Do each chore whose time has come. Times are compared either way round, since a clock may be set back."""
        service, now = self._service, self._service.clock()
        if abs(now - self._beat_at) >= housekeeping.BEAT_SECONDS:
            if not self._beat_at:
                outages.start_afresh(service)
            recovery.make_up_lost_time(service)
            housekeeping.beat(service)
            self._beat_at = now
        if abs(now - self._pruned_at) >= PRUNE_SECONDS:
            self._pruned_at = now
            housekeeping.prune(service)
        if abs(now - self._warned_at) >= whatsapp.LOOK_SECONDS:
            self._warned_at = now
            whatsapp.warn_of_closing_windows(service)


class Worker:
    """One process's threads: one for timers and chores, and several that send."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._stopping = threading.Event()
        self._looking = threading.Lock()
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        self._stopping.clear()
        senders = SENDERS if self._service.settings.phones else 0
        jobs = [partial(self._keep_time, Chores(self._service)), *[self._send] * senders]
        self._threads = [threading.Thread(target=self._repeat, args=(job,), daemon=True) for job in jobs]
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        """Stop the threads, once sends in flight have finished and been recorded.

        What is queued stays in the database.
        """
        self._stopping.set()
        if self._threads:
            log.info("The worker is stopping, once its sends in flight are done")
        self._service.texts_due.set()
        self._service.computer_due.set()
        for thread in self._threads:
            thread.join()
        self._threads = []

    def _repeat(self, job: Callable[[], None]) -> None:
        while not self._stopping.is_set():
            self._attempt(job)

    def _attempt(self, job: Callable[[], T]) -> T | None:
        """Run a job and return its result. If it fails, log why and pause, so that the thread lives on."""
        try:
            return job()
        except Unavailable as error:
            log.warning("The database is unavailable: %s", error)
        except Exception:
            log.exception("The worker met a fault, and will carry on")
        self._stopping.wait(PAUSE_AFTER_FAULT)
        return None

    def _send(self) -> None:
        """Wait for one thing to send, and send it. One thread at a time looks, and then the next takes its place."""
        outgoing = None
        with self._looking:
            while outgoing is None and not self._stopping.is_set():
                outgoing = self._attempt(self._look)
        if outgoing:
            dispatch.send(self._service, outgoing)

    def _look(self) -> dispatch.Outgoing | None:
        """Take the next thing to send. If there is none, first wait until there may be."""
        service = self._service
        service.texts_due.clear()
        if outgoing := dispatch.take_next(service):
            return outgoing
        paced = service.settings.segments_per_second
        busy_for = service.database.read(numbers.free_at) - service.clock() if paced else 0
        service.texts_due.wait(min(busy_for, 1) if busy_for > 0 else POLL_SECONDS)
        return None

    def _keep_time(self, chores: Chores) -> None:
        """Do the chores, timers and expired leases that are due, and wait a moment if there were none."""
        service = self._service
        chores.do_due()
        service.computer_due.clear()
        if not timers.run_due(service) + receipts.expire_leases(service):
            service.computer_due.wait(POLL_SECONDS)
