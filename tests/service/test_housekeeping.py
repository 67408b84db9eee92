"""Pruning goes on past what it cannot delete, and the operator is told."""

import pytest
from sqlmodel import func, update

from perudo.service.operator import housekeeping
from perudo.store import pruning
from perudo.store.rows import PlayerRow
from perudo.tables.deadlines import DAY
from tests.support.admin_browser import PASSWORD, AdminBrowser
from tests.support.visitor import seat_guests


@pytest.fixture
def world(make_world):
    world = make_world(guests=True, admin_password=PASSWORD)
    for name in ("Ana", "Ben"):
        world[name].send(f"NEW {name}")
    seat_guests(world, "Gus", "Hal")
    world.wait(8 * DAY)  # their tables close
    world.now += 456 * DAY
    world.faults_expected = True
    return world


def stored_names(world):
    dump = world.dump()
    return [name for name in ("Ana", "Ben", "Gus", "Hal") if name in dump]


@pytest.mark.both_databases
@pytest.mark.parametrize(("player_id", "name"), [(1, "Ana"), (3, "Gus")])
def test_a_player_who_cannot_be_erased_holds_up_nobody_else_and_is_reported(world, caplog, player_id, name):
    def rewrite(old, new):
        state = func.replace(PlayerRow.state, old, new)
        world.service.database.write(lambda db: db.exec(update(PlayerRow).filter_by(id=player_id).values(state=state)))

    admin = AdminBrowser(world)
    rewrite('{"profile"', '[{"profile"')
    housekeeping.prune(world.service)
    assert stored_names(world) == [name]
    assert "kept past its time. 1 deletion failed" in admin.text
    assert f" {player_id} could not be pruned" in caplog.text

    rewrite('[{"profile"', '{"profile"')
    housekeeping.prune(world.service)
    assert stored_names(world) == []
    assert "kept past its time" not in admin.text


def test_old_rows_that_cannot_be_deleted_are_reported_too(world, monkeypatch):
    monkeypatch.setattr(pruning, "prune", None)
    housekeeping.prune(world.service)
    assert stored_names(world) == []
    assert "1 deletion failed" in AdminBrowser(world).text
