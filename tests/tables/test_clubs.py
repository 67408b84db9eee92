"""A club's roll, points and rest, through `decide` alone."""

import pytest

from perudo.tables import commands as c
from perudo.tables.deadlines import DAY
from perudo.tables.evenings import GONE_HOME
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase
from tests.tables.sitting import ANA, BEN, CARLA, Sitting


@pytest.fixture
def club():
    """Three people who have played one game at their club."""
    sitting = Sitting(3)
    sitting.do(c.FoundClub(ANA, "Friday Dice"))
    sitting.deal(dice=1).play_out()
    return sitting


def points(sitting):
    club = sitting.table.club
    return {club.members[number].name: each.points for number, each in club.seasons[-1].results.items()}


def test_places_earn_points(club):
    assert sorted(points(club).values()) == [0, 1, 2]
    assert points(club)[club.table.seat(club.table.game.winner).name] == 2


def test_a_game_against_the_computer_earns_nothing_and_leavers_keep_their_points(club):
    before = points(club)
    for command in (c.Stand(BEN), c.Stand(CARLA), c.SitAgain(ANA)):
        club.do(command)
    club.deal().play_out()
    assert points(club) == before


def test_only_the_host_renames_it_and_the_points_stay(club):
    before = points(club)
    assert club.refusal(c.FoundClub(BEN, "Mine")) is Denied.HOST_ONLY
    club.do(c.FoundClub(ANA, "Owls"))
    assert (club.table.club.name, points(club)) == ("Owls", before)


def test_only_a_member_gathers_it_and_only_once_a_day(club):
    stranger, *_ = club.do(c.Sit(9, "Dev"))
    assert club.refusal(c.Gather(stranger.seat)) is Denied.MEMBERS_GATHER
    club.do(c.Gather(BEN))
    assert club.refusal(c.Gather(ANA), after=DAY - 1) is Denied.GATHERED_TODAY
    club.do(c.Gather(ANA), after=1)
    assert club.table.club.gathered_at == club.now


def test_it_outlasts_its_last_leaver_and_closes_a_year_after_its_last_game(club):
    for seat in (ANA, BEN, CARLA):
        club.do(c.Stand(seat))
    club.do(c.Tick(), after=364 * DAY)
    assert club.table.phase is not Phase.CLOSED
    club.do(c.Tick(), after=2 * DAY)
    assert club.table.phase is Phase.CLOSED


def visit(club, player):
    """Ana plays one game with a visitor, who then walks away."""
    club.do(c.Attend(ANA))
    club.do(c.Sit(player, "Pat"))
    club.deal().play_out()


def test_seats_that_sit_out_are_freed_after_the_evening_and_their_people_stay_members(club):
    visit(club, 200)
    assert len(club.table.seats) == 4
    club.now += GONE_HOME
    visit(club, 201)
    assert [seat.player for seat in club.table.seats] == [101, 201]
    assert club.table.club.gatherable == [101, 102, 103, 200, 201]


def test_a_stream_of_visitors_leaves_only_so_many_seats(club):
    for player in range(200, 230):
        visit(club, player)
    assert (len(club.table.seats), len(club.table.club.members)) == (10, 33)


@pytest.mark.parametrize("played", [False, True])
def test_a_club_that_nobody_could_come_back_to_closes_after_30_days(club, played):
    if not played:
        club = Sitting(3)
        club.do(c.FoundClub(ANA, "Owls"))
    for seat in (ANA, BEN, CARLA):
        club.do(c.Stand(seat), after=DAY)
        if played:
            club.do(c.Forget(seat))
    club.do(c.Tick(), after=29 * DAY)
    assert club.table.phase is not Phase.CLOSED
    club.do(c.Tick(), after=DAY)
    assert club.table.phase is Phase.CLOSED
