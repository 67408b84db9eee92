"""What the texts say of absences, the computer's moves, leavers and names is so."""

import re

from tests.support.visitor import Visitor


def last(person):
    return person.read()[-1]


def test_someone_who_is_away_is_texted_the_result_and_nothing_else(world):
    *_, carla = world.deal(3, "SET DICE 2")
    assert "The computer plays for you" in carla.ask("AWAY")
    world.play_out()
    (ending,) = carla.read()
    assert re.search(r"(You win|wins)!", ending)
    assert "plays for you" not in ending


def test_a_missed_turn_that_ends_the_game_brings_the_result(world):
    ana, ben = world.deal(2, "SET DICE 1", "SET TIMER 30s")
    world.wait(30, step=10)
    ben.send("2 1")
    ana.read()
    world.wait(30, step=10)
    assert world.table.game.winner
    ending = last(ana)
    assert re.search(r"The computer doubts two 1s for you\..*(You win|wins)!", ending)
    assert "plays for you" not in ending
    assert f"The computer doubts two 1s for {ana.name}." in last(ben)
    assert f"Last reveal: The computer doubts two 1s for {ana.name}." in ben.ask("STATUS")


def test_someone_who_is_out_is_told_so_by_away_and_odds_and_still_gets_the_result(world):
    loser, caller, _ = world.deal(3, "SET DICE 1", "SET WILD OFF", "SET ODDS ON")
    loser.send(f"3 {world.table.game.hands[world.table.mover.id][0] % 6 + 1}")
    caller.send("DUDO")
    world.mover.send("1 2")
    assert loser.ask("ODDS") == "You hold no dice. With none seen, one 2 has a 31% chance to hold."
    assert "You have won 0 of 1 game." in loser.ask("STATS")
    assert loser.ask("AWAY") == "You are away. You are out of this game. I'll text you the result."
    world.play_out()
    assert "wins!" in last(loser)
    assert "computer" not in loser.ask("AWAY")


def test_a_caller_hears_the_computer_credited_with_its_bids_and_challenges(world):
    ana, ben = world.deal(2)
    ana.send("AWAY")
    call = ben.dial()
    assert re.search(rf"The computer bids \w+ \w+ for {ana.name}\.", " ".join(call.heard))
    call.press("#")
    assert f"{ana.name} bids" not in " ".join(call.heard)
    ben.send("10 6")
    call.wait()
    assert f"The computer doubts ten sixes for {ana.name}." in " ".join(call.heard)


def test_a_seat_page_names_every_leaver_and_tells_several_renames_as_one(world):
    ana, ben, carla, dev = world.deal(4)
    page = Visitor(world)
    page.follow(ana.ask("WEB"))
    for person, body in ((ben, "LEAVE"), (carla, "LEAVE"), (dev, "NAME Max"), (dev, "NAME Al")):
        person.send(body)
    shown = page.open()
    assert f"{ben.name} and {carla.name} left, so new dice." in shown
    assert re.findall(r"[A-Z][a-z]+ is now \w+\.", shown) == [f"{dev.name} is now Al."]
