"""Running totals, kept as rows change, so that the daily cap and the operator's pages never add up a long history."""

from collections import Counter
from collections.abc import Mapping

from sqlalchemy import bindparam
from sqlmodel import Session, col, func, select

from perudo.store.rows import CountRow, adding
from perudo.tables.deadlines import DAY

PERIOD = 15 * 60
"""Seconds in one period of the counts. A send stays in a day's total for up to that much too long."""

_ADD = adding(CountRow, "amount")
_TOTALS = (
    select(CountRow.name, func.sum(CountRow.amount))
    .where(col(CountRow.period).between(bindparam("first"), bindparam("last")))
    .group_by(CountRow.name)
)


def change(db: Session, before: Mapping[str, int], after: Mapping[str, int], at: float = 0) -> None:
    """Adjust the totals for a row that used to count as `before`, and now counts as `after`.

    `at` dates the row. Totals of how things stand now, such as the people seated, have none.
    """
    steps = Counter(after)
    steps.subtract(before)
    rows = [{"period": int(at // PERIOD), "name": name, "amount": step} for name, step in sorted(steps.items()) if step]
    if rows:
        connection = db.connection()
        connection.execute(_ADD[connection.dialect.name], rows)


def present(db: Session) -> Counter[str]:
    """The totals of how things stand now: the tables in each phase, and the people seated."""
    return _totals(db, 0, 0)


def since(db: Session, moment: float) -> Counter[str]:
    """Add up the counts since this moment. What a wrong clock has dated days ahead is left out."""
    return _totals(db, int(moment // PERIOD), int((moment + 2 * DAY) // PERIOD))


def _totals(db: Session, first: int, last: int) -> Counter[str]:
    return Counter(dict(db.connection().execute(_TOTALS, {"first": first, "last": last}).all()))
