"""The pages in Chromium. Its clock stands still until a test moves it."""

import re

import pytest
from playwright.sync_api import expect

from perudo.engine.moves import Dudo
from perudo.language.catalogue import LANGUAGES
from perudo.tables.pacing import beats
from tests.support.browser import NARROW, OLD_BROWSER, TELEVISION, faults, make_old, served, watched_page
from tests.support.world import hasty
from tests.web.reading import board_path


@pytest.fixture
def page(browser, world):
    with served(world.app) as url, watched_page(browser, base_url=url) as page:
        page.add_init_script(OLD_BROWSER)
        page.clock.install(time=0)
        page.clock.pause_at(1000)
        yield page


def watch(page, world):
    page.goto(board_path(world))
    expect(page.locator(".of-position")).not_to_be_empty()


def test_the_board_follows_a_move_in_a_second_and_holds_a_reveal_while_play_goes_on(page, world):
    first, second = world.deal(2)
    watch(page, world)
    expect(page.locator(".ledger").get_by_role("timer")).to_have_text("5:00")
    page.emulate_media(reduced_motion="reduce")

    first.send("10 4")
    page.clock.run_for(1000)
    expect(page.locator(".standing").get_by_role("img")).to_have_accessible_name("10 dice showing 4")

    second.send("DUDO")
    page.clock.run_for(1000)
    expect(page.locator(".reveal")).to_contain_text(f"{first.name} loses a die.")
    assert page.evaluate("document.getAnimations().length") == 0
    first.send("2 5")
    page.clock.run_for(1000)
    expect(page.locator(".reveal")).to_be_visible()
    page.clock.fast_forward(15_000)
    expect(page.locator(".of-position")).to_contain_text(f"{first.name} bids two 5s.")
    expect(page.locator(".standing").get_by_role("img")).to_have_accessible_name("2 dice showing 5")


def test_the_board_says_when_it_is_cut_off_and_catches_up_by_itself(page, world):
    first, _ = world.deal(2)
    watch(page, world)
    page.context.set_offline(True)
    page.clock.run_for(1000)
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")

    first.send("3 4")
    page.context.set_offline(False)
    page.clock.run_for(2000)
    expect(page.locator(".middle")).to_contain_text(f"{first.name} bids")
    expect(page.get_by_role("alert")).to_be_empty()
    page.errors[:] = [error for error in page.errors if "ERR_INTERNET_DISCONNECTED" not in error]


def test_a_forgotten_board_asks_seldom_until_a_key_is_pressed(page, world):
    first, _ = world.deal(2)
    watch(page, world)
    # The board clears this as a request ends, once it has chosen when to ask next.
    page.evaluate("document.querySelector('.trouble').textContent = 'not asked yet'")
    page.clock.fast_forward("13:00:00")
    expect(page.get_by_role("alert")).to_be_empty()
    page.evaluate("() => { const real = fetch; window.asked = 0; fetch = (...given) => (asked++, real(...given)); }")

    first.send("3 4")
    page.clock.run_for(10_000)
    assert page.evaluate("asked") == 0
    page.keyboard.press("Shift")
    expect(page.locator(".middle")).to_contain_text(f"{first.name} bids")


def test_the_replay_turns_its_own_pages_until_someone_takes_over_by_keyboard(page, world):
    world.deal(2, "SET DICE 2")
    world.play_out()
    watch(page, world)
    heading = page.locator(".ledger h2")
    page.clock.fast_forward(9000)
    expect(heading).to_contain_text("Round 1 of")

    page.get_by_role("button", name="Next").press("Enter")
    page.clock.fast_forward(60_000)
    expect(heading).to_contain_text("Round 2 of")
    expect(page.locator(".of-position")).to_contain_text("Round 2.")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(heading).to_contain_text("Round 1 of")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_has_contrast_and_names_and_fits_a_phone_and_a_television(page, world, language):
    page.set_extra_http_headers({"Accept-Language": language})
    page.set_viewport_size(NARROW)
    page.emulate_media(reduced_motion="reduce")
    host, *guests = world.seat(8, "SET DICE 2")
    host.send("NAME Wilhelmina")
    world.people["Wilhelmina"] = host

    def audit(scene):
        expect(page.locator(scene)).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert faults(page) == []

    watch(page, world)
    audit(".lobby")
    host.send("GO")
    for move, scene in (("16 6", ".standing"), ("DUDO", ".reveal")):
        world.mover.send(move)
        page.clock.run_for(1000)
        if scene == ".reveal":
            expect(page.locator(".counting")).to_be_visible()
            page.clock.fast_forward(round(1000 * beats(world.table.last_reveal)[-1].at))
        audit(scene)
    for guest in guests:
        guest.send("LEAVE")
    watch(page, world)
    audit(".over")
    page.locator("[data-step='1']").click()
    audit(".odds")
    for path in (f"{board_path(world)}/replay", "/", "/rules", "/privacy", "/terms"):
        page.goto(path)
        audit("h1")

    page.locator("h1").evaluate("heading => { heading.style.color = '#999'; heading.style.width = '2000px'; }")
    assert {fault.split()[0] for fault in faults(page)} == {"contrast", "scrolls", "spills"}


def test_the_dice_are_checked_from_the_page_and_a_wrong_hash_or_roll_is_caught(page, world):
    world.deal(2, "SET DICE 2")
    world.play_out()
    page.goto(board_path(world))
    page.get_by_role("link", name="Replay").click()
    check, verdict = page.get_by_role("button", name="Check in this browser"), page.get_by_role("status")
    check.click()
    expect(verdict).to_contain_text(f"gives all {2 * world.table.last_reveal.round} hands")

    proof = world.client.get(f"{board_path(world)}/dice.json").json
    proof["rolls"][-1]["dice"][0] = proof["rolls"][-1]["dice"][0] % 6 + 1
    page.route("**/dice.json*", lambda route: route.fulfill(json=proof))
    check.click()
    expect(verdict).to_contain_text("does not come from the secret")
    page.get_by_role("textbox").fill("0" * 64)
    check.click()
    expect(verdict).to_contain_text("does not have that hash")


def test_the_board_shows_the_last_persons_loss_before_the_computers_finish(page, world):
    (ana,) = world.seat(1, "BOT 3", "SET DICE 1", "GO")
    watch(page, world)
    while world.table.mover:
        ana.send("DUDO" if world.table.game.bids else "4 6")
    page.clock.run_for(1000)
    expect(page.locator(".reveal")).to_contain_text("Ana is out.")
    page.clock.fast_forward(15_000)
    expect(page.locator(".reveal")).to_contain_text("Bot is out.")


def test_an_old_television_shows_every_seat_and_all_its_panel_and_in_play_nothing_else(page, world):
    make_old(page)
    page.set_viewport_size(TELEVISION)
    page.set_extra_http_headers({"Accept-Language": "es"})
    host, *_ = world.seat(7)
    watch(page, world)
    for each in page.locator(".seat, .qr, .primer li, .small-print").all():
        expect(each).to_be_in_viewport(ratio=1)
    assert page.locator(".ledger").evaluate("panel => panel.scrollHeight <= panel.clientHeight")
    assert len({tuple(seat.bounding_box().values()) for seat in page.locator(".seat").all()}) == 7

    page.mouse.move(900, 900)
    host.send("GO")
    page.clock.run_for(1000)
    expect(page.locator(".rail nav")).to_have_css("opacity", "0")
    expect(page.locator(".proof")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollHeight") == TELEVISION["height"]


def test_a_browser_that_cannot_run_the_board_reloads_it_instead(page, world):
    first, _ = world.deal(2)
    page.route("**/board.js", lambda route: route.fulfill(content_type="text/javascript", body="too ?!= new"))
    page.goto(board_path(world))
    first.send("3 4")
    page.clock.run_for(5000)
    expect(page.locator(".middle")).to_contain_text(f"{first.name} bids")
    page.errors.clear()


def test_the_board_says_why_a_round_is_dealt_again_and_crowns_the_winner_however_quick_the_rematch(page, world):
    host, second, third = world.seat(3, "SET DICE 1", "GO")
    watch(page, world)
    third.send("LEAVE")
    page.clock.run_for(1000)
    expect(page.locator(".middle")).to_contain_text(f"New dice {third.name} leaves the table")

    world.play_out(hasty)
    winner = world.table.seat(world.table.game.winner).name
    second.send("AGAIN")
    page.clock.fast_forward(5000)
    expect(page.locator(".counting")).to_be_visible()
    host.send("GO")
    with page.expect_response(lambda response: response.status == 200):
        page.clock.run_for(1000)
    page.clock.fast_forward(15_000)
    expect(page.locator(".over")).to_contain_text(f"{winner} wins")
    expect(page.locator(".podium li").last).to_contain_text(f"3 {third.name}")


def test_the_review_of_a_game_of_eight_fits_a_phone(page, world):
    (ana,) = world.seat(1, "BOT 7", "GO")
    world.play_out(lambda view: min(view.lowest_bids(), default=Dudo()) if view.round % 2 or not view.bids else Dudo())
    page.goto(re.search(r"/t/\S+", ana.ask("REVIEW"))[0])
    expect(page.locator(".accuracy")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollHeight") < 6000
    page.get_by_text("Every move").click()
    assert faults(page) == []
