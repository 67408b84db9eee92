"""The record of what was handed to Twilio, and what became of it."""

from dataclasses import dataclass, field
from enum import IntEnum

from sqlalchemy import bindparam, insert, select, update
from sqlmodel import Session

from perudo.dialogue.mailbox import Contents
from perudo.store import counts
from perudo.store.codec import Codec
from perudo.store.rows import OutboxRow, PlayerRow, core

outbox, _players = core(OutboxRow), core(PlayerRow)
_CONTENTS = Codec(Contents)


class Status(IntEnum):
    """How far a send has got. It only moves forward, and the last two are final."""

    SENDING = 0
    UNKNOWN = 1
    ACCEPTED = 2
    DELIVERED = 3
    FAILED = 4


@dataclass(slots=True)
class Sent:
    """One text or ring that was handed to Twilio, as it is read from its row and changed."""

    player_id: int
    table_id: int | None
    at: float
    contents: Contents
    segments: int
    ring: bool
    lease_until: float | None
    status: int = Status.SENDING
    error: int | None = None
    sid: str | None = None
    id: int = 0
    address: str | None = None  # its player's, as of when the row was read
    counted: dict[str, int] = field(default_factory=dict)  # its part in the running totals, as last saved


_OUTCOME = ("segments", "lease_until", "error", "sid")
_INSERT = insert(outbox).returning(outbox.c.id)
_ADDRESS = select(_players.c.address).where(_players.c.id == outbox.c.player_id).scalar_subquery()
_BY_ID = select(outbox, _ADDRESS.label("address")).where(outbox.c.id == bindparam("row"))
_UPDATE = update(outbox).where(outbox.c.id == bindparam("row"))
_EXPIRED = select(outbox.c.id).where(outbox.c.lease_until <= bindparam("now")).limit(50)


def add(db: Session, sent: Sent) -> int:
    counts.change(db, {}, _counts(sent), sent.at)
    fixed = {name: getattr(sent, name) for name in ("player_id", "table_id", "at", "ring")}
    return int(db.connection().scalar(_INSERT, fixed | _outcome(sent) | {"contents": _CONTENTS.dump(sent.contents)}))


def get(db: Session, row_id: int) -> Sent | None:
    if (row := db.connection().execute(_BY_ID, {"row": row_id}).first()) is None:
        return None
    sent = Sent(**{**row._asdict(), "contents": _CONTENTS.load(row.contents)})
    sent.counted = _counts(sent)
    return sent


def save(db: Session, sent: Sent) -> None:
    db.connection().execute(_UPDATE, _outcome(sent) | {"row": sent.id})
    counts.change(db, sent.counted, _counts(sent), sent.at)


def expired(db: Session, now: float) -> list[int]:
    """The ids of a few sends whose leases have run out."""
    return list(db.connection().scalars(_EXPIRED, {"now": now}))


def cut_leases(db: Session, latest: float) -> None:
    """End every lease by `latest`, whatever the clock said when it began."""
    db.exec(update(outbox).where(outbox.c.lease_until > latest).values(lease_until=latest))


def segments_since(db: Session, since: float) -> int:
    return counts.since(db, since)["segments"]


def failures_since(db: Session, since: float) -> dict[int | None, int]:
    """How many sends have failed since then, by error code."""
    totals = ((name.partition(":"), sends) for name, sends in counts.since(db, since).items())
    return {int(code) if code.isdigit() else None: sends for (kind, _, code), sends in totals if kind == "error"}


def _counts(sent: Sent) -> dict[str, int]:
    """What a send adds to the running totals."""
    totals = {Status(sent.status).name.lower(): 1, "segments": 0 if sent.contents.whatsapp else sent.segments}
    return totals | {f"error:{sent.error}": 1} if sent.status == Status.FAILED else totals


def _outcome(sent: Sent) -> dict[str, object]:
    return {name: getattr(sent, name) for name in _OUTCOME} | {"status": int(sent.status)}
