"""People on calls, who key their moves and otherwise let each prompt and each silence run its length."""

import random

from perudo.bots.binomial import binomial
from perudo.voice.keypad import keys_for
from perudo.voice.questions import POLL_SECONDS, TURN_SECONDS

THINKING = (3, 20)  # the least and most seconds from hearing of a turn to making the move


class Callers:
    """`calls` are by the names of their seats, or by any other for a phone that only talks."""

    def __init__(self, world, calls, seed=0):
        self.world, self.calls, self._chance = world, calls, random.Random(seed)
        self.moves = 0
        self.polling_gaps = [0.0]  # each stretch with no sound that a waiting caller has sat through
        self._move_at = {}

    def wait(self, seconds):
        """Let time pass, with no key pressed."""
        end = self.world.now + seconds
        while (due := self._next_timeout()) and due.timeout_at <= end:
            self._time_out(due)
        self.world.wait(end - self.world.now)

    def play_out(self, choose=binomial, between=lambda: None):
        """Play until the game is over, calling `between` after each key and each silence."""
        while (table := self.world.table).mover:
            call, due = self.calls.get(table.mover.name), self._next_timeout()
            if call and call.gather and call.gather["timeout"] == str(TURN_SECONDS):
                self._move_at.setdefault(table.turn.number, call.ear.quiet_at + self._chance.uniform(*THINKING))
            if (move_at := self._move_at.get(table.turn.number)) and move_at <= due.timeout_at:
                self.world.wait(move_at - self.world.now)
                self._move(call, choose(table.game.view(table.mover.id)))
            else:
                self._time_out(due)
            between()

    def _move(self, call, move):
        call.enter(f"{keys_for(move)}#")
        if "To play it, press 1" in call.heard[-1]:
            call.enter("1")
        self.moves += 1
        self.world.settle()

    def _next_timeout(self):
        return min((call for call in self.calls.values() if not call.ended), key=lambda c: c.timeout_at, default=None)

    def _time_out(self, call):
        due = call.timeout_at
        self.world.wait(due - self.world.now)
        if call.timeout_at != due:  # an update came first
            return
        polling, heard = call.gather and call.gather["timeout"] == str(POLL_SECONDS), len(call.ear.noises)
        call.wait()
        if polling:
            before, *fresh = call.ear.noises[heard - 1 :]
            self.polling_gaps += [fresh[0].start - before.end] if fresh else []
        self.world.settle()
