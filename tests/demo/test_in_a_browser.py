"""The real `perudo demo` in Chromium. The tests share one process, so each uses phones of its own."""

import re
import signal

import pytest
from playwright.sync_api import expect

from tests.demo.process import perudo_demo
from tests.support.browser import QUICK_REVEALS, faults, watched_page

# Headless Chromium has no voices, so what it is asked to say is written down instead, with each sound played.
EAVESDROP = """
    window.spoken = [], window.played = [];
    speechSynthesis.speak = (utterance) => { spoken.push(utterance.text); utterance.onend(); };
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () { return play.call(this).then(() => played.push(this.src)); };
"""


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    with perudo_demo(tmp_path_factory.mktemp("demo"), "--port=0", "--no-browser") as started:
        process, url = started
        with watched_page(browser, reduced_motion="reduce") as page:
            page.add_init_script(EAVESDROP)
            page.add_init_script(QUICK_REVEALS)
            page.goto(url)
            yield page
        process.send_signal(signal.SIGINT)
        assert (process.wait(20), process.stderr.read()) == (0, "")


def new_phone(page):
    phones = page.locator(".handset:not(.browser)")
    expect(phones.first).to_be_visible()
    phone = phones.nth(phones.count())
    page.get_by_role("button", name="Add a phone").click()
    expect(phone.get_by_role("textbox")).to_be_focused()
    return phone


def send(phone, words):
    phone.get_by_role("textbox").fill(words)
    phone.get_by_role("textbox").press("Enter")
    expect(phone.locator(".thread .mine").last).to_have_text(words)


def test_one_click_starts_a_game_against_the_computer(page):
    phone = new_phone(page)
    phone.get_by_role("button", name="play the computer").click()
    expect(phone.get_by_role("log")).to_contain_text("Your turn")
    expect(page.locator(".bidding .seat")).to_have_count(2)
    expect(page.locator("[data-bill=dollars]")).not_to_have_text("$0.00")
    assert faults(page) == []


def test_a_whole_game_by_text_and_keypad_with_the_board_following(page):
    ana, ben = page.locator(".handset").nth(0), page.locator(".handset").nth(1)
    position = page.locator(".of-position")
    ana.get_by_role("button", name="JOIN Ana").click()
    ben.get_by_role("button", name="sit with Ana").click()
    expect(position).to_contain_text("Ana and Ben")
    ana.get_by_role("button", name="SET DICE 2").click()
    ana.get_by_role("button", name="GO deal").click()
    expect(position).to_contain_text("Round 1")
    page.get_by_label("Play calls aloud").check()
    ben.get_by_role("button", name="Call Perudo").press("Enter")
    expect(ben.get_by_role("status")).to_have_text("Call in progress")
    expect(ben).to_be_focused()
    assert faults(page) == []

    while "wins" not in (before := position.text_content()):
        if "Ana to move" in before:
            send(ana, "two 2s")
        else:
            ben.focus()
            page.keyboard.type("#")  # hear the position now, without waiting for the line's next poll
            page.keyboard.type("0#" if "bids" in before else "12\n")
        expect(position).not_to_have_text(before)
        expect(position).to_contain_text(re.compile("to move|wins"))

    expect(page.get_by_role("list", name="Places")).to_be_visible()
    expect(ana.get_by_role("log")).to_contain_text(re.compile("You win|Ben wins"))
    ben.focus()
    page.keyboard.type("#")  # a key cuts all else short, so this answer is heard whole
    expect(ben.locator(".captions .theirs").last).to_contain_text("play again")
    last = ben.locator(".captions .theirs").last.text_content()
    page.wait_for_function("(last) => spoken.join(' ').endsWith(last)", arg=last)
    page.wait_for_function("() => played.some((path) => path.endsWith('/waiting.wav'))")

    lines = page.locator("[role=log] p").all_text_contents()
    page.reload()
    expect(ben.get_by_role("status")).to_have_text("Call in progress")
    expect(page.locator("[role=log] p")).to_contain_text(lines)
    expect(page.locator(".over")).to_contain_text(before.rstrip("."))
    ben.get_by_role("button", name="Hang up").click()
    expect(ben.get_by_role("button", name="AGAIN")).to_be_visible()


def test_hostile_text_stays_text(page):
    phone = new_phone(page)
    send(phone, "NEW <img src=x onerror=alert(1)>")
    send(phone, "</p><script>alert(1)</script><b>{{ 7 * 7 }}")
    expect(phone.locator(".thread .theirs").first).to_be_visible()
    expect(page.locator(".thread p *, main script, img[src=x]")).to_have_count(0)


def test_the_second_half_of_a_double_click_plays_nothing_and_go_keeps_the_phones_name(page):
    phone = new_phone(page)
    name = phone.locator(".owner").text_content()
    phone.get_by_role("button", name="play the computer").click()
    expect(phone.get_by_role("log")).to_contain_text("Your turn")
    expect(phone.locator(".owner")).to_have_text(name)
    expect(page.locator(".bidding")).to_contain_text(name)

    # The browser counts it as the second click, however slow this machine has been.
    phone.locator(".suggestions button").first.dispatch_event("click", {"detail": 2})
    send(phone, "RING ON")
    phone.get_by_role("button", name="Decline").dblclick(delay=100)
    send(phone, "STATUS")
    assert phone.locator(".thread .mine").all_text_contents() == ["GO", "RING ON", "STATUS"]


def test_on_a_small_laptop_a_caller_reads_the_pin_keys_it_and_sees_their_dice(page):
    page.set_viewport_size({"width": 1366, "height": 650})
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".phones > *").nth(2)).to_be_in_viewport(ratio=1)

    phone = new_phone(page)
    send(phone, "GO")
    expect(phone.get_by_role("log")).to_contain_text("Your turn")
    page.get_by_label("Ask callers for the PIN").check()
    phone.get_by_role("button", name="Call Perudo").click()
    phone.get_by_role("button", name=re.compile("New text|Texts")).click()
    expect(phone.get_by_role("log")).to_contain_text("PIN")
    *digits, last = re.search(r"\d{4,}", phone.locator(".thread .theirs").last.text_content())[0]
    phone.get_by_role("button", name="Back to the call").click()
    page.keyboard.type("".join(digits))
    phone.get_by_role("button", name=last, exact=True).click()
    page.keyboard.press("Enter")
    expect(phone.locator(".captions")).to_contain_text("You have")
    assert f"{''.join(digits)}{last}{last}" not in phone.locator(".captions").text_content()
    expect(phone.locator(".nameplate .die")).to_have_count(5)
    expect(phone.locator(".nameplate .hand")).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Hang up").click()


def test_a_browser_sits_beside_the_phones_as_a_guest_or_by_a_texted_link(page):
    phone, browser = new_phone(page), page.frame_locator(".browser iframe")
    send(phone, "NEW Zoe")
    expect(page.locator(".lobby")).to_contain_text("Zoe")
    phones = page.locator(".handset").count()
    page.get_by_role("button", name="Add a browser").dblclick()
    browser.get_by_label("Your name").fill("Gus")
    browser.get_by_role("button", name="Join").click()
    expect(phone.get_by_role("log")).to_contain_text("Gus")
    assert page.locator(".handset").count() == phones + 1

    send(phone, "WEB")
    phone.get_by_role("link").click()
    browser.get_by_role("button", name="Take my seat").click()
    expect(browser.locator(".chip.me")).to_contain_text("Zoe")
    browser.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator(".bidding")).to_contain_text("Zoe")
