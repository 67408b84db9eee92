"""How a tournament and a club stand, counted afresh from the games that were played."""

from fractions import Fraction
from functools import cached_property

from perudo.tables.commands import MakeMove
from perudo.tables.events import Covered

WINNERS_POINTS = 24
NO_SHOW = (0, -1)


def lasted(steps):
    """By person's seat, in the latest of these steps' games: their dice, and how long they had any."""
    tables = [step.after for step in steps if step.after.game]
    tables = [table for table in tables if table.game.secret == tables[-1].game.secret]
    people = [seat.id for seat in tables[0].people if seat.id in tables[0].game.hands]
    of_the_game = [step for step in steps if step.after.game and step.after.game.secret == tables[-1].game.secret]
    moved = {step.command.seat for step in of_the_game if isinstance(step.command, MakeMove)}
    missed = {seat.id for table in tables if table.mover for seat in table.people if seat.away or seat.covered}
    missed |= {event.seat for step in of_the_game for event in step.events if isinstance(event, Covered)}
    return {
        seat: NO_SHOW
        if seat in missed - moved
        else (tables[-1].game.counts[seat], sum(table.game.counts[seat] > 0 for table in tables))
        for seat in people
    }


def earned(result, seat):
    if result[seat] == NO_SHOW:
        return 0
    others = [each for other, each in result.items() if other != seat]
    beaten = sum(Fraction(1, 2) if each == result[seat] else each < result[seat] for each in others)
    return WINNERS_POINTS * Fraction(beaten) / len(others)


def places(merit, key):
    """Those that it could have, however ties are broken."""
    better = sum(other > merit[key] for other in merit.values())
    return range(better + 1, better + 1 + list(merit.values()).count(merit[key]))


class Contest:
    """The latest tournament."""

    def __init__(self, steps):
        self.halls = [step.after for step in steps if step.after.tournament]
        self.hall, self.state = self.halls[-1], self.halls[-1].tournament
        self.heats = {}
        for step in steps:
            if step.after.fixture:
                self.heats.setdefault(step.after.token, []).append(step)

    @cached_property
    def names(self):
        return {seat.id: seat.name for hall in self.halls for seat in hall.seats}

    @property
    def playing(self):
        return [steps[-1].after for steps in self.heats.values() if steps[-1].after.mover]

    def drawn(self, *rounds):
        return [lasted(steps) for steps in self.heats.values() if steps[-1].after.fixture.round in rounds]

    def results(self, *rounds):
        """Of heats that were played out or had time called. Those of a tournament that was stopped do not count."""
        ended = {heat.token for hall in self.halls for heat in hall.tournament.heats if heat.ended_at is not None}
        heats = (steps for token, steps in self.heats.items() if token in ended)
        return [lasted(steps) for steps in heats if steps[-1].after.fixture.round in rounds]

    @property
    def final(self):
        return self.state.rounds + 1

    @cached_property
    def points(self):
        """Of all who are here or have played."""
        played = (seat for heat in self.drawn(*range(self.final + 1)) for seat in heat)
        results = self.results(*range(self.final))
        seats = {*played, *(seat.id for seat in self.hall.seats)}
        return {seat: sum(earned(result, seat) for result in results if seat in result) for seat in seats}

    @property
    def contenders(self):
        """Those who are here, and were not a no-show at every heat that they had."""
        results = self.results(*range(self.final))
        had = {seat.id: {result[seat.id] for result in results if seat.id in result} for seat in self.hall.seats}
        return [seat for seat in had if had[seat] != {NO_SHOW}]

    @property
    def merit(self):
        (final,) = self.results(self.final) or [{}]
        return {seat: (final.get(seat, ()), points) for seat, points in self.points.items()}

    @property
    def leaders(self):
        """Those who could be champion: the final's best, or with no final, the best who stayed to the end."""
        at_the_end = next((hall for hall in self.halls if hall.tournament.champion), self.hall)
        stayed = self.merit if self.results(self.final) else [seat.id for seat in at_the_end.seats]
        merit = {seat: self.merit[seat] for seat in stayed}
        return [seat for seat in merit if 1 in places(merit, seat)]


class Season:
    """The latest club. No test plays across two seasons."""

    def __init__(self, steps):
        self.table = next(step.after for step in reversed(steps) if step.after.club)
        self.steps = [step for step in steps if step.after.token == self.table.token]
        self.seats = {seat.id: seat for step in self.steps if step.after.club for seat in step.after.people}
        self.names = {seat.player: seat.name for step in self.steps for seat in step.after.people}

    @cached_property
    def games(self):
        """The results, by player, of those with two members or more."""
        ends = (
            at for at, step in enumerate(self.steps) if step.before.club and step.before.mover and not step.after.mover
        )
        results = (lasted(self.steps[: at + 1]).items() for at in ends)
        games = ({self.seats[seat].player: each for seat, each in result if seat in self.seats} for result in results)
        return [game for game in games if len(game) > 1]

    @property
    def points(self):
        return {player: sum(beaten) for player, beaten, _ in self._by_player()}

    @property
    def records(self):
        """Each member's games won and played."""
        return [(firsts, len(beaten)) for _, beaten, firsts in self._by_player()]

    def _by_player(self):
        for player in {player for game in self.games for player in game}:
            theirs = [game for game in self.games if player in game]
            beaten = [sum(other < game[player] for other in game.values()) for game in theirs]
            yield player, beaten, sum(game[player][0] > 0 for game in theirs)
