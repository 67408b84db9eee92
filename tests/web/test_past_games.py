"""What the board and the replay say of a game stays true of that game, whatever happens at its table."""

import hmac
import re

import pytest

from perudo.service.operator import housekeeping
from perudo.tables.deadlines import DAY
from tests.support.world import hasty
from tests.web.reading import board_path, live, words


def replay(world, query=""):
    return words(world.client.get(f"{board_path(world)}/replay{query}").text)


def play_again(world, people):
    for person in people:
        person.send("AGAIN")
    world.people[world.table.seat(world.table.host).name].send("GO")


def test_a_leaver_and_the_round_that_they_cut_short_are_in_the_replay(world):
    first, second, _ = world.deal(3, "SET DICE 2")
    hand = world.table.game.hands[world.table.mover.id]
    first.send("2 4")
    second.send("LEAVE")
    world.play_out(hasty)
    assert re.search(f"Round 1, cut short {second.name} leaves the table.* {first.name} 2 ×.* Round 1 ", replay(world))
    assert f"Dice: {hand[0]} {hand[1]}" in live(world)["replay"][0]["felt"]


def test_a_later_rename_does_not_rewrite_a_game_and_forget_does(world):
    leaver, *stayers = world.deal(3, "SET DICE 1")
    leaver.send("LEAVE")
    world.play_out(hasty)
    before, scenes = replay(world), live(world)["replay"]
    stayers[0].send(f"NAME {leaver.name}")
    assert (replay(world), live(world)["replay"]) == (before, scenes)

    stayers[0].send("NAME Lee")
    stayers[0].send("NAME Zed")
    for text in ("FORGET", "ERASE"):
        leaver.send(text)
    assert replay(world) == before.replace(leaver.name, "Someone") != before
    assert world.dump().count(leaver.name) == 1
    assert leaver.name in world.table.named("Zed").old_names  # which are Zed's to erase


def test_someone_who_takes_a_leavers_name_in_mid_game_is_told_apart(world):
    leaver, taker, last = world.deal(3)
    leaver.send("LEAVE")
    taker.send(f"NAME {leaver.name}")
    last.send("LEAVE")
    names = re.findall(r'class="name">(\w+)', live(world)["now"]["felt"])
    assert len(set(names)) == 3


def test_each_of_a_tables_games_can_be_asked_for_by_its_number(world):
    people = world.deal(2, "SET DICE 1")
    secrets = []
    for _ in range(2):
        secrets.append(world.table.game.secret)
        world.play_out(hasty)
        play_again(world, people)
    assert [secrets[0] in replay(world, query) for query in ("?game=1", "?game=2", "")] == [True, False, False]
    assert world.client.get(f"{board_path(world)}/dice.json?game=1").json["secret"] == secrets[0]
    for unfinished in ("3", "0", "-1", "x", "9" * 30):
        assert world.client.get(f"{board_path(world)}/dice.json?game={unfinished}").status_code == 404


@pytest.mark.both_databases
def test_a_game_is_kept_whole_until_it_has_been_over_for_30_days(world):
    people = world.deal(2, "SET DICE 1", "SET TIMER OFF")
    path = f"{board_path(world)}/dice.json"

    def after(days):
        world.now += days * DAY
        people[0].send("STATS")
        housekeeping.prune(world.service)

    after(40)
    world.play_out(hasty)
    after(29)
    assert world.client.get(path).json["rolls"][0]["round"] == 1
    after(2)
    assert world.client.get(path).status_code == 404
    assert "GameDealt" not in world.dump()


def test_the_reveal_that_puts_the_last_person_out_is_kept_while_computers_finish(world):
    (ana,) = world.seat(1, "BOT 3", "SET DICE 1", "GO")
    while world.table.mover:
        ana.send("DUDO" if world.table.game.bids else "4 6")
    news = live(world)
    assert news["knockout"]["say"].endswith("Ana is out.")
    assert news["showdown"]["key"] != news["knockout"]["key"]


def test_the_worked_example_is_the_first_hand_of_the_game(world):
    world.deal(2, "SET DICE 3")
    game = world.table.game
    world.play_out(hasty)
    page = replay(world)
    assert "For Ana in round 1, that is 1:1:0" in page
    assert hmac.new(game.secret.encode(), b"1:1:0", "sha256").hexdigest() in page
    used = [int(byte) for byte in re.findall(r"= (\d+) →", page) if int(byte) < 252]
    assert tuple(sorted(byte % 6 + 1 for byte in used)) == game.hands[1]


def test_a_full_table_invites_nobody_and_the_board_always_links_to_the_replay(world):
    world.seat(8)
    page = world.client.get(board_path(world)).text
    assert "Every seat is taken" in page
    assert not re.search("JOIN|Scan", page)
    assert f'href="{board_path(world)}/replay"' in page
