"""A SQLite database as a file: where it is, whether it is ours, and copying it while it is in use.

This opens the file itself, since `Database` would create a missing one and change a stranger's journal mode.
"""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy.engine import make_url
from sqlmodel import Session

from perudo.store.database import WAIT_SECONDS, Unavailable

_COMPANIONS = ("-wal", "-shm")
_PRIVATE = 0o600  # since it holds phone numbers and hidden dice


def path_of(database_url: str) -> Path | None:
    """The path of the SQLite file at this URL, or None for PostgreSQL."""
    url = make_url(database_url)
    return Path(url.database or "").resolve() if url.get_backend_name() == "sqlite" else None


def create(path: Path) -> None:
    """Make an empty database that only this user can read, unless there is one. SQLite would let everyone read it."""
    with suppress(OSError):  # SQLite reports a path that it cannot use
        path.touch(_PRIVATE, exist_ok=False)


def companions(path: Path) -> list[Path]:
    """The files that SQLite keeps beside a database while it is open."""
    return [path.with_name(path.name + suffix) for suffix in _COMPANIONS]


def was_migrated(path: Path) -> bool:
    """Whether the file is a migrated database. Raises `Unavailable` if it is there and cannot be read as one."""
    if not path.exists():
        return False
    try:
        with closing(_open(path)) as db:
            return db.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone() is not None
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from None


def copy(source: Path, destination: Path) -> None:
    """Copy a live database without holding up a move. `destination` appears only once it is whole and checked.

    Raises `Unavailable` or `OSError`.
    """
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".perudo-") as folder:
        draft = Path(folder, "copy.db")
        draft.touch(_PRIVATE)
        try:
            with closing(_open(source)) as live:
                # A copy page by page would bring along free pages, where erased numbers may linger.
                live.execute("VACUUM INTO ?", (str(draft),))
            with closing(_open(draft)) as copied:
                copied.execute("PRAGMA journal_mode=WAL")  # as the live one has, so that restoring is only a file copy
                copied.execute("PRAGMA user_version = 1")  # the mark that `take_mark` finds
                if copied.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise Unavailable("the copy failed SQLite's integrity check")
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from None
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(destination)


def is_marked(db: Session) -> bool:
    """Whether this database is a copy that has not been served before."""
    connection = db.connection()
    return connection.dialect.name == "sqlite" and bool(connection.exec_driver_sql("PRAGMA user_version").scalar())


def take_mark(db: Session) -> bool:
    """Clear the mark of a copy as the transaction commits, and return whether there was one."""
    if marked := is_marked(db):
        db.connection().exec_driver_sql("PRAGMA user_version = 0")
    return marked


def _open(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=WAIT_SECONDS)
