"""A tournament's television and seat, and a club's page, in Chromium with the longest names."""

import math
from itertools import product

import pytest
from playwright.sync_api import expect

from perudo.clubs.tournament import BREAK, LAST_LOOK, MOST
from perudo.language.catalogue import LANGUAGES
from tests.support import tournaments
from tests.support.browser import NARROW, TELEVISION, faults, served, violations, watched_page
from tests.support.visitor import Visitor
from tests.support.world import hasty
from tests.web.reading import board_path, live

WIDE_NAMES = ["Wilhelmi" + "".join(ending) for ending in product("mnoabdgh", repeat=2)]


@pytest.fixture
def world(make_world):
    return make_world(guests=True)


@pytest.fixture
def page(browser, world):
    with served(world.app) as url, watched_page(browser, base_url=url, reduced_motion="reduce") as page:
        yield page


def test_all_64_fit_the_television_and_the_narrowest_phone_at_every_stage(page, world):
    host = world["Ana"]
    tournaments.enter(world, 1, "SET ROUNDS 1", "SET DICE 5")
    for name in WIDE_NAMES[: MOST - 2]:
        Visitor(world, name).enter(code=world.code)
    page.goto(f"/play?code={world.code}")
    page.fill("[name=name]", "Montgomery")
    page.click("[value=join]")

    def check(shown):
        for language in LANGUAGES:
            page.set_viewport_size(NARROW)
            page.goto(f"/seat?lang={language}")
            assert violations(page) == []
        for language in LANGUAGES:
            page.set_viewport_size(TELEVISION)
            page.goto(f"{board_path(world)}?lang={language}")
            expect(page.locator(shown)).to_have_count(MOST)
            assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
            assert page.locator(".who").evaluate_all("all => all.every(name => name.scrollWidth <= name.clientWidth)")
            assert faults(page) == []

    check(".entrants li")
    host.send("GO")
    check(".card li")
    host.send("END ROUND")
    world.wait(LAST_LOOK + BREAK)
    host.send("END TOURNAMENT")
    check(".hall .ranks li")


def test_a_clubs_page_fits(page, world):
    people = world.seat(8, "SET DICE 1", "CLUB Wednesday Mmmmmmmmmm")
    for person, name in zip(people, WIDE_NAMES, strict=False):
        world.people[name] = person
        person.send(f"NAME {name}")
    people[0].send("GO")
    world.play_out(hasty)
    for language in LANGUAGES:
        page.set_viewport_size(NARROW)
        page.goto(f"{board_path(world)}/club?lang={language}")
        expect(page.locator(".standings tbody tr")).to_have_count(8)
        assert violations(page) + faults(page) == []
    page.goto(board_path(world))
    expect(page.locator(".ranks li")).to_have_count(8)
    page.set_viewport_size(TELEVISION)
    for each in (page.locator(".ranks li").last, page.locator(".podium"), page.locator(".controls")):
        expect(each).to_be_in_viewport(ratio=1)
    assert faults(page) == []


def test_the_overview_keeps_a_die_until_its_heat_has_counted(page, world):
    tournaments.enter(world, 6, "SET DICE 2")
    world["Ana"].send("GO")
    page.clock.install()
    page.goto(board_path(world))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    for move in ("1 2", "DUDO"):
        world[tournaments.heats(world)[0].mover.name].send(move)
    tag = world.client.get(f"{board_path(world)}/live").headers["ETag"]
    # The page is made to ask. It asks again on hearing the news, so by that answer it would have drawn it.
    with page.expect_request(lambda request: tag == request.headers.get("if-none-match")) as again:
        page.evaluate("dispatchEvent(new Event('online'))")
    again.value.response()
    assert page.locator(".pips i").count() == 12
    page.clock.run_for(math.ceil(1000 * live(world)["hold"]))
    expect(page.locator(".pips i")).to_have_count(11)
