"""The migrations, and the stored format that every later release must still open."""

import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text
from sqlmodel import SQLModel

from perudo.store import schema, tables
from perudo.store.codec import VERSION, UnknownVersion
from perudo.store.database import Database

pytestmark = pytest.mark.both_databases


def test_the_migrations_match_the_models(world):
    def differences(db):
        return compare_metadata(
            MigrationContext.configure(db.connection(), opts={"compare_type": True}), SQLModel.metadata
        )

    assert world.service.database.read(differences) == []
    assert schema.is_current(world.service.database)


def test_a_new_sqlite_database_and_its_log_can_be_read_by_nobody_else(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/new games.db")) as database:
        schema.migrate(database)
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    assert modes == dict.fromkeys(("new games.db", "new games.db-wal", "new games.db-shm"), 0o600)


def test_a_database_from_a_later_release_is_refused(world):
    world.service.database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num = 'later'")))
    with pytest.raises(schema.SchemaTooNew):
        world.restart()


def test_an_older_backup_that_was_restored_over_newer_tables_is_refused_with_the_remedy(postgres_server):
    with closing(Database(postgres_server.new_database())) as restored:
        schema.migrate(restored, "0002")
        restored.write(lambda db: SQLModel.metadata.tables["clubs"].create(db.connection()))
        with pytest.raises(schema.SchemaTooNew, match=r"clubs.* an empty one"):
            schema.migrate(restored)


def test_state_from_a_later_release_is_not_misread(world):
    world.seat(1)
    world.service.database.write(lambda db: db.execute(tables.tables.update().values(version=VERSION + 1)))
    with pytest.raises(UnknownVersion):
        _ = world.table
