"""The budget, the daily cap and each phone's share, measured by the simulator's own bill."""

import re

import pytest

from perudo.service.money import prices
from perudo.store import spend
from perudo.store.spend import Charge
from perudo.tables.deadlines import DAY, HOUR
from perudo.tables.table import Pause
from tests.support.visitor import Visitor
from tests.support.world import NAMES


def spent(world):
    return world.service.database.read(lambda db: spend.micros_since(db, 0)) / prices.MICROS


def use_up(world, dollars):
    micros = int(dollars * prices.MICROS)
    world.service.database.write(lambda db: spend.add(db, prices.day(world.now), Charge.TEXT_OUT, 0, micros))


@pytest.mark.both_databases
def test_our_ledger_matches_twilios_bill(world):
    first, second = world.deal(2, "SET DICE 2")
    world.twilio.faults.next_send(429)
    second.send("RING ON")
    world.wait(1)
    call = first.dial()
    world.wait(70, step=10)
    call.press("12#")
    call.hang_up()
    world.settle()
    second.phone.answer().hang_up()
    second.send("RING OFF")
    world.play_out()
    bill = world.twilio.bill
    assert (bill.minutes_in, bill.minutes_out) == (2, 1)
    assert spent(world) == pytest.approx(bill.segments_out * 0.0128 + bill.segments_in * 0.0108 + 2 * 0.0085 + 0.014)


@pytest.mark.parametrize("limit", [{"monthly_budget": 3}, {"daily_segments": 150}])
def test_a_game_is_dealt_only_if_the_limits_cover_it_and_the_host_is_told_what_would(make_world, limit):
    world = make_world(phone_share=1, **limit)
    ana, *_ = world.seat(4)
    changes = re.findall(r"SET \w+ \w+", ana.ask("GO"))
    assert changes == ["SET DICE 3"]
    assert world.table.game is None
    for change in (*changes, "GO"):
        ana.send(change)
    world.play_out()
    assert not any("Sorry" in text for text in ana.read())


def test_near_the_budget_games_go_quiet_and_at_it_they_pause_with_one_notice(make_world):
    world = make_world(monthly_budget=50)
    first, second = world.deal(2, "SET TIMER 12h")
    use_up(world, 41)
    first.send("3 4")
    assert (first.read(), len(second.read())) == ([], 1)
    use_up(world, 6.6)
    for _ in range(3):
        second.send("4 4")
    (notice,) = second.read()
    assert "spending limit" in notice
    assert second.dial().rejected
    assert "Your game is saved" in first.read()[0]
    assert world.table.pause is Pause.LIMIT
    world.wait(DAY, step=6 * HOUR)
    assert (second.read(), len(world.table.game.bids)) == ([], 1)
    world.restart(monthly_budget=100)
    world.settle()
    assert "Your turn" in second.read()[0]


@pytest.mark.both_databases
def test_a_game_paused_by_the_budget_goes_on_in_the_new_month(make_world):
    world = make_world(monthly_budget=50)
    world.now = prices.next_month(world.now) - DAY
    first, _ = world.deal(2)
    use_up(world, 48)
    world.wait(DAY - HOUR, step=HOUR)
    assert ["spending limit" in text for text in first.read()] == [True]
    world.wait(HOUR)
    assert "Your turn" in first.read()[0]
    assert world.table.game.bids == ()


@pytest.mark.both_databases
def test_the_daily_cap_is_never_passed_and_lifts_as_the_day_rolls_on(make_world):
    world = make_world(daily_segments=60, phone_share=1)
    first, _ = world.deal(2, "SET DICE 1", "SET TIMER OFF")
    for _ in range(60):
        first.send("stats")
    assert 45 < world.twilio.bill.segments_out <= 60
    assert "daily limit" in first.read()[-1]
    world.wait(DAY + HOUR, step=HOUR)
    assert "Your turn" in first.read()[0]


def test_a_share_that_is_set_is_a_hard_cap_and_the_table_plays_on(make_world):
    world = make_world(monthly_budget=5, phone_share=0.15)
    first, second = world.deal(2, "SET DICE 2")
    for _ in range(50):
        first.send("rules")
    assert "used its share" in first.read()[-1]
    assert first.stored.usage.spent.amount <= 0.15 * 5 * prices.MICROS
    assert "Your turn" in second.read()[-1]


def test_forged_calls_cannot_use_up_a_players_share(make_world):
    world = make_world(monthly_budget=2)
    (ana,) = world.seat(1)
    calls = [ana.dial(attested=False) for _ in range(10)]
    assert calls[-1].rejected
    assert "Table" in ana.ask("STATUS")


def test_a_call_is_ended_when_its_share_is_spent(make_world):
    world = make_world(monthly_budget=1, phone_share=0.15)
    call = world["Ana"].dial()
    for _ in range(60):
        if not call.ended:
            world.wait(60)
            call.enter("5")
    assert "spending limit" in call.listen()
    assert world.twilio.bill.minutes_in * 0.0085 <= 0.15


def test_a_game_paused_early_in_the_month_is_not_closed_as_idle(make_world):
    world = make_world(monthly_budget=50)
    (ana,) = world.seat(1, "GO")
    use_up(world, 48)
    assert "until the 1st" in ana.ask("1 2")
    world.wait(prices.next_month(world.now) - world.now + DAY, step=DAY)
    assert "Your turn" in ana.read()[0]


def test_a_game_goes_quiet_when_money_runs_short_and_says_so_once(make_world):
    world = make_world(monthly_budget=50)
    first, second = world.deal(2)
    use_up(world, 40)
    first.read()
    for quantity in range(1, 4):
        first.send(f"{quantity} 2")
        second.send(f"{quantity} 3")
    texts = first.read()
    assert ["Your turn" in text for text in texts] == [True] * 3
    assert sum("limit is near" in text for text in texts) == 1


def test_a_friend_whose_share_cannot_cover_the_game_is_told_and_not_named(make_world):
    world = make_world(monthly_budget=5, phone_share=0.15)
    ana, ben = world.seat(2, "SET DICE 2")
    for _ in range(30):
        ben.send("rules")
    refusal = ana.ask("GO")
    assert "one phone's share of the monthly budget, which renews on the 1st" in refusal
    assert "Ben" not in refusal
    assert "share" in ben.read()[-1]
    ben.send("LEAVE")
    assert "Round 1" in ana.ask("GO")


def test_a_full_open_table_that_cannot_be_dealt_tells_its_host_and_makes_way(make_world):
    world = make_world(monthly_budget=8, phone_share=1)
    for name in NAMES:
        world[name].send(f"JOIN {name}")
    assert "It would fit after" in world["Ana"].read()[-1]
    assert "just you" in world["Ivy"].ask("JOIN")


def test_a_game_by_voice_alone_needs_none_of_the_daily_cap(make_world):
    call = make_world(daily_segments=5).person("Ana", landline=True).dial()
    call.enter("3")
    assert "Round one" in call.listen()


def test_calls_opened_by_pin_leave_the_forgers_allowance_alone(make_world):
    (ana,) = make_world(monthly_budget=2).seat(1)
    pin = re.search(r"\d{4}", ana.ask("PIN"))[0]
    for _ in range(10):
        call = ana.dial(attested=False)
        call.enter(pin)
        assert "You're at table" in call.listen()
        call.hang_up()


def test_a_page_counts_the_games_left_when_the_only_phone_plays_there_and_talks_on_a_call(make_world):
    world = make_world(monthly_budget=50)
    (ana,) = world.seat(1, "SET TALK ON")
    page = Visitor(world)
    page.follow(ana.ask("WEB"))
    ana.dial().enter("7")
    assert [each.admitted for each in world.table.talkers] == [True]
    page.open()
    assert re.search(r"\d+ (more )?games", page.press("budget"))
