"""A phone's own seat in a browser: WEB, its link, and which channel tells of a turn."""

import pytest

from perudo.engine.moves import Bid, Dudo
from perudo.sms.gsm import segments
from perudo.tables.deadlines import DAY
from tests.support.visitor import Visitor, link_in, seat_guests


@pytest.fixture
def world(make_world):
    """With guests off, as they are by default."""
    return make_world()


def on_page(person):
    browser = Visitor(person.world, person.name)
    browser.follow(person.ask("WEB"))
    return browser


@pytest.mark.both_databases
def test_a_link_survives_previews_works_once_and_is_not_stored(world):
    ana, _ = world.seat(2)
    text = ana.ask("WEB")
    assert "forward" in text
    assert segments(text) == 1
    before = world.dump()
    preview, browser = Visitor(world), Visitor(world)
    preview.open(link_in(text))
    assert [form.buttons for form in preview.page.forms] == [[("action", "claim")]]
    assert preview.response.headers["Referrer-Policy"] == "no-referrer"
    assert world.dump() == before

    assert f"Table {world.code}" in browser.follow(text)
    assert "no longer works" in preview.press("claim")
    assert "no longer works" in Visitor(world).open(link_in(text))
    assert not any(secret in world.dump() for secret in (link_in(text)[3:], browser.cookie))


def test_a_doubled_tap_on_the_links_button_still_signs_in(world):
    (ana,), browser = world.seat(1), Visitor(world)
    browser.open(link_in(ana.ask("WEB")))
    form, cookie = browser.page.form("claim"), browser.cookie
    browser.press("claim")
    assert browser.cookie != cookie
    browser.cookie = cookie
    assert f"Table {world.code}" in browser.press("claim", form)


def test_a_link_lasts_fifteen_minutes_and_a_sign_in_thirty_days(world):
    ana = world["Ana"]
    link = link_in(ana.ask("WEB"))
    world.wait(15 * 60)
    assert "no longer works" in Visitor(world).open(link)

    browser = on_page(ana)
    world.wait(30 * DAY - 1)
    assert "You are not at a table" in browser.open()
    world.wait(1)
    assert "Text WEB" in browser.open()


@pytest.mark.parametrize("texts", [["WEB"], ["STOP"], ["FORGET"], ["FORGET", "ERASE"]])
def test_a_phone_signs_its_browsers_out(world, texts):
    ana, _ = world.seat(2)
    browser = on_page(ana)
    unused = link_in(browser.press("link"))
    for text in texts:
        ana.send(text)
    assert browser.poll() == {"away": "/play"}
    assert "no longer works" in Visitor(world).open(unused)


def test_a_page_that_keeps_up_gets_no_texts_and_starts_the_timer(world):
    first, second = world.deal(2)
    browser = on_page(second)
    first.send("2 3")
    assert world.table.turn.prompted_at is None

    world.wait(5)
    assert "Your turn" in browser.poll()["html"]
    assert world.table.turn.prompted_at == world.now
    for _ in range(3):
        world.wait(25)
        browser.poll()
    browser.play(Dudo())
    for _ in range(3):
        world.wait(25)
        browser.poll()
    assert second.read() == []


def test_a_prompt_that_the_page_misses_comes_by_text_and_either_can_answer(world):
    first, second = world.deal(2)
    browser = on_page(second)
    first.send("2 3")
    world.wait(19)
    assert second.read() == []
    world.wait(1)
    (prompt,) = second.read()
    assert "Your turn" in prompt
    assert "Your dice" in prompt
    assert prompt.endswith("https://perudo.example/seat")
    assert segments(prompt) == 1
    assert world.table.turn.prompted_at == world.now

    browser.play(Bid(3, 3))
    first.send("4 3")
    world.wait(20)
    second.send("5 3")
    assert world.table.game.bids[-1][1] == (5, 3)


def test_an_open_page_does_not_swallow_the_answer_to_a_text(world):
    ana, _ = world.seat(2)
    browser = on_page(ana)
    ana.send("PIN", settle=False)
    browser.poll()
    world.settle()
    assert "PIN is" in ana.read()[0]


def test_signing_out_on_turn_brings_the_prompt_by_text(world):
    first, _ = world.deal(2)
    on_page(first).press("sign_out")
    assert "Your turn" in first.read()[0]


def test_a_texter_is_told_of_web_once(world):
    people = world.deal(2, "SET DICE 1")
    world.play_out()
    for person in people:
        person.send("AGAIN")
    for person in people:
        assert sum("WEB" in text.body for text in person.phone.inbox) == 1


def test_another_device_shares_a_guests_seat_and_the_last_to_sign_out_erases_them(make_world):
    world = make_world(guests=True)
    phone, _ = seat_guests(world, "Ana", "Ben")
    laptop = Visitor(world)
    assert f"Table {world.code}" in laptop.follow(phone.press("link"))

    phone.open()
    assert "Take a seat" in phone.press("sign_out")
    assert f"Table {world.code}" in laptop.open()
    laptop.press("sign_out")
    assert "Ana" not in world.dump()
