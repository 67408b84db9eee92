"""The reveal in Chromium, on a seat's page and on the board at once. Their clocks move only when told."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from perudo.engine.moves import Bid, Dudo
from perudo.tables.pacing import BeatKind, beats, seconds_for
from tests.support.browser import NARROW, TELEVISION, served, violations, watched_page
from tests.support.visitor import Visitor, deal_guests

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
    return make_world(guests=True, waiting_pages=20)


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


def test_a_phone_that_slept_through_a_reveal_wakes_to_the_table(open_page, world):
    bidder, caller = deal_guests(world, "Ana", "Ben")
    bidder.play(Bid(10, 6))
    page = open_page("/seat", NARROW, bidder)
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    with page.expect_response(lambda response: response.status == 304):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    caller.play(Dudo())
    world.wait(60)
    page.evaluate("delete document.hidden, document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    expect(page.locator(".showdown")).to_be_hidden()


def test_axe_finds_nothing_in_guessing_a_verdict_or_a_podium(open_page, world):
    bidder, caller = deal_guests(world, "Ana", "Ben")
    onlooker = Visitor(world, "Carla")
    onlooker.enter(code=world.code)
    bidder.play(Bid(10, 6))
    seat, board = open_page("/seat", NARROW, onlooker), open_page(f"/t/{world.table.token}", TELEVISION)
    with seat.expect_response(lambda response: response.request.method == "POST"):
        seat.get_by_role("button", name="Bluff").click()
    seat.clock.resume()  # axe waits on timers
    expect(seat.get_by_role("button", name="Bluff")).to_have_attribute("aria-pressed", "true")
    assert violations(seat) == []

    caller.play(Dudo())
    expect(board.locator(".counting")).to_be_visible()
    board.clock.run_for(round(1000 * beats(world.table.last_reveal)[-1].at))
    # This lets axe run while the reveal stands still.
    board.evaluate("() => { setTimeout = (run, ms) => ms || queueMicrotask(run); }")
    assert violations(board) == []
    expect(board.locator(".guesses")).to_contain_text("Bluff Carla Well read")

    bidder.open()
    bidder.press("leave")
    board.clock.resume()
    for page in (seat, board):
        page.reload()
        expect(page.locator(".awards")).to_contain_text("Best reader")
        assert violations(page) == []


def test_a_seat_asks_to_stay_awake_during_a_tap_and_plays_a_video_where_it_cannot_ask(open_page, world):
    page = open_page("/seat", NARROW, deal_guests(world, "Ana", "Ben")[0])
    page.evaluate("""() => {
        navigator.wakeLock.request = async () => { window.askedDuring = event.type; };
        const play = HTMLMediaElement.prototype.play;
        HTMLMediaElement.prototype.play = function () { return (window.playing = play.call(this)); };
    }""")
    page.locator("h1").click()
    assert page.evaluate("askedDuring") == "click"
    page.evaluate("delete Navigator.prototype.wakeLock")
    page.locator("h1").click()
    assert page.evaluate("playing.then(() => 'began')") == "began"
