"""A tournament's players on a real server, one kind for each channel. None moves until it has been told to."""

import re

import requests
from playwright.sync_api import expect

from perudo.engine.moves import Bid
from tests.support.browser import tap_through_reveals
from tests.support.process import PATIENCE
from tests.support.visitor import Page
from tests.support.world import typed


class Texter:
    def __init__(self, name, phone, until):
        self.name, self._phone, self._until, self._read = name, phone, until, 0

    def join(self, code):
        self.send(f"JOIN {code} {self.name}")

    def send(self, body):
        assert self._phone.text(body).status == 200

    def play(self, move, hand, _turn):
        self.learns(rf"Your dice: {hand}\. .*Your turn")
        self._read = len(self._phone.inbox)
        self.send(typed(move))

    def learns(self, pattern):
        def texted():
            return any(re.search(pattern, text.body) for text in self._phone.inbox[self._read :])

        self._until(texted, f"{self.name} to be texted {pattern!r}")


class Caller:
    """On one call from first to last. The name is whichever they are given."""

    def __init__(self, phone):
        self._phone = phone

    def join(self, code):
        self._call = self._phone.dial()
        self._call.enter("2")
        self._call.enter(f"{code}#")
        self.name = re.search(r"You'll play as (\w+)", self._call.listen())[1]

    def hold(self):
        self._call.wait()

    def play(self, move, _hand, _turn):
        self.hold()
        heard = self._call.listen()
        assert "Your turn" in heard, heard
        self._call.enter(f"{move.quantity}{move.face}#" if isinstance(move, Bid) else "0#")

    def learns(self, pattern):
        self.hold()
        heard = self._call.listen()
        assert re.search(pattern, heard), heard


class Guest:
    """A browser with no script."""

    def __init__(self, name, site):
        self.name, self._site, self._cookies = name, site, {}

    def join(self, code):
        self._press(self._open("/play"), "join", name=self.name, code=code)

    def play(self, move, hand, _turn):
        page = self._open("/seat")
        assert f"Your dice: {hand}" in page.text
        self._press(page, "bid", **move._asdict()) if isinstance(move, Bid) else self._press(page, "dudo")

    def learns(self, pattern):
        assert re.search(pattern, self._open("/seat").text)

    def _open(self, path, form=None):
        options = {"data": form, "cookies": self._cookies, "allow_redirects": False, "timeout": PATIENCE}
        with requests.Session() as session:
            session.trust_env = False  # no proxy
            response = session.request("POST" if form else "GET", self._site + path, **options)
        response.raise_for_status()
        self._cookies |= response.cookies.get_dict()
        return Page(response.text)

    def _press(self, page, button, **fields):
        form = page.form(button)
        self._open(form.action, form.fields | fields | {"action": button})


class InChromium:
    """Its page is loaded once, and must follow them from table to table by itself."""

    def __init__(self, name, page):
        self.name, self._page = name, page
        tap_through_reveals(page)

    def join(self, code):
        self._page.goto(f"/play?code={code}")
        self._page.locator(".entrance [name=name]").fill(self.name)
        self._press("join")
        expect(self._page.locator("#seat")).to_contain_text(f"Tournament {code}")

    def play(self, move, hand, turn):
        page = self._page
        expect(page.locator("#seat")).to_have_attribute("data-turn", turn)
        expect(page.locator(".secret small")).to_have_text(f"Your dice: {hand}")
        if isinstance(move, Bid):
            page.check(f"[name=face][value='{move.face}']")
            page.check(f"[name=quantity][value='{move.quantity}']")
        with page.expect_response(lambda response: response.request.method == "POST"):
            self._press("bid" if isinstance(move, Bid) else "dudo")

    def learns(self, pattern):
        expect(self._page.locator("#seat")).to_contain_text(re.compile(pattern))

    def _press(self, action):
        self._page.locator(f"button[name=action][value={action}]").first.click()
