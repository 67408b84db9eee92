"""Finding a table, hosting it, leaving it, and the rematch."""

import re

import pytest

from perudo.store import tables
from tests.support.world import NAMES, hasty


def code_in(text):
    return re.search(r"Table (\d+)", text)[1]


def test_the_open_table_deals_itself_when_full_and_the_next_arrival_starts_another(world):
    welcomes = [world[name].ask(f"JOIN {name}") for name in (*NAMES, "Ivy")]
    assert len({code_in(text) for text in welcomes[:8]}) == 1
    assert "Round 1, 40 dice" in welcomes[7]
    assert "just you" in welcomes[8]


@pytest.mark.both_databases
def test_seats_at_the_open_table_lapse_after_15_minutes(world):
    world["Ana"].send("JOIN Ana")
    world.wait(600)
    world["Ben"].send("JOIN Ben")
    world.wait(300)
    assert "freed your seat" in world["Ana"].read()[-1]
    assert "Ana left" in world["Ben"].read()[-1]


def test_join_moves_you_from_a_solo_game_but_not_from_friends_even_once_you_are_out(world):
    first, second, _ = world.deal(3, "SET DICE 1")
    assert "LEAVE first" in first.ask("JOIN")
    first.send("3 1")
    second.send("dudo")
    assert "text LEAVE" in first.ask("NEW")
    first.send("LEAVE")
    assert "is yours" in first.ask("NEW")
    assert "Round 1" in first.ask("GO")
    assert "just you" in first.ask("JOIN")
    assert len(world.table.people) == 2


@pytest.mark.both_databases
def test_codes_grow_so_that_under_one_percent_are_in_use(world, monkeypatch):
    for in_use, digits in ((88, 4), (89, 5), (899, 6)):
        monkeypatch.setattr(tables, "codes_in_use", lambda db, count=in_use: count)
        assert len(code_in(world["Ana"].ask("NEW"))) == digits


def test_a_latecomer_is_seated_for_the_rematch_which_keeps_the_code_rules_bots_and_score(world):
    ana, ben = world.seat(2, "SET DICE 1", "BOT", "GO")
    carla = world["Carla"]
    assert "in the next one" in carla.ask(f"JOIN {world.code} Carla")
    world.play_out(hasty)
    assert len(carla.read()) == 1
    assert "with Ana, MaxBot and Carla" in ben.ask("AGAIN")
    assert "AGAIN to sit down" in ana.read()[-1]
    ana.send("GO")
    assert "Round 1, 4 dice" in carla.read()[-1]
    assert re.search(r"Games won: \w+ 1\.", ben.ask("STATS"))


def test_go_after_a_game_waits_for_the_others_to_ask_for_the_rematch(world):
    ana, _ = world.seat(2, "SET DICE 1", "GO")
    world.play_out(hasty)
    assert "Ben has not said AGAIN" in ana.ask("GO")


def test_the_host_can_kick_only_someone_away_from_a_game_and_the_next_player_gets_a_fresh_timer(world):
    first, second, third = world.deal(3)
    host = world["Ana"]
    gone, after = (second, third) if first is host else (first, second)
    if first is host:
        first.send("1 2")
    assert "only a player who is away" in host.ask(f"KICK {gone.name}")
    world.wait(150)
    gone.send("AWAY", settle=False)
    host.send(f"KICK {gone.name}")
    assert "Your turn" in after.read()[-1]
    assert world.table.turn.prompted_at == world.now


def test_a_player_who_is_out_gets_that_news_and_the_result_and_nothing_between(world):
    first, second, _ = world.deal(3, "SET DICE 1")
    first.send("3 1")
    first.read()
    second.send("dudo")
    world.play_out()
    out, result = first.read()
    assert "You are out" in out
    assert f"{world.table.seat(world.table.game.winner).name} wins" in result


def test_computer_players_left_alone_finish_at_once(world):
    (ana,) = world.seat(1, "SET DICE 1", "BOT 3", "GO")
    while world.table.mover:
        view = world.table.game.view(1)
        ana.send("{} {}".format(*view.legal_bids()[-1]) if view.legal_bids() else "dudo")
    assert re.search(r"You are out\. \w+ wins", ana.read()[-1])


def test_quiet_brings_only_turns_and_reveals_with_the_bids_that_were_missed(world):
    first, second, third = world.deal(3)
    third.ask("QUIET")
    first.send("2 4")
    second.send("3 4")
    (prompt,) = third.read()
    assert f"{first.name} bids two 4s, {second.name} three 4s" in prompt
    third.send("4 4")
    assert third.read() == []
    first.send("dudo")
    assert len(third.read()) == 1


def test_prompts_teach_a_new_player_and_get_terse_for_a_practised_one(world):
    first, second = world.deal(2)
    for quantity in range(1, 8):
        first.send(f"{quantity} 2")
        second.send(f"{quantity} 3")
    prompts = [text for text in second.read() if "Your turn" in text]
    assert "if you doubt it" in prompts[0]
    assert prompts[-1].endswith("Your turn: raise or DUDO.")
