"""A browser with no script: it reads a page, and sends only the forms that the page has."""

import re
from dataclasses import dataclass, field

from lxml import etree

from perudo.engine.moves import Bid


@dataclass
class Form:
    action: str
    fields: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)
    choices: dict = field(default_factory=dict)


class Page:
    def __init__(self, html):
        self.forms, self.links, self._select = [], [], None
        root = etree.HTML(html or "<html>")
        self.text = " ".join(root.xpath("string()").split())
        for element in root.iter("form", "a", "button", "input", "select", "option"):
            self._note(element.tag, element.attrib)

    def form(self, button):
        return next((form for form in self.forms if any(value == button for _, value in form.buttons)), None)

    def _note(self, tag, given):
        name, value = given.get("name"), given.get("value", "")
        if tag == "form":
            self.forms.append(Form(given["action"]))
        elif tag == "a":
            self.links.append(given["href"])
        elif tag == "button" and name:
            self.forms[-1].buttons.append((name, value))
        elif tag == "input" and given.get("type") == "radio":
            self.forms[-1].choices.setdefault(name, []).append(int(value))
        elif tag == "input" and name:
            self.forms[-1].fields[name] = value
        elif tag == "select":
            self._select = name
        elif tag == "option" and "selected" in given:
            self.forms[-1].fields[self._select] = value


class Visitor:
    """`received` has every header and body that it was sent."""

    def __init__(self, world, name="", address="192.0.2.1"):
        self.world, self.name, self.address = world, name, address
        self.cookie, self.received, self._tag = None, [], None

    def open(self, path="/seat", **headers):
        self._show(self.request("GET", path, headers=headers))
        return self.page.text

    def press(self, button, form=None, headers=None, **fields):
        """`form` is one that was kept from an earlier page."""
        form = form or self.page.form(button)
        assert form, f"no {button} button on: {self.page.text}"
        name = next(name for name, value in form.buttons if value == button)
        self._show(self.request("POST", form.action, data=form.fields | fields | {name: button}, headers=headers))
        self.world.settle()
        return self.page.text

    def enter(self, action="join", code="", path="/play"):
        self.open(path)
        return self.press(action, name=self.name, **({"code": code} if code else {}))

    def follow(self, text):
        """Use the one-time link in a text, or on a page."""
        self.open(link_in(text))
        return self.press("claim")

    def play(self, move):
        self.open()
        if isinstance(move, Bid):
            return self.press("bid", quantity=move.quantity, face=move.face)
        return self.press(type(move).__name__.lower())

    def poll(self):
        """As the page's script does: it asks again at once after news. Gives the last news, if any."""
        news = None
        while (response := self.request("GET", "/seat/live", headers={"If-None-Match": self._tag or ""})).is_json:
            self._tag, news = response.headers["ETag"], response.json
        return news

    def request(self, method, path, **options):
        """A new client each time, since a restart makes a new app."""
        client = self.world.app.test_client()
        if self.cookie:
            client.set_cookie("perudo_seat", self.cookie)
        response = client.open(path, method=method, environ_base={"REMOTE_ADDR": self.address}, **options)
        if kept := re.match("perudo_seat=([^;]+)", response.headers.get("Set-Cookie", "")):
            self.cookie = kept[1]
        self.received.append(f"{response.headers}{response.text}")
        return response

    def _show(self, response):
        while response.status_code == 303:
            response = self.request("GET", response.location)
        self.response, self.status, self.page = response, response.status_code, Page(response.text)


def link_in(text):
    return re.search(r"/w/[a-z0-9]+", text)[0]


def seat_guests(world, *names):
    """A private table that the first opens, which becomes the world's."""
    host, *others = guests = [Visitor(world, name) for name in names]
    world.code = re.search(r"Table (\d+)", host.enter("new"))[1]
    for guest in others:
        guest.enter(code=world.code)
    return guests


def deal_guests(world, *names):
    """In the order in which they will move."""
    guests = seat_guests(world, *names)
    guests[0].open()
    guests[0].press("go")
    first = names.index(world.table.mover.name)
    return guests[first:] + guests[:first]
