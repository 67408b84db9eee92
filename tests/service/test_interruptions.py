"""One player cannot spend the others' money: news other than play causes only a few texts in a lobby or a round."""

import random
from collections import Counter
from functools import partial

import pytest

from perudo.dialogue.delivery import LOBBY_INTERRUPTIONS
from perudo.engine.events import BidMade, Revealed
from perudo.service.transaction import transact
from perudo.store import events
from perudo.tables.commands import MakeMove
from perudo.tables.events import GameDealt
from perudo.tables.turns import ROUND_INTERRUPTIONS
from tests.support.visitor import Visitor

REPEATS = LOBBY_INTERRUPTIONS + 1


class Texter:
    """Each kind of pest has `habits`: runs of requests that can be made again and again."""

    habits = ("LEAVE|JOIN {code}", "PAUSE|GO", "AWAY|BACK", "SET TIMER 30s|wait", "GO|AGAIN", "NAME Pest|NAME Pesto")

    def __init__(self, world):
        self.world, self.person = world, world["Pest"]

    def do(self, request):
        self.person.send(request.format(code=self.world.code))


class Caller(Texter):
    habits = ("5#|7#|1#|2#|{code}#", "5#|0#|4#", "5#|6#|1#|dial", "dial|1#")
    call = None

    def do(self, request):
        if request == "dial" and self.call:
            self.call.hang_up()
        if self.call is None or self.call.ended:
            self.call = self.person.dial()
        if request != "dial":
            self.call.press(request.format(code=self.world.code))
            self.world.settle()


class Guest:
    habits = ("leave|join", "pause|resume", "away|back", "claim")

    def __init__(self, world):
        self.world, self.page, self.accomplice = world, Visitor(world, "Pest"), Visitor(world, "Zed")

    def do(self, request):
        if request == "join":
            self.page.enter(code=self.world.code)
        elif request == "claim":
            claimant = Visitor(self.world, "Pest", address=f"192.0.2.{len(self.accomplice.received) % 250}")
            claimant.enter("claim", self.world.code)
            if _tap(self.accomplice, "allow"):
                self.page = claimant
        else:
            _tap(self.page, request)


def _tap(page, button):
    page.open()
    return page.page.form(button) and page.press(button)


def seat(world, kind, hosting):
    """Ana and Ben text, and the pest sits with them."""
    pest = kind(world)
    if hosting:
        pest.person.send("NEW Pest")
        world.code = pest.person.table.code
        for name in ("Ana", "Ben"):
            world[name].send(f"JOIN {world.code} {name}")
        return pest
    world.seat(2)
    if kind is Guest:
        pest.accomplice.enter(code=world.code)
    for request in {Texter: ["JOIN {code} Pest"], Caller: ["2#", "{code}#"], Guest: ["join"]}[kind]:
        pest.do(request)
    return pest


def played(world):
    table_id = world["Ana"].stored.table_id
    return Counter(map(type, world.service.database.read(lambda db: events.between(db, table_id, 0, 10**6))))


def raise_the_bid(tx, table_id):
    """For whoever is on turn, so that a habit is tried on several turns of one round."""
    stored = tx.table(table_id)
    if mover := stored.table.mover:
        tx.apply(stored, MakeMove(mover.id, min(stored.table.game.view(mover.id).lowest_bids())))


def pester(world, pest, habit):
    """Repeat a habit, and check what the others were texted against what was played meanwhile."""
    others, before = [world["Ana"], world["Ben"]], played(world)
    [other.read() for other in others]
    for repeat in range(REPEATS):
        for request in habit.split("|"):
            world.wait(21) if request == "wait" else pest.do(request)
        if repeat % 3 == 2:
            transact(world.service, partial(raise_the_bid, table_id=others[0].stored.table_id))
            world.settle()
    since = played(world) - before
    moves, rounds = since[BidMade] + since[Revealed], since[Revealed] + since[GameDealt]
    # A move brings a text and one reminder. So does each interruption, if it deals again or restarts the timer.
    most = 2 * moves + 1 + rounds + (rounds + 1) * max(LOBBY_INTERRUPTIONS, 2 * ROUND_INTERRUPTIONS)
    assert max(len(other.read()) for other in others) <= most, habit


@pytest.mark.parametrize(("kind", "hosting"), [(Texter, False), (Texter, True), (Caller, False), (Guest, False)])
def test_whatever_one_player_asks_the_others_texts_are_bounded_by_moves_and_rounds(make_world, kind, hosting):
    world, chance = make_world(guests=True), random.Random(0)
    pest = seat(world, kind, hosting)
    requests = [request for habit in kind.habits for request in habit.split("|")]
    leaving, *staying = kind.habits
    pester(world, pest, leaving if not hosting else "AWAY|BACK")
    world[world.table.seat(world.table.host).name].send("GO")
    assert len(world.table.game.hands) >= 3
    for habit in [*chance.sample(staying, len(staying)), "|".join(chance.choices(requests, k=3))]:
        pester(world, pest, habit)


def test_a_host_hears_of_a_few_comings_and_goings_and_of_the_rest_with_the_next_text(world):
    ana = world["Ana"]
    world.code = ana.ask("NEW Ana") and ana.table.code
    for _ in range(REPEATS):
        world["Ben"].send(f"JOIN {world.code} Ben")
        world["Ben"].send("LEAVE")
    world["Carla"].send(f"JOIN {world.code} Carla")
    assert len(ana.read()) == LOBBY_INTERRUPTIONS
    assert "Carla" in ana.ask("STATUS")


def test_warnings_that_another_player_sets_off_count_too(make_world):
    world = make_world(monthly_budget=50)
    ana, *_ = world.seat(1)
    for name in ("Ben", "Carla", "Dev"):
        world[name].send(f"JOIN {world.code}")
    for _ in range(REPEATS):
        world["Femi"].send(f"JOIN {world.code}")  # the seat that makes the game an expensive one
        world["Femi"].send("LEAVE")
    assert len(ana.read()) == LOBBY_INTERRUPTIONS


def test_past_the_interruptions_news_rides_with_the_next_move_and_the_next_round_starts_afresh(world):
    first, second, third = world.deal(3)
    for quantity, mover in enumerate((first, second), start=1):
        for request in ("PAUSE", "GO"):
            third.send(request)
        mover.send(f"{quantity} 6")
    first.read()
    second.send("LEAVE")
    (prompt,) = world.mover.read()[-1:]
    assert f"{second.name} left" in prompt
    assert "Your dice" in prompt
    waiting = third if world.mover is first else first
    waiting.read()
    world.mover.send("PAUSE")
    assert waiting.read() == []
    world.mover.send("1 2")
    assert "Your dice" in waiting.read()[0]
    waiting.send("DUDO")
    first.read()
    third.send("PAUSE")
    assert "paused" in first.read()[0]


def test_a_mover_who_heard_of_a_pause_and_not_of_its_end_is_still_reminded(world):
    host, mover = world.seat(2, "GO")
    if world.mover is host:
        host.send("1 2")
    for request in ("PAUSE", "GO"):
        host.send(request)
    world.wait(200)
    host.send("SET TIMER 5m")
    world.wait(200)  # a second reminder, which is an interruption
    host.send("PAUSE")
    assert "paused" in mover.read()[-1]
    host.send("GO")
    assert mover.read() == []
    world.wait(200)
    assert "Your turn" in mover.read()[0]


def test_past_the_interruptions_a_seat_cannot_be_claimed_again_in_that_round(make_world):
    world = make_world(guests=True)
    pest = seat(world, Guest, hosting=False)
    world["Ana"].send("GO")
    for _ in range(ROUND_INTERRUPTIONS + 1):
        pest.do("claim")
    assert world.table.game.deal == 1 + ROUND_INTERRUPTIONS
    assert "already been claimed" in Visitor(world, "Pest").enter("claim", world.code)
    assert "must agree" in Visitor(world, "Zed").enter("claim", world.code)
