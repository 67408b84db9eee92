"""Listens in: to every change of a table, to every message as it is worded, and to what then reaches a player."""

import html
import re
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from typing import NamedTuple

import flask
import pytest
from jinja2 import pass_context

from perudo.language import catalogue
from perudo.service.channels import call_steps
from perudo.service.transaction import Transaction
from perudo.sms import writing
from perudo.sms.gsm import fold
from perudo.tables.table import Table

PAGES = {"": "board", "replay": "replay", "club": "replay"}  # by what follows a table's address


class Step(NamedTuple):
    before: Table
    command: object
    events: list
    after: Table


class Saying(NamedTuple):
    """`message` is the English id, whatever the language of `words`. Of a plural pair it is the second."""

    message: str
    variables: dict
    words: str


class Telling(NamedTuple):
    """A text, a step of a call, or a page. `steps` is all that has happened so far, at any table."""

    channel: str
    words: str
    worded: dict
    steps: list
    token: str | None
    me: int | None
    now: float

    def sayings(self, words=None):
        """In order, each followed by those inside it. More is worded than is sent, so the longest claim the words."""
        left, found = _plain(self.words if words is None else words), []
        for key in sorted((key for key in self.worded if key in left), key=len, reverse=True):
            at = -1
            while (at := left.find(key, at + 1)) >= 0:
                end = at + len(key)
                if not (left[at - 1 : at].isalnum() or left[end : end + 1].isalnum()):
                    found.append((at, self.worded[key]))
                    left = left[:at] + "\0" * len(key) + left[end:]
        for _, saying in sorted(found, key=lambda each: each[0]):
            yield saying
            for name, value in saying.variables.items():
                if isinstance(value, str) and f"{{{name}}}" in saying.message and _plain(value) != _plain(saying.words):
                    yield from self.sayings(value)

    def source(self, words):
        """The saying that a variable holds, if it holds just one."""
        return self.worded.get(_plain(str(words)))


@lru_cache(maxsize=2000)
def _plain(words):
    return " ".join(fold(html.unescape(str(words))).lower().split())


@contextmanager
def listening(world, hear):
    """Calls `hear` with each `Telling`, at the moment that it is worded."""
    app, ear = world.app, _Ear(hear, world)
    with pytest.MonkeyPatch.context() as patch, ExitStack() as signals:
        ear.to_tables(patch)
        ear.to_messages(patch, app)
        ear.to_phones(patch)
        signals.enter_context(flask.request_started.connected_to(ear.request_started, app))
        signals.enter_context(flask.template_rendered.connected_to(ear.template_rendered, app))
        signals.enter_context(flask.request_finished.connected_to(ear.request_finished, app))
        yield


class _Ear:
    def __init__(self, hear, world):
        self.world = world
        self.hear, self.worded, self.page_view = hear, {}, None
        self.steps, self.saved = [], 0

    def to_tables(self, patch):
        begin, apply, save = Transaction.__init__, Transaction.apply, Transaction.save

        def beginning(tx, *arguments):
            del self.steps[self.saved :]  # those of a transaction that was undone
            begin(tx, *arguments)

        def applying(tx, stored, command):
            before, known = stored.table, len(stored.unsaved)
            apply(tx, stored, command)
            self.steps.append(Step(before, command, stored.unsaved[known:], stored.table))

        def saving(tx):
            save(tx)
            self.saved = len(self.steps)

        for name, spy in {"__init__": beginning, "apply": applying, "save": saving}.items():
            patch.setattr(Transaction, name, spy)

    def to_messages(self, patch, app):
        translations, note = catalogue.translations, self.note

        class Unfilled(str):
            def __str__(self):
                return self

            def format(self, **variables):
                return note(self.message, variables, str.format(self, **variables))

        class Spy:
            def __getattr__(self, method):
                def translate(*arguments):
                    unfilled = Unfilled(getattr(translations(), method)(*arguments))
                    unfilled.message = _last_text(arguments)
                    return unfilled

                return translate

        def spy_on_templates(translate):
            @pass_context
            def spy(context, /, *arguments, **variables):
                message = re.sub(r"%\((\w+)\)s", r"{\1}", _last_text(arguments))
                return note(message, {"num": arguments[-1]} | variables, translate(context, *arguments, **variables))

            return spy

        patch.setattr(catalogue, "translations", Spy)
        for name in ("gettext", "ngettext", "pgettext"):
            patch.setitem(app.jinja_env.globals, name, spy_on_templates(app.jinja_env.globals[name]))

    def to_phones(self, patch):
        def spy_on_texts(write):
            def spy(addressee, *arguments):
                self.worded = {}
                if text := write(addressee, *arguments):
                    self.tell("text", text.body, addressee.view)
                return text

            return spy

        def speaking(call, heard, said, caller, *arguments, speak=call_steps.speak):
            self.worded = {}
            call, prompt = speak(call, heard, said, caller, *arguments)
            self.tell("call", prompt.words, caller.view)
            return call, prompt

        for name in ("write", "write_notice", "write_vital"):
            patch.setattr(writing, name, spy_on_texts(getattr(writing, name)))
        patch.setattr(call_steps, "speak", speaking)

    def request_started(self, app):
        self.worded, self.page_view = {}, None

    def template_rendered(self, app, template, context):
        """A hall's board shows the final, and is then judged as that table's."""
        if not (self.page_view and self.page_view.fixture):
            self.page_view = context.get("view") or self.page_view

    def request_finished(self, app, response):
        if (view := self.page_view) is None:
            return
        del self.steps[self.saved :]
        public = re.fullmatch(r"/t/\w+/?(.*)", flask.request.path)
        if response.mimetype == "text/html":
            self.tell(PAGES[public[1]] if public else "seat", response.get_data(as_text=True), view)
        elif public and (scenes := response.json):
            for scene in filter(None, [scenes["now"], scenes["showdown"], scenes["redeal"], scenes["podium"]]):
                self.tell("board", " ".join(map(str, scene.values())), view)
            for scene in filter(None, [scenes["knockout"], *scenes["replay"]]):
                self.tell("replay", " ".join(map(str, scene.values())), view)

    def note(self, message, variables, words):
        if words:
            self.worded[_plain(words)] = Saying(message, variables, words)
        return words

    def tell(self, channel, words, view):
        """The view says only whose table this is. What is so there comes from the table itself."""
        token, me = view and view.token, view and view.me
        self.hear(Telling(channel, words, self.worded, self.steps, token, me, self.world.now))


def _last_text(arguments):
    return [each for each in arguments if isinstance(each, str)][-1]
