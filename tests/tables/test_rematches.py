import pytest

from perudo.engine.moves import Dudo
from perudo.players.level import Level
from perudo.tables import commands as c
from perudo.tables.events import Absence, HostPassed, Reopened, Sat
from perudo.tables.house import House
from perudo.tables.permissions import HOST_PATIENCE
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase
from perudo.tables.view import view_of
from tests.tables.sitting import ANA, BEN, CARLA, Sitting


def finished(people, **fields):
    sitting = Sitting(people, **fields)
    sitting.do(c.AddBots(ANA, 1, Level.EASY))
    sitting.deal(dice=1).play_out()
    return sitting


def test_after_a_game_only_the_people_who_played_must_ask_again():
    sitting = Sitting(1).deal(dice=1)
    sitting.do(c.Sit(9, "Carla"))
    sitting.play_out()
    assert [(seat.human, seat.ready) for seat in sitting.table.seats] == [(True, False), (False, True), (True, True)]


def test_the_first_to_ask_reopens_the_lobby_and_asking_twice_does_nothing():
    sitting = finished(2)
    assert sitting.do(c.SitAgain(ANA)) == [Reopened(ANA)]
    assert sitting.do(c.SitAgain(BEN)) == [Sat(BEN)]
    assert sitting.do(c.SitAgain(BEN)) == []
    assert sitting.table.phase is Phase.LOBBY


def test_a_rematch_keeps_the_rules_the_computer_players_and_the_score():
    sitting = finished(2)
    before = sitting.table
    for seat in (ANA, BEN):
        sitting.do(c.SitAgain(seat))
    after = sitting.deal().table
    assert (after.house, set(after.game.hands), after.last_reveal) == (before.house, set(before.game.hands), None)
    assert [seat.wins for seat in after.seats] == [int(seat.id == before.game.winner) for seat in before.seats]
    assert after.turn.number > before.turn.number


def test_the_first_to_ask_is_not_taken_to_be_alone():
    sitting = finished(2)
    sitting.do(c.SitAgain(BEN))
    assert (sitting.table.odds, sitting.table.timer) == (False, 300)


def test_a_guided_games_rules_end_with_it():
    sitting = finished(1, guided=True)
    sitting.do(c.SitAgain(ANA))
    assert (sitting.table.guided, sitting.table.house) == (False, House())


def test_someone_who_sits_out_a_game_keeps_their_seat_and_their_wins():
    sitting = finished(3)
    sitting.table = sitting.table.with_seat(CARLA, wins=2)
    for seat in (ANA, BEN):
        sitting.do(c.SitAgain(seat))
    sitting.deal().play_out()
    assert (sitting.table.seat(CARLA).wins, [seat.id for seat in sitting.table.awaited]) == (2, [ANA, BEN])


def test_asking_first_takes_no_hosting_until_the_host_has_had_time_to_answer():
    sitting = finished(2)
    assert sitting.do(c.SitAgain(BEN), after=3600) == [Reopened(BEN)]
    assert sitting.refusal(c.LastCall(BEN), after=HOST_PATIENCE - 1) is Denied.HOST_ONLY
    assert sitting.do(c.LastCall(BEN), after=1) == [HostPassed(BEN)]


def test_someone_who_asks_again_while_out_is_in_the_next_game_and_only_that_one():
    sitting = Sitting(3).deal(dice=1)
    sitting.bid()
    sitting.do(c.MakeMove(sitting.mover, Dudo()))
    (out,) = sitting.table.fallen
    sitting.do(c.SitAgain(out))
    sitting.play_out()
    assert [seat.id for seat in sitting.table.ready] == [out]
    sitting.deal().play_out()
    assert not sitting.table.seat(out).ready


def test_a_rematch_waits_for_a_player_who_is_away():
    sitting = Sitting(3).deal(dice=1)
    sitting.play_out()
    sitting.do(c.StepAway(3, Absence.ASKED))
    sitting.do(c.SitAgain(2))
    assert [seat.id for seat in sitting.table.awaited] == [1, 3]


@pytest.mark.parametrize("forgotten", [False, True])
def test_someone_who_leaves_and_joins_again_between_games_has_their_wins_and_their_company(forgotten):
    sitting = Sitting(3).deal(dice=1)
    sitting.play_out()
    winner = sitting.table.seat(sitting.table.game.winner)
    sitting.do(c.Stand(winner.id))
    if forgotten:
        sitting.do(c.Forget(winner.id))
    sitting.do(c.Sit(winner.player, winner.name))
    seat = sitting.table.seat_of(winner.player)
    assert seat.wins == (0 if forgotten else 1)
    assert len(view_of(sitting.table, seat.id).company) == 2
