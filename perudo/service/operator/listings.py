"""The tables and phones that /admin lists. Each is built field by field, to hold no die, text or whole number."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TypeVar

from sqlmodel import Session

from perudo.clubs.tournament import Stage
from perudo.service import addresses
from perudo.service.context import Service
from perudo.service.money import prices
from perudo.store import players, reports, tables, turned_away
from perudo.store.codec import Damaged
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


def read_lists(service: Service, codes: Collection[int | None] = ()) -> Lists:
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
