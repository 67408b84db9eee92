"""Bringing a database up to date, and telling whether it is."""

from functools import cache

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import ProgrammingError
from sqlmodel import Session, text

from perudo.store import sqlite_file
from perudo.store.database import Database

_MIGRATION_LOCK = 0x70657275
_TABLE_EXISTS = "42P07"  # PostgreSQL's code


class SchemaTooNew(Exception):
    """The database, or a table left in it, is of a later release than can be migrated."""


def migrate(database: Database, revision: str = "head") -> None:
    """Bring the database up to date. Processes that start at once take turns, and all but the first do nothing."""

    def upgrade(db: Session) -> None:
        connection = db.connection()
        database.lift_timeouts(db)
        if not database.sqlite:
            connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _MIGRATION_LOCK})
        if (found := _revision(db)) not in (None, *_revisions()):
            raise SchemaTooNew("The database was written by a later release of Perudo. Upgrade this one.")
        if found != _revisions()[0]:
            config = _config()
            config.attributes["connection"] = connection
            command.upgrade(config, revision)

    if path := sqlite_file.path_of(str(database.engine.url)):
        sqlite_file.create(path)
    try:
        database.write(upgrade)
    except ProgrammingError as error:
        if getattr(error.orig, "sqlstate", None) != _TABLE_EXISTS:
            raise
        raise SchemaTooNew(
            f"The database cannot be migrated: {error.orig}. If you restored an older release's backup over a newer "
            "database, restore it into an empty one instead."
        ) from None


def is_current(database: Database) -> bool:
    return database.read(_revision) == _revisions()[0]


@cache
def _revisions() -> list[str]:
    """The migrations that this release knows, the latest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _revision(db: Session) -> str | None:
    return MigrationContext.configure(db.connection()).get_current_revision()


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "perudo:store/migrations")
    return config
