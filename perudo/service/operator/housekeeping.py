"""The worker's chores that belong to no table: showing that it is alive, and deleting what has had its time."""

from collections.abc import Callable
from functools import partial

from perudo.service.context import Service
from perudo.service.isolation import isolated
from perudo.service.operator import moderation, recovery
from perudo.service.play import call_session
from perudo.service.transaction import Transaction, transact
from perudo.store import handovers, numbers, pruning
from perudo.store.database import Unavailable

BEAT_SECONDS = 5
DEAD_AFTER = 30


def beat(service: Service) -> None:
    """Record that a worker is alive now."""
    service.database.write(lambda db: numbers.beat(db, service.clock()))


def worker_silence(service: Service) -> float:
    """Seconds since any worker last showed that it is alive. Raises `Unavailable` if the database does not answer."""
    return abs(service.clock() - service.database.read(numbers.heartbeat))


def worker_missing(service: Service) -> bool:
    """Whether no worker is running. A web process that has just started gives the worker time to start too."""
    return worker_silence(service) > DEAD_AFTER and abs(service.clock() - service.started_at) > DEAD_AFTER


def write_fault(service: Service) -> str | None:
    """Try a write, and return why it failed, if it did. A worker cannot beat then, and would seem to be missing."""
    try:
        service.database.write(lambda db: numbers.try_writing(db, service.clock()))
    except Unavailable as error:
        return str(error)
    return None


def prune(service: Service) -> None:
    """Erase each player whose time has come, then delete old rows. What fails stops nothing else, and is counted."""
    database = service.database
    now = database.read(lambda db: recovery.trusted_time(db, service.clock()))
    phones = database.read(lambda db: pruning.long_gone(db, now))
    guests = database.read(lambda db: pruning.idle_guests(db, now))
    forgotten = database.read(lambda db: handovers.due_for_erasure(db, now))
    calls = database.read(lambda db: pruning.old_calls(db, now))
    done = [
        *(_attempt(f"Player {each}", partial(moderation.erase, service, each)) for each in phones + forgotten),
        *(_attempt(f"Guest {each}", partial(_delete_guest, service, each)) for each in guests),
        *(_attempt("A call", partial(_end_talk, service, each)) for each in calls),
        _attempt("Old rows", lambda: database.write(lambda db: pruning.prune(db, now))),
    ]
    database.write(lambda db: numbers.set_prune_failures(db, done.count(False)))


def _delete_guest(service: Service, player_id: int) -> None:
    """Erase an idle guest and delete their row, unless a club keeps them."""
    if not service.database.read(lambda db: pruning.in_a_club(db, player_id)):
        moderation.erase(service, player_id)
        service.database.write(lambda db: pruning.delete_guest(db, player_id))


def _end_talk(service: Service, sid: str) -> None:
    """Take a talker off their table, in case their hang-up was never reported. Only their call says which table."""

    def step(tx: Transaction) -> None:
        if session := call_session.load(tx.db, sid):
            call_session.stop_talking(tx, session, sid)

    transact(service, step)


def _attempt(what: str, delete: Callable[[], object]) -> bool:
    """Run one deletion, and return whether it worked."""
    with isolated(f"{what} could not be pruned"):
        delete()
        return True
    return False
