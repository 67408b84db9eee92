import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from perudo.engine.dice import roll
from perudo.simulator import sign
from perudo.tables.deadlines import HOUR
from tests.support.visitor import Visitor, link_in
from tests.support.world import TOKEN


@pytest.fixture
def live(installation):
    return Path(installation.world.service.database.engine.url.database)


def restore(world, name):
    world.restart(database_url=f"sqlite:///{shutil.copy('copy.db', Path(name).resolve())}")
    world.settle()


def test_a_restored_game_deals_hands_that_nobody_has_seen_and_says_so(installation):
    world = installation.world
    first, second = world.deal(2, "SET DICE 2")
    first.send("1 4")
    copied = world.table.game
    assert installation.run("backup", "copy.db").exit_code == 0
    second.send("DUDO")
    first.read(), second.read()

    restore(world, "restored.db")
    game = world.table.game
    assert (game.round, game.counts, game.secret, game.bids) == (1, copied.counts, copied.secret, ())
    assert game.deal > copied.deal + 10**6
    for person in (first, second):
        assert person.read() == []
        text = person.ask("1 5")  # which was meant for other dice
        assert world.table.game == game
        assert "took your game back" in text
        assert f"Your dice: {' '.join(map(str, game.hands[world.table.seat_of(person.stored.id).id]))}" in text
    world.restart()
    assert world.table.game == game, "only the first opening deals again"

    world.play_out()
    page = f"/t/{world.table.token}"
    assert f"go on from number {game.deal}" in world.client.get(f"{page}/replay").text
    rolls = world.client.get(f"{page}/dice.json").json["rolls"]
    assert rolls[0]["deal"] == game.deal
    assert all(list(roll(game.secret, r["deal"], r["seat"], len(r["dice"]))) == r["dice"] for r in rolls)

    restore(world, "restored-again.db")
    assert abs(world.table.game.deal - game.deal) > 1000


def test_after_a_restore_no_phone_is_texted_or_rung_until_it_writes_or_calls(installation):
    world = installation.world
    people = opted_out, writer, caller = world.deal(3)
    opted_out.send("RING ON")
    installation.run("backup", "copy.db")
    opted_out.send("ALTO")  # a word that Twilio does not block for us
    requests = len(world.twilio.requests)

    restore(world, "restored.db")
    world.wait(HOUR, step=300)
    assert (len(world.twilio.requests), world.table.game.bids) == (requests, ())

    [person.read() for person in people]
    writer.send("STATUS")
    caller.dial().hang_up()
    world.settle()
    assert [bool(person.read()) for person in people] == [False, True, True]
    assert not opted_out.phone.ringing


def test_a_restore_signs_out_the_browsers_and_links_of_phones_and_leaves_guests_in(installation):
    world = installation.world
    world.restart(guests=True)
    ana, ben = world.seat(2)
    lent, guest = Visitor(world), Visitor(world, "Gus")
    lent.follow(ana.ask("WEB"))
    link = ben.ask("WEB")
    guest.enter(code=world.code)
    installation.run("backup", "copy.db")
    ana.send("WEB")  # which signs that browser out

    restore(world, "restored.db")
    assert [world.code in browser.open() for browser in (lent, guest)] == [False, True]
    lent.open(link_in(link))
    assert lent.page.form("claim") is None


def test_the_live_database_is_not_marked(installation):
    installation.world.deal(2)
    table = installation.world.table
    installation.run("backup", "copy.db")
    installation.world.restart()
    assert installation.world.table == table


def test_a_late_receipt_for_a_send_that_the_restore_forgot_opts_nobody_out(installation):
    world = installation.world
    installation.run("backup", "copy.db")
    world.twilio.faults.lost_callbacks = 1
    world["Ana"].send("RULES")
    restore(world, "restored.db")
    world["Ben"].send("RULES")

    def opted_out_by(text, to):
        form = {"MessageSid": text.sid, "To": to, "MessageStatus": "failed", "ErrorCode": "21610"}
        path = "/sms/status?id=1"
        world.client.post(
            path, data=form, headers={"X-Twilio-Signature": sign(TOKEN, world.settings.public_url + path, form)}
        )
        return world["Ben"].stored.usage.barred

    ana, ben = world["Ana"].phone, world["Ben"].phone
    assert [opted_out_by(each.inbox[0], each.address) for each in (ana, ben)] == [False, True]


@pytest.mark.both_databases
def test_after_another_tool_s_restore_a_command_deals_again(installation):
    world = installation.world
    first, _ = world.deal(2)
    first.read()
    assert "Games dealt again: 1" in installation.run("restored").said
    world.settle()
    assert (world.table.game.deal > 10**6, "took your game back" in first.ask("STATUS")) == (True, True)


def test_a_folder_that_is_missing_is_made(installation):
    installation.run("backup", "backups/")
    assert len(list(Path("backups").glob("perudo-*.db"))) == 1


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
