"""Texts that are doubled, far too long or sent by a machine, and the words that Twilio has already answered."""

import itertools

import pytest

from perudo.store.spend import Charge
from tests.support.world import DEFAULT_GUARDS


@pytest.fixture
def guarded(make_world):
    return make_world(**DEFAULT_GUARDS | {"segments_per_second": 0})


@pytest.mark.parametrize(("wait", "round_after"), [(2.9, 2), (3, 3)])
def test_a_second_dudo_is_played_once_its_prompt_could_have_been_read(guarded, wait, round_after):
    first, second = guarded.deal(2)
    first.send("10 6")
    second.send("dudo")
    guarded.wait(5)
    first.send("9 6")
    guarded.wait(wait)
    assert ("held" in second.ask("dudo")) == (round_after == 2)
    assert guarded.table.game.round == round_after


def test_the_same_bid_opens_the_next_round_once_its_prompt_could_have_been_read(guarded):
    (ana,) = guarded.seat(1, "GO")
    assert "You lose a die" in ana.ask("9 6")
    guarded.wait(3)
    assert "Round 3" in ana.ask("9 6")


@pytest.mark.parametrize(
    "body", ["la " * 533, "Liked “" + "la " * 530, "status" + " " * 1500], ids=lambda body: body[:6]
)
def test_very_long_texts_get_one_answer_at_most_and_use_up_no_limit(guarded, body):
    (ana,) = guarded.seat(1)
    ana.send(body)
    assert all("too long" in answer for answer in ana.read())
    spent = ana.stored.usage.spent
    for _ in range(20):
        ana.send(body)
    assert (ana.read(), ana.stored.usage.spent) == ([], spent)
    assert Charge.TEXT_IGNORED.value in guarded.dump()
    assert f"Table {guarded.code}" in ana.ask("status")


@pytest.mark.parametrize("layout", ["Stop texting me. {}", "{}Unsubscribe me."])
def test_a_very_long_text_can_still_opt_out(world, layout):
    (ana,) = world.seat(1)
    ana.send(layout.format("It goes on and on. " * 60))
    assert ana.stored.usage.opted_out


@pytest.mark.parametrize("seated", [False, True])
@pytest.mark.parametrize("script", [["will call {n}", "?"], ["Ticket {n}"], ["NEW"], ["I'll call", "rules"]], ids=str)
def test_a_machine_that_answers_every_text_is_left_alone_however_slow_it_is(guarded, script, seated):
    ana = guarded.seat(1)[0] if seated else guarded["Ana"]
    for n, body in enumerate(itertools.islice(itertools.cycle(script), 40)):
        guarded.wait(20 * 60)
        ana.send(body.format(n=70000 + n))
        if not ana.read():
            break
    assert 3 <= n <= 21


def test_a_person_who_was_taken_for_a_machine_is_answered_later_or_once_the_table_moves(guarded):
    first, second = guarded.deal(2, "SET TIMER OFF")
    for moves_on in (lambda: guarded.wait(600), lambda: first.send("1 4")):
        for _ in range(11):
            second.read()
            second.send("status")
        assert second.read() == []
        moves_on()
        assert "Your dice" in second.ask("status")


@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.parametrize("agreement", ["yes", "ok do it"])
def test_agreeing_to_forget_is_told_that_nothing_was_erased(world, agreement, advanced):
    world.twilio.advanced_opt_out = advanced
    (ana,) = world.seat(1, "FORGET")
    assert "Nothing was erased" in ana.ask(agreement)
    assert "are erased" in ana.ask("ERASE")


@pytest.mark.parametrize("answered_between", [False, True])
def test_a_doubled_erase_leaves_no_number_behind(world, answered_between):
    (ana,) = world.seat(1, "FORGET")
    ana.send("ERASE", settle=answered_between)
    ana.send("ERASE")
    assert set(ana.read()) == {"Done: your number, name, PIN and record are erased. Thanks for playing."}
    assert ana.phone.address not in world.dump()


def test_erase_alone_costs_nobody_their_seat(world):
    (ana,) = world.seat(1)
    assert "Text FORGET first" in ana.ask("ERASE")
    assert ana.table


@pytest.mark.parametrize("opted_out", [False, True])
@pytest.mark.parametrize(
    ("word", "answer"), [("JOIN", "Table"), ("NEW", "is yours"), ("GO", "Round 1"), ("LEARN", "learn")]
)
def test_an_operators_own_opt_in_word_still_does_its_job(world, word, answer, opted_out):
    ana = world["Ana"]
    if opted_out:
        ana.send("STOP")
    world.twilio.advanced_opt_out, world.twilio.opt_in_words = True, (word,)
    ana.send(word)
    assert answer in " ".join(ana.read())


def test_an_opt_in_word_with_no_other_job_is_left_to_twilio(world):
    ana = world["Ana"]
    assert "START" in ana.ask("opt out")
    ana.send("SUBSCRIBE", OptOutType="START")
    assert (ana.read(), ana.stored.usage.opted_out) == ([], False)


def test_a_phone_with_a_signature_that_sounds_like_second_thoughts_can_bid(world):
    first, _ = world.deal(2)
    assert "not sure" in first.ask("2 4\nNever give up")
    assert "You bid two 4s" in first.ask("2 4\nNever give up")
