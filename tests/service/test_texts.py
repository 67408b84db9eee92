"""Texts coming in: repeats, carrier words, silence, and the guards for late and doubled moves."""

import pytest

from perudo.language.texts.notes import NOTICE
from tests.support.world import hasty


@pytest.mark.both_databases
def test_a_repeated_message_sid_acts_once(world):
    (ana,) = world.seat(1)
    delivery = ana.send("BOT")
    before = world.dump()
    delivery.repeat()
    world.settle()
    assert world.dump() == before
    assert len(world.table.seats) == 2


@pytest.mark.both_databases
def test_a_restart_loses_neither_the_game_nor_a_text_that_was_owed(world):
    first, second = world.deal(2, "SET DICE 2")
    first.send("1 4", settle=False)
    world.restart()
    world.settle()
    assert "one 4" in second.read()[0]
    world.play_out(hasty)
    assert sorted("You win" in person.read()[-1] for person in (first, second)) == [False, True]


def test_a_refusal_goes_to_the_sender_alone_and_changes_nothing(world):
    first, second = world.deal(2)
    first.send("3 4")
    first.read()
    game = world.table.game
    for sender, body, why in [
        (second, "2 4", "To beat three 4s"),
        (second, "99999999999 6", "only 10 dice"),
        (second, "3 0", "Faces go from 1 to 6"),
        (second, "3 4 5", "not sure which move"),
        (second, "\x00'); DROP TABLE players; -- <b>%s{0}", "didn't follow"),
        (first, "4 4", "Not yet"),
    ]:
        assert why in sender.ask(body)
    assert (first.read(), second.read(), world.table.game) == ([], [], game)


@pytest.mark.parametrize("advanced", [False, True])
def test_stop_frees_the_seat_and_only_an_opt_in_word_lifts_it(make_world, advanced):
    world = make_world(texts_per_minute=3)
    world.twilio.advanced_opt_out = advanced
    first, second = world.deal(2)
    for _ in range(5):
        first.send("status", settle=False)
    first.send("STOP")
    first.send("JOIN")
    assert "You win" in second.read()[-1]
    assert (first.read(), first.stored.table_id) == ([], None)
    world.wait(60)
    first.send("START")
    assert ["gave up your seat" in text for text in first.read()] == [True]
    assert "Table" in first.ask("JOIN")
    assert sum(NOTICE in text.body for text in first.phone.inbox) == 2


def test_opt_out_in_two_words_is_honoured_though_twilio_lets_it_pass(world):
    (ana,) = world.seat(1)
    assert "START" in ana.ask("opt out")
    ana.send("JOIN")
    assert not ana.phone.blocked
    assert ana.read() == []


@pytest.mark.parametrize("fault", [{"code": 21610}, {"fails_with": 21610}])
def test_error_21610_is_an_opt_out(world, fault):
    first, second = world.deal(2)
    world.twilio.faults.next_send(to=second.phone.address, **fault)
    first.send("3 4")
    second.send("status")
    assert "You win" in first.read()[-1]
    assert second.read() == []


def test_help_is_answered_unless_twilio_says_that_it_has_been(world):
    world.twilio.forwards_help = True
    (ana,) = world.seat(1)
    assert NOTICE in ana.ask("INFO")
    world.twilio.advanced_opt_out = True
    ana.send("HELP")
    assert ana.read() == []


@pytest.mark.parametrize("advanced", [False, True])
def test_start_from_a_host_deals(world, advanced):
    world.twilio.advanced_opt_out = advanced
    ana, _ = world.seat(2)
    assert "Round 1" in ana.ask("START")


def test_a_reaction_is_not_a_move_and_gets_silence(world):
    first, _ = world.deal(2)
    first.send("Liked “3 4”")
    assert (first.read(), world.table.game.bids) == ([], ())


def test_nonsense_gets_silence_after_the_third_in_a_row(world):
    ana = world["Ana"]
    for body in ["I am on holiday"] * 5 + ["rules", "back on Monday"]:
        ana.send(body)
    assert len(ana.read()) == 3 + 2


def test_texts_over_the_rate_get_silence_until_the_next_minute(make_world):
    world = make_world(texts_per_minute=2)
    for body in ("rules", "tip", "stats"):
        world["Ana"].send(body)
    assert len(world["Ana"].read()) == 2
    world.wait(60)
    assert "not played" in world["Ana"].ask("stats")


def test_an_auto_responder_that_sends_a_command_is_not_answered_for_ever(make_world):
    world = make_world(texts_per_minute=30)
    for _ in range(15):
        world["Ana"].send("?")
        world.wait(10)
    assert len(world["Ana"].read()) == 10


def test_a_burst_of_texts_on_a_busy_number_is_all_answered(world):
    (ana,) = world.seat(1)
    for body in ("rules dudo", "stats", "board", "quiet", "name Bea"):
        ana.send(body, settle=False)
    world.settle()
    answers = " ".join(ana.read())
    assert all(part in answers for part in ("Text DUDO", "not played", "/t/", "Quiet", "now Bea"))


def test_only_allowed_countries_are_answered(world):
    for name, address in (("Jamaica", "+18765550123"), ("London", "+447700900123")):
        person = world.person(name, address)
        person.send("JOIN")
        assert (person.read(), person.stored) == ([], None)


def test_whatsapp_plays_at_the_same_table_and_is_answered_from_the_address_it_wrote_to(world):
    world.person("Ben", "whatsapp:+12025550177")
    world.deal(2, "SET DICE 1")
    world.play_out(hasty)
    assert {text.sender for text in world["Ben"].phone.inbox} == {"whatsapp:+12025550100"}
    assert {text.sender for text in world["Ana"].phone.inbox} == {"+12025550100"}
    assert " win" in world["Ben"].read()[-1]


def test_a_doubled_dudo_is_held_and_the_next_is_played(make_world):
    world = make_world(repeat_seconds=15)
    first, second = world.deal(2)
    first.send("10 6")
    second.send("dudo")
    first.send("9 6")
    answer = second.ask("dudo")
    assert all(part in answer for part in ("repeats your last move", "nine 6s", "Your turn"))
    assert world.table.game.round == 2
    assert "Round 3" in second.ask("dudo")


def test_a_dudo_sent_before_its_prompt_went_out_is_held(world):
    first, second = world.deal(2)
    first.send("3 4", settle=False)
    answer = second.ask("dudo")
    assert all(part in answer for part in ("held", "three 4s", "Your turn"))
    assert "Round 2" in second.ask("dudo")


def test_the_first_move_after_the_computer_moved_for_you_is_held(world):
    first, second = world.deal(2)
    world.wait(300, step=100)
    second.send("5 6")
    assert "five 6s" in first.ask("6 6")
    assert len(world.table.game.bids) == 2
    assert "You bid six 6s" in first.ask("6 6")


def test_a_doubled_new_keeps_the_code_that_was_just_forwarded(make_world):
    world = make_world(repeat_seconds=15)
    (ana,) = world.seat(1)
    assert f"Table {world.code}" in ana.ask("NEW Ana")
    world.wait(20)
    assert f"Table {world.code}" not in ana.ask("NEW Ana")


def test_a_tournament_just_after_new_is_a_second_thought_and_not_a_copy(make_world):
    (ana,) = make_world(repeat_seconds=15).seat(1)
    code = ana.table.code
    assert [f"Tournament {code} is yours" in ana.ask("TOURNAMENT") for _ in range(2)] == [True, True]


def test_a_doubled_bid_does_not_open_the_next_round_against_the_computer(make_world):
    world = make_world(repeat_seconds=15)
    (ana,) = world.seat(1, "GO")
    assert "You lose a die" in ana.ask("9 6")
    assert "repeats your last move" in ana.ask("9 6")
    assert (world.table.game.round, world.table.game.bids) == (2, ())


@pytest.mark.parametrize("banter", ["oops wrong number", "haha stop it", "sorry cancel"])
def test_banter_that_sounds_like_stop_is_asked_about(world, banter):
    first, _ = world.deal(2)
    assert "LEAVE gives up your seat" in first.ask(banter)
    assert world.table.mover.name == first.name
