"""Runs a prepared statement on PostgreSQL in one blocking call.

A psycopg cursor polls its socket from Python, and hands the interpreter to another thread at every step. That costs
several times what a small statement does.
"""

from collections.abc import Sequence
from typing import Any

import psycopg
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGresult

MOST_PREPARED = 200  # for each connection, since every one takes memory on the server


class Statements:
    """Those of one connection."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        # Once psycopg has prepared a statement of its own, each rollback makes it drop them all, ours included.
        connection.prepare_threshold = None
        self._pq, self._types = connection.pgconn, Transformer(connection)
        self._names: dict[str, bytes] = {}

    def run(self, sql: str, values: Sequence[object]) -> list[Any]:
        dumped: Any = self._types.dump_sequence(values, [PyFormat.TEXT] * len(values))
        if name := self._names.get(sql) or self._prepare(sql):
            result = _checked(self._pq.exec_prepared(name, dumped))
        else:
            result = _checked(self._pq.exec_params(sql.encode(), dumped))
        if not result.ntuples:
            return []
        self._types.set_pgresult(result)
        return self._types.load_rows(0, result.ntuples, tuple)

    def _prepare(self, sql: str) -> bytes | None:
        if len(self._names) >= MOST_PREPARED:
            return None
        name = b"perudo%d" % len(self._names)
        _checked(self._pq.prepare(name, sql.encode()))
        return self._names.setdefault(sql, name)


def _checked(result: PGresult) -> PGresult:
    if result.status == ExecStatus.FATAL_ERROR:
        raise psycopg.errors.error_from_result(result)
    return result
