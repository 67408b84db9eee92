"""A table and a clock, for tests that go through `decide` alone."""

import pytest

from perudo.engine.moves import Bid, Dudo
from perudo.engine.refusal import Refused
from perudo.tables import commands as c
from perudo.tables.decide import decide
from perudo.tables.house import Setting
from perudo.tables.table import Table
from tests.support.world import NAMES

NOON = 12 * 3600
ANA, BEN, CARLA = 1, 2, 3


class Sitting:
    """The first few names sit down at noon, in seats numbered from 1."""

    def __init__(self, people, **fields):
        self.now, self.table = NOON, Table("4821", "token", NOON, **fields)
        for number, name in enumerate(NAMES[:people], start=1):
            self.do(c.Sit(100 + number, name))

    def do(self, command, after=0):
        self.now += after
        self.table, events = decide(self.table, command, self.now)
        return events

    def refusal(self, command, after=0):
        with pytest.raises(Refused) as refused:
            self.do(command, after)
        return refused.value.reason

    def set(self, **house):
        for setting, value in house.items():
            self.do(c.Configure(self.table.host, Setting(setting), int(value)))
        return self

    def deal(self, **house):
        self.set(**house)
        self.do(c.StartGame(self.table.host, "secret"))
        return self

    @property
    def mover(self):
        return self.table.mover.id

    @property
    def onlooker(self):
        return next(seat.id for seat in self.table.people if seat.id != self.mover)

    def prompt(self):
        self.do(c.StartTimer(self.table.turn.number))

    def lowest_bid(self):
        return min(bid for bid in self.table.game.view(self.mover).lowest_bids() if bid.face != 1)

    def bid(self):
        return self.do(c.MakeMove(self.mover, self.lowest_bid()))

    def cover(self):
        return self.do(c.MakeComputerMove(self.table.turn.number, self.lowest_bid()))

    def play_out(self):
        """Each round's opener claims every die, and is doubted. Gives the last move's events."""
        while self.table.mover:
            self.do(c.MakeMove(self.mover, Bid(self.table.game.view(None).dice_in_play, 6)))
            events = self.do(c.MakeMove(self.mover, Dudo()))
        return events
