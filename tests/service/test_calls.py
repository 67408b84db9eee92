"""Calls: who may hear a seat, what is played, and how a call and texts share one player."""

import re

import pytest

from perudo.service.channels import call_steps
from perudo.simulator import APPLICATION_ERROR
from tests.support.numerals import NUMBERS


def pin_in(speech):
    return "".join(str(NUMBERS[digit]) for digit in re.search(r"PIN is ([a-z, ]+)", speech)[1].split(", "))


def bids(world):
    return [bid for _, bid in world.table.game.bids]


def test_a_star_may_stand_between_the_number_and_the_face(world):
    world.deal(2)[0].dial().enter("3*4#")
    assert bids(world) == [(3, 4)]


@pytest.mark.parametrize("attestation", [False, "TN-Validation-Passed-B", "TN-Validation-Passed-A-Diverted"])
def test_short_of_full_attestation_a_seat_opens_only_on_its_pin(world, attestation):
    first, _ = world.deal(2)
    call = first.dial(attested=attestation)
    assert "You have" not in call.listen()
    call.enter(re.search(r"PIN is (\d{4})", first.read()[0])[1])
    assert "You have" in call.listen()


@pytest.mark.both_databases
def test_a_lock_out_refuses_even_the_right_pin_and_then_expires(world):
    (ana,) = world.seat(1, "GO")
    pin = re.search(r"\d{4}", ana.ask("PIN"))[0]
    call = ana.dial(attested=False)
    for guess in [f"{(int(pin) + 1) % 10000:04}"] * 5 + [pin]:
        call.enter(guess)
    assert "You have" not in call.listen()
    world.wait(30 * 60)
    call = ana.dial(attested=False)
    call.enter(pin)
    assert "You have" in call.listen()


def test_the_timer_waits_once_while_someone_proves_who_they_are(world):
    first, _ = world.deal(2)
    world.wait(290, step=10)
    for _ in range(2):
        first.dial(attested=False)
        world.wait(40, step=10)
    assert bids(world) == []
    first.dial(attested=False)
    world.wait(10)
    assert len(bids(world)) == 1


def test_a_text_voids_a_pin_that_was_given_by_voice_and_shuts_out_whoever_is_on_the_line(world):
    ana = world["Ana"]
    forger = ana.dial(attested=False)
    forger.enter("3")
    pin = pin_in(forger.listen())
    assert ana.read() == []
    ana.send("LEARN")
    forger.press("#")
    forger.enter(pin)
    assert "You have" not in forger.listen()


def test_a_stranger_holding_the_line_does_not_inherit_the_seat_that_the_owner_takes_by_text(world):
    forger = world["Ana"].dial(attested=False)
    world["Ana"].send("GO")
    forger.press("#")
    assert "key in your four-digit PIN" in forger.listen()


@pytest.mark.parametrize("caller_id", ["anonymous", "+266696687", "client:ana"])
def test_a_withheld_number_is_told_how_to_show_itself(world, caller_id):
    call = world["Ana"].dial(caller_id=caller_id)
    assert "Your number is hidden" in call.listen()
    assert call.ended


def test_outside_north_america_it_is_hash_and_other_countries_are_rejected(make_world):
    world = make_world(countries="GB")
    call = world.person("Ana", "+447700900123").dial()
    call.enter("3")
    assert "then hash" in call.listen()
    assert world["Ben"].dial().rejected


@pytest.mark.both_databases
def test_a_repeated_or_late_webhook_never_plays_a_move_twice(world):
    first, second = world.deal(2)
    first.send("10 6")
    call = second.dial()
    call.press("0#")
    answer, dudo = call.twiml, len(call.webhooks) - 1
    assert call.repeat() == answer
    first.send("9 6")
    call.wait()
    assert "Your turn" in call.listen()
    call.replay(dudo)
    assert (world.table.game.round, bids(world)) == (2, [(9, 6)])


def test_keys_meant_for_an_earlier_bid_are_not_played_against_a_later_one(world):
    first, second = world.deal(2)
    first.send("2 4")
    call = second.dial()
    second.send("3 4")
    first.send("4 4")
    call.press("0#")
    assert "moved on" in call.listen()
    assert world.table.game.round == 1


def test_keys_pressed_before_the_caller_heard_it_was_their_turn_play_nothing(world):
    first, second = world.deal(2)
    call = second.dial()
    first.send("3 4")
    call.press("0#")
    assert "three fours" in call.listen()
    assert world.table.game.round == 1


def test_a_waiting_caller_hears_each_move_at_the_next_poll_and_is_texted_only_new_dice(world):
    first, second, third = world.deal(3)
    call = third.dial()
    call.listen()
    assert int(call.gather["timeout"]) <= 2
    first.send("15 6")
    call.wait()
    assert f"{first.name} bids fifteen sixes" in call.listen()
    second.send("dudo")
    call.wait()
    assert "doubts fifteen sixes" in call.listen()
    assert [bool(re.fullmatch(r"Round 2, 14 dice\. Your dice:( \d){5}\.", text)) for text in third.read()] == [True]
    call.wait()
    call.hang_up()
    world.settle()
    assert third.read() == []


@pytest.mark.parametrize("reported", [True, False])
def test_texts_resume_with_the_prompt_when_the_caller_hangs_up_or_the_line_goes_quiet(world, reported):
    first, second = world.deal(2)
    call = second.dial()
    first.send("3 4")
    call.wait()
    call.hang_up(callback=reported)
    world.wait(1 if reported else 90, step=10)
    (prompt,) = second.read()
    assert "three 4s" in prompt
    assert "Your turn" in prompt


def test_an_idle_poll_only_reads(world, monkeypatch):
    _, second = world.deal(2)
    call = second.dial()
    call.wait()
    transactions = []
    monkeypatch.setattr(world.service.database, "write", transactions.append)
    before = world.dump()
    for _ in range(5):
        world.now += 2
        call.wait()
    assert not transactions
    assert world.dump() == before
    assert not call.ended


def test_an_idle_call_is_ended_with_an_offer_to_ring_back(world):
    first, second = world.deal(2, "SET TIMER OFF")
    call = second.dial()
    for _ in range(13):
        world.wait(30)
        call.wait()
    assert "be rung when you are up" in call.listen()
    call.enter("1")
    assert call.ended
    world.settle()
    first.send("3 4")
    ring = second.phone.answer()
    assert "You have" not in ring.listen()
    ring.enter("7")
    assert "three fours" in ring.listen()


def test_a_player_with_no_texts_who_hangs_up_is_timed_like_anyone_else(world):
    world["Ana"].send("JOIN Ana")
    call = world.person("Ben", landline=True).dial()
    call.enter("1")
    call.hang_up()
    world.code = re.search(r"Table (\d+)", world["Ana"].ask("STATUS"))[1]
    world["Ana"].send("GO")
    if world.table.mover.name == "Ana":
        world["Ana"].send("1 2")
    turn = world.table.turn.number
    world.wait(300, step=100)
    assert world.table.turn.number == turn + 1
    assert not any(request.form["To"] == world["Ben"].phone.address for request in world.twilio.requests)


@pytest.mark.both_databases
def test_rings_stop_at_the_daily_cap_and_one_that_twilio_refused_is_tried_again(make_world):
    world = make_world(rings_per_day=1)
    first, second = world.deal(2)
    second.send("RING ON")
    world.twilio.faults.next_call(503)
    first.send("1 2")
    world.wait(1)
    call = second.phone.answer()
    call.enter("1")
    call.press("13#")
    call.hang_up()
    first.send("1 4")
    assert second.phone.ringing is None


def test_speech_is_listened_for_only_when_it_is_on_and_only_on_the_callers_turn(world):
    first, second = world.deal(2)
    assert "speech" not in first.dial().gather.get("input", "")
    world.restart(speech=True)
    assert "three fours" in first.dial().gather["hints"]
    assert "speech" not in second.dial().gather.get("input", "")


def test_a_server_fault_is_spoken_as_an_apology_and_tried_again(world, monkeypatch):
    first, _ = world.deal(2)
    world.faults_expected, advance, faults = True, call_steps.advance, iter([True, False, True])

    def sometimes_broken(*arguments):
        assert not next(faults, False)
        advance(*arguments)

    monkeypatch.setattr(call_steps, "advance", sometimes_broken)
    call = first.dial()
    assert re.match("Sorry, something went wrong.*Your turn", call.listen())
    call.press("34#")
    assert re.match("Sorry, something went wrong.*Your turn", call.listen())
    call.press("34#")
    assert bids(world) == [(3, 4)]
    faults = iter([True] * 9)
    call = first.dial()
    assert call.ended
    assert APPLICATION_ERROR not in call.listen()


def test_a_player_who_hangs_up_on_a_move_is_rung_for_the_turn_that_it_brings(world):
    first, second = world.deal(2)
    second.send("RING ON")
    first.send("1 3")
    call = second.phone.answer()
    call.enter("1")
    call.press("0#")
    call.hang_up()
    world.settle()
    assert world.mover is second
    assert second.phone.ringing


def test_a_player_who_hangs_up_knowing_it_is_their_turn_is_rung_only_at_the_reminder(world):
    first, second = world.deal(2)
    second.send("RING ON")
    call = second.dial()
    first.send("1 2")
    call.wait()
    call.wait()
    call.hang_up()
    world.wait(world.table.turn.prompted_at + 190 - world.now, step=95)
    assert second.phone.ringing is None
    world.wait(10)
    assert second.phone.ringing


def test_a_silent_caller_is_reminded_and_told_how_to_take_over_once_away(world):
    first, second = world.deal(2, "SET TIMER 30s")
    call = first.dial()
    for _ in range(9):
        world.wait(10)
        if world.mover is second:
            second.send("{} {}".format(*world.table.game.view(None).lowest_bids()[-1]))
        call.wait()
    assert re.search("Still there.*The computer bids [a-z ]+ for you.*any key to take over", call.listen())
    call.press("#")
    assert "Welcome back" in call.listen()
