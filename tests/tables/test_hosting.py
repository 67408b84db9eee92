import pytest

from perudo.players.level import Level
from perudo.tables import commands as c
from perudo.tables.events import Absence, Exit, HostPassed, Left
from perudo.tables.house import LONGEST_TIMER, SHORTEST_TIMER, Setting
from perudo.tables.permissions import HOST_PATIENCE
from perudo.tables.refusal import Denied
from tests.tables.sitting import ANA, BEN, CARLA, Sitting

BY_A_GUEST = [
    c.AddBots(BEN, 1, Level.EASY),
    c.Configure(BEN, Setting.EXACT, 1),
    c.StartGame(BEN, "secret"),
    c.Remove(BEN, "Carla"),
]


@pytest.mark.parametrize("command", BY_A_GUEST, ids=lambda command: type(command).__name__)
def test_a_guest_may_act_as_host_only_once_the_lobbys_host_has_long_been_silent(command):
    sitting = Sitting(3)
    assert sitting.refusal(command, after=HOST_PATIENCE - 1) is Denied.HOST_ONLY
    assert HostPassed(BEN) in sitting.do(command, after=1)
    assert sitting.table.host == BEN


def test_a_silent_host_keeps_a_game_in_progress():
    assert Sitting(2).deal().refusal(c.Configure(BEN, Setting.TIMER, 60), after=HOST_PATIENCE) is Denied.HOST_ONLY


@pytest.mark.parametrize("command", [c.Stand(ANA), c.StepAway(ANA, Absence.ASKED)], ids=["leaves", "is away"])
def test_hosting_passes_to_the_earliest_person_who_is_here_when_the_host(command):
    sitting = Sitting(3)
    sitting.do(c.StepAway(BEN, Absence.ASKED))
    assert HostPassed(CARLA) in sitting.do(command)


def test_anyone_deals_the_open_table_and_it_is_open_no_longer():
    sitting = Sitting(2, open=True)
    sitting.do(c.StartGame(BEN, "secret"))
    assert (sitting.table.host, sitting.table.open, set(sitting.table.game.hands)) == (ANA, False, {ANA, BEN})


@pytest.mark.parametrize(("guided", "level"), [(False, Level.NORMAL), (True, Level.EASY)])
def test_a_deal_alone_seats_a_computer_player(guided, level):
    assert [seat.level for seat in Sitting(1, guided=guided).deal().table.seats] == [None, level]


def test_computer_players_fill_what_room_there_is():
    sitting = Sitting(6)
    assert len(sitting.do(c.AddBots(ANA, 7, Level.HARD))) == 2
    assert sitting.refusal(c.AddBots(ANA, 1, Level.HARD)) is Denied.TABLE_FULL


@pytest.mark.parametrize("setting", Setting)
def test_only_the_timer_quiet_and_talk_change_after_the_deal(setting):
    sitting = Sitting(2).deal()
    command = c.Configure(ANA, setting, 60 if setting is Setting.TIMER else 1)
    if setting in (Setting.TIMER, Setting.QUIET, Setting.TALK):
        before = sitting.table.house
        sitting.do(command)
        assert sitting.table.house != before
    else:
        assert sitting.refusal(command) is (Denied.NO_TOURNAMENT if setting is Setting.ROUNDS else Denied.ALREADY_DEALT)


@pytest.mark.parametrize(
    ("setting", "value", "reason"),
    [
        (Setting.DICE, 0, Denied.DICE_RANGE),
        (Setting.DICE, 6, Denied.DICE_RANGE),
        (Setting.TIMER, SHORTEST_TIMER - 1, Denied.TIMER_RANGE),
        (Setting.TIMER, LONGEST_TIMER + 1, Denied.TIMER_RANGE),
    ],
)
def test_a_setting_out_of_range_is_refused(setting, value, reason):
    assert Sitting(2).refusal(c.Configure(ANA, setting, value)) is reason


def test_a_sole_person_has_odds_and_no_timer_until_a_second_sits_down():
    assert [(table.odds, table.timer) for table in (Sitting(1).table, Sitting(2).table)] == [(True, 0), (False, 300)]


def test_the_host_removes_from_a_game_only_someone_else_who_is_away():
    sitting = Sitting(3).deal()
    assert sitting.refusal(c.Remove(ANA, "Zed")) is Denied.NO_SUCH_NAME
    assert sitting.refusal(c.Remove(ANA, "ana")) is Denied.KICK_SELF
    assert sitting.refusal(c.Remove(ANA, "ben")) is Denied.KICK_PRESENT
    sitting.do(c.StepAway(BEN, Absence.ASKED))
    assert Left(BEN, Exit.KICKED, had_dice=True) in sitting.do(c.Remove(ANA, "ben"))


def test_dice_that_are_set_after_people_sit_down_apply_to_all():
    assert Sitting(2).deal(dice=3).table.game.counts == {ANA: 3, BEN: 3}


def test_someone_waiting_for_the_next_game_does_not_change_a_solo_one():
    sitting = Sitting(1).deal()
    sitting.do(c.Sit(9, "Ben"))
    assert (sitting.table.timer, sitting.table.odds) == (0, True)
