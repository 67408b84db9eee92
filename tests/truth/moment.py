"""What is so as something is told. It is worked out from the table's own state and history, never from a view."""

import re
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import comb
from typing import NamedTuple

from perudo.engine.game import Game
from perudo.engine.moves import Bid, Exact
from perudo.engine.rules import Rules
from perudo.tables.commands import ComputerExact, MakeComputerMove, MakeMove
from perudo.tables.events import GameDealt
from perudo.tables.table import Phase
from tests.truth.league import Contest, Season

FACES = {
    word: face
    for face, words in enumerate(("one ones", "two twos", "three threes", "four fours", "five fives", "six sixes"), 1)
    for word in (*words.split(), f"{face}s")
}
DICE_OF_A_FACE = rf"(?:a|\{{number\}}) ({'|'.join(FACES)})"
SPELT = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600}
REVEALS_TOLD = 5


class Made(NamedTuple):
    """A move, the game as it was just before, and whether the computer made it for a person."""

    game: Game
    move: object
    covered: bool
    by: int | None = None  # unless it is the seat on turn

    @property
    def seat(self):
        return self.by or self.game.mover

    @property
    def deal(self):
        return self.game.secret, self.game.deal


class Reveal(NamedTuple):
    bid: Made
    call: Made

    @property
    def hands(self):
        return {seat: hand for seat, hand in self.call.game.hands.items() if hand}

    @property
    def exact(self):
        return isinstance(self.call.move, Exact)

    def counted(self, seat):
        return sum(die in counting(self.call.game, self.bid.move.face) for die in self.hands[seat])

    @property
    def count(self):
        return sum(map(self.counted, self.hands))

    @property
    def wilds(self):
        return self.count - sum(hand.count(self.bid.move.face) for hand in self.hands.values())

    @property
    def right(self):
        return self.count == self.bid.move.quantity if self.exact else self.count < self.bid.move.quantity

    def change(self, seat):
        if self.exact and self.right:
            return int(seat == self.call.seat and len(self.hands[seat]) < self.call.game.rules.dice)
        return -(seat == (self.bid.seat if self.right else self.call.seat))


def counting(game, face):
    return {face, 1} if game.rules.wild and game.palifico is None else {face}


def percent(game, seat, bid):
    """The chance that a bid holds, for someone who has seen only that seat's dice."""
    hand, faces = game.hands.get(seat, ()), counting(game, bid.face)
    unseen, each = sum(game.counts.values()) - len(hand), Fraction(len(faces), 6)
    needed = max(0, bid.quantity - sum(die in faces for die in hand))
    return 100 * sum(comb(unseen, k) * each**k * (1 - each) ** (unseen - k) for k in range(needed, unseen + 1))


class Moment:
    """A check's one argument. `said` holds its message's variables, and `who` is the seat that it is about."""

    def __init__(self, telling):
        self.telling, self.me = telling, telling.me
        self.steps = [step for step in telling.steps if step.after.token == telling.token]
        self.table = table = self.steps[-1].after if self.steps else None
        self.seats = {seat.id: seat for seat in table.seats} if table else {}
        self.mine = self.seats.get(self.me)
        self.game = table.game if table and table.phase is Phase.PLAYING else None
        self.rules = self.game.rules if self.game else table.house.rules if table else Rules()
        self.hand = self.game.hands.get(self.me, ()) if self.game else ()
        self.palifico = bool(self.game) and self.game.palifico is not None
        self.wild = self.rules.wild and not self.palifico
        self.standing = self.game.bids[-1][1] if self.game and self.game.bids else None
        self.said, self.who, self.earlier = None, None, []
        self._challenges = None

    # The table now

    @property
    def phase(self):
        return self.table.phase

    @property
    def dice(self):
        return sum(self.game.counts.values())

    @property
    def seat(self):
        return self.seats.get(self.who)

    @property
    def up(self):
        """Whether `who` is the one to move."""
        return self.game is not None and self.game.mover == self.who

    @property
    def my_turn(self):
        return bool(self.game) and self.game.mover == self.me and not (self.mine.away or self.table.turn.overdue)

    @property
    def legal(self):
        return self.game.view(self.game.mover).legal_bids()

    @property
    def locked(self):
        return self.palifico and len(self.hand) > 1

    @property
    def company(self):
        """Whether anyone else is there to play on."""
        return any(seat.human and seat.ready and not seat.away for seat in self.seats.values() if seat.id != self.me)

    def names(self, seats):
        return sorted(self._names[seat][-1] for seat in seats)

    def named(self, name):
        """A finished game keeps the names that its players had, so a public page may use an older one."""
        if self.telling.channel == "replay" or (self.telling.channel == "board" and not self.game):
            return [seat for seat, names in self._names.items() if {name, name.rstrip("23456789")} & set(names)]
        return [seat for seat, names in self._names.items() if name in (names[-1], f"{names[-1]}2")]

    def was_called(self, name):
        return name in self._names[self.who][:-1]

    @cached_property
    def _names(self):
        names = {}
        for seat in (seat for step in self.steps for seat in step.after.seats):
            if names.setdefault(seat.id, [])[-1:] != [seat.name]:
                names[seat.id].append(seat.name)
        return names

    # What has happened

    def last(self, kind, seat=None):
        """The latest event of that kind for a seat, which is `who` unless another is given."""
        events = (event for step in reversed(self.steps) for event in reversed(step.events))
        return next((event for event in events if isinstance(event, kind) and event.seat == (seat or self.who)), None)

    def commands(self, kind):
        return [step.command for step in self.steps if isinstance(step.command, kind)]

    @cached_property
    def moves(self):
        return [
            Made(before.game, command.move, before.mover.human)
            if isinstance(command, MakeComputerMove)
            else Made(before.game, getattr(command, "move", Exact()), False, command.seat)
            for before, command, _, after in self.steps
            if isinstance(command, MakeMove | MakeComputerMove | ComputerExact) and after.game != before.game
        ]

    @cached_property
    def reveals(self):
        return [Reveal(bid, call) for bid, call in pairwise(self.moves) if not isinstance(call.move, Bid)]

    @cached_property
    def winner(self):
        """Of the last game to end."""
        games = (step.after.game for step in reversed(self.steps) if step.after.game)
        return next((game.winner for game in games if game.winner), None)

    def bid_lately(self, bid=None, covered=False):
        """Whether `who` bid this in the present round, or in the last that was revealed to them or to anyone."""
        mine = [each for each in self.reveals if self.me in each.hands]
        deals = [each.call.deal for each in self.reveals[-1:] + mine[-1:]]
        deals += [(self.game.secret, self.game.deal)] if self.game else []
        lately = [each for each in self.moves if each.deal in deals or self.telling.channel == "replay"]
        return any((each.seat, each.covered) == (self.who, covered) and bid in (None, each.move) for each in lately)

    def challenged(self, test):
        """Whether a recent reveal passes. The sentences that follow must be true of that same one."""
        mine = [each for each in self.reveals if self.me in each.hands]
        recent = self.reveals[-REVEALS_TOLD:] + mine[-REVEALS_TOLD:]
        self._challenges = [*filter(test, self.reveals if self.telling.channel == "replay" else recent)]
        return bool(self._challenges)

    def revealed(self, test):
        """Whether the reveal that is being told passes. An old one may be told by its outcome alone."""
        if self._challenges:
            return any(map(test, self._challenges))
        found, self._challenges = self.challenged(test), None
        return found

    @cached_property
    def record(self):
        """This player's finished games, wins, calls and right calls, at every table."""
        player, games, wins, calls = self.mine.player, -bool(self.hand), 0, []
        for step in self.telling.steps:
            seat = next((seat for seat in step.after.seats if seat.player == player), None)
            if seat and step.after.game and step.after.game != step.before.game:
                games += seat.ready and any(isinstance(event, GameDealt) for event in step.events)
                wins += step.after.game.winner == seat.id
                if isinstance(step.command, MakeMove) and step.command.seat == seat.id:
                    game = step.before.game
                    if not isinstance(step.command.move, Bid):
                        bid = Made(game, game.bids[-1][1], False, game.bids[-1][0])
                        calls.append(Reveal(bid, Made(game, step.command.move, False, seat.id)))
        return {"games": games, "wins": wins, "calls": len(calls), "right": sum(each.right for each in calls)}

    @cached_property
    def contest(self):
        return Contest(self.telling.steps)

    @cached_property
    def season(self):
        return Season(self.telling.steps)

    # What the words of a variable mean, in any language

    def bid(self, words=None):
        saying = self.telling.source(self.said.bid if words is None else words)
        found = saying and re.fullmatch(DICE_OF_A_FACE, saying.message)
        return Bid(saying.variables.get("count", 1), FACES[found[1]]) if found else None

    def face(self, words):
        return int(words) if words.isdigit() else FACES[self.telling.source(words).message]

    def examples(self, words):
        return [Bid(int(count), self.face(face)) for count, face in re.findall(r"(\d+)[ x](\w+)", words)]

    def number(self, value):
        """Digits, a numeral, a count of dice, or a word for none."""
        if isinstance(value, int) or hasattr(value, "n"):
            return getattr(value, "n", value)
        return self.telling.source(value).variables.get("count", 0)

    def seconds(self, words):
        saying = self.telling.source(words)
        return saying.variables["count"] * SECONDS[saying.message.split()[-1]]

    def digits(self, words):
        """Written, or spelt out with commas between."""
        parts = [each if each.isdigit() else self.telling.source(each).message for each in words.split(", ")]
        return "".join(str(SPELT.index(each)) if each in SPELT else each for each in parts)

    def spoken_hand(self, words):
        groups = filter(None, (self.bid(saying.words) for saying in self.telling.sayings(words)))
        return tuple(sorted(face for count, face in groups for _ in range(count)))

    def listed(self, words):
        """The names in a list."""
        return sorted(re.findall(r"[A-Z]\w*", words))

    def entries(self, words):
        """The names and values in a list such as "you 3, Ben 5"."""
        found = [each.variables for each in self.telling.sayings(words) if re.match(r"(you|\{name\}) \{", each.message)]
        return sorted((each.get("name") or self.mine.name, each.get("value", each.get("number"))) for each in found)

    def tallies(self, words, truth):
        told = sorted((name, self.number(value)) for name, value in self.entries(words))
        return told == sorted((*self.names([seat]), count) for seat, count in truth.items())
