import pytest

from perudo.engine.dice import commitment, matching
from perudo.store import pruning
from perudo.tables.deadlines import DAY
from tests.support.world import hasty
from tests.web.reading import board_path, live, words


def test_the_link_that_board_texts_leads_to_a_lobby_with_the_join_code(world):
    ana, _ = world.seat(2)
    assert board_path(world) in ana.ask("BOARD")
    answer = world.client.get(board_path(world))
    assert f"Text JOIN {world.code} to (202) 555-0100 Ana host Ben" in words(answer.text)
    assert f"body=JOIN%20{world.code}" in answer.text
    assert (answer.headers["Cache-Control"], answer.headers["X-Robots-Tag"]) == ("no-store", "noindex")


def test_only_the_whole_token_opens_a_board(world):
    world.seat(1)
    token = world.table.token
    assert len(token) * 5 >= 120  # bits, in base 32
    for wrong in (world.code, token[:-1], f"{token}a", "%00", "%25", "é"):
        for page in ("", "/live", "/replay", "/dice.json"):
            assert world.client.get(f"/t/{wrong}{page}").status_code == 404


def test_a_poll_gets_an_empty_answer_until_something_changes(world):
    first, second = world.deal(2)
    path = f"{board_path(world)}/live"
    unchanged = {"If-None-Match": world.client.get(path).headers["ETag"]}
    world.wait(30)
    second.send("STATUS")
    assert world.client.get(path, headers=unchanged).status_code == 304
    first.send("3 4")
    news = world.client.get(path, headers=unchanged).json
    assert news["now"]["say"] == f"{first.name} bids three 4s. {second.name} to move."


def test_the_clock_starts_when_the_prompt_goes_out_though_no_event_says_so(world):
    first, _ = world.deal(2)
    first.send("3 4", settle=False)
    waiting = world.client.get(f"{board_path(world)}/live")
    assert waiting.json["seconds_left"] is None
    world.settle()
    world.wait(40)
    running = world.client.get(f"{board_path(world)}/live", headers={"If-None-Match": waiting.headers["ETag"]})
    assert running.json["seconds_left"] == 260


def test_a_reveal_takes_no_time_from_whoever_opens_or_from_the_player_after_one_who_skips_it(world):
    first, second = world.deal(2)
    first.send("10 4")
    second.send("DUDO")
    assert live(world)["seconds_left"] == pytest.approx(300 + live(world)["showdown"]["seconds"])
    world.wait(2)
    first.send("2 4")
    assert live(world)["seconds_left"] == pytest.approx(298 + live(world)["showdown"]["seconds"])


def test_a_reveal_lights_exactly_the_dice_that_count(world):
    first, second, _ = world.deal(3)
    hands = world.table.game.hands.values()
    first.send("15 4")
    second.send("DUDO")
    news = live(world)
    felt = news["showdown"]["felt"]
    assert felt.count("die lit") == sum(matching(hand, 4, wild=True) for hand in hands) > 0
    assert all(f"Dice: {' '.join(map(str, hand))}." in felt for hand in hands)
    assert news["showdown"]["say"].startswith(f"{second.name} doubts {first.name}'s fifteen 4s.")
    assert news["showdown"]["say"].endswith(f"{first.name} loses a die.")
    assert news["now"]["say"] == f"Round 2, 14 dice. {first.name} to move."


def test_a_right_exact_at_full_dice_costs_nobody(world):
    first, second = world.deal(2, "SET EXACT ON")
    dice = [die for hand in world.table.game.hands.values() for die in hand]
    face = max(dice)
    first.send(f"{matching(dice, face, wild=True)} {face}")
    second.send("EXACT")
    showdown = live(world)["showdown"]
    assert "Exact!" in showdown["felt"]
    assert "loser" not in showdown["felt"]
    assert showdown["say"].endswith(f"{second.name} is spot on.")


def test_the_hash_is_shown_from_the_deal_and_the_secret_only_at_the_end(world):
    world.deal(2, "SET DICE 1")
    secret = world.table.game.secret
    assert commitment(secret) in live(world)["now"]["sidebar"]
    assert commitment(secret) in world.client.get(f"{board_path(world)}/replay").text
    assert secret not in str(live(world))
    assert world.client.get(f"{board_path(world)}/dice.json").status_code == 404
    world.play_out(hasty)
    assert secret in live(world)["now"]["sidebar"]


def test_someone_who_leaves_keeps_their_place_at_the_table(world):
    first, *_ = world.deal(3)
    first.send("LEAVE")
    felt = live(world)["now"]["felt"]
    assert 'data-seats="3"' in felt
    assert f"{first.name} out" in words(felt)


def test_a_game_won_by_forfeit_has_a_winner_and_says_who_left(world):
    first, second = world.deal(2)
    first.send("LEAVE")
    news = live(world)
    assert news["now"]["say"] == f"{second.name} wins."
    assert [scene["say"] for scene in news["replay"]] == [f"Round 1. {first.name} leaves the table, and is out."]
    assert f"{second.name} won" in world.client.get(f"{board_path(world)}/replay").text


@pytest.mark.parametrize("pruned", [False, True])
def test_a_closed_table_says_so_even_once_its_events_are_gone(world, pruned):
    people = world.deal(2, "SET DICE 1")
    world.play_out(hasty)
    path = board_path(world)
    world.now += 2 * DAY
    for person in people:
        person.send("LEAVE")
    if pruned:
        world.service.database.write(lambda db: pruning.prune(db, world.now + (pruning.TABLE_DAYS - 1) * DAY))
    assert "This table has closed." in world.client.get(path).text
    assert ("No game to replay" in world.client.get(f"{path}/replay").text) == pruned
