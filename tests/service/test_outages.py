"""Sends that fail through no player's fault: what they cost, what goes on working, and how soon they heal."""

import pytest

from perudo.service.operator import housekeeping
from perudo.store import faults
from perudo.tables.deadlines import DAY, HOUR
from tests.support import month
from tests.support.cost import US
from tests.support.outages import CAUSES, FAILED_TEXT_FEE, dollars_counted, outage, texts_tried, unregistered
from tests.support.world import DEFAULT_GUARDS

SENDERS_FAULTS = (30024, 30027, 30033, 30035, 30037, 21210, 21212, 21609, 21659, 21660, 63007, 63018)


def unregister(world, on=True):
    CAUSES["no registration"](world.twilio, on)


@pytest.mark.parametrize("cause", sorted(CAUSES.keys() - {"500s"}))
def test_after_minutes_the_prompt_leaves_within_a_minute_and_nothing_was_charged(world, cause):
    healing = outage(world, cause, 600, step=60)
    assert (healing.seconds <= 60, healing.turn_kept, healing.dollars) == (True, True, 0)


def test_sends_that_may_have_gone_are_tried_a_few_times_over_twenty_minutes(world):
    healing = outage(world, "500s", 600, step=5)
    assert (healing.seconds <= 600, healing.turn_kept) == (True, True)


@pytest.mark.both_databases
def test_texts_of_unknown_fate_are_counted_and_stop_after_five_and_cost_no_turn(world):
    assert month.silent_week(world) == 5
    assert dollars_counted(world) == pytest.approx(month.bill(world).total)
    assert world.table.game.bids == ()
    month.lose_answers(world, 0)
    assert "Your turn" in world.mover.ask("STATUS")
    assert world.table.turn.prompted_at == world.now


def test_after_hours_of_unknown_fates_any_phones_text_brings_the_prompt_with_its_whole_time(world):
    first, second = world.deal(2)
    CAUSES["500s"](world.twilio, True)
    first.send("1 2")
    world.wait(1200, step=10)
    world.wait(3 * HOUR, step=HOUR)
    CAUSES["500s"](world.twilio, False)
    second.read()
    first.send("STATUS")
    (prompt,) = second.read()
    assert "Your turn" in prompt
    assert (len(world.table.game.bids), world.table.turn.prompted_at) == (1, world.now)


def test_successes_with_other_phones_bring_no_more_copies(world):
    ana = world["Ana"]
    world.twilio.faults.lost_callbacks = 1
    world.twilio.faults.next_send(to=ana.phone.address, drop=True, times=99)
    ana.send("RULES")
    for _ in range(9):
        world.wait(5)
        world["Ben"].send("RULES")
    assert len(ana.read()) == 5


def test_after_more_days_than_an_idle_table_lasts_the_prompt_leaves_within_an_hour(world):
    healing = outage(world, "no registration", 9 * DAY, step=DAY)
    assert (60 < healing.seconds <= HOUR, healing.turn_kept) == (True, True)


@pytest.mark.both_databases
def test_a_restart_ends_an_outage_at_once(world):
    healing = outage(world, "a suspended account", 2 * DAY, step=DAY, restart=True)
    assert (healing.seconds, healing.turn_kept) == (1, True)


def test_three_weeks_unregistered_cost_under_a_dollar_and_calls_and_browsers_work(make_world):
    world = make_world(**DEFAULT_GUARDS, guests=True)
    weeks = unregistered(world, days=21, step=DAY)
    assert weeks.sends < 21 + 30, "one at each look of the worker's, after a first try for each text"
    assert (weeks.games_by_call, weeks.games_in_a_browser) == (3, 3)
    # A real worker looks all the time, and so makes every probe that is due.
    between_probes = world.service.database.read(faults.every)[0].retry_at - world.now
    assert weeks.dollars + 21 * DAY / between_probes * FAILED_TEXT_FEE < 1


@pytest.mark.both_databases
def test_one_success_releases_everyone(world):
    first, second = world.deal(2)
    unregister(world)
    first.send("3 4")
    world.wait(DAY, step=DAY / 2)
    housekeeping.beat(world.service)
    health = world.client.get("/healthz")
    assert (health.status_code, health.text) == (200, "Sends are failing: texts.\n")
    unregister(world, False)
    world["Operator"].send("HELLO")
    world.wait(1)
    assert "Your turn" in second.read()[0]


def test_replies_that_could_not_be_sent_for_a_day_are_given_up(world):
    unregister(world)
    world["Ana"].send("RULES")
    world.wait(2 * DAY, step=DAY / 2)
    tried = texts_tried(world)
    world.wait(2 * DAY, step=DAY / 2)
    assert texts_tried(world) == tried


def test_a_fault_that_touches_one_phone_holds_up_no_other(world):
    first, second = world.deal(2)
    world.twilio.faults.next_send(to=second.phone.address, fails_with=30027, times=99)
    first.send("3 4")
    world.wait(3 * HOUR, step=HOUR)
    assert "Your dice" in first.ask("STATUS")


def test_a_slow_carrier_delays_its_own_phone_and_costs_it_no_turn(world):
    first, second, third = world.deal(3)
    second.phone.segments_per_second = 0.25
    second.read(), third.read()
    first.send("1 2")
    assert (second.read(), len(third.read())) == ([], 1)
    world.wait(10, step=1)
    assert ("Your turn" in second.read()[0], world.table.mover.away) == (True, False)


def test_a_player_is_rung_once_while_texts_fail(world):
    first, second = world.deal(2)
    second.send("RING ON")
    unregister(world)
    first.send("3 4")
    assert second.phone.ringing
    world.wait(600, step=30)
    assert sum(request.path.endswith("/Calls.json") for request in world.twilio.requests) == 1


def test_no_fault_of_the_sender_is_blamed_on_the_player(world):
    first, second = world.deal(2)
    for code in SENDERS_FAULTS:
        world.twilio.faults.next_send(to=second.phone.address, code=code, times=2)
    first.send("1 2")
    world.wait(31 * (2 * len(SENDERS_FAULTS) + 1), step=31)
    assert ("Your turn" in second.read()[0], len(world.table.game.bids)) == (True, 1)


@pytest.mark.parametrize(("code", "billed"), [(30005, True), (30450, False)])
def test_a_failed_text_is_charged_only_if_it_left_twilio(world, code, billed):
    world.twilio.faults.next_send(fails_with=code)
    world["Ana"].send("RULES")
    assert (dollars_counted(world) > US.text_in) is billed


def test_a_text_that_was_given_up_is_not_charged_again_if_it_turns_out_to_have_gone(world):
    world.twilio.faults.next_send(drop=True)
    world["Ana"].send("RULES", settle=False)
    for _ in range(3):
        world.catch_up()  # with the callbacks held back
        world.now += 5
    world.settle()
    assert len(world["Ana"].read()) == 2
    assert dollars_counted(world) == pytest.approx(month.bill(world).total)
