"""In Chromium: a club comes back to a party on another address with no cookies, and a guest asks to be forgotten."""

import threading
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect
from werkzeug import Request, Response

from perudo.engine.moves import Bid
from perudo.tables.deadlines import DAY
from perudo.web.television import steering_key
from tests.support.browser import QUICK_REVEALS, TELEVISION, served, tap_through_reveals, violations, watched_page
from tests.support.world import hasty
from tests.web.seat.evenings import standings

NAMES = ("Ana", "Ben", "Carla", "Olek")


@pytest.fixture
def world(make_world):
    return make_world(phones=False, party=True, waiting_pages=20)


@contextmanager
def party(world, browser):
    """Start the party on a new address. Gives its television, and a phone with no cookies for each name."""
    with served(lambda *request: world.app(*request)) as url, ExitStack() as pages:
        world.restart(public_url=url)
        world.settle()
        television, *phones = (pages.enter_context(watched_page(browser, reduced_motion="reduce")) for _ in range(5))
        for phone in phones:
            phone.add_init_script(QUICK_REVEALS)
        television.set_viewport_size(TELEVISION)
        television.goto(f"{url}/tv?steer={steering_key(world.service)}")
        yield television, dict(zip(NAMES, phones, strict=True))
        pages.close()
        world.service.waiting_pages.close()


def scan(phone, television):
    tap_through_reveals(phone)
    phone.goto(television.locator(".stage a.qr").get_attribute("href"))


def click(page, label):
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.get_by_role("button", name=label, exact=True).first.click()


def play(world, phones):
    click(phones[world.table.seat(world.table.host).name], "Deal")
    while (table := world.table).mover:
        page, move = phones[table.mover.name], hasty(table.game.view(table.mover.id))
        expect(page.locator("#seat")).to_have_attribute("data-turn", f"{world.code}:{table.turn.number}")
        if isinstance(move, Bid):
            page.check(f"[name=face][value='{move.face}']")
            page.check(f"[name=quantity][value='{move.quantity}']")
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.click("button[value=bid]" if isinstance(move, Bid) else "button[value=dudo]")


def test_a_club_is_back_with_its_points_a_week_later_led_by_the_screen_alone(world, browser):
    with party(world, browser) as (television, phones):
        world.code = television.locator(".stage .headline").first.text_content()
        for name, phone in phones.items():
            scan(phone, television)
            phone.get_by_label("Your name").fill(name)
            with phone.expect_navigation():
                click(phone, "Join")
        host = phones["Ana"]
        host.select_option("[name=set_dice]", "1")
        click(host, "Save the rules")
        host.fill("[name=club]", "Owls")
        click(host, "Found it")
        television.close()  # nobody looks at it in this game, and it is slow to draw
        play(world, phones)
    last_week = world.table.club.seasons

    world.now += 7 * DAY
    with party(world, browser) as (television, phones):
        for name, phone in phones.items():
            scan(phone, television)
            expect(phone.locator("h1")).to_have_text("Owls")
            assert name != "Ana" or violations(phone) == []
            click(phone, name)
            expect(phone.locator("#seat")).to_contain_text("on the television")
        expect(television.locator(".claims div")).to_have_count(4)
        assert violations(television) == []
        for name, phone in phones.items():
            with television.expect_navigation():
                television.locator(".claims div", has_text=name).get_by_role("button", name="Agree").click()
            expect(phone.locator(".chip.me")).to_contain_text(name)

        assert world.table.club.seasons == last_week
        expect(television.locator(".ranks li")).to_have_count(4)
    assert [seat.name for seat in world.table.ready] == list(NAMES)
    assert standings(world) == [(name, 1) for name in NAMES]


def test_forget_me_is_confirmed_though_the_page_hears_first_that_it_is_signed_out(world, browser):
    told, heard = threading.Event(), threading.Event()

    @Request.application
    def slow_to_confirm(request):
        """Hold the form's answer in the server, since Playwright can miss what a page does while it navigates."""
        if request.path == "/seat/live" and told.is_set():
            heard.set()
        response = Response.from_app(world.app, request.environ, buffered=True)
        if response.is_json and "away" in response.json:
            told.set()
        if request.path == "/seat/erase":
            heard.wait(15)
        return response

    with served(slow_to_confirm) as url, watched_page(browser) as page:
        page.goto(f"{url}/play")
        page.get_by_label("Your name").fill("Ana")
        with page.expect_navigation():
            click(page, "Join")
        page.get_by_text("Forget me").click()
        page.get_by_role("button", name="Yes, erase it all").click()
        expect(page.get_by_role("alert")).to_contain_text("Your name and record are erased.")
        assert heard.is_set()
