"""Every form is safe to send twice."""

import pytest

from tests.support.visitor import Visitor, deal_guests, link_in, seat_guests


def double_tap(guest, button, **fields):
    """Send one form twice, and check that the second changes no table and shows no error."""
    form = guest.page.form(button)
    guest.press(button, form, **fields)
    once = [stored.table for stored in guest.world.tables()]
    guest.world.now += 0.3
    guest.press(button, form, **fields)
    assert (guest.status, [stored.table for stored in guest.world.tables()]) == (200, once)


@pytest.mark.parametrize("party", [False, True])
@pytest.mark.parametrize("button", ["join", "new", "go", "learn", "tournament"])
def test_every_way_in(make_world, party, button):
    ana = Visitor(make_world(phones=False, party=party))
    ana.open("/play")
    double_tap(ana, button, name="Ana")


@pytest.mark.parametrize(
    ("button", "fields"),
    [
        ("bot", {}),
        ("go", {}),
        ("leave", {}),
        ("away", {}),
        ("tournament", {}),
        ("kick", {"player": "Ben"}),
        ("set", {"set_dice": 2}),
        ("club", {"club": "Owls"}),
        ("name", {"name": "Anna"}),
    ],
)
def test_every_button_of_a_lobby(world, button, fields):
    ana, _ = seat_guests(world, "Ana", "Ben")
    ana.open()
    double_tap(ana, button, **fields)


def test_a_move(world):
    first, second = deal_guests(world, "Ana", "Ben")
    first.open()
    double_tap(first, "bid", quantity=1, face=2)
    second.open()
    double_tap(second, "dudo")


def test_a_second_computer_is_added_from_the_page_that_shows_the_first(world):
    (ana,) = seat_guests(world, "Ana")
    for _ in range(2):
        ana.press("bot")
    assert len(world.table.seats) == 3


@pytest.mark.parametrize(("button", "said"), [("sign_out", "Take a seat"), ("erase", "are erased")])
def test_a_form_that_changes_the_cookie(world, button, said):
    ana, _ = seat_guests(world, "Ana", "Ben")
    ana.open()
    stale = ana.page.form("name")
    double_tap(ana, button)
    assert said in ana.page.text
    ana.press("name", stale)
    assert ana.status == 403


def test_a_one_time_link_is_still_used_once_and_never_from_another_site(world):
    (ana,), browser, other = world.seat(1), Visitor(world), Visitor(world)
    link = link_in(ana.ask("WEB"))
    browser.open(link)
    other.open(link)
    form = browser.page.form("claim")
    double_tap(browser, "claim")
    assert "Ana you" in browser.page.text
    other.press("claim")
    browser.press("claim", form, headers={"Sec-Fetch-Site": "cross-site"})
    assert (other.status, browser.status) == (410, 403)
