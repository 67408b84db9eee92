"""What has been spent, by day and kind."""

from enum import StrEnum, auto

from sqlalchemy import Connection, bindparam, func, select, text

from perudo.store import driver
from perudo.store.rows import SpendRow, core

spend = core(SpendRow)


class Charge(StrEnum):
    TEXT_OUT = auto()
    TEXT_IN = auto()
    CALL_IN = auto()
    CALL_OUT = auto()
    SPEECH = auto()
    # Twilio bills for texts that we turn away. They stay out of the budget, or one phone could stop every game.
    TEXT_IGNORED = auto()


_ADD = text(
    "INSERT INTO spend (day, kind, units, micros) VALUES (:day, :kind, :units, :micros) ON CONFLICT (day, kind) "
    "DO UPDATE SET units = spend.units + excluded.units, micros = spend.micros + excluded.micros"
)
_SINCE = select(func.sum(spend.c.micros)).where(
    spend.c.day >= bindparam("day"), spend.c.kind != Charge.TEXT_IGNORED.value
)


def add(db: Connection, day: int, kind: Charge, units: int, micros: int) -> None:
    driver.write(db, _ADD, {"day": day, "kind": kind.value, "units": units, "micros": micros})


def micros_since(db: Connection, day: int) -> int:
    return int(driver.scalar(db, _SINCE, {"day": day}) or 0)
