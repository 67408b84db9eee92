import pytest

from perudo.engine.moves import Bid
from perudo.engine.refusal import Illegal
from perudo.tables import commands as c
from perudo.tables.deadlines import DAY, HOUR, MORNING, next_deadline, reminder_due
from perudo.tables.events import Absence, CameBack, Covered, Reminded, WentAway
from perudo.tables.house import Setting
from perudo.tables.permissions import LONGEST_OUTAGE
from perudo.tables.refusal import Denied
from perudo.tables.turns import TIME_TO_PROVE
from tests.tables.sitting import ANA, BEN, NOON, Sitting


@pytest.fixture
def sitting():
    """Two people, on a timer of five minutes that has just started."""
    sitting = Sitting(2).deal()
    sitting.prompt()
    return sitting


def time_out(sitting):
    sitting.prompt()
    sitting.do(c.Tick(), after=200)
    sitting.do(c.Tick(), after=100)
    return sitting.cover()


def test_there_are_no_moves_before_the_deal_or_after_the_end():
    sitting, move = Sitting(2), c.MakeMove(ANA, Bid(1, 2))
    assert sitting.refusal(move) is Denied.NOT_DEALT
    sitting.deal(dice=1).play_out()
    assert sitting.refusal(move) is Illegal.GAME_OVER


def test_no_timer_runs_until_the_prompt_has_gone_out():
    sitting = Sitting(2).deal()
    assert sitting.do(c.Tick(), after=HOUR) == []
    sitting.prompt()
    assert next_deadline(sitting.table) == NOON + HOUR + 200


def test_a_second_prompt_does_not_restart_the_timer_but_a_failed_one_stops_it(sitting):
    sitting.do(c.StartTimer(sitting.table.turn.number), after=50)
    assert reminder_due(sitting.table) == NOON + 200
    sitting.do(c.StopTimer(sitting.table.turn.number))
    assert reminder_due(sitting.table) is None


def test_one_reminder_comes_two_thirds_in_and_the_computer_moves_at_the_end(sitting):
    mover = sitting.mover
    assert [sitting.do(c.Tick(), after=seconds) for seconds in (199, 1, 99)] == [[], [Reminded(mover)], []]
    assert sitting.cover() == []
    sitting.do(c.Tick(), after=1)
    assert Covered(mover) in sitting.cover()


def test_a_late_reminder_still_leaves_a_third_of_the_timer(sitting):
    sitting.do(c.Tick(), after=HOUR)
    assert next_deadline(sitting.table) == NOON + HOUR + 100


def test_a_changed_timer_runs_from_the_change(sitting):
    sitting.do(c.Configure(ANA, Setting.TIMER, 30), after=150)
    assert reminder_due(sitting.table) == NOON + 150 + 20


@pytest.mark.parametrize(("timer", "due"), [(HOUR - 600, 23 * HOUR + 2000), (HOUR, DAY + MORNING)])
def test_only_a_slow_games_reminder_waits_for_morning(timer, due):
    sitting = Sitting(2).deal(timer=timer)
    sitting.now = 23 * HOUR
    sitting.prompt()
    assert reminder_due(sitting.table) == due


def test_what_was_meant_for_an_earlier_turn_is_dropped(sitting):
    earlier = sitting.table.turn.number
    sitting.bid()
    sitting.do(c.StepAway(sitting.mover, Absence.ASKED))
    before = sitting.table
    for command in (c.MakeComputerMove(earlier, Bid(5, 6)), c.StartTimer(earlier)):
        assert (sitting.do(command), sitting.table) == ([], before)


def test_two_missed_turns_in_a_row_make_a_player_away_and_any_word_brings_them_back(sitting):
    slow = sitting.mover
    time_out(sitting)
    sitting.bid()
    assert WentAway(slow, Absence.TIMED_OUT) in time_out(sitting)
    sitting.bid()
    assert sitting.table.computer_due
    assert CameBack(slow) in sitting.do(c.Attend(slow))
    assert not sitting.table.computer_due


def test_a_move_of_their_own_forgives_a_missed_turn(sitting):
    slow = sitting.mover
    time_out(sitting)
    for _ in range(3):
        sitting.bid()
    assert Covered(slow) in time_out(sitting)
    assert not sitting.table.seat(slow).away


def test_the_computer_does_not_play_on_when_everyone_is_away(sitting):
    for seat in (ANA, BEN):
        sitting.do(c.StepAway(seat, Absence.ASKED))
    assert sitting.cover() == []
    sitting.do(c.Attend(sitting.onlooker))
    assert sitting.table.computer_due


def test_another_player_may_skip_after_a_third_of_the_timer(sitting):
    assert sitting.refusal(c.Skip(sitting.onlooker), after=99) is Denied.SKIP_TOO_SOON
    assert sitting.refusal(c.Skip(sitting.mover), after=1) is Denied.SKIP_SELF
    sitting.do(c.Skip(sitting.onlooker))
    assert sitting.table.computer_due


def test_a_player_who_was_never_prompted_can_be_skipped_only_after_a_long_outage():
    sitting = Sitting(2).deal()
    assert sitting.refusal(c.Skip(sitting.onlooker), after=LONGEST_OUTAGE) is Denied.SKIP_TOO_SOON
    sitting.do(c.Skip(sitting.onlooker), after=100)
    assert sitting.table.computer_due


def test_a_turn_waits_once_for_someone_to_prove_who_they_are(sitting):
    sitting.do(c.Tick(), after=200)
    sitting.do(c.Excuse(sitting.mover), after=90)
    sitting.do(c.Excuse(sitting.mover), after=60)
    assert next_deadline(sitting.table) == NOON + 290 + TIME_TO_PROVE
