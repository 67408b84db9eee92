"""A seat's page in Chromium, at the size of a phone."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from perudo.bots.binomial import binomial
from perudo.engine.moves import Bid, Dudo
from perudo.language.catalogue import LANGUAGES
from tests.support.browser import NARROW, OLD_BROWSER, make_old, served, violations, watched_page
from tests.support.deployment import Deployment
from tests.support.visitor import Visitor, link_in, seat_guests
from tests.support.world import typed

LONG_NAMES = ("Wilhelmina", "Maximilian", "Bartholome", "Mmmmmmmmmm", "Anastasiya", "Konstantin", "Evangeline")


@pytest.fixture
def world(make_world):
    return make_world(guests=True, waiting_pages=20)


@pytest.fixture
def new_page(browser, world):
    with served(world.app) as url, ExitStack() as pages:
        yield lambda **options: pages.enter_context(
            watched_page(browser, base_url=url, reduced_motion="reduce", **options)
        )


def press(page, action):
    page.locator(f"button[name=action][value={action}]").first.click()


def enter(page, name, action="join", code=""):
    page.goto(f"/play?code={code}")
    page.locator(".entrance [name=name]").fill(name)
    with page.expect_navigation():  # until the seat's scripts have loaded too
        press(page, action)
    return page


def skip_reveals(page, until):
    """Tap each reveal away until the page has an element that matches `until`."""
    waiting = """until => {
        document.querySelector('.revealing .onward')?.click();
        return document.querySelector(`#seat:not(.revealing)${until}`);
    }"""
    page.wait_for_function(waiting, arg=until, polling=50)


def on_turn(page, world):
    skip_reveals(page, f"[data-turn='{world.code}:{world.table.turn.number}']")


def tap(page, move):
    with page.expect_response(lambda response: response.request.method == "POST"):
        if isinstance(move, Bid):
            page.check(f"[name=face][value='{move.face}']")
            page.check(f"[name=quantity][value='{move.quantity}']")
        press(page, "bid" if isinstance(move, Bid) else "dudo")


def opposite_a_guest(page, world):
    """Deals the page in against a guest with no script, who is left on turn and returned."""
    (other,) = seat_guests(world, "Ana")
    expect(enter(page, "Ben", code=world.code).locator("h1")).to_have_text(f"Table {world.code}")
    other.open()
    other.press("go")
    if world.table.mover.name == "Ben":
        page.reload()
        tap(page, Bid(1, 2))
    return other


def test_a_guest_a_caller_and_a_texter_who_moves_to_the_browser_and_back_play_a_whole_game(new_page, world):
    (texter,), caller = world.seat(1, "SET DICE 2"), world.person("Caller")
    pages = {"Ben": enter(new_page(), "Ben", code=world.code), "Ana": new_page()}
    call = caller.dial()
    call.press("2#")
    call.press(f"{world.code}#")
    pages["Ana"].goto(link_in(texter.ask("WEB")))
    press(pages["Ana"], "claim")
    press(pages["Ana"], "go")
    expect(pages["Ben"].locator("h1")).to_contain_text("Round 1")
    texter.read()

    moved_by = set()
    while (table := world.table).mover:
        move, name = binomial(table.game.view(table.mover.id)), table.mover.name
        if name in pages:
            on_turn(pages[name], world)
            tap(pages[name], move)
            moved_by.add((name, "page"))
        elif name == "Ana":
            world.wait(20)
            assert "Your turn" in texter.read()[-1]
            texter.send(typed(move))
            moved_by.add((name, "text"))
        else:
            while "Your turn" not in call.listen():
                call.wait()
            call.press(f"{move.quantity}{move.face}#" if isinstance(move, Bid) else "0#")
            assert world.table.turn.number > table.turn.number, call.listen()
        world.settle()
        if name == "Ana" and name in pages:
            assert texter.read() == []
            pages.pop("Ana").close()

    assert moved_by == {("Ben", "page"), ("Ana", "page"), ("Ana", "text")}
    winner = table.seat(table.game.winner).name
    skip_reveals(pages["Ben"], " .podium")
    expect(pages["Ben"].locator(".players")).to_contain_text("You win" if winner == "Ben" else f"{winner} wins")


def test_a_reload_a_frozen_tab_and_a_cut_network_each_put_the_player_back(new_page, world):
    page = new_page()
    page.add_init_script(OLD_BROWSER)
    other = opposite_a_guest(page, world)
    page.get_by_label("Hide").check()
    page.reload()
    expect(page.locator(".secret small")).to_have_css("opacity", "0")

    tab = page.context.new_cdp_session(page)
    tab.send("Page.setWebLifecycleState", {"state": "frozen"})
    other.play(Bid(2, 3))
    tab.send("Page.setWebLifecycleState", {"state": "active"})
    on_turn(page, world)
    expect(page).to_have_title(f"Your turn · Table {world.code}")
    expect(page.locator(".of-position")).to_have_text(re.compile(r"Ana bids two 3s. Your dice: [1-6 ]+. Your turn."))

    page.context.set_offline(True)
    expect(page.locator(".trouble")).to_contain_text("Connection lost")
    press(page, "dudo")
    expect(page.locator(".notices")).to_contain_text("may not have arrived")
    page.context.set_offline(False)
    expect(page.locator(".trouble")).to_be_empty()
    tap(page, Dudo())
    expect(page.locator(".showdown")).to_contain_text("You doubt Ana's two 3s.")
    expect(page.locator(".of-reveal")).to_contain_text("You doubt Ana's two 3s.")
    page.errors[:] = [error for error in page.errors if "ERR_INTERNET_DISCONNECTED" not in error]


def test_an_old_browser_bids_by_its_button_and_renames_by_the_enter_key(new_page, world):
    page = new_page()
    make_old(page)
    opposite_a_guest(page, world).play(Bid(2, 3))
    page.check("[name=face][value='2']")
    expect(page.locator(".chosen .bid")).to_contain_text("3×")
    expect(page.locator(".quantities label:visible").first).to_have_text("3")
    expect(page.locator("[value=bid]")).to_be_in_viewport(ratio=1)
    press(page, "bid")
    expect(page.locator(".middle")).to_contain_text("You bid three 2s.")

    page.get_by_label("Your name").fill("Benito")
    page.keyboard.press("Enter")
    expect(page.locator(".chip.me")).to_contain_text("Benito")


def test_the_picker_keeps_only_a_number_that_the_player_chose_and_fits_a_phone_on_its_side(new_page, world):
    page = new_page()
    page.set_viewport_size({"width": 568, "height": 320})
    opposite_a_guest(page, world).play(Bid(4, 4))
    for name, value, quantity in (("face", 2, 5), ("face", 1, 2), ("quantity", 4, 4), ("face", 3, 5), ("face", 1, 4)):
        page.click(f"[name={name}][value='{value}']")
        expect(page.locator("[name=quantity]:checked")).to_have_value(str(quantity))
    assert page.evaluate("scrollY") == 0
    for control in ("[value=dudo]", "[value=bid]", ".secret", ".standing"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)


def test_a_bid_is_played_with_six_more_tabs_open(new_page, world):
    page = new_page()
    opposite_a_guest(page, world).play(Bid(2, 3))
    for _ in range(6):
        tab = page.context.new_page()
        # Every tab of a headless browser counts as being in front.
        tab.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
        with tab.expect_response(lambda response: response.url.endswith("/live") and response.status == 304):
            tab.goto("/seat")
    tap(page, Bid(3, 3))
    expect(page.locator(".middle")).to_contain_text("You bid three 3s.")
    assert world.service.waiting_pages.count <= 2


def test_a_lost_cookie_is_mended_by_a_friends_tap(new_page, world):
    friend, page = enter(new_page(), "Ana", "new"), new_page()
    world.code = friend.locator(".invitation .headline").text_content()
    expect(enter(page, "Ben", code=world.code).locator(".chip")).to_have_count(2)
    press(friend, "go")
    expect(page.locator(".secret")).to_be_visible()

    page.goto("/rules")
    page.context.clear_cookies()
    enter(page, "Ben", "claim", world.code)
    press(friend, "allow")
    expect(page.locator(".secret")).to_be_visible()
    expect(friend.locator(".middle")).to_contain_text("Ben is back on another browser")


def test_a_page_finds_its_seat_again_after_the_server_is_killed(browser, new_database):
    with Deployment(new_database(), guests="on") as deployment:
        server = deployment.serve()
        port = deployment.ports[server]
        with watched_page(browser, base_url=f"http://127.0.0.1:{port}") as page:
            dice = enter(page, "Ana", "go").locator(".secret small").text_content()
            deployment.kill(server)
            expect(page.locator(".trouble")).to_contain_text("Connection lost")
            deployment.serve(port=port)
            expect(page.locator(".trouble")).to_be_empty()
            expect(page.locator(".secret small")).to_have_text(dice)
            expect(page.locator(".prompt")).to_contain_text("Your turn")
            page.errors[:] = [error for error in page.errors if "net::ERR" not in error]


def test_with_no_script_a_keyboard_can_bid_and_only_legal_numbers_are_offered(new_page, world):
    page = new_page(java_script_enabled=False)
    opposite_a_guest(page, world).play(Bid(4, 4))
    page.reload()

    page.locator("[name=face][value='1']").press("ArrowRight")
    assert page.locator(".quantities label:visible").first.inner_text().strip() == "5"
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".middle")).to_contain_text("You bid five 2s.")


def test_dudo_appears_where_no_button_was_and_ignores_a_tap_already_on_its_way(new_page, world):
    page = new_page()
    other = opposite_a_guest(page, world)
    expect(page.locator(".prompt")).to_contain_text("Ana is thinking")
    before = [control.bounding_box() for control in page.locator(".screen :is(button, a, input):visible").all()]
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    other.play(Bid(2, 3))

    dudo = page.locator("[value=dudo]")
    expect(dudo).to_be_disabled()
    top, bottom = dudo.bounding_box()["y"], dudo.bounding_box()["y"] + dudo.bounding_box()["height"]
    assert len(before) > 5
    assert all(box["y"] >= bottom or box["y"] + box["height"] <= top for box in before)
    page.clock.run_for(600)
    expect(dudo).to_be_enabled()


@pytest.mark.parametrize("language", LANGUAGES)
def test_axe_finds_nothing_and_eight_long_names_fit_the_narrowest_phone(new_page, world, language):
    page = new_page(locale=language)
    page.set_viewport_size(NARROW)
    page.goto(link_in(world["Zoe"].ask("WEB")))
    assert violations(page) == []
    page.goto("/play")
    assert violations(page) == []

    world.code = enter(page, "Montgomery", "new").locator(".invitation .headline").text_content()
    assert violations(page) == []
    others = {name: Visitor(world, name) for name in LONG_NAMES}
    for other in others.values():
        other.enter(code=world.code)
    press(page, "go")
    expect(page.locator(".secret")).to_be_visible()
    while (table := world.table).mover.name in others or not table.game.bids:
        bid = Bid(len(table.game.bids) + 1, 4)
        others[table.mover.name].play(bid) if table.mover.name in others else tap(page, bid)
    on_turn(page, world)
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert violations(page) == []
    assert page.locator(".players").evaluate("table => table.scrollHeight <= table.clientHeight")

    tap(page, Dudo())
    expect(page.locator(".showdown .chip")).to_have_count(8)
    assert page.locator(".showdown").evaluate("reveal => reveal.scrollHeight <= reveal.clientHeight")
    assert violations(page) == []
