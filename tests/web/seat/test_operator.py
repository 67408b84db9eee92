"""What the operator can do about a guest, and what the legal pages say of one."""

import re

import pytest
from sqlmodel import select

from perudo.service.operator import housekeeping
from perudo.store.rows import SignInRow
from perudo.tables.deadlines import DAY
from tests.support.admin_browser import PASSWORD, AdminBrowser, words
from tests.support.visitor import seat_guests


@pytest.fixture
def world(make_world):
    return make_world(guests=True, admin_password=PASSWORD)


@pytest.mark.both_databases
def test_a_blocked_guest_loses_their_seat_and_cannot_play_until_unblocked(world):
    _, ben = seat_guests(world, "Ana", "Ben")
    ben.open("/play")
    form, admin = ben.page.form("new"), AdminBrowser(world)
    assert "Ben guest #" in admin.text

    assert "That guest is blocked" in admin.press("Block Ben").text
    assert [seat.name for seat in world.table.seats] == ["Ana"]
    assert "blocked you" in ben.open()
    assert "blocked you" in ben.press("new", form)
    assert ben.request("GET", "/seat/live").json == {"away": "/seat"}

    admin.press(f"Unblock guest #{admin.text.partition('Unblock guest #')[2].split()[0]}")
    assert "Table" in ben.press("new", form)


@pytest.mark.parametrize("by", ["the operator", "themselves"])
def test_an_erased_guest_leaves_no_name_and_is_signed_out(world, by):
    _, ben = seat_guests(world, "Ana", "Ben")
    if by == "the operator":
        AdminBrowser(world).press("Erase Ben")
    else:
        assert "Your name and record are erased." in ben.press("erase")
    assert "Ben" not in world.dump()
    assert "Take a seat" in ben.open()


def test_the_legal_pages_cover_guests_only_where_there_are_any(world):
    def said():
        return words(world.client.get("/privacy").text + world.client.get("/terms").text)

    assert "until 30 days after they last play" in said()
    assert "block or erase a guest" in said()
    world.restart(guests=False)
    assert "guest" not in said().lower()
    assert "texting WEB stays so for 30 days" in said()


@pytest.mark.parametrize("by", ["the operator", "themselves"])
def test_a_blocked_guest_can_be_erased_and_stays_blocked(world, by):
    _, ben = seat_guests(world, "Ana", "Ben")
    admin = AdminBrowser(world)
    admin.press("Block Ben")
    if by == "the operator":
        assert "That guest is erased" in admin.press("Erase Ben").text
    else:
        ben.open()
        assert "Your name and record are erased." in ben.press("erase")
    assert "Ben" not in world.dump()
    assert "blocked you" in ben.open("/play")

    admin.press(re.search(r"Unblock guest #\w+", admin.text)[0])
    assert "blocked you" not in ben.open()
    ben.open("/play")
    assert "Table" in ben.press("new", name="Benito")


def test_a_blocked_guests_browser_is_pruned_with_them(world):
    seat_guests(world, "Ana", "Ben")
    AdminBrowser(world).press("Block Ben")
    world.now += 31 * DAY
    housekeeping.prune(world.service)
    assert world.service.database.read(lambda db: db.exec(select(SignInRow)).all()) == []
