"""The reveal in Chromium, on a seat's page and on the board at once. Their clocks move only when told."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from perudo.engine.moves import Bid, Dudo
from perudo.tables.pacing import BeatKind, beats, seconds_for
from tests.support.browser import NARROW, TELEVISION, served, watched_page
from tests.support.visitor import deal_guests

# All that someone could see or be told: the title, live regions, and each visible element's own words and colour.
PERCEIVED = """() => {
    const all = [...document.body.querySelectorAll('*')];
    const shown = all.filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const words = (each) => [...each.childNodes].map((node) => node.data);
    const plates = shown.filter((each) => each.matches('.reveal .name, .showdown .chip'));
    return {
        words: [document.title, ...shown.flatMap((each) => [each.ariaLabel, ...words(each)])].join(' '),
        plates: [...new Set(plates.map((each) => getComputedStyle(each).backgroundColor))].sort(),
    };
}"""
LISTEN = """
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () { heard.push(this.playbackRate.value); };
"""


@pytest.fixture
def world(make_world):
    world = make_world(guests=True, waiting_pages=20)
    yield world
    world.service.watcher.close()


@pytest.fixture
def open_page(browser, world):
    with served(world.app) as url, ExitStack() as pages:

        def open_page(path, size, guest=None):
            page = pages.enter_context(watched_page(browser, base_url=url, reduced_motion="reduce"))
            page.set_viewport_size(size)
            page.context.add_cookies([{"name": "perudo_seat", "value": guest.cookie, "url": url}] if guest else [])
            page.add_init_script(LISTEN)
            page.clock.install(time=0)
            page.clock.pause_at(1000)
            with page.expect_response(lambda response: "/live" in response.url):
                page.goto(path)
            return page

        yield open_page


def test_nothing_gives_the_verdict_until_the_count_has_ended(open_page, world):
    bidder, caller = deal_guests(world, "Ana", "Ben")
    bidder.play(Bid(1, max(max(hand) for hand in world.table.game.hands.values())))
    seat, board = pages = open_page("/seat", NARROW, caller), open_page(f"/t/{world.table.token}", TELEVISION)
    board.get_by_role("button", name="Turn sound on").press("Enter")
    expect(board.get_by_role("button", name="Turn sound off")).to_be_visible()
    caller.play(Dudo())
    reveal = world.table.last_reveal
    assert world.table.mover.name == caller.name
    for page in pages:
        expect(page.locator(".counting")).to_be_visible()
    plates = [page.evaluate(PERCEIVED)["plates"] for page in pages]

    clock, count, lifted = 0, 0, 0
    for at, cue, _ in beats(reveal):
        for page, at_first in zip(pages, plates, strict=True):
            page.clock.run_for(round(1000 * at) - 1 - clock)
            perceived = page.evaluate(PERCEIVED)
            for giveaway in (
                "lose a die",
                "loses a die",
                "It holds",
                "There ",
                "−1",
                "Your turn",
                f"{caller.name} to move",
                "Round 2",
                "9 dice",
            ):
                assert giveaway not in perceived["words"]
            assert perceived["plates"] == at_first
            assert perceived["words"].count("Dice: ") == lifted
            assert page.locator(".counting .found").text_content() == str(count)
        clock, count, lifted = round(1000 * at) - 1, count + (cue is BeatKind.COUNT), lifted + (cue is BeatKind.LIFT)

    for page, at_first in zip(pages, plates, strict=True):
        page.clock.run_for(2)
        expect(page.locator(".of-reveal")).to_contain_text("a die.")
        assert "It holds!" in page.evaluate(PERCEIVED)["words"]
        assert page.evaluate(PERCEIVED)["plates"] != at_first
        page.clock.run_for(round(1000 * seconds_for(reveal)) - clock)
    expect(seat).to_have_title(f"Your turn · Table {world.code}")
    expect(board.locator(".ledger h2")).to_have_text(f"{caller.name} to move")
    assert len(board.evaluate("heard")) > len(beats(reveal))


def test_a_tap_skips_the_reveal_unless_it_is_a_double_tap_or_a_reaction(open_page, world):
    bidder, caller = deal_guests(world, "Ana", "Ben")
    bidder.play(Bid(10, 6))
    page = open_page("/seat", NARROW, bidder)
    caller.play(Dudo())
    page.locator(".scene").click()
    page.clock.run_for(600)
    page.locator(".showdown [value=gasp]").click()
    expect(page.locator(".reacting")).to_contain_text(bidder.name)
    expect(page.locator(".counting")).to_be_visible()

    page.locator(".scene").click()
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    expect(page.locator(".middle")).to_contain_text("You lose a die.")
