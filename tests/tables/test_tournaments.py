"""Whole tournaments through `decide` alone, at every size, with people coming and going."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, count
from random import Random

import pytest

from perudo.clubs.tournament import FEWEST, GRACE, MOST, Stage
from perudo.engine.moves import Bid, Dudo
from perudo.engine.refusal import Refused
from perudo.players.level import Level
from perudo.tables import commands as c
from perudo.tables import hall, heats
from perudo.tables.deadlines import DAY, HOUR, next_deadline
from perudo.tables.decide import decide
from perudo.tables.events import Absence, Crowned
from perudo.tables.house import Setting
from perudo.tables.permissions import HOST_PATIENCE
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase, Table
from perudo.tables.view import view_of
from tests.support.tournaments import CROWD
from tests.tables.sitting import NOON

HALL = 0


class Contest:
    """Does for a hall and its heats what a transaction does."""

    def __init__(self, people, seed=0):
        self.now, self.chance, self.players = NOON, Random(seed), count(101)
        self.tables, self.events, self.rounds = [Table("4821", "hall", NOON)], [], []
        self.do(HALL, c.OpenHall())
        for _ in range(people):
            self.arrive()
        self.do(HALL, c.Configure(1, Setting.DICE, 1))

    @property
    def hall(self):
        return self.tables[HALL]

    @property
    def state(self):
        return self.hall.tournament

    def do(self, number, command):
        before = self.tables[number]
        self.tables[number], events = decide(before, command, self.now)
        self.events += events
        for other, consequence in heats.commands_for_others(number, before, self.tables[number], events):
            self.do(other, consequence)

    def arrive(self):
        player = next(self.players)
        self.do(HALL, c.Sit(player, CROWD[player % len(CROWD)]))

    def leave(self, seat):
        heat = self.state.heat_of(seat)
        self.do(heat.table if heat else HALL, c.Stand(seat))

    def deal(self):
        dealt = []
        for command in heats.draw(HALL, self.hall, self.chance, lambda: str(self.chance.random())):
            self.tables.append(Table(str(number := len(self.tables)), "heat", self.now))
            self.do(number, command)
            dealt.append(heats.summary(number, self.tables[number]))
        self.rounds.append(([seat.id for seat in self.hall.seats], [list(heat.dice) for heat in dealt]))
        self.do(HALL, c.BeginRound(tuple(dealt)))

    def reveal(self, number):
        self.do(number, c.MakeMove(self.tables[number].mover.id, Bid(1, self.chance.randint(2, 6))))
        self.do(number, c.MakeMove(self.tables[number].mover.id, Dudo()))

    def finish(self, number):
        while self.tables[number].mover:
            self.reveal(number)

    def tick(self):
        self.now = next_deadline(self.hall)
        self.do(HALL, c.Tick())
        if hall.draw_due(self.hall, self.now):
            self.deal()

    def play_round(self, once_dealt=lambda: None):
        """Deal the first round, and play until the second is dealt or the tournament is over."""
        self.deal()
        once_dealt()
        for heat in self.state.playing:
            self.finish(heat.table)
        while self.state.running and len(self.rounds) == 1:
            self.tick()

    def play(self, between=lambda: None):
        self.deal()
        while self.state.stage is not Stage.OVER:
            between()
            if self.state.running and self.state.playing:
                self.reveal(self.chance.choice(self.state.playing).table)
            elif self.state.running:
                self.tick()
        return self


@pytest.mark.parametrize("people", range(FEWEST, MOST + 1))
def test_a_tournament_with_leavers_and_latecomers_is_fair_and_has_one_champion(people):
    contest = Contest(people, seed=people)

    def come_or_go():
        luck = contest.chance.random()
        if luck < 0.05 and not contest.hall.full:
            contest.arrive()
        elif luck > 0.93 and len(contest.hall.seats) > 2:
            contest.leave(contest.chance.choice(contest.hall.seats).id)

    *rounds, (present, (finalists,)) = contest.play(come_or_go).rounds
    for entrants, tables in rounds:
        sizes = set(map(len, tables))
        assert sorted(seat for table in tables for seat in table) == sorted(entrants)
        assert sizes <= {3, 4, 5}
        assert max(sizes) - min(sizes) <= 1
    ranks = contest.state.ranks
    # No-shows fill a table's lowest places, whose points nobody then gets.
    forfeited = sum(24 * sum(range(len(heat.no_shows))) // (len(heat.scores) - 1) for heat in contest.tables[1:-1])
    assert sum(rank.points for rank in ranks) == 12 * sum(len(entrants) for entrants, _ in rounds) - forfeited
    others = [rank.points for rank in ranks if rank.seat in set(present) - set(finalists)]
    assert len(finalists) == min(4, len(present))
    assert min(rank.points for rank in ranks if rank.seat in finalists) >= max(others, default=0)
    assert contest.events.count(Crowned()) == 1
    assert contest.state.champion == ranks[0].seat == contest.tables[-1].game.winner
    assert all(table.phase is Phase.CLOSED and not table.people for table in contest.tables[1:])
    assert contest.hall.here == contest.hall.people


@pytest.mark.parametrize("people", [16, 17, 18, 19, 20, 24, 33, 64])
def test_three_rounds_repeat_under_a_tenth_of_meetings(people):
    for seed in range(3):
        rounds = Contest(people, seed).play().rounds[:3]
        met = Counter(pair for _, tables in rounds for table in tables for pair in combinations(sorted(table), 2))
        assert met.total() - len(met) < 0.1 * met.total()


def test_a_slow_table_is_stopped_some_time_after_half_have_finished():
    contest = Contest(12)
    contest.deal()
    first, second, slow = (heat.table for heat in contest.state.heats)
    contest.finish(first)
    assert contest.state.call_at is None
    contest.finish(second)
    contest.reveal(slow)
    while len(contest.rounds) == 1:
        contest.tick()
    assert NOON + GRACE < contest.now < NOON + GRACE + 60
    assert sorted(contest.state.entrants[seat].points for seat in contest.rounds[0][1][2]) == [0, 16, 16, 16]


def test_a_deserted_table_does_not_keep_the_clock_from_starting():
    contest = Contest(12)
    contest.deal()
    first, deserted, _ = contest.state.heats
    for seat in deserted.seated:
        contest.do(deserted.table, c.StepAway(seat, Absence.ASKED))
    contest.finish(first.table)
    assert contest.state.call_at == NOON + GRACE


def test_the_hosts_pause_holds_every_clock_whoever_bids():
    contest = Contest(8)
    contest.deal()
    first, second = (heat.table for heat in contest.state.heats)
    contest.do(HALL, c.PauseGame(1))
    contest.finish(first)
    contest.tick()
    contest.reveal(second)
    contest.do(second, c.StartTimer(contest.tables[second].turn.number))
    assert min(map(next_deadline, (contest.hall, contest.tables[second]))) > NOON + DAY
    contest.now += GRACE
    waiting = next(seat.id for seat in contest.tables[second].people if seat != contest.tables[second].mover)
    with pytest.raises(Refused):
        contest.do(second, c.Skip(waiting))
    contest.do(HALL, c.ResumeGame(1))
    assert next_deadline(contest.hall) == contest.now + GRACE
    assert next_deadline(contest.tables[second]) < contest.now + 60


def play_without(contest, absent):
    """Play a round, in which the computer moves for those who are absent, and plays as well as can be."""
    for heat in contest.state.playing:
        while (table := contest.tables[heat.table]).mover:
            game, mover = table.game, table.mover.id
            if mover in absent:
                contest.do(heat.table, c.StepAway(mover, Absence.TIMED_OUT))
                contest.tables[heat.table] = contest.tables[heat.table].with_turn(overdue=True)
                move = Dudo() if game.bids else Bid(1, max(2, game.hands[mover][0]))
                contest.do(heat.table, c.MakeComputerMove(table.turn.number, move))
            else:
                doubts = game.bids and (game.bids[-1][0] in absent or game.bids[-1][1].face == 6)
                contest.do(heat.table, c.MakeMove(mover, Dudo() if doubts else Bid(sum(game.counts.values()), 6)))
    rounds = len(contest.rounds)
    while contest.state.running and len(contest.rounds) == rounds:
        contest.tick()


def test_a_no_show_earns_nothing_and_is_passed_over_however_well_the_computer_plays():
    contest = Contest(6)
    contest.do(HALL, c.Configure(1, Setting.ROUNDS, 1))
    contest.deal()
    absent = [heat.seated[-1] for heat in contest.state.heats]
    contest.leave(next(seat.id for seat in contest.hall.seats[1:] if seat.id not in absent))
    play_without(contest, absent)
    assert [table.game.winner for table in contest.tables[1:3]] == absent
    assert [contest.state.entrants[seat].points for seat in absent] == [0, 0]
    assert set(contest.state.heats[0].seated) == {seat.id for seat in contest.hall.seats} - set(absent)
    assert set(view_of(contest.hall, None).tournament.away) == set(absent)


def test_someone_who_leaves_a_heat_without_a_move_is_a_no_show():
    contest = Contest(6)
    contest.deal()
    leaver = contest.state.heats[0].seated[-1]
    contest.leave(leaver)
    contest.do(HALL, c.EndRound(contest.hall.host))
    assert (contest.state.entrants[leaver].no_show, contest.state.entrants[leaver].points) == (True, 0)


def at_the_final():
    contest = Contest(8)
    contest.do(HALL, c.Configure(1, Setting.ROUNDS, 1))
    contest.play_round()
    return contest, contest.state.heats[0]


def test_a_finalist_who_leaves_the_final_to_the_computer_does_not_win():
    contest, final = at_the_final()
    play_without(contest, final.seated[:1])
    assert contest.tables[-1].game.winner == final.seated[0] == contest.state.ranks[3].seat


def test_ending_the_tournament_in_the_final_crowns_someone_who_is_still_in_it():
    contest, final = at_the_final()
    leader = contest.state.ranks[0].seat
    contest.leave(leader)
    contest.reveal(final.table)
    still_in = [seat for seat, dice in contest.state.heats[0].dice.items() if dice]
    contest.do(HALL, c.EndTournament(contest.hall.host))
    assert contest.state.stage is Stage.OVER
    assert [rank.seat in still_in for rank in contest.state.ranks[:3]] == [True, True, False]
    assert contest.state.champion in still_in


@pytest.mark.parametrize(("timer", "patience"), [(60, HOST_PATIENCE), (0, HOUR)])
def test_with_the_host_and_the_finalists_gone_anyone_can_end_it(timer, patience):
    contest, final = at_the_final()
    host, other, *_ = (seat.id for seat in contest.hall.here)
    contest.tables[HALL] = replace(contest.hall, host=host).with_seat(other, guest=True)
    contest.do(HALL, c.Configure(host, Setting.TIMER, timer))
    for seat in final.seated if timer else ():
        contest.do(final.table, c.StepAway(seat, Absence.TIMED_OUT))
    assert refusal(contest, c.EndTournament(other)) is Denied.TOURNAMENT_HOST_ONLY
    contest.now += patience
    contest.do(HALL, c.EndTournament(other))
    assert contest.state.stage is Stage.OVER


def test_those_who_go_home_after_the_end_have_not_left():
    contest = Contest(6).play()
    ranks = contest.state.ranks
    for rank in ranks:
        contest.leave(rank.seat)
    assert contest.state.ranks == ranks


def test_time_that_the_server_was_down_does_not_end_a_slow_table():
    contest = Contest(8)
    contest.deal()
    contest.finish(contest.state.heats[0].table)
    contest.now += 3600
    contest.do(HALL, c.Shift(3600))
    contest.do(HALL, c.Tick())
    assert len(contest.state.playing) == 1


def test_ties_go_to_heats_won_then_to_stronger_rivals_then_to_the_first_in():
    state = Contest(6).state
    state = state.with_entrant(1, points=24, met=(5,)).with_entrant(2, points=24, met=(6,))
    state = state.with_entrant(3, points=24, wins=1).with_entrant(6, points=8)
    assert [rank.seat for rank in replace(state).ranks] == [3, 2, 1, 6, 4, 5]


def refusal(contest, command):
    with pytest.raises(Refused) as refused:
        contest.do(HALL, command)
    return refused.value.reason


def test_too_few_too_many_and_a_second_start_are_each_refused():
    assert refusal(Contest(FEWEST - 1), c.AskToStart(1)) is Denied.TOO_FEW_ENTRANTS
    contest = Contest(MOST)
    assert refusal(contest, c.Sit(9, "Zed")) is Denied.TOURNAMENT_FULL
    contest.deal()
    assert refusal(contest, c.AskToStart(1)) is Denied.UNDER_WAY
    assert [len(heat.seats) for heat in contest.tables[1:]] == [4] * 16


@pytest.mark.parametrize(
    "command",
    [c.PauseGame(2), c.EndRound(2), c.EndTournament(2), c.Remove(2, "Zed"), c.Configure(2, Setting.TIMER, 120)],
    ids=lambda command: type(command).__name__,
)
def test_only_the_host_runs_it(command):
    contest = Contest(6)
    contest.deal()
    assert refusal(contest, command) is Denied.TOURNAMENT_HOST_ONLY


def test_a_round_that_is_ended_gives_places_by_dice_and_a_copy_of_the_command_ends_no_other():
    contest = Contest(6)
    contest.deal()
    heat = contest.state.heats[0]
    contest.reveal(heat.table)
    contest.do(HALL, c.EndRound(1))
    assert sorted(contest.state.entrants[seat].points for seat in heat.dice) == [0, 18, 18]
    contest.tick()
    assert refusal(contest, c.EndRound(1)) is Denied.ROUND_JUST_ENDED


def test_stopping_early_keeps_the_standings_and_the_hall_closes_a_week_later():
    contest = Contest(6)
    contest.play_round()
    before = contest.state.ranks
    contest.do(HALL, c.EndTournament(1))
    assert (contest.state.ranks, contest.state.champion) == (before, before[0].seat)
    assert all(heat.phase is Phase.CLOSED for heat in contest.tables[1:])
    contest.tick()
    assert (contest.hall.phase, contest.now // DAY) == (Phase.CLOSED, 7)


def test_with_no_final_a_leader_who_has_left_stands_below_the_champion():
    contest = Contest(6)
    contest.play_round()
    leader, runner_up, *_ = (rank.seat for rank in contest.state.ranks)
    contest.leave(leader)
    contest.do(HALL, c.EndTournament(contest.hall.host))
    assert [rank.seat for rank in contest.state.ranks[:2]] == [runner_up, leader]
    assert contest.state.champion == runner_up


@pytest.mark.parametrize(("staying", "stage"), [(5, Stage.HEATS), (3, Stage.FINAL), (1, Stage.OVER)])
def test_a_tournament_that_shrinks_goes_on_at_one_table_or_to_its_final_or_its_champion(staying, stage):
    contest = Contest(6)
    contest.play_round(lambda: [contest.leave(seat.id) for seat in contest.hall.seats[staying:]])
    assert contest.state.stage is stage
    assert [len(heat.seated) for heat in contest.state.playing] == [staying] * (staying > 1)
    assert contest.state.champion == (1 if stage is Stage.OVER else None)


def test_computer_players_fill_tables_of_three_and_earn_nothing():
    contest = Contest(7)
    contest.do(HALL, c.AddBots(1, 1, Level.EASY))
    contest.do(HALL, c.Configure(1, Setting.ROUNDS, 1))
    seated = []
    contest.play_round(lambda: seated.extend((len(heat.people), len(heat.seats)) for heat in contest.tables[1:]))
    assert sorted(seated) == [(3, 4), (4, 4)]
    assert sum(rank.points for rank in contest.state.ranks) == 7 * 12
    assert len(contest.tables[-1].people) == 4
