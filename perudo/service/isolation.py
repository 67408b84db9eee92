"""Keeps a fault in one table or one player from stopping the worker's round of all the others."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from perudo.store.database import Unavailable

log = logging.getLogger(__name__)

RETRY_AFTER = 60  # seconds, for a table or a player that has met a fault


@contextmanager
def isolated(failure: str, then: Callable[[], object] = lambda: None) -> Iterator[None]:
    """If the block raises, log `failure` with the traceback, call `then`, and carry on.

    A database that is down is let through, since that is no fault of one row.
    """
    try:
        yield
    except Unavailable:
        raise
    except Exception:
        log.exception(failure)
        then()
