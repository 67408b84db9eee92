"""Friends play on the default guards, while phones send any command and press any key, time jumps and sends fail."""

import random
from collections import Counter

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from perudo.simulator import APPLICATION_ERROR
from perudo.sms.gsm import is_gsm
from perudo.tables.deadlines import DAY
from tests.support.evening import Evening
from tests.support.world import DEFAULT_GUARDS, NAMES

MILESTONES = {"win", "rematch", "BOT", "KICK", "SKIP"}
COMMANDS = (
    "JOIN", "JOIN {code}", "{code} {name}", "NEW", "GO", "START", "BOT", "BOT 7 EASY", "LEARN", "AGAIN", "LEAVE",
    "KICK {name}", "KICK MaxBot", "NAME {name}", "SET DICE 1", "SET EXACT ON", "SET TIMER 30s", "SET TIMER 12h",
    "SET TIMER OFF", "SET QUIET ON", "SET", "AWAY", "BACK", "SKIP", "QUIET", "LOUD", "DUDO", "EXACT", "1 2", "2 6",
    "3 1", "9 6", "STATUS", "ODDS", "TIP", "RULES", "STATS", "BOARD", "PIN", "RING ON", "FORGET", "ERASE", "STOP",
    "UNSTOP", "HELP", "PAUSE", "YES", "BUDGET",
)  # fmt: skip
# The same as Hypothesis's default, which it takes seconds to work out in a fresh clone.
characters = st.characters(exclude_categories=["Cs"])
names = st.sampled_from(NAMES[:4])
keys = st.sampled_from([*"0123456789*#", "0#", "9#", "5#", "*#", "12#", "26#", "124", "1*2#", "{code}#", ""])
# The chance that a game is played by. Hypothesis's own would always take the first choice, and get nowhere.
chances = st.integers().map(random.Random)


class Phones(RuleBasedStateMachine):
    """Each rule ends with the friends doing something in earnest, so that no run is all noise."""

    def __init__(self, world, reached):
        super().__init__()
        self.world, self.reached, self.texts = world, reached, []
        world.twilio.on_text = lambda _, text: self.texts.append(text.body)
        world.twilio.forwards_help = True

    @initialize(seated=st.integers(2, 4), chance=chances)
    def sit_down(self, seated, chance):
        self.evening = Evening(self.world, chance)
        self.evening.open_table(NAMES[:seated], "SET DICE 1")

    @rule(texts=st.lists(st.tuples(names, st.sampled_from(COMMANDS), names), min_size=1, max_size=3))
    def text(self, texts):
        for sender, command, name in texts:
            self.world[sender].send(command.format(code=self.world.code, name=name), settle=False)
        self.play_on()

    @rule(sender=names, body=st.text(characters, max_size=20))
    def text_anything(self, sender, body):
        self.world[sender].send(body)
        self.play_on()

    @rule(name=names, attested=st.booleans(), presses=st.lists(keys, max_size=5), stays=st.booleans())
    def call(self, name, attested, presses, stays):
        phone = self.world[name].phone
        if phone.call is None or phone.call.ended:
            phone.answer() if phone.ringing else phone.dial(attested)
        call = phone.call
        for pressed in presses:
            if not call.ended:
                call.enter(pressed.format(code=self.world.code)) if pressed else call.wait()
        assert APPLICATION_ERROR not in call.heard
        if not stays:
            call.hang_up()
        self.play_on()

    @rule(seconds=st.sampled_from([5, 100, 300, 1000, DAY, 8 * DAY]))
    def time_passes(self, seconds):
        self.world.wait(seconds)
        self.play_on()

    @rule(fault=st.sampled_from([{"status": 429}, {"status": 500}, {"fails_with": 30003}, {"code": 21614}]))
    def a_send_fails(self, fault):
        self.world.twilio.faults.next_send(**fault)
        self.play_on()

    def play_on(self):
        self.world.settle()
        self.no_phone_has_two_seats_and_every_table_can_move()
        self.evening.go_on()

    @invariant()
    def no_phone_has_two_seats_and_every_table_can_move(self):
        stored_tables, people = self.world.tables(), {person.id: person for person in self.world.players()}
        seats = Counter((seat.player, stored.id) for stored in stored_tables for seat in stored.table.people)
        assert seats == Counter((person.id, person.table_id) for person in people.values() if person.table_id)
        for table in (stored.table for stored in stored_tables if stored.table.people):
            assert table.seat(table.host).human
            assert len({seat.name.lower() for seat in table.seats}) == len(table.seats)
            assert len(table.ready) <= 8
            assert not table.computer_due
            if table.mover and not table.deserted and table.turn.prompted_at is None:
                waiting = people[table.mover.player].queue
                assert waiting.urgency < 3 or waiting.busy_until > self.world.now, "a prompt is owed and not queued"
        assert all(map(is_gsm, self.texts))
        assert not self.world.twilio.alerts

    def teardown(self):
        if hasattr(self, "evening"):
            self.reached.update(self.evening.reached)


def test_nothing_that_phones_do_breaks_or_strands_a_table(make_world):
    reached = Counter()
    quick = settings(
        max_examples=4,
        stateful_step_count=20,
        phases=[Phase.generate],  # to shrink a run of the whole product would take minutes
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    # One batch is nearly always enough, but any change to the product changes what a seed leads to.
    for batch in range(3):
        run_state_machine_as_test(seed(batch)(lambda: Phones(make_world(**DEFAULT_GUARDS), reached)), settings=quick)
        if set(reached) >= MILESTONES:
            break
    assert MILESTONES - set(reached) == set(), "the runs no longer get this far"
