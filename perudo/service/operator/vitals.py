"""The service's totals, for /admin, /metrics and `perudo doctor`. They say nothing of any one player."""

from dataclasses import dataclass, replace

from sqlmodel import Session

from perudo.service import outages
from perudo.service.context import Service
from perudo.service.gateway import Failure
from perudo.service.money import limits, prices
from perudo.service.money.ledger import Ledger
from perudo.service.money.limits import Allowance
from perudo.service.operator.housekeeping import DEAD_AFTER
from perudo.store import numbers, outbox, reports
from perudo.store.faults import Route
from perudo.store.outbox import Status
from perudo.store.reports import QueueSummary, Spent
from perudo.store.spend import Charge
from perudo.tables.deadlines import DAY
from perudo.tables.table import Phase


@dataclass(frozen=True, slots=True)
class FailedSends:
    """The sends that failed with one error code."""

    code: int | None
    failure: Failure
    sends: int
    phones: int
    ago: float
    delivered_since: bool

    @property
    def all_phones_counted(self) -> bool:
        return self.sends <= reports.FAILURES_READ


@dataclass(frozen=True, slots=True)
class Outage:
    """A route on which sends are failing for a reason that is no player's."""

    route: Route
    code: int | None
    failure: Failure
    lasted: float
    next_try: float


@dataclass(frozen=True, slots=True)
class Vitals:
    """The service's totals. `sends` and `failures` cover the last 24 hours, and `spending` this month in UTC."""

    now: float
    worker_silence: float
    prune_failures: int
    tables: dict[Phase, int]
    seated: int
    on_calls: int
    queue: QueueSummary
    sends: dict[Status, int]
    failures: list[FailedSends]
    outages: list[Outage]
    budget: Allowance
    daily_cap: Allowance
    spending: list[Spent]

    @property
    def worker_alive(self) -> bool:
        return self.worker_silence <= DEAD_AFTER

    def units(self, kind: Charge) -> int:
        return sum(each.units for each in self.spending if each.kind is kind)

    def micros(self, kind: Charge) -> int:
        return sum(each.micros for each in self.spending if each.kind is kind)


def read_vitals(service: Service) -> Vitals:
    def read(db: Session) -> Vitals:
        now = service.clock()
        ledger, since = Ledger(db, service.settings, now), now - DAY
        spending, delivered_at = reports.spending(db, prices.month_start(now)), reports.last_delivery(db, since)
        # A limit that is not set does not count what was used, so that is counted here.
        budget, daily_cap = limits.budget(ledger), limits.daily_cap(ledger)
        spent = sum(each.micros for each in spending if each.kind is not Charge.TEXT_IGNORED)
        return Vitals(
            now=now,
            worker_silence=abs(now - numbers.heartbeat(db)),
            prune_failures=numbers.get(db).prune_failures,
            tables=reports.tables_by_phase(db),
            seated=reports.seated(db),
            on_calls=reports.on_calls(db, now),
            queue=reports.queue(db, now),
            sends=reports.sends_by_status(db, since),
            failures=[
                FailedSends(code, service.gateway.failure(code), sends, reached, now - last_at, delivered_at > last_at)
                for code, sends, reached, last_at in reports.failures(db, since)
            ],
            outages=[
                Outage(Route(it.route), it.error, service.gateway.failure(it.error), now - it.since, it.retry_at - now)
                for it in outages.current(service, db)
            ],
            budget=replace(budget, used=spent),
            daily_cap=replace(daily_cap, used=outbox.segments_since(db, since)),
            spending=spending,
        )

    return service.database.read(read)
