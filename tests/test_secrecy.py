"""Changing the other players' hidden dice changes nothing that a player is sent or hears before the reveal."""

from dataclasses import replace

import pytest

from perudo.language.catalogue import LANGUAGES
from perudo.language.pages import language_name
from perudo.store import tables
from tests.support.callers import Callers
from tests.voice.screens import heard_after

ASKS = ("STATUS", "ODDS", "TIP", "RULES", "SET", "STATS", "BOARD", "?", "9 9", "1 2", "what", "SKIP")


def give_others(world, reader, hand):
    def change(db):
        stored = tables.lock_by_code(db, world.code)
        game, own = stored.table.game, next(seat.id for seat in stored.table.seats if seat.name == reader.name)
        hands = {seat: held if seat == own else hand for seat, held in game.hands.items()}
        stored.table = replace(stored.table, game=replace(game, hands=hands))
        tables.save(db, stored, world.now)

    world.service.database.write(change)


def all_that_is_told(world, hand, language):
    first, reader, third = world.deal(3, "SET ODDS ON", "SET EXACT ON")
    give_others(world, reader, hand)
    reader.send(language_name(language))
    assert reader.stored.profile.language == language
    heard = []

    def ask_everything():
        for ask in ASKS:
            reader.send(ask)
        call = reader.dial()
        for keys in ("#", "5#", "2", "5#", "3", "5#", "9", "5#", "1", "99#"):
            call.enter(keys)
        call.wait()
        call.hang_up()
        heard.extend(call.heard)

    ask_everything()
    first.send("3 4")
    ask_everything()
    world.wait(200)
    reader.send("4 4")
    third.send("5 4")
    first.send("6 4")
    before_the_reveal = reader.read() + heard
    return before_the_reveal, reader.ask("dudo")


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_told_before_the_reveal_depends_on_anyone_elses_dice(make_world, language):
    told, reveal = all_that_is_told(make_world(), (1, 1, 4, 4, 4), language)
    told_otherwise, other_reveal = all_that_is_told(make_world(), (2, 2, 3, 5, 6), language)
    assert told == told_otherwise
    assert "11444" in reveal
    assert "22356" in other_reveal


def all_that_reaches_the_others(world, hand, bid):
    """The opener holds that hand, and keys and takes back that bid. Gives what the others and a room's phone hear."""
    opener, *others = people = world.deal(3, "SET TALK ON")
    give_others(world, others[0], hand)
    calls = {person.name: person.dial() for person in people} | {"Room": world["Room"].dial()}
    for name, call in calls.items():
        heard_after(call, *(["7", f"{world.code}#"] if name == "Room" else ["1"]))
    world["Ana"].send("ALLOW")
    line, listeners = Callers(world, calls), [calls[others[0].name], calls["Room"]]
    line.wait(45)
    assert listeners[1].party in listeners[0].talking_with
    heard_after(calls[opener.name], bid, "2", "5#", "3", "#")
    calls[others[1].name].say("Hurry up")
    line.wait(60)
    heard_after(calls[opener.name], "24#")
    line.wait(30)
    assert listeners[1].party in calls[opener.name].talking_with
    return [(call.listen(sounds=True), call.overheard) for call in listeners]


def test_no_die_and_no_key_reaches_another_ear_through_the_conference(make_world):
    heard = all_that_reaches_the_others(make_world(), (1, 1, 4, 4, 4), "34")
    assert heard == all_that_reaches_the_others(make_world(), (2, 2, 3, 5, 6), "46")
    assert [overheard for _, overheard in heard] == [["Hurry up"]] * 2
