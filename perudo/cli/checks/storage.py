"""The database, and what it shows of the worker and of recent sends."""

from collections.abc import Iterator
from contextlib import closing

from sqlalchemy.engine import make_url

from perudo.cli.checks.finding import Finding, fail, ok, warn
from perudo.service.context import Service
from perudo.service.gateway import Verdict
from perudo.service.operator.housekeeping import DEAD_AFTER
from perudo.service.operator.plurals import counted
from perudo.service.operator.vitals import read_vitals
from perudo.store import numbers, schema, sqlite_file
from perudo.store.database import Database, Unavailable


def check_database(url: str) -> Iterator[Finding]:
    """Check that the database opens, and has this release's tables."""
    path = sqlite_file.path_of(url)
    name = f"SQLite at {path}" if path else "PostgreSQL"
    # The rest of the password would be taken for the host, and quoted in the driver's error.
    if "@" in (make_url(url).host or ""):
        yield fail("The password in DATABASE_URL has an @ in it.", "Write that @ as %40.")
        return
    try:
        if path and not sqlite_file.was_migrated(path):
            yield fail(
                f"There is no Perudo database at {path}.",
                "Run perudo serve or perudo migrate to make it. If the server is running, run this in its folder.",
            )
            return
        with closing(Database(url)) as database:
            current = schema.is_current(database)
    except Unavailable as error:
        yield fail(f"{name} cannot be opened: {error}.", "Check DATABASE_URL, and that the database is there and up.")
        return
    if current:
        yield ok(f"{name} is up to date.")
    else:
        yield fail(
            f"{name} does not have this release's tables.",
            "Run perudo migrate. If it says that a later release wrote them, upgrade Perudo.",
        )


def check_worker(url: str, now: float) -> Iterator[Finding]:
    """Check that a worker's heartbeat is recent."""
    with closing(Database(url)) as database:
        heartbeat = database.read(numbers.heartbeat)
    if abs(now - heartbeat) <= DEAD_AFTER:
        yield ok("A worker is sending texts and running timers.")
    else:
        yield fail(
            "No worker is running, so no texts go out and no timers run.",
            "Start perudo serve. Where PERUDO_WORKER is off, as in the Procfile, start perudo worker too. "
            "If one is running, read /healthz: the disk may be full.",
        )


def check_sends(service: Service) -> Iterator[Finding]:
    """Report the last day's sends that failed for a fault of the account. One phone's trouble is left to /admin."""
    failures = [each for each in read_vitals(service).failures if each.failure.verdict is Verdict.ACCOUNT]
    for each in failures:
        fact = f"{each.failure.meaning} (error {each.code}, {counted(each.sends, 'send')} in the last day)."
        if each.delivered_since:
            yield warn(f"{fact} A later text was delivered.", each.failure.remedy)
        elif not service.settings.texts:
            yield warn(f"{fact} People can still call.", each.failure.remedy)
        else:
            yield fail(fact, f"{each.failure.remedy} Then text the number, and run this again.")
    if not failures:
        yield ok("No send in the last day failed for a fault of the account.")
