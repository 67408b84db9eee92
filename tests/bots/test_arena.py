import json
import sys

import pytest
from click.testing import CliRunner

from perudo.bots.arena import BUILT_IN, interval, play_game, winners
from perudo.bots.user_bot import UserBot, situation
from perudo.cli.arena import arena
from perudo.engine.rules import Rules
from tests.bots.positions import past_round, position


@pytest.fixture
def entrant(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])

    def write(body):
        (tmp_path / "mine.py").write_text(f"def play(turn):\n    {body}\n")
        return f"{tmp_path / 'mine.py'}:play"

    return write


def run(*arguments):
    return CliRunner().invoke(arena, arguments)


def test_the_json_gives_wins_in_the_order_of_the_players(entrant):
    hopeless = entrant("print('thinking'); return turn['legal_bids'][-1] if turn['legal_bids'] else 'dudo'")
    for players, wins in [((hopeless, "binomial"), [0, 6]), (("binomial", hopeless), [6, 0])]:
        result = json.loads(run(*players, "--games", "6", "--json").stdout)
        assert (result["games"], result["wins"]) == (6, wins)


def test_the_seed_decides_the_match():
    def match(seed):
        return list(winners([BUILT_IN["easy"]] * 3, Rules(dice=2), 12, seed))

    assert match(1) == match(1) != match(2)


def test_seats_rotate():
    seats = []

    def watched(view, reveals, rng):
        seats.append(view.seat)
        return BUILT_IN["binomial"](view, reveals, rng)

    list(winners([watched, BUILT_IN["binomial"], BUILT_IN["binomial"]], Rules(), 3, 0))
    assert set(seats) == {0, 1, 2}


def test_the_table_shows_rates_with_intervals():
    header, *rows = run("easy", "binomial", "--games", "4").stdout.splitlines()
    assert header.endswith("95% interval")
    assert [row.split()[0] for row in rows] == ["easy", "binomial"]


def test_intervals_are_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_house_rules_reach_the_game(entrant):
    player = entrant(
        "assert not turn['ones_wild'] and not turn['palifico'] and len(turn['dice']) <= 2; "
        "return 'exact' if turn['bids'] else (1, 6)"
    )
    assert run(player, player, "--games", "3", "--no-wild", "--no-palifico", "--exact", "--dice", "2").exit_code == 0


def test_an_entrant_is_given_plain_data():
    view = position("25", [0, 1], "3x6", exact=True)
    assert situation(view, [past_round("16 4", "2x6", caller=0)]) == {
        "seat": 0,
        "dice": [2, 5],
        "dice_counts": [2, 0, 1],
        "bids": [[2, 3, 6]],
        "ones_wild": True,
        "palifico": False,
        "legal_bids": [[2, 1], [3, 1]],
        "can_exact": True,
        "reveals": [
            {
                "hands": [[1, 6], [4], []],
                "bids": [[1, 2, 6]],
                "ones_wild": True,
                "palifico": False,
                "caller": 0,
                "call": "dudo",
                "count": 2,
                "loser": 0,
            }
        ],
    }


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("return [99, 6]", "returned [99, 6], which is illegal (too many)"),
        ("return 'exact'", "illegal (exact off)"),
        ("return None", "returned None, which is not a move"),
        ("return [2.0, 6]", "not a move"),
        ("return [True, 6]", "not a move"),
        ("return 1 / 0", "raised ZeroDivisionError: division by zero (mine.py, line 2)"),
        ("raise SystemExit(0)", "raised SystemExit"),
        ("return (", "failed to load: SyntaxError"),
    ],
)
def test_a_foul_stops_the_match_and_says_why(entrant, body, complaint):
    result = run(entrant(body), "binomial", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert complaint in result.stderr


@pytest.mark.parametrize(
    ("players", "complaint"),
    [
        (["easy"], "Name 2 to 8 players"),
        (["easy"] * 9, "Name 2 to 8 players"),
        (["easy", "expert"], "'expert' is not a player"),
        (["easy", "missing.py:play"], "There is no file missing.py"),
    ],
)
def test_a_bad_list_of_players_is_explained(players, complaint):
    result = run(*players)
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_a_missing_function_is_named(entrant):
    assert "has no function player" in run(entrant("pass") + "er", "easy").stderr


def test_under_classic_every_player_is_legal_and_only_normal_and_hard_interrupt():
    def old_entrant(turn):
        return "exact" if turn["can_exact"] else turn["legal_bids"][0] if not turn["bids"] else "dudo"

    players = [BUILT_IN["normal"], BUILT_IN["hard"], BUILT_IN["easy"], UserBot("old", old_entrant)]
    games = [play_game(players, Rules(exact=True, classic=True, dice=2), str(seed)) for seed in range(40)]
    assert {shown.caller for _, reveals in games for shown in reveals if shown.caller != shown.mover} == {0, 1}


def test_review_adds_each_players_accuracy_and_changes_no_result():
    match = ("normal", "easy", "--games", "10")
    plain, reviewed = json.loads(run(*match, "--json").stdout), json.loads(run(*match, "--json", "--review").stdout)
    normal, easy = reviewed.pop("accuracy")
    assert reviewed == plain
    assert 0 < easy < normal <= 100
    heading, first, _ = run(*match, "--review").stdout.splitlines()
    assert (heading.split()[-1], first.split()[-1]) == ("Accuracy", str(normal))
