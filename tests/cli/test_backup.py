import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest


@pytest.fixture
def live(installation):
    return Path(installation.world.service.database.engine.url.database)


def test_a_game_restored_from_a_copy_goes_on_from_that_moment_to_its_end(installation):
    world = installation.world
    first, second = world.deal(2, "SET DICE 2")
    first.send("1 4")
    copied = world.table
    assert installation.run("backup", "copy.db").exit_code == 0
    second.send("DUDO")
    assert world.table != copied

    world.restart(database_url=f"sqlite:///{Path('copy.db').resolve()}")
    assert world.table == copied
    assert "one 4" in second.ask("STATUS")
    world.play_out()
    assert "You win" in " ".join(first.read() + second.read())


def test_a_copy_neither_waits_for_a_write_in_progress_nor_takes_half_of_it(installation, live):
    installation.world.seat(2)
    with closing(sqlite3.connect(live, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("DELETE FROM players")
        assert installation.run("backup", "copy.db").exit_code == 0
    with closing(sqlite3.connect("copy.db")) as copy:
        assert copy.execute("SELECT count(*) FROM players").fetchone() == (2,)


def test_a_folder_gets_one_dated_file_that_only_its_owner_can_read(installation):
    Path("kept").mkdir()
    installation.run("backup", "kept")
    (copy,) = Path("kept").iterdir()
    assert copy.match("perudo-????????-??????.db")
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600


def test_a_file_is_replaced_only_by_force(installation):
    Path("copy.db").write_text("precious")
    refused = installation.run("backup", "copy.db")
    assert (refused.exit_code, Path("copy.db").read_text()) == (1, "precious")
    assert "--force" in refused.said
    installation.run("backup", "copy.db", "--force")
    assert Path("copy.db").read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize("suffix", ["", "-wal"])
def test_not_even_force_replaces_the_live_database(installation, live, suffix):
    assert "is the live database" in installation.run("backup", live.name + suffix, "--force").said


def test_not_even_force_replaces_a_database_that_is_open(installation):
    installation.run("backup", "copy.db")
    with closing(sqlite3.connect("copy.db")) as reader:
        reader.execute("SELECT * FROM line")
        assert "is open" in installation.run("backup", "copy.db", "--force").said


@pytest.mark.parametrize(
    ("url", "destination", "named"),
    [
        ("postgres://me:hunter2@127.0.0.1/perudo", "copy.db", "pg_dump"),
        ("sqlite:///missing.db", "copy.db", "no Perudo database"),
        ("nonsense", "copy.db", "DATABASE_URL is not valid"),
        (None, "no/such/folder.db", "cannot be written"),
    ],
)
def test_a_copy_that_cannot_be_made_says_why_and_leaves_no_file(installation, url, destination, named):
    if url:
        installation.set(DATABASE_URL=url)
    before = set(Path().iterdir())
    result = installation.run("backup", destination)
    assert (result.exit_code, set(Path().iterdir())) == (1, before)
    assert named in result.said


def test_a_copy_needs_no_twilio_settings(installation):
    installation.set(TWILIO_ACCOUNT_SID=None, TWILIO_AUTH_TOKEN=None, PERUDO_PUBLIC_URL=None)
    assert installation.run("backup", "copy.db").exit_code == 0
