from itertools import product

import pytest

from perudo.clubs import points
from perudo.clubs.club import Club, Member, Season
from tests.support.world import NOON


def test_dice_left_come_first_and_then_who_went_out_last():
    scored = points.scores({1: 0, 2: 3, 3: 0, 4: 1}, fallen=(3, 1))
    assert [points.place(scored, seat) for seat in (2, 4, 1, 3)] == [1, 2, 3, 4]


@pytest.mark.parametrize(("size", "earned"), [(3, [24, 12, 0]), (4, [24, 16, 8, 0]), (5, [24, 18, 12, 6, 0])])
def test_a_heat_pays_in_even_steps(size, earned):
    scored = {seat: -seat for seat in range(size)}
    assert [points.heat_points(scored, seat) for seat in scored] == earned


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_a_heat_hands_out_twelve_a_head_however_places_are_shared(size):
    for each in product(range(3), repeat=size):
        scored = dict(enumerate(each))
        assert sum(points.heat_points(scored, seat) for seat in scored) == 12 * size


def club_of(count):
    return Club("Dice", NOON, tuple(Member(100 + seat, f"P{seat}", (seat,)) for seat in range(1, count + 1)))


def test_a_club_game_earns_a_point_for_each_member_outlasted():
    club = club_of(3).after_game({1: -2, 2: 4, 3: -1}, 2, NOON)
    assert {number: each.points for number, each in club.seasons[0].results.items()} == {0: 0, 1: 2, 2: 1}
    assert [member.outlasted for member in club.members] == [{}, {0: 1, 2: 1}, {0: 1}]


def test_a_game_that_a_computer_player_wins_is_nobodys_win():
    results = club_of(2).after_game({1: -2, 2: -1}, 3, NOON).seasons[0].results
    assert [(each.points, each.wins, each.games) for each in results.values()] == [(0, 0, 1), (1, 0, 1)]


def test_one_member_alone_earns_nothing():
    assert club_of(3).after_game({1: 4}, 1, NOON) == club_of(3)


def test_a_season_is_a_quarter_and_a_full_tie_shares_its_place():
    club = club_of(2).after_game({1: 1, 2: -1}, 1, NOON).after_game({1: -1, 2: 1}, 2, NOON)
    club = club.after_game({1: -1, 2: 1}, 2, NOON + 30 * 86400)
    assert [each.season for each in club.seasons] == [Season(2026, 1), Season(2026, 2)]
    assert [list(each.places.items()) for each in club.seasons] == [[(0, 1), (1, 1)], [(1, 1), (0, 2)]]
