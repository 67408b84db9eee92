"""In random games, clubs and tournaments, what any channel offers is allowed, and what is allowed is on the page.

What is allowed is found by making each request for real, in a transaction that is then undone.
"""

import os
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from perudo.bots.binomial import binomial
from perudo.demo import suggestions
from perudo.dialogue.replies import Note
from perudo.dialogue.requests import Ask, Bots, Found, Join, Kick, New, Play, Set
from perudo.engine.moves import Bid, Dudo, Exact
from perudo.engine.refusal import Illegal, Refused
from perudo.language.texts.commands import commands
from perudo.service.channels.sign_ins import Browser
from perudo.service.play import leagues
from perudo.service.play.actions import allowed, perform
from perudo.service.transaction import transact
from perudo.sms.reading import read
from perudo.tables.house import Setting
from perudo.tables.refusal import Denied
from perudo.voice import questions
from perudo.voice.call import Call, Caller
from perudo.voice.choices import choices
from perudo.voice.screens import Screen, home
from tests.support.visitor import Visitor
from tests.support.world import NAMES

BUTTONS = {
    "go": Ask.GO,
    "deal": Ask.GO,
    "again": Ask.AGAIN,
    "away": Ask.AWAY,
    "back": Ask.BACK,
    "skip": Ask.SKIP,
    "pause": Ask.PAUSE,
    "resume": Ask.UNPAUSE,
    "leave": Ask.LEAVE,
    "gather": Ask.GATHER,
    "end_round": Ask.END_ROUND,
    "end_tournament": Ask.END_TOURNAMENT,
    "bot": Bots(),
    "club": Found("Newly Named"),
    "dudo": Play(Dudo()),
    "exact": Play(Exact()),
}
CHANGES = {setting: Set(setting, 0) for setting in Setting} | {
    setting: Set(setting, 4) for setting in (Setting.DICE, Setting.ROUNDS)
}
ACTS = [Ask.GO] * 5 + [Ask.AGAIN, Ask.AWAY, Ask.PAUSE] * 2 + [Ask.BACK, Ask.SKIP, Ask.GATHER, Ask.END_ROUND, Bots()]
KINDS = {
    "open": (3, [Join()]),
    "private": (3, [New(), Set(Setting.EXACT, 1)]),
    "club": (3, [Found("Fridays")]),
    "tournament": (6, [New(tournament=True), Set(Setting.ROUNDS, 1)]),
}


class Company:
    """People who each have a page. Every other one has a phone too."""

    def __init__(self, world, count):
        self.world, self.pages, self.refusals = world, {}, Counter()
        for number, name in enumerate(NAMES[:count]):
            page = Visitor(world, name)
            page.cookie = f"secret-of-{name}"
            self.pages[self._admit(name, page.cookie, phone=number % 2 == 0)] = page

    def _admit(self, name, secret, phone):
        browser, texter = Browser.holding(self.world.service, secret), self.world[name]
        if phone:
            texter.send("TIP")

        def step(tx):
            player = tx.player(texter.stored.id) if phone else tx.new_player(name)
            player.profile.name, player.profile.guest = name, not phone
            browser.sign_in(tx, player)
            return player.id

        return transact(self.world.service, step)

    def ask(self, player, request):
        transact(self.world.service, lambda tx: perform(tx, tx.player(player), request))
        self.world.settle()

    def seen_by(self, player):
        def look(tx):
            who = tx.player(player)
            return Caller(who.profile, tx.view(who), league=leagues.view_for(tx, who), offers=allowed(tx, who))

        return transact(self.world.service, look)

    def attempt(self, player, request):
        """Why the request would be refused, if it would, and whether it would change any table."""
        found = {}

        def step(tx):
            who = tx.player(player)
            perform(tx, who, None)
            before = {number: stored.table for number, stored in tx.tables.items()}
            replies = perform(tx, who, request)
            found["refusal"] = next((reply for reply in replies if isinstance(reply, Denied | Illegal)), None)
            found["changes"] = any(_bare(s.table) != _bare(before.get(n, s.saved)) for n, s in tx.tables.items())
            raise Refused(Note.STATUS)

        with pytest.raises(Refused):
            transact(self.world.service, step)
        self.refusals[found["refusal"]] += 1
        return found


def _bare(table):
    """Without the marks that any word leaves."""
    return replace(table, active_at=0, seats=tuple(replace(seat, seen_at=0) for seat in table.seats))


def on_the_page(page):
    page.open()
    offered = {request for button, request in BUTTONS.items() if page.page.form(button)}
    if form := page.page.form("set"):
        offered |= {CHANGES[Setting(name[4:])] for name in form.fields if name.startswith("set_")}
    if page.page.form("kick"):
        offered |= {Kick(name) for name in re.findall(r"<option>(\w+)</option>", page.response.text)}
    if page.page.form("bid"):
        face, least = re.search(r'name="face" value="(\d)" data-least="(\d+)"', page.response.text).groups()
        offered.add(Play(Bid(int(least), int(face))))
    return offered


def by_keypad(caller):
    """The requests behind each key that a menu reads out, and behind the first key of the question that it leads to."""
    for screen in (home(caller.view), Screen.MENU, Screen.MORE, Screen.LEAGUE):
        if screen in (Screen.TURN, Screen.WAIT):
            continue
        call = Call(screen, "pound", 0, 0)
        for key in re.findall(r"(?:press|,) (\d)\.", questions.question(call, caller, [], 0)):
            heard = choices(call, caller)[key]
            if heard.request is None and heard.screen not in (None, Screen.MENU, Screen.MORE, Screen.LEAGUE):
                heard = choices(replace(call, screen=heard.screen), caller).get("1", heard)
            if heard.request:
                yield heard.request


def by_text(caller):
    listed = re.findall(r"\b[A-Z]{2,}(?: [A-Z]{2,})?", commands(caller.view, caller.offers))
    moves = ("DUDO", "EXACT")  # they tell how a turn is played, and are listed between turns too
    suggested = [each.text for each in suggestions.for_seat(caller.view, caller.offers)]
    for text in [*(word for word in listed if word not in (*moves, "KICK", "NAME", "CLUB")), *suggested]:
        yield read(text)
    if "KICK" in listed:
        yield Kick(caller.offers.removable[0])
    if "CLUB" in listed:
        yield BUTTONS["club"]


def check(company, player):
    caller = company.seen_by(player)
    if (view := caller.view) is None:
        return
    shown, whole = on_the_page(company.pages[player]), caller.league if view.fixture else view
    offered = shown if caller.profile.guest else {*shown, *by_keypad(caller), *by_text(caller)}
    possible = {*BUTTONS.values(), *CHANGES.values(), *(Kick(seat.name) for seat in whole.seats)}
    outcomes = {request: company.attempt(player, request) for request in offered | possible}
    assert {request: outcomes[request]["refusal"] for request in offered if outcomes[request]["refusal"]} == {}

    missing = {request for request in possible - shown if outcomes[request]["changes"]}
    missing -= {request for request in missing if outcomes[request]["refusal"]}
    if shown & {Ask.AGAIN, Ask.UNPAUSE}:  # GO is the word for these too
        missing -= {Ask.GO}
    if view.away:  # their page has Back first
        missing -= {Ask.AWAY, Ask.AGAIN, Ask.GO, Play(Dudo()), Play(Exact())}
    if not view.has_phones:
        missing -= {CHANGES[Setting.QUIET]}
    assert missing == set()


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_offered_is_refused_and_nothing_allowed_is_missing_from_the_page(make_world, kind):
    world, chance, (count, opening) = make_world(guests=True), random.Random(kind), KINDS[kind]
    company = Company(world, count)
    host, *others = people = list(company.pages)
    for request in (*opening, Set(Setting.DICE, 1)):
        company.ask(host, request)
    for player in others:
        check(company, host)
        company.ask(player, Join(company.seen_by(host).view.code))
    for _ in range(int(os.environ.get("OFFER_STEPS", 24))):
        player = chance.choice([host, *people])
        view = company.seen_by(player).view
        if view.my_turn and chance.random() < 0.7:
            company.ask(player, Play(binomial(view.game)))
        else:
            company.ask(player, chance.choice(ACTS))
        world.wait(chance.choice([0, 0, 0, 70, 200]))
        check(company, chance.choice(people))
    assert len(company.refusals) > 6, "too few of the guards were met"
    assert Illegal.OUT_OF_TURN in company.refusals, "nothing was dealt"


def test_only_a_phone_is_offered_a_tournament_whose_texting_host_is_away(make_world):
    company = Company(make_world(guests=True), 6)
    host, guest, phone, *_ = people = list(company.pages)
    company.ask(host, New(tournament=True))
    for player in people[1:]:
        company.ask(player, Join(company.seen_by(host).view.code))
    for request in (Ask.GO, Ask.AWAY):
        company.ask(host, request)
    assert Ask.END_TOURNAMENT not in on_the_page(company.pages[guest])
    assert Ask.END_TOURNAMENT in on_the_page(company.pages[phone])
    company.pages[phone].press("end_tournament")
    assert not company.seen_by(phone).league.tournament.running


def test_the_demo_does_not_offer_a_new_host_the_join_of_their_own_invitation(make_world):
    company = Company(make_world(guests=True), 1)
    company.ask(host := 1, New())
    caller = company.seen_by(host)
    usual = suggestions.for_seat(caller.view, caller.offers)
    suggested = suggestions.put_named_first(
        "GO deals. Forward this: Text JOIN 4821", usual, caller.offers, on_turn=False
    )
    assert [each.text for each in suggested] == ["GO", "BOT", "SET DICE 2"]
