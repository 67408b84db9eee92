"""Texts going out: their order, their pace, and every way that one can fail."""

import pytest

from perudo.service.delivery import dispatch, receipts
from perudo.service.gateway import LEASE
from perudo.sms import writing
from perudo.store.outbox import Status, outbox


def statuses(world):
    return world.service.database.read(lambda db: [row.status for row in db.execute(outbox.select().order_by("id"))])


def sends_to(world, person):
    return sum(request.form.get("To") == person.phone.address for request in world.twilio.requests)


@pytest.mark.both_databases
def test_a_paced_number_sends_the_prompt_first_and_catches_onlookers_up_in_one_text(world):
    first, second, third, fourth = world.deal(4)
    world.restart(segments_per_second=1)
    first.send("2 4")
    second.send("3 4")
    world.wait(1)
    assert ["Your turn" in text for text in second.read() + third.read()] == [True, True]
    assert first.read() + fourth.read() == []
    world.wait(3, step=0.25)
    (caught_up,) = fourth.read()
    assert "two 4s" in caught_up
    assert "three 4s" in caught_up
    times = sorted(person.phone.inbox[-1].at for person in (first, second, third, fourth))
    assert [later - times[0] for later in times] == [0, 1, 2, 3]


def test_new_dice_go_before_onlookers_at_another_table(world):
    first, second, third = world.deal(3)
    dev, elena = world["Dev"], world["Elena"]
    dev.send("JOIN")
    elena.send("JOIN")
    world.restart(segments_per_second=1)
    first.send("2 4")
    dev.send("GO")
    world.wait(2, step=1)
    assert all("Round 1" in person.read()[-1] for person in (dev, elena))
    assert (len(second.read()), first.read(), third.read()) == (1, [], [])


@pytest.mark.parametrize("fault", [{"status": 429}, {"status": 503}, {"fails_with": 30001}, {"fails_with": 30036}])
def test_a_prompt_that_failed_is_sent_again_and_its_timer_waits(world, fault):
    first, second = world.deal(2)
    world.twilio.faults.next_send(to=second.phone.address, times=3, **fault)
    first.send("3 4")
    assert (second.read(), world.table.turn.prompted_at) == ([], None)
    world.wait(10, step=1)
    (prompt,) = second.read()
    assert "Your turn" in prompt
    assert world.table.turn.prompted_at == second.phone.inbox[-1].at


@pytest.mark.both_databases
def test_a_failure_reported_late_stops_the_timer_and_the_prompt_is_worded_afresh(world):
    first, second = world.deal(2)
    world.twilio.faults.next_send(to=second.phone.address, fails_with=30036, delay=120)
    first.send("3 4")
    first.send("NAME Zoe")
    world.wait(121, step=1)
    assert "Zoe bids three 4s" in second.read()[0]
    assert world.table.turn.prompted_at == world.now


@pytest.mark.both_databases
def test_a_ten_minute_outage_costs_nobody_a_turn_and_heals_by_itself(world):
    first, second = world.deal(2)
    world.twilio.faults.outage = True
    first.send("3 4")
    before = sends_to(world, second)
    world.wait(600, step=10)
    assert sends_to(world, second) - before < 30
    world.twilio.faults.outage = False
    world.wait(30, step=10)
    assert (len(first.read()), len(second.read()), len(world.table.game.bids)) == (1, 1, 1)


def test_twilios_loop_guard_heals_by_itself(world):
    first, _ = world.deal(2)
    world.twilio.loop_guard = True
    for _ in range(33):
        first.send("stats")
    assert len(first.read()) < 33
    world.wait(32, step=8)
    assert "This is your first game." in first.read()[0]
    assert not world.table.mover.away


@pytest.mark.parametrize("fault", [{"code": 21614}, {"fails_with": 30005}, {"fails_with": 30007}])
def test_what_cannot_be_retried_is_not_and_its_player_goes_away(world, fault):
    first, second = world.deal(2)
    before = sends_to(world, second)
    world.twilio.faults.next_send(to=second.phone.address, **fault)
    first.send("1 2")
    world.wait(60, step=20)
    assert sends_to(world, second) == before + 1
    assert "Your turn" in first.read()[-1]


def test_a_handset_that_is_off_gets_one_more_try(world):
    first, second = world.deal(2)
    before = sends_to(world, second)
    world.twilio.faults.next_send(to=second.phone.address, fails_with=30003, times=5)
    first.send("1 2")
    world.wait(60, step=10)
    assert sends_to(world, second) == before + 2
    assert f"{second.name} is away" in first.read()[-1]


def test_a_fault_in_the_account_blames_no_player(world):
    first, second = world.deal(2)
    world.twilio.faults.next_send(fails_with=30034, times=6)
    first.send("3 4")
    world.wait(1200, step=60)
    assert "Your turn" in second.read()[0]
    assert world.table.game.bids[0][1] == (3, 4)
    assert not any(seat.away for seat in world.table.seats)


def test_a_timeout_is_settled_by_the_callback_without_a_second_text(world):
    first, second = world.deal(2)
    world.twilio.faults.next_send(to=second.phone.address, drop=True)
    first.send("3 4")
    world.wait(30, step=1)
    assert len(second.read()) == 1
    assert world.table.turn.prompted_at


@pytest.mark.both_databases
def test_after_an_unknown_outcome_a_prompt_is_sent_again_and_an_onlookers_news_is_not(world):
    first, second = world.deal(2)
    world.twilio.faults.lost_callbacks = 1
    world.twilio.faults.next_send(drop=True, times=2)
    first.send("3 4")
    world.wait(30, step=1)
    assert (len(first.read()), len(second.read())) == (1, 2)


@pytest.mark.both_databases
def test_a_claim_that_dies_with_its_process_is_taken_up_when_its_lease_ends(world):
    first, second = world.deal(2)
    first.send("3 4", settle=False)
    assert dispatch.take_next(world.service).to == second.phone.address
    second.send("rules")
    world.wait(LEASE - 1)
    assert second.read() == []
    world.wait(2, step=1)
    assert "Your turn" in second.read()[0]


def test_a_status_only_moves_forward_even_when_callbacks_overtake_the_send(world):
    faults = world.twilio.faults
    faults.overtaking = faults.repeated_callbacks = faults.reordered_callbacks = 0.5
    world.deal(2, "SET DICE 2")
    world.play_out()
    assert set(statuses(world)) == {Status.DELIVERED}


@pytest.mark.both_databases
def test_a_failure_that_overtakes_the_send_is_not_undone_by_it(world):
    first, second = world.deal(2)
    world.twilio.faults.next_send(to=second.phone.address, fails_with=30036, overtake=True)
    first.send("3 4")
    assert (statuses(world)[-2], world.table.turn.prompted_at) == (Status.FAILED, None)


def test_a_callback_for_a_text_that_was_pruned_is_ignored(world):
    before = world.dump()
    receipts.settle(world.service, 99, receipts.Receipt(receipts.Verdict.DELIVERED), by_callback=True)
    assert world.dump() == before


def test_a_text_that_cannot_be_worded_holds_up_no_other(world, monkeypatch):
    first, second = world.deal(2)
    world.faults_expected, write = True, writing.write

    def fails_for_prompts(reader, *rest):
        assert not reader.view.my_turn
        return write(reader, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(writing, "write", fails_for_prompts)
        first.send("3 4")
    assert (len(first.read()), second.read()) == (1, [])
    world.wait(60)
    assert "Your turn" in second.read()[0]


def test_away_on_ones_own_turn_is_answered_without_waiting_for_the_computers_move(world):
    first, second = world.deal(2)
    first.send("1 2")
    assert "You are away" in second.ask("AWAY")
