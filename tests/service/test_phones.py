"""One phone is one player, whichever form its address comes in."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext

from perudo.service.operator import moderation
from perudo.service.play import phones
from perudo.store import players

SMS, RCS = "+12025550142", "rcs:+12025550142"
PAIRS = [
    (SMS, RCS),
    ("+525512345678", "+5215512345678"),
    ("+5511987654321", "+551187654321"),
    ("whatsapp:+5491123456789", "whatsapp:+541123456789"),
]


@pytest.fixture
def world(make_world):
    return make_world(countries="US, MX, BR, AR")


@pytest.fixture
def earlier(world, monkeypatch):
    """Send texts as release 1.0.0 took them, with a row for each form of an address."""

    def earlier(address, *bodies):
        person = world.person(address, address)
        with monkeypatch.context() as patch:
            patch.setattr(phones, "addresses", SimpleNamespace(forms=lambda address: [address]))
            for body in bodies:
                person.send(body)
        world.now += 1
        return person

    return earlier


def upgrade(world):
    """Run the step of the migration that merges such rows."""
    migration = import_module("perudo.store.migrations.versions.0003_release_1_2")

    def merge(db):
        with Operations.context(MigrationContext.configure(db.connection())):
            migration._merge_phones()

    world.service.database.write(merge)


@pytest.mark.parametrize("address", ["+17872345678", "+16713001234", "+18612345678", "+16792345678"])
def test_a_us_number_answers_the_territories_and_new_area_codes(make_world, address):
    person = make_world().person("Ana", address)
    assert "Table" in person.ask("JOIN")
    assert not person.dial().rejected


@pytest.mark.parametrize(("usual", "other"), PAIRS)
def test_each_form_reaches_the_same_seat_and_is_answered_as_it_wrote(world, usual, other):
    world.person("Other", other).send("NEW Zelda")
    table_id = world.service.database.read(lambda db: players.table_of(db, 1))
    assert "Table" in world.person("Usual", usual).ask("STATUS")
    assert "Table" in world["Other"].ask("STATUS")
    assert (world["Usual"].stored.table_id, world["Other"].stored) == (table_id, None)


def test_a_call_does_not_take_an_rcs_players_texts_off_rcs(world):
    ana = world.person("Ana", RCS)
    ana.send("NEW")
    world.code = str(ana.read()).partition("Table ")[2][:4]
    ana.dial().hang_up()
    world.settle()
    ana.read()
    world["Ben"].send(f"JOIN {world.code} Ben")
    assert "Ben" in ana.read()[0]


@pytest.mark.parametrize(("usual", "other"), PAIRS)
def test_a_player_stored_under_the_other_form_keeps_their_seat(world, earlier, usual, other):
    before = earlier(other, "NEW Zelda").stored
    upgrade(world)
    world.person("Usual", usual).send("STATUS")
    after = world["Usual"].stored
    assert (after.id, after.table_id, after.profile.name) == (before.id, before.table_id, "Zelda")


@pytest.mark.both_databases
def test_two_stored_players_become_one_with_the_seat_and_both_records(world, earlier):
    seated = earlier(RCS, "GO").stored
    usual = earlier(SMS, "GO", "LEAVE")
    spent = seated.usage.spent.amount + usual.stored.usage.spent.amount
    upgrade(world)
    assert usual.stored.usage.spent.amount == spent
    assert "Your dice" in usual.ask("STATUS")
    assert (usual.stored.table_id, usual.stored.profile.record.games) == (seated.table_id, 2)
    assert [player.address for player in world.players()] == [SMS, None]


@pytest.mark.parametrize("since", [[], ["NEW"], ["NEW", "FORGET", "FORGET YES"]])
@pytest.mark.parametrize(("silent", "other"), [(SMS, RCS), (RCS, SMS)])
def test_an_erased_numbers_opt_out_under_either_form_holds_until_start(world, earlier, silent, other, since):
    earlier(silent, "NEW", "opt out", "FORGET YES")
    person = earlier(other, *since)
    upgrade(world)
    person.read()
    person.send("STATUS")
    assert person.read() == []
    assert not any(player.table_id for player in world.players())
    assert person.ask("START")
    assert person.ask("STATUS")


def test_an_erased_numbers_block_under_another_form_holds_until_it_is_lifted(world, earlier):
    blocked = earlier(RCS, "NEW").stored.id
    moderation.block(world.service, blocked)
    moderation.erase(world.service, blocked)
    upgrade(world)
    person = world.person("Ana", SMS)
    person.send("START")
    assert person.read() == []
    assert moderation.unblock(world.service, moderation.phone_of(world.service, SMS))
    assert "Table" in person.ask("NEW")


def test_two_stored_seats_both_play_on_and_one_stop_frees_both(world, earlier):
    usual, other = earlier(SMS, "NEW Ana"), earlier(RCS, "NEW Zelda")
    upgrade(world)
    assert usual.ask("STATUS") != other.ask("STATUS")
    assert len({usual.stored.table_id, other.stored.table_id} - {None}) == 2
    other.send("opt out")
    assert (usual.stored.usage.opted_out, other.stored.address) == (True, None)
    assert [player.table_id for player in world.players()] == [None, None]


def test_an_rcs_player_is_rung_at_their_plain_number(world):
    ana = world.person("Ana", RCS)
    world.deal(2, "SET TIMER OFF")
    ana.send("RING ON")
    if world.mover is ana:
        ana.send("1 2")
    world.mover.send("1 3")
    world.wait(20)
    assert world.twilio.phone(SMS).ringing
