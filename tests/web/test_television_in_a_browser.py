"""A party's television in Chromium."""

from playwright.sync_api import expect

from perudo.web.television import steering_key
from tests.support.browser import TELEVISION, served, violations, watched_page
from tests.support.visitor import Visitor, seat_guests
from tests.web.seat.evenings import claim


def test_a_plain_screen_follows_the_one_that_steers_away_from_a_club_and_back(browser, make_world):
    world = make_world(phones=False, party=True)
    ana = Visitor(world, "Ana")
    ana.enter()
    ana.press("club", club="Friday Dice")
    with (
        served(world.app) as url,
        watched_page(browser, base_url=url) as laptop,
        watched_page(browser, base_url=url) as plain,
    ):
        laptop.set_viewport_size(TELEVISION)
        laptop.goto(f"/tv?steer={steering_key(world.service)}")
        plain.goto("/tv")
        club = plain.title()
        laptop.get_by_role("button", name="New tournament").click()
        expect(laptop.locator("h1")).to_have_text("Take Friday Dice off the television?")
        assert violations(laptop) == []
        laptop.get_by_role("button", name="Take it off").click()
        expect(plain.locator("h1")).to_contain_text("Tournament")
        expect(plain.locator(".party")).to_have_text("Friday Dice")
        assert violations(laptop) == []
        assert laptop.evaluate("document.documentElement.scrollHeight <= innerHeight")
        laptop.get_by_role("button", name="Friday Dice").click()
        expect(plain).to_have_title(club)


def test_a_double_click_on_agree_does_not_agree_to_the_claim_that_takes_its_place(browser, make_world):
    world = make_world(phones=False, party=True)
    seat_guests(world, "Ana", "Ben")
    for name in ("Ana", "Ben"):
        claim(world, name)
    with served(world.app) as url, watched_page(browser, base_url=url) as laptop:
        laptop.goto(f"/tv?steer={steering_key(world.service)}")
        laptop.add_init_script("addEventListener('load', () => document.querySelector('[value=allow]').click())")
        with laptop.expect_navigation():
            laptop.get_by_role("button", name="Agree").last.click()
        expect(laptop.get_by_role("button", name="Agree")).to_be_enabled()
    assert len(world.table.claims) == 1
