"""Checks for what is said of a tournament or a club."""

import re
from datetime import UTC, datetime
from itertools import takewhile

from perudo.clubs.tournament import FEWEST, FINALISTS, MOST, Stage
from perudo.tables.commands import AddBots, Gather
from perudo.tables.events import Exit, Founded, Left
from tests.truth.league import Contest, earned, lasted, places

MOST_LISTED = 8


def stage(*stages):
    return lambda m: m.contest.state.stage in stages


def in_a_tournament(m):
    return bool(m.table and (m.table.tournament or m.table.fixture))


def my_heat(m, shared):
    result = next(result for result in m.contest.results(m.contest.state.round) if m.me in result)
    mine = places(result, m.me)
    truth = mine[0], len(result), earned(result, m.me), len(mine) > 1
    return truth == (m.said.place, m.said.among, m.said.points, shared)


def my_rank(m):
    """A heat tells it as it was at the draw."""
    if in_a_tournament(m):
        contest = (
            Contest([*takewhile(lambda step: step is not m.steps[0], m.telling.steps)])
            if m.table.fixture
            else m.contest
        )
        merit, points, me = contest.merit, contest.points, m.me
    else:
        merit, points, me = m.season.points, m.season.points, m.mine.player
    return m.said.place in places(merit, me) and (m.said.among, m.said.count) == (len(points), points[me])


def leaders(m, points, names):
    told = [(name, int(count)) for name, count in re.findall(r"(\w+) (\d+)", m.said.leaders)]
    truth = [(names[key], count) for key, count in points.items()]
    return set(told) <= set(truth) and [count for _, count in told] == sorted(points.values())[::-1][:MOST_LISTED]


def in_order(m):
    merit = {m.contest.names[seat]: each for seat, each in m.contest.merit.items()}
    return [merit[name] for name in m.said.names.split(", ")] == sorted(merit.values())[::-1][:MOST_LISTED]


def the_final(m):
    (final,) = m.contest.drawn(m.contest.final)
    return final


def the_draw(m):
    return m.listed(m.said.names) == m.names(seat for seat in m.seats if seat != m.me)


def final_next(m):
    return m.contest.state.round == m.contest.state.rounds or len(m.contest.hall.seats) <= FINALISTS


def heat_next(m):
    return not final_next(m) and (m.said.round, m.said.rounds) == (m.contest.state.round + 1, m.contest.state.rounds)


def quarter(first_month):
    def check(m):
        day = datetime.fromtimestamp(m.season.table.active_at, UTC)
        return day.year == m.said.year and 0 <= day.month - first_month < 3

    return check


def may_run_it(m):
    """As the host, or in place of one who is away from the tournament, or silent before its start."""
    host = m.contest.hall.seat(m.contest.hall.host)
    return host.id == m.me or (host.away if m.contest.state.running else m.telling.now - host.seen_at >= 180)


CHECKS = {
    # A tournament's entry
    "*Tournament {code}*": lambda m: m.digits(m.said.code) == m.contest.hall.code,
    "Tournament {code} is yours | You host the tournament now | {host} will start it": lambda m: (
        m.contest.hall.host == m.who
    ),
    "Only the tournament's host can do that": lambda m: m.contest.hall.host != m.me,
    "Tournament {code} | This table is now a tournament | You are in a tournament | *FINISH TOURN*": in_a_tournament,
    "You're in tournament {code} | A tournament's host has *": in_a_tournament,
    "That is for a tournament, and you are not in one": lambda m: not in_a_tournament(m),
    "{count} players are in*": lambda m: m.said.count == len(m.contest.hall.seats),
    "{count} players are in, and it takes {fewest}": lambda m: m.said.count < m.said.fewest == FEWEST,
    "That tournament is full*": lambda m: len(m.contest.hall.seats) == MOST,
    "Rounds before the final: {count}": lambda m: m.said.count == m.contest.state.rounds,
    "For {name}, {key}": lambda m: m.contest.names[m.said.key] == m.said.name,
    "You would play in it instead of at this table | You would give up this seat for *": lambda m: m.mine,
    "To start the tournament* | To run the tournament, 8": may_run_it,
    "To end this round* | To end the tournament, 8": may_run_it,
    "To run the tournament: {commands}": lambda m: may_run_it(m) or m.contest.hall.paused_by,
    "{num} rounds of heats, *": lambda m: m.said.num == m.contest.state.rounds,
    "Each has {count} dice": lambda m: m.said.count == m.contest.hall.house.rules.dice,
    "{count} rounds of heats and a final * | {name} set the rounds to {count}": lambda m: (
        m.said.count == m.contest.state.rounds
    ),
    "A computer player will make up each heat *": lambda m: any(
        isinstance(s.command, AddBots) for s in m.telling.steps
    ),
    "They are out of the tournament": lambda m: any(
        isinstance(event, Left) and event.why is Exit.KICKED for step in m.telling.steps for event in step.events
    ),
    "The tournament has not begun | *GO starts it | {host} will start it | SET ROUNDS and SET DICE, *": stage(
        Stage.ENTRY
    ),
    # Its rounds
    "The tournament is already under way | I'll text you what comes next": stage(Stage.HEATS, Stage.FINAL),
    "Heat {round} of {rounds}* | After heat {round} of {rounds}": lambda m: (
        m.said.round == m.contest.state.round <= m.said.rounds == m.contest.state.rounds
    ),
    "Heat {round} of {rounds}, with {names}": the_draw,
    "Heat {round}, table {number}": lambda m: (
        m.said.round == m.table.fixture.round and m.said.number <= len(m.contest.drawn(m.said.round))
    ),
    "In <span *, places go by dice left": lambda m: m.contest.playing and not m.contest.hall.paused_by,
    "The finalists are in their order in the final, *": lambda m: m.contest.results(m.contest.final),
    "You take place {place} of {among}, *": lambda m: my_heat(m, shared=False),
    "You share place {place} of {among}, *": lambda m: my_heat(m, shared=True),
    "Time is up, so places go by dice left": lambda m: any(
        sum(dice > 0 for dice, _ in lasted(steps).values()) and not steps[-1].after.mover
        for steps in m.contest.heats.values()
    ),
    "{count} tables are still playing": lambda m: m.said.count == len(m.contest.playing),
    "No table is playing just now | After heat * | The draw is in *": lambda m: not m.contest.playing,
    "Next is heat {round} of {rounds} | You play from heat {round} of {rounds}": heat_next,
    "You joined after the last heats were drawn": final_next,
    "You play from heat * | You joined after *": lambda m: (
        not any(m.me in heat for heat in m.contest.drawn(m.contest.state.round))
    ),
    "Next is the final, for the best {count}": lambda m: (
        final_next(m) and m.said.count == min(FINALISTS, len(m.contest.contenders))
    ),
    "The tournament is paused | The host paused the tournament": lambda m: m.contest.hall.paused_by,
    # Its standings
    "You are number {place} of {among}, *": my_rank,
    "Ties go to more heats won, *": lambda m: len(set(m.contest.points.values())) < len(m.contest.points),
    "Points: {leaders}": lambda m: leaders(m, m.contest.points, m.contest.names),
    "No heat has been scored yet | * stopped before anyone had a result": lambda m: not any(m.contest.points.values()),
    "You are in the final, with {names}": lambda m: the_draw(m) and m.me in the_final(m),
    "The final is between {names}": lambda m: m.listed(m.said.names) == sorted(map(m.contest.names.get, the_final(m))),
    "You win the tournament | {name} wins the tournament": lambda m: m.who in m.contest.leaders,
    "You finish number {place} of {among}": lambda m: (
        m.said.place in places(m.contest.merit, m.me) and m.said.among == len(m.contest.merit)
    ),
    "In order: {names}": in_order,
    "That tournament is over | The tournament was stopped *": stage(Stage.OVER),
    "You win the tournament | {name} wins the tournament | You finish number *": lambda m: (
        m.contest.results(m.contest.final) or m.contest.state.stage is Stage.OVER
    ),
    "Its texts and calls cost the operator about *": lambda m: (
        0 <= 100 * m.said.dollars - m.contest.state.quote.cents < 100
    ),
    "Watch the tournament: {link}": lambda m: m.said.link.endswith(m.contest.hall.token),
    # A club
    "*{club}*": lambda m: m.said.club == m.season.table.club.name,
    "{name} has made this table the club *": lambda m: m.last(Founded),
    "Table {code} is the club * | This table is a club | Its code and results * | *rematch, or STANDINGS": lambda m: (
        m.table.club
    ),
    "You are in no club": lambda m: not (m.table and m.table.club),
    "A game is on at {club}* | I'm telling {count} members * | The club has been gathered in *": lambda m: any(
        isinstance(step.command, Gather) for step in m.season.steps
    ),
    "I'm telling {count} members * | {count} members will hear of it * | {count} members cannot be *": lambda m: (
        m.said.count < len(m.season.names)
    ),
    "GATHER tells the * | STANDINGS shows * season | Only a member can gather *": lambda m: m.season.table.club,
    "CLUB and a name makes this table last | * can make this a tournament": lambda m: (
        not (m.table.club or in_a_tournament(m))
    ),
    "Nobody has played your club's game for a week, *": lambda m: m.season.table.adjourned_at,
    "{club} has no results yet | No game has counted yet this season": lambda m: not m.season.points,
    "Its code is {code}": lambda m: m.digits(m.said.code) == m.season.table.code,
    "{club}: the standings": lambda m: m.season.table.club,
    "{won} of {played}": lambda m: (m.said.won, m.said.played) in m.season.records,
    "Points at {club}, {season}: {leaders}": lambda m: leaders(m, m.season.points, m.season.names),
    "January to March {year}": quarter(1),
    "April to June {year}": quarter(4),
    "July to September {year}": quarter(7),
    "October to December {year}": quarter(10),
}
