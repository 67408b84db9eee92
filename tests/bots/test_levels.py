import random
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from perudo.bots.arena import BUILT_IN, play_game, winners
from perudo.bots.levels import choose
from perudo.engine.events import Revealed
from perudo.engine.game import forfeit, play, start
from perudo.engine.moves import Dudo, Exact
from perudo.engine.rules import Rules
from perudo.players.level import Level
from tests.bots.positions import moves, past_round, position

every_level = pytest.mark.parametrize("level", Level)


@pytest.mark.parametrize("switches", list(product((True, False), repeat=4)))
def test_no_level_ever_makes_an_illegal_move(switches):
    """Every level is asked at every turn of games with odd seat ids, wild jumps and players who leave."""
    rng = random.Random(str(switches))
    for seats, dice in [(2, rng.randint(1, 5)), (3, 2), (rng.randint(4, 8), 1)]:
        game, _ = start(Rules(*switches, dice=dice), rng.sample(range(1000), seats), str(rng.random()))
        reveals = []
        while game.winner is None:
            view = game.view(game.mover)
            options = [choose(level, view, reveals, rng) for level in Level]
            assert [view.objection(move) for move in options] == [None] * len(Level)
            if rng.random() < 0.03:
                game, _ = forfeit(game, rng.choice([seat for seat, left in game.counts.items() if left]))
                continue
            options += rng.sample(view.legal_bids(), bool(view.lowest_bids()))
            game, events = play(game, game.mover, rng.choice(options))
            reveals += [event for event in events if isinstance(event, Revealed)]


@every_level
@pytest.mark.parametrize("bids", ["", "1x2", "40x6", "39x1", "40x1"])
def test_the_extremes_of_a_full_table_get_a_legal_move(level, bids):
    view = position("11111", [5] * 7, bids, exact=True)
    assert all(view.objection(move) is None for move in moves(level, view, tries=2))


@every_level
@pytest.mark.parametrize(("hand", "others"), [("33", [1, 1]), ("25", [1, 1]), ("333", [1])])
def test_locked_in_palifico_with_no_raise_left_it_says_dudo(level, hand, others):
    assert set(moves(level, position(hand, others, "4x3", palifico=True))) == {Dudo()}


@every_level
@pytest.mark.parametrize("others", [[1], [2], [5], [1, 1], [5, 5, 5]])
@pytest.mark.parametrize("ladder", [False, True])
def test_it_never_doubts_a_bid_that_its_own_hand_proves(level, others, ladder):
    assert Dudo() not in moves(level, position("441", others, "3x4", ladder=ladder), tries=8)


@every_level
def test_it_doubts_a_bid_that_cannot_hold(level):
    assert set(moves(level, position("22335", [2], "5x6"))) == {Dudo()}


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_it_says_exact_when_that_pays(level):
    # Its own dice prove the bid, and the lock allows only more 6s.
    assert set(moves(level, position("666", [1, 1], "3x6", palifico=True, exact=True))) == {Exact()}


@every_level
def test_a_game_of_eight_takes_at_most_250_bids(level):
    _, reveals = play_game([BUILT_IN[level]] * 8, Rules(), "pace")
    assert sum(len(shown.bids) for shown in reveals) <= 250


@pytest.mark.parametrize(("stronger", "weaker"), [("hard", "binomial"), ("normal", "easy")])
def test_the_stronger_player_wins_most_games(stronger, weaker):
    assert list(winners([BUILT_IN[stronger], BUILT_IN[weaker]], Rules(), games=30, seed=1)).count(0) >= 21


def test_hard_opens_on_faces_that_it_does_not_hold():
    assert any(bid.face in (4, 5, 6) for bid in moves(Level.HARD, position("223", [3]), tries=20))


def test_hard_doubts_a_known_bluffer_and_believes_an_honest_rival():
    view = position("23356", [5, 5], "5x4")
    honest = [past_round("23356 22356 44441", "6x4", caller=0), past_round("23356 22346 55511", "6x5", caller=0)] * 4
    bluffs = [past_round("23356 22356 22356", "6x4", caller=0), past_round("23356 22346 23346", "6x5", caller=0)] * 4
    assert moves(Level.HARD, view, bluffs).count(Dudo()) > moves(Level.HARD, view, honest).count(Dudo())


def test_threads_get_the_same_moves_as_one_caller():
    views = [position("13346", [4, 5], f"{quantity}x{face}") for quantity in range(2, 6) for face in range(2, 7)]
    reveals = [past_round("23356 22356 44441", "3x2 4x4", caller=0)]

    def move(view):
        return choose(Level.HARD, view, reveals, random.Random(0))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(move, views)) == [move(view) for view in views]
