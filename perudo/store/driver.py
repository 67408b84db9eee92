"""The short way to the database, for the statements that every move runs.

Going through `Connection.execute` costs more than the database's own work. Here a statement is compiled once and
handed straight to the driver, so values get no conversion: SQLite gives a boolean back as 0 or 1.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, cast

from sqlalchemy import ClauseElement, Connection
from sqlalchemy.dialects import registry
from sqlalchemy.sql.compiler import SQLCompiler

Values = Mapping[str, object]
Run = Callable[[str, Sequence[object]], list[Any]]

RUN = "run"
"""Where a connection's `info` holds its way to run SQL and fetch the rows."""

_DIALECTS = {
    "sqlite": registry.load("sqlite")(),
    "postgresql": registry.load("postgresql.psycopg")(paramstyle="numeric_dollar"),
}
_GATHERED = "gathered writes"
_PLACEHOLDER = re.compile(r"\$(\d+)")


def rows(db: Connection, statement: ClauseElement, values: Values) -> list[Any]:
    return _execute(db, *_bind(db, statement, values))


def scalar(db: Connection, statement: ClauseElement, values: Values) -> Any:
    """The first column of the first row, or None."""
    found = rows(db, statement, values)
    return found[0][0] if found else None


def write(db: Connection, statement: ClauseElement, values: Values) -> None:
    """An INSERT or UPDATE sets the columns that `values` names."""
    if (gathered := db.info.get(_GATHERED)) is None:
        _execute(db, *_bind(db, statement, values))
    else:
        gathered.append(_bind(db, statement, values))


@contextmanager
def together(db: Connection) -> Iterator[None]:
    """On PostgreSQL, where round trips cost most, the block's writes go as one statement when it ends.

    So no two of them may touch the same row, and nothing in the block may read what one of them wrote.
    """
    if db.dialect.name == "sqlite":
        yield
        return
    gathered: list[tuple[str, list[object]]] = []
    db.info[_GATHERED] = gathered
    try:
        yield
    finally:
        del db.info[_GATHERED]
    if gathered:
        shape = tuple((sql, len(values)) for sql, values in gathered)
        _execute(db, _joined(shape), [value for _, values in gathered for value in values])


def _execute(db: Connection, sql: str, values: Sequence[object]) -> list[Any]:
    run: Run = db.info[RUN]
    return run(sql, values)


def _bind(db: Connection, statement: ClauseElement, values: Values) -> tuple[str, list[object]]:
    sql, names, constants = _compile(statement, db.dialect.name, tuple(values))
    return sql, [values[name] if name in values else constants[name] for name in names]


@lru_cache(maxsize=256)
def _compile(statement: ClauseElement, dialect: str, given: tuple[str, ...]) -> tuple[str, Sequence[str], Values]:
    compiled = cast(SQLCompiler, statement.compile(dialect=_DIALECTS[dialect], column_keys=given))
    constants = {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
    return compiled.string, compiled.positiontup or (), constants


@lru_cache(maxsize=256)
def _joined(shape: tuple[tuple[str, int], ...]) -> str:
    """Each write, given with its count of values, becomes a part of a WITH, numbering its values on from the last."""
    parts: list[str] = []
    before = 0
    for sql, count in shape:
        parts.append(f"write{len(parts)} AS ({_renumbered(sql, before)})")
        before += count
    return f"WITH {', '.join(parts)} SELECT"


def _renumbered(sql: str, before: int) -> str:
    return _PLACEHOLDER.sub(lambda place: f"${int(place[1]) + before}", sql)
