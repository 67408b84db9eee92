"""Friends at a table, and the things that they do there in earnest, for tests that do them in any order."""

from collections import Counter
from contextlib import contextmanager

from perudo.bots.binomial import binomial
from perudo.engine.moves import Exact
from perudo.tables.deadlines import skip_wait
from perudo.tables.table import Phase
from perudo.voice.keypad import keys_for
from tests.support.world import NAMES, typed

SWITCHES = ("WILD", "PALIFICO", "EXACT", "LADDER", "CLASSIC", "ODDS", "QUIET")
HOUSE_RULES = [f"{switch} {state}" for switch in SWITCHES for state in ("ON", "OFF")]
HOUSE_RULES += ["DICE 1", "DICE 2", "TIMER 20s", "TIMER 5m", "TIMER OFF"]
NEW_NAMES = ("Ivo", "Juno", "Kofi", "Lupe")
ASKS = (
    "STATUS", "ODDS", "TIP", "COMMANDS", "SET", "STATS", "BOARD", "RULES", "RULES BID", "RULES WILD", "RULES PALIFICO",
    "RULES EXACT", "RULES LADDER", "RULES TIMER", "QUIET", "LOUD", "SKIP", "KICK Zed", "SET DICE 9", "39 6", "2 7", "4",
    "mumble",
)  # fmt: skip
MENU_KEYS = ("1", "2", "3", "9", "*")
ANY_TIME = {"arrive": 2, "leave": 1, "rename": 1, "step_away": 1, "come_back": 2}
BY_PHASE = {
    Phase.LOBBY: {"set_a_rule": 4, "add_a_bot": 6, "kick": 4, "deal": 12},
    Phase.PLAYING: {"move": 6, "finish_the_round": 24, "skip": 8, "dawdle": 3},
    Phase.OVER: {"ask_for_a_rematch": 24},
}
LONGEST_ROUND = 100


class Evening:
    """`reached` counts what has come about, judged by the table and not by what was sent."""

    def __init__(self, world, chance):
        self.world, self.chance = world, chance
        self.reached, self._done = Counter(), Counter()
        self._phones = {}

    def open_table(self, names, *commands):
        host, *guests = (self.world[name] for name in names)
        self.text(host, f"NEW {host.name}")
        self.world.code = host.table.code
        for guest in guests:
            self.text(guest, f"JOIN {self.world.code} {guest.name}")
        for command in commands:
            self.text(host, command)

    def text(self, person, body):
        """Say it once the texts so far have come and been read."""
        self.world.drain()
        self.world.wait(4)
        person.send(body)
        self.world.drain()

    def key(self, call, keys):
        """A whole entry, which ends at # or in silence."""
        if not call.ended:
            call.press(keys)
        if not call.ended and call.pending:
            call.wait()
        self.world.drain()

    def go_on(self):
        """Do one of the things that could be done now. What has been done least is the likeliest."""
        table = self.table
        if table is None or not self._seated(table):
            return self.start_afresh()
        weights = ANY_TIME | BY_PHASE[table.phase]
        (act,) = self.chance.choices(list(weights), [weight / (1 + self._done[act]) for act, weight in weights.items()])
        self._done[act] += 1
        return getattr(self, act)()

    @property
    def table(self):
        return self.world.table

    def start_afresh(self):
        free = [person.name for person in self.world.people.values() if self._can_text(person) and not person.table]
        self.open_table([self._newcomer().name, *free[:2]], "SET DICE 1")

    def arrive(self):
        if outside := [person for person in self.world.people.values() if self._can_text(person) and not person.table]:
            self.text(self.chance.choice(outside), f"JOIN {self.world.code}")

    def leave(self):
        self.text(self._anyone(), "LEAVE")

    def rename(self):
        self.text(self._anyone(), f"NAME {self.chance.choice(NEW_NAMES)}")

    def step_away(self):
        self.text(self._anyone(), "AWAY")

    def come_back(self):
        for seat, person in self._seated(self.table).items():
            if self.table.seat(seat).away:
                self.text(person, "BACK")

    def set_a_rule(self):
        self._as_host(f"SET {self.chance.choice(HOUSE_RULES)}")

    def add_a_bot(self):
        with self._counting("BOT", lambda table: sum(not seat.human for seat in table.seats)):
            self._as_host(f"BOT {self.chance.choice(['', 'EASY', 'HARD'])}")

    def kick(self):
        table = self.table
        if others := [seat.name for seat in table.seats if seat.id != table.host]:
            with self._counting("KICK", lambda table: -len(table.seats)):
                self._as_host(f"KICK {self.chance.choice(others)}")

    def deal(self):
        rematch = self.table.game is not None
        with self._counting("rematch" if rematch else "deal", lambda table: table.turn.number):
            self._as_host("GO")

    def move(self):
        table = self.table
        mover = table.mover and self._seated(table).get(table.mover.id)
        if mover is None:
            return self.dawdle()
        view = table.game.view(table.mover.id)
        odd_moves = view.lowest_bids() + ([Exact()] if view.can_exact else [])
        move = self.chance.choice(odd_moves) if odd_moves and self.chance.random() < 0.25 else binomial(view)
        with self._counting("win", lambda table: sum(seat.wins for seat in table.seats)):
            return self.play(mover, move)

    def play(self, person, move):
        """By key if they are on a call. Then each caller hears what came of it."""
        if call := self._call_of(person):
            turn = self.table.turn.number
            call.wait()
            self.key(call, f"{keys_for(move)}#")
            if self.table.turn.number == turn:
                self.key(call, "1")  # it was read back
            if self.table.turn.number == turn:
                call.hang_up()  # they are lost in a menu, and will text
            self.world.settle()
        else:
            self.text(person, typed(move))
        for call in filter(None, map(self._call_of, self.world.people.values())):
            call.wait()

    def learn(self):
        """A newcomer plays the guided game to its end."""
        code, pupil = self.world.code, self._newcomer()
        self.text(pupil, "LEARN")
        self.world.code = pupil.table.code
        while self.table.mover:
            self.finish_the_round()
        self.world.code = code

    def finish_the_round(self):
        deal = self.table.game.deal
        for _ in range(LONGEST_ROUND):
            if not (table := self.table) or not table.mover or table.game.deal != deal or table.deserted:
                return
            self.move()
        raise AssertionError("the round cannot be played to its end")

    def skip(self):
        self.world.wait(skip_wait(self.table.timer))
        table = self.table
        if table.mover and (others := [each for seat, each in self._seated(table).items() if seat != table.mover.id]):
            with self._counting("SKIP", lambda table: table.turn.number):
                self.text(self.chance.choice(others), "SKIP")

    def dawdle(self):
        """Long enough for a reminder, and half the time for the computer to move."""
        timer = self.table.timer or 60
        for share in (0.7, 0.4)[: self.chance.randint(1, 2)]:
            self.world.wait(timer * share)
            self.world.drain()

    def ask_for_a_rematch(self):
        for person in self._seated(self.table).values():
            if self.chance.random() < 0.8:
                self.text(person, "AGAIN")

    def _seated(self, table):
        """Those who can text, by seat."""
        if any(seat.player not in self._phones for seat in table.people):
            self._phones = {stored.id: person for person in self.world.people.values() if (stored := person.stored)}
        seated = {seat.id: self._phones.get(seat.player) for seat in table.people}
        return {seat: person for seat, person in seated.items() if person and self._can_text(person)}

    def _newcomer(self):
        return self.world[f"{NAMES[-1]}{len(self.world.people)}"]

    def _call_of(self, person):
        call = person.phone.call
        return None if call is None or call.ended else call

    def _can_text(self, person):
        return not person.phone.landline and not person.phone.blocked

    def _anyone(self):
        return self.chance.choice(list(self._seated(self.table).values()))

    def _as_host(self, body):
        table = self.table
        self.text(self._seated(table).get(table.host) or self._anyone(), body)

    @contextmanager
    def _counting(self, what, measure):
        before = measure(self.table)
        yield
        if (table := self.table) and measure(table) > before:
            self.reached[what] += 1
