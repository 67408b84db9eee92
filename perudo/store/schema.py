"""Bringing a database up to date, and telling whether it is."""

from functools import cache

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlmodel import Session, text

from perudo.store.database import Database

_MIGRATION_LOCK = 0x70657275


class SchemaTooNew(Exception):
    """The database was migrated by a later release."""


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

    database.write(upgrade)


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
