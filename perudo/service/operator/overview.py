"""What the operator may see. It is built from listed fields, and none holds a die, a text or a whole number."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import TypeVar

from sqlmodel import Session

from perudo.clubs.tournament import Stage
from perudo.service import addresses, outages
from perudo.service.context import Service
from perudo.service.gateway import Failure
from perudo.service.money import limits, prices
from perudo.service.money.ledger import Ledger
from perudo.service.money.limits import Allowance
from perudo.service.operator.housekeeping import DEAD_AFTER
from perudo.store import numbers, outbox, players, reports, tables, turned_away
from perudo.store.codec import Damaged
from perudo.store.faults import Route
from perudo.store.outbox import Status
from perudo.store.reports import QueueSummary, Spent
from perudo.store.spend import Charge
from perudo.store.turned_away import Reason
from perudo.tables.deadlines import DAY
from perudo.tables.table import Pause, Phase
from perudo.tables.view import view_of

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_TABLES = 30
MOST_PHONES = 8
MOST_GUESTS = 20
TAG_LENGTH = 4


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


@dataclass(frozen=True, slots=True)
class PhoneSummary:
    """A phone or a guest. `masked` is None once erased. `tag`, the start of its hash, tells like masks apart."""

    id: int
    tag: str
    masked: str | None
    name: str | None
    micros: int  # this month
    guest: bool


@dataclass(frozen=True, slots=True)
class SeatSummary:
    """One seat at a table. A computer player has no `phone`."""

    name: str
    phone: PhoneSummary | None
    dice: int | None
    on_turn: bool
    away: bool


@dataclass(frozen=True, slots=True)
class TableSummary:
    """One table. A heat has its tournament's `code`, and a tournament's `seats` are those not at a heat."""

    id: int
    code: str
    phase: Phase
    round: int | None
    pause: Pause | None
    idle: float
    seats: list[SeatSummary]
    club: str | None
    heat: int | None  # its number among the round's tables
    stage: Stage | None  # of the tournament whose hall it is
    entrants: int


@dataclass(frozen=True, slots=True)
class TurnedAway:
    """A phone whose texts or calls were refused, and the latest reason."""

    tag: str
    masked: str
    region: str | None
    reason: Reason
    times: int
    ago: float


@dataclass(frozen=True, slots=True)
class Lists:
    """The tables used most lately, the phones sent most in the last 24 hours, and every blocked phone."""

    tables: list[TableSummary]
    busiest: list[PhoneSummary]
    blocked: list[PhoneSummary]
    guests: list[PhoneSummary]  # the newest
    failing: dict[int | None, list[PhoneSummary]]  # by error code
    turned_away: list[TurnedAway]


def vitals(service: Service) -> Vitals:
    """Read the totals that /admin, /metrics and `perudo doctor` show."""

    def read(db: Session) -> Vitals:
        now = service.clock()
        ledger, since = Ledger(db, service.settings, now), now - DAY
        spending, delivered_at = reports.spending(db, prices.month_start(now)), reports.last_delivery(db, since)
        # With no limit set, the limits do not trouble to count what was used.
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


def lists(service: Service, codes: Collection[int | None] = ()) -> Lists:
    """Read the lists that /admin shows. `codes` are the errors whose phones are to be listed."""

    def read(db: Session) -> Lists:
        now = service.clock()
        newest = reports.latest_guests(db, MOST_GUESTS) if service.settings.guests else []
        return Lists(
            tables=_summaries(_table_summary, db, reports.latest_tables(db, MOST_TABLES), now),
            busiest=_phones(db, reports.busiest(db, now - DAY, MOST_PHONES), now),
            guests=[each for each in _phones(db, newest, now) if each.guest],
            blocked=_phones(db, reports.blocked(db), now),
            failing={code: _phones(db, reports.failing(db, now - DAY, code, MOST_PHONES), now) for code in codes},
            turned_away=[
                TurnedAway(row.key[:TAG_LENGTH], row.masked, row.region, Reason(row.reason), row.times, now - row.at)
                for row in turned_away.latest(db)
            ],
        )

    return service.database.read(read)


def phones(service: Service, player_ids: list[int]) -> list[PhoneSummary]:
    return service.database.read(lambda db: _phones(db, player_ids, service.clock()))


def _summaries(
    summarise: Callable[[Session, int, float], T | None], db: Session, ids: list[int], now: float
) -> list[T]:
    """Summarise each of these rows that can be read. A damaged one must not take the operator's page with it."""
    found = []
    for each in ids:
        try:
            found.append(summarise(db, each, now))
        except Damaged as error:
            log.warning("Row %d is left off the operator's page, since %s", each, error)
    return [summary for summary in found if summary]


def _table_summary(db: Session, table_id: int, now: float) -> TableSummary | None:
    if (stored := tables.get(db, table_id)) is None:
        return None
    table = stored.table
    game = view_of(table, None).game  # a spectator's, which has no hand in it
    seats = [
        SeatSummary(
            seat.name,
            _phone(db, seat.player, now) if seat.player else None,
            dice=game.counts.get(seat.id) if game else None,
            on_turn=bool(game and game.mover == seat.id),
            away=seat.away,
        )
        for seat in (table.here if table.tournament else table.seats)
    ]
    return TableSummary(
        stored.id,
        table.join_code,
        table.phase,
        game.round if game else None,
        table.pause,
        now - table.active_at,
        seats,
        club=table.club.name if table.club else None,
        heat=table.fixture.number if table.fixture else None,
        stage=table.tournament.stage if table.tournament else None,
        entrants=len(table.people),
    )


def _phones(db: Session, player_ids: list[int], now: float) -> list[PhoneSummary]:
    return _summaries(_phone, db, player_ids, now)


def _phone(db: Session, player_id: int, now: float) -> PhoneSummary | None:
    if (player := players.get(db, player_id)) is None:
        return None
    masked = addresses.mask(player.address) if player.address else player.usage.blocked_as
    tag = players.key_of(db, player.id).removeprefix(players.GUEST)[:TAG_LENGTH]
    spent = player.usage.spent.during(prices.month_start(now))
    return PhoneSummary(player.id, tag, masked, player.profile.name, spent, player.profile.guest)
