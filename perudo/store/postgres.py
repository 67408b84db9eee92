"""A connection to PostgreSQL that does not wait for ever. It stands apart because psycopg is slow to import."""

from typing import Any

import psycopg


class Connection(psycopg.Connection[Any]):
    """A connection that gives up after `patience` seconds.

    A frozen server keeps its sockets open and enforces no timeout of its own, so only the client can give up.
    """

    patience: float | None = None

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError as error:
            if error.sqlstate or self.closed:
                raise
            self.close()
            raise psycopg.OperationalError("the server does not answer") from None
