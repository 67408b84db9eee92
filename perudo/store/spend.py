"""What has been spent, by day and kind."""

import threading
from enum import StrEnum, auto

from sqlalchemy import bindparam, func, select
from sqlmodel import Session

from perudo.store.rows import SpendRow, adding, core

spend = core(SpendRow)

LANES = 16
"""How many rows a day's spending is spread over. With only one, every move on PostgreSQL would wait for its lock."""


class Charge(StrEnum):
    TEXT_OUT = auto()
    TEXT_IN = auto()
    CALL_IN = auto()
    CALL_OUT = auto()
    SPEECH = auto()
    TALK = auto()  # by the stay in a conference, since each may be rounded up to a minute
    WHATSAPP = auto()  # by the message, in or out
    # Twilio bills for texts that we turn away. They stay out of the budget, or one phone could stop every game.
    TEXT_IGNORED = auto()


_ADD = adding(SpendRow, "units", "micros")
_SINCE = select(func.sum(spend.c.micros)).where(
    spend.c.day >= bindparam("day"), spend.c.kind != Charge.TEXT_IGNORED.value
)


def add(db: Session, day: int, kind: Charge, units: int, micros: int) -> None:
    connection = db.connection()
    dialect = connection.dialect.name
    lane = threading.get_native_id() % LANES if dialect == "postgresql" else 0
    connection.execute(_ADD[dialect], {"day": day, "kind": kind.value, "lane": lane, "units": units, "micros": micros})


def micros_since(db: Session, day: int) -> int:
    return int(db.connection().scalar(_SINCE, {"day": day}) or 0)
