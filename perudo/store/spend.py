"""What has been spent, by day and kind."""

import threading
from enum import StrEnum, auto

from sqlalchemy import Connection, bindparam, func, select, text

from perudo.store import driver
from perudo.store.rows import SpendRow, core

spend = core(SpendRow)

LANES = 16
"""Every move adds to the day's spending. With one row for it, PostgreSQL would commit one move at a time."""


class Charge(StrEnum):
    TEXT_OUT = auto()
    TEXT_IN = auto()
    CALL_IN = auto()
    CALL_OUT = auto()
    SPEECH = auto()
    # Twilio bills for texts that we turn away. They stay out of the budget, or one phone could stop every game.
    TEXT_IGNORED = auto()


_ADD = text(
    "INSERT INTO spend (day, kind, lane, units, micros) VALUES (:day, :kind, :lane, :units, :micros) "
    "ON CONFLICT (day, kind, lane) "
    "DO UPDATE SET units = spend.units + excluded.units, micros = spend.micros + excluded.micros"
)
_SINCE = select(func.sum(spend.c.micros)).where(
    spend.c.day >= bindparam("day"), spend.c.kind != Charge.TEXT_IGNORED.value
)


def add(db: Connection, day: int, kind: Charge, units: int, micros: int) -> None:
    lane = threading.get_native_id() % LANES if db.dialect.name == "postgresql" else 0
    driver.write(db, _ADD, {"day": day, "kind": kind.value, "lane": lane, "units": units, "micros": micros})


def micros_since(db: Connection, day: int) -> int:
    return int(driver.scalar(db, _SINCE, {"day": day}) or 0)
