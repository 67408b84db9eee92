"""The operator's questions: totals and short lists. None reads a long history, writes or locks."""

from typing import NamedTuple

from sqlmodel import Session, col, func, select, text

from perudo.dialogue.urgency import Urgency
from perudo.store import counts, outbox
from perudo.store.outbox import Status
from perudo.store.players import GUEST, WAITING
from perudo.store.rows import OutboxRow, PlayerRow, SpendRow, TableRow
from perudo.store.spend import Charge
from perudo.tables.deadlines import DAY
from perudo.tables.table import Phase

FAILURES_READ = 100  # of each error code

_LIVE = TableRow.phase != Phase.CLOSED.value
# Written exactly as the partial indexes have them, or the planner could not tell that those apply.
_ON_CALLS, _BARRED, _FAILED = text("on_call_until > 0"), text("barred"), text(f"status = {Status.FAILED.value}")


class QueueSummary(NamedTuple):
    """A count of the players who are owed a text.

    `ready` are those whose text could go now, by urgency. `held` must wait: for a limit, a retry, a computer's move, a
    call or the morning.
    """

    ready: dict[Urgency, int]
    held: int
    longest_wait: float


class Failed(NamedTuple):
    code: int | None
    sends: int
    phones: int  # among the latest `FAILURES_READ`
    last_at: float


class Spent(NamedTuple):
    day: int
    kind: Charge
    units: int
    micros: int


def tables_by_phase(db: Session) -> dict[Phase, int]:
    live = counts.present(db)
    return {phase: live[phase] for phase in Phase if phase is not Phase.CLOSED}


def latest_tables(db: Session, most: int) -> list[int]:
    latest = select(TableRow.id).where(_LIVE).order_by(col(TableRow.active_at).desc(), col(TableRow.id).desc())
    return list(db.exec(latest.limit(most)))


def seated(db: Session) -> int:
    return counts.present(db)["seated"]


def on_calls(db: Session, now: float) -> int:
    return db.exec(select(func.count()).where(_ON_CALLS, PlayerRow.on_call_until > now)).one()


def queue(db: Session, now: float) -> QueueSummary:
    free = (col(PlayerRow.ready_at) <= now) & (col(PlayerRow.busy_until) <= now)
    by_urgency = select(PlayerRow.urgency, func.count(), func.min(col(PlayerRow.waiting_since))).where(WAITING, free)
    rows = db.exec(by_urgency.group_by(col(PlayerRow.urgency))).all()
    nobody = {urgency: 0 for urgency in Urgency if urgency is not Urgency.NONE}
    return QueueSummary(
        ready=nobody | {Urgency(urgency): count for urgency, count, _ in rows},
        held=db.exec(select(func.count()).where(WAITING, ~free)).one(),
        longest_wait=max((now - since for _, _, since in rows), default=0),
    )


def sends_by_status(db: Session, since: float) -> dict[Status, int]:
    sends = counts.since(db, since)
    return {status: sends[status.name.lower()] for status in Status}


def failures(db: Session, since: float) -> list[Failed]:
    """List the failed sends since then by error code, the commonest first."""
    found = [
        Failed(code, sends, len({player for player, _ in latest}), latest[0][1])
        for code, sends in outbox.failures_since(db, since).items()
        if (latest := _latest_failures(db, since, code))
    ]
    return sorted(found, key=lambda each: (-each.sends, -each.last_at))


def failing(db: Session, since: float, code: int | None, most: int) -> list[int]:
    """The players whose sends failed with this code, the latest first."""
    return list(dict.fromkeys(player for player, _ in _latest_failures(db, since, code)))[:most]


def _latest_failures(db: Session, since: float, code: int | None) -> list[tuple[int, float]]:
    failed = select(OutboxRow.player_id, OutboxRow.at).where(_FAILED, OutboxRow.error == code, OutboxRow.at > since)
    return list(db.exec(failed.order_by(col(OutboxRow.at).desc()).limit(FAILURES_READ)))


def last_delivery(db: Session, since: float) -> float:
    """When the latest text that is known to have arrived was sent, or 0."""
    delivered = select(OutboxRow.at).where(OutboxRow.at > since, OutboxRow.status == int(Status.DELIVERED))
    return db.exec(delivered.order_by(col(OutboxRow.at).desc()).limit(1)).first() or 0


def spending(db: Session, first_day: int) -> list[Spent]:
    totals = select(SpendRow.day, col(SpendRow.kind), func.sum(col(SpendRow.units)), func.sum(col(SpendRow.micros)))
    rows = db.exec(totals.where(SpendRow.day >= first_day).group_by(col(SpendRow.day), col(SpendRow.kind)))
    return [Spent(day, Charge(kind), int(units), int(micros)) for day, kind, units, micros in rows]


def busiest(db: Session, since: float, most: int) -> list[int]:
    """The phones that were sent the most segments: today's first, and then back to the day of `since`."""
    ranked = (
        select(PlayerRow.id)
        .where(PlayerRow.texted_day >= int(since // DAY), col(PlayerRow.address).is_not(None), ~col(PlayerRow.barred))
        .order_by(col(PlayerRow.texted_day).desc(), col(PlayerRow.texted_segments).desc())
    )
    return list(db.exec(ranked.limit(most)))


def latest_guests(db: Session, most: int) -> list[int]:
    guests = select(PlayerRow.id).where(col(PlayerRow.key).startswith(GUEST), ~col(PlayerRow.barred))
    return list(db.exec(guests.order_by(col(PlayerRow.id).desc()).limit(most)))


def blocked(db: Session) -> list[int]:
    # The column does not tell a block from an opt-out, and opt-outs are kept for ever: too many to load and sift.
    is_blocked = col(PlayerRow.state).contains('"blocked":true')
    return list(db.exec(select(PlayerRow.id).where(_BARRED, is_blocked).order_by(col(PlayerRow.id).desc())))
