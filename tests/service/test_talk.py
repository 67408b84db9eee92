"""TALK: who hears whom and when, the phone that only talks, and all that can go wrong."""

import re

import pytest

from perudo.service.channels.conference import STAY
from perudo.service.money import prices
from perudo.service.operator import housekeeping, moderation
from perudo.service.transaction import transact
from perudo.store import spend
from perudo.store.spend import Charge
from perudo.tables.deadlines import DAY
from tests.support.callers import Callers
from tests.support.visitor import seat_guests
from tests.support.world import DEFAULT_GUARDS, hasty
from tests.voice.screens import heard_after


def on_the_line(world, people):
    calls = {person.name: person.dial() for person in people}
    for call in calls.values():
        call.enter("1")
    line = Callers(world, calls)
    line.wait(45)
    for call in calls.values():
        call.listen()
    return line


@pytest.fixture
def line(world):
    """Three callers in a game with TALK. `order` is theirs, and the second and third are in the conference."""
    people = world.deal(3, "SET TALK ON")
    line = on_the_line(world, people)
    line.order = [line.calls[person.name] for person in people]
    assert line.order[1].talking_with == [line.order[2].party]
    return line


def move(line, call, keys, settle=True):
    heard_after(call, "#", keys)  # keys that follow close on a silence would be read back
    if settle:
        line.world.settle()


def test_a_caller_leaves_the_conference_only_for_their_turn_and_for_a_reveal(world, line):
    first, second, third = line.order
    move(line, first, "24#")
    assert re.fullmatch(r"\[turn\] \w+ bids two fours. You have .* Your turn.*", second.listen(sounds=True))
    line.wait(2 * STAY)
    assert (third.listen(), third.talking_with) == ("", [first.party])
    move(line, second, "0#")
    assert all(re.search("doubts two fours.* Round two.* You have", call.listen()) for call in (first, third))


def test_star_gives_the_position_and_the_menu_in_private_and_silence_leads_back(world, line):
    _, second, third = line.order
    assert re.match("For a moment, nobody else can hear you.* You have .* Waiting for", heard_after(second, "*"))
    assert "For the rules" in heard_after(second, "5")
    second.enter("*")
    line.wait(30)
    assert (third.overheard, second.talking_with) == (["*"], [third.party])


def test_a_caller_with_no_company_keeps_polling(world):
    _, second = world.deal(2, "SET TALK ON")
    line = on_the_line(world, [second])
    assert (world.twilio.bill.stays, line.calls[second.name].conference) == (0, None)


@pytest.mark.both_databases
@pytest.mark.parametrize("how", ["hangs up", "opens the menu", "is up after a text"])
def test_a_caller_who_is_left_alone_is_taken_out_of_the_silence(world, line, how):
    first, second, third = line.order
    if how == "hangs up":
        second.hang_up()
    elif how == "opens the menu":
        heard_after(second, "*", "5")
    else:
        first.hang_up()
        world.mover.send("2 4")
    world.settle()
    assert third.conference is None
    assert "nobody else" not in third.listen()


def test_a_caller_whose_only_company_leaves_the_lobby_hears_so(world):
    _, ben, carla = world.seat(3, "SET TALK ON")
    call = on_the_line(world, [ben, carla]).calls["Carla"]
    assert call.conference
    ben.send("LEAVE")
    assert (call.conference, "Ben left" in call.listen()) == (None, True)


@pytest.mark.parametrize("keys", ["9", "*9"])
def test_a_caller_who_is_talking_can_call_exact_out_of_turn(world, keys):
    people = world.deal(3, "SET TALK ON", "SET CLASSIC")
    line = on_the_line(world, people)
    first, _, third = (line.calls[person.name] for person in people)
    move(line, first, "24#")
    assert heard_after(third, "*").endswith("To call Exact out of turn, press nine.")
    assert "That was Exact on two fours" in heard_after(third, keys)
    assert "You call Exact on two fours" in heard_after(third, "1")


@pytest.mark.parametrize("texts", [["STOP"], ["please stop texting me"], ["FORGET", "ERASE"]], ids=str)
def test_a_caller_who_opts_out_or_is_erased_by_text_leaves_the_conference_at_once(world, line, texts):
    talking = line.order[1]
    person = next(each for each in world.people.values() if each.phone.call is talking)
    for text in texts:
        person.send(text)
    assert (talking.conference, talking.ended) == (None, "ERASE" in texts)
    assert talking.sid not in str(person.stored.mailbox)


def test_a_player_who_is_removed_cannot_stay_to_talk(world):
    ana, ben = world.seat(2, "SET TALK ON")
    (call := ben.dial()).enter("7")
    ana.send("ALLOW")
    ana.send("KICK Ben")
    call.wait()
    assert (call.ended, world.table.talkers) == (True, ())


def test_turning_talk_off_empties_the_conference(world, line):
    world["Ana"].send("SET TALK OFF")
    line.wait(15)
    assert [call.conference for call in line.order] == [None] * 3


def test_strangers_and_tournaments_cannot_talk(world):
    assert "only for private tables" in (world["Ana"].ask("JOIN Ana") and world["Ana"].ask("SET TALK ON"))
    world["Ana"].send("GO")
    assert "only for private tables" in world["Ana"].ask("SET TALK ON")
    assert "only for private tables" in (world["Ben"].ask("TOURNAMENT") and world["Ben"].ask("SET TALK ON"))


@pytest.mark.parametrize("fault", [{"status": 500}, {"delay": STAY + 5}], ids=["failed", "late"])
def test_after_a_bad_update_the_time_limit_brings_the_caller_back_with_their_clock_not_started(world, line, fault):
    first, second, _ = line.order
    second.press("*")
    while second.conference is None:  # so that their stay has only just begun
        line.wait(1)
    world.twilio.faults.next_update(**fault)
    move(line, first, "24#")
    line.wait(second.timeout_at - world.now - 1)
    assert world.table.turn.prompted_at is None
    line.wait(20)
    assert "Your turn" in second.listen()
    move(line, second, "34#")
    line.wait(2 * STAY)
    assert [tuple(bid) for _, bid in world.table.game.bids] == [(2, 4), (3, 4)]
    assert second.conference is None


def test_a_call_that_cannot_join_polls_instead(world):
    world.twilio.faults.failed_joins = 1
    line = on_the_line(world, world.deal(3, "SET TALK ON", "SET DICE 2"))
    line.play_out(hasty)
    assert world.twilio.bill.stays == 0
    assert max(line.polling_gaps) < 5


def test_hanging_up_in_the_conference_keeps_the_seat_and_uses_none_of_the_next_turn(world, line):
    first, second, _ = line.order
    person = next(each for each in world.people.values() if each.phone.call is second)
    move(line, first, "24#", settle=False)
    second.hang_up()  # before the update, which then fails
    assert world.table.turn.prompted_at is None
    world.settle()
    assert "Your turn" in person.read()[-1]
    assert "Your turn" in heard_after(person.dial(), "1")


def test_a_restart_between_the_move_and_the_update_loses_nothing(world, line):
    first, second, _ = line.order
    move(line, first, "24#", settle=False)
    world.restart()
    assert world.table.turn.prompted_at is None
    world.settle()
    assert "Your turn" in second.listen()


def test_a_spent_budget_ends_the_calls_and_keeps_the_seats_and_the_time(world, line):
    world.restart(monthly_budget=50)
    transact(world.service, lambda tx: tx.ledger.charge(Charge.TALK, 30_000))
    line.wait(STAY + 10)
    assert all(call.ended and "Your seat is kept" in call.listen() for call in line.order)
    world.wait(3600, step=300)
    assert (world.table.game.bids, [seat.away for seat in world.table.seats]) == ((), [False] * 3)


def test_a_ring_that_twilios_cap_refuses_starts_no_clock_and_is_tried_again(world):
    (ana,) = world.seat(1, "SET TALK ON")
    rosa = world.person("Rosa", landline=True)
    heard_after(call := rosa.dial(), f"{world.code}#", "5", "4")
    call.hang_up()
    world.twilio.account.most_calls = 0
    ana.send("GO")
    ana.send("1 2")
    world.wait(600, step=20)
    assert rosa.dial().status == "busy"
    assert (world.table.mover.player, world.table.mover.missed) == (rosa.stored.id, 0)
    world.twilio.account.most_calls = 2
    while not rosa.phone.ringing and world.table.turn.prompted_at is None:
        world.wait(5)
    assert "Your turn" in heard_after(rosa.phone.answer(), "1")


def test_each_stay_is_charged_and_a_deal_is_refused_if_only_talk_takes_it_past_the_budget(make_world):
    world = make_world(**DEFAULT_GUARDS | {"monthly_budget": 10, "segments_per_second": 0}, price_talk=0.5)
    call = world.person("Ana", landline=True).dial()
    assert "Round one" not in heard_after(call, "4", "7", "1", "1")
    assert "Round one" in heard_after(call, "7", "1", "1")


def test_the_ledger_has_what_twilio_bills_for_talk(world, line):
    line.wait(3 * STAY)
    stays = spend.spend.select().where(spend.spend.c.kind == Charge.TALK.value)
    micros = world.service.database.read(lambda db: sum(row.micros for row in db.execute(stays)))
    assert micros == world.twilio.bill.stays * 0.0018 * prices.MICROS > 0


@pytest.fixture
def room(world, line):
    """A phone with no seat, which has asked only to talk."""
    call = line.calls["Room"] = world.person("Room", landline=True).dial()
    assert "asked the host" in heard_after(call, "7", f"{world.code}#")
    world.settle()
    call.name = world.table.talkers[0].name
    return call


def test_the_host_lets_a_talker_in_and_drops_them_by_text(world, line, room):
    assert f"ALLOW {room.name}" in world["Ana"].read()[-1]
    line.wait(20)
    assert room.conference is None
    assert "the host" in world["Ben"].ask(f"ALLOW {room.name}")
    world["Ana"].send("allow")
    line.wait(30)
    assert len(room.talking_with) == 2
    world["Ana"].send(f"drop {room.name}")
    assert (room.ended, world.table.talkers) == (True, ())


@pytest.mark.parametrize("act", [moderation.block, moderation.erase])
def test_whoever_the_operator_removes_leaves_the_conference_at_once(world, line, room, act):
    world["Ana"].send("allow")
    line.wait(30)
    player = next(name for name, call in line.calls.items() if call is line.order[1])
    for name in ("Room", player):
        call, player_id = line.calls[name], world[name].stored.id
        assert call.conference
        act(world.service, player_id)
        world.settle()
        assert call.ended
        assert act is moderation.block or call.sid not in str(world[name].stored)


@pytest.mark.both_databases
def test_a_talker_whose_hang_up_is_never_reported_leaves_the_table_with_their_call(world, room):
    world.now += DAY - 60
    housekeeping.prune(world.service)
    assert room.name in world.dump()
    world.now += 120
    housekeeping.prune(world.service)
    assert world.table.talkers == ()


def test_a_talker_can_neither_move_nor_hear_a_die_and_needs_no_key_to_stay(world, line, room):
    world["Ana"].send("ALLOW")
    line.wait(20)
    room.listen()
    before = world.table.game
    for keys in ("24#", "*", "0#", "*", "#", "5#", "1"):
        room.enter(keys)
    assert world.table.game == before
    line.play_out(hasty)
    assert (room.listen(), room.ended) == ("", False)
    line.wait(8 * 60)
    assert (room.listen(), room.ended) == ("Nobody has played for a while. Goodbye.", True)


def test_a_talker_whom_nobody_answers_is_let_go(world, line, room):
    line.wait(190)
    assert (room.listen(), world.table.talkers) == ("The host has not answered. Goodbye.", ())


@pytest.mark.parametrize(
    ("command", "refusal"), [("SET", "Its host can turn it on"), ("TOURNAMENT", "only for private")]
)
def test_a_table_without_talk_takes_no_talker(world, command, refusal):
    world.seat(1, command)
    assert refusal in heard_after(world["Room"].dial(), "7", f"{world.code}#")


def test_a_seated_phone_chooses_before_any_die_is_read_and_silence_reads_none(world):
    first, _ = world.deal(2, "SET TALK ON")
    line = Callers(world, {"silent": (silent := first.dial())})
    line.wait(60)
    assert silent.ended
    line.calls["talker"] = talker = first.dial()
    talker.enter("7")
    line.wait(20)
    assert [each.name for each in world.table.talkers] == [first.name]
    assert "You have" not in silent.listen() + talker.listen()
    assert "You bid two 4s" in first.ask("2 4")


def test_a_host_answers_by_key(world):
    host = world.person("Ana", landline=True).dial()
    heard_after(host, "4", "7", "1", "1")
    room = world["Room"].dial()
    heard_after(room, "7", f"{world['Ana'].table.code}#")
    host.wait()
    assert "asks only to talk. To answer, press 7" in host.listen()
    assert re.search(r"To let \w+ in, 2. To drop \w+, 5", heard_after(host, "7"))
    assert "I let them in" in heard_after(host, "2")
    heard_after(host, "5#", "0", "7", "5")
    room.wait()
    assert room.ended


def test_a_host_turns_talk_on_and_answers_on_a_page(make_world):
    world = make_world(texts=False)
    ana, ben = seat_guests(world, "Ana", "Ben")
    ana.open()
    ana.press("set", set_talk="1")
    heard_after(room := world["Room"].dial(), "7", f"{world.code}#")
    assert "asks only to talk" in ana.open()
    assert "asks only to talk" not in ben.open()
    assert "is on a call, only to talk" in ana.press("admit")
    ana.press("drop")
    room.wait()
    assert room.ended
    assert "None of it is recorded" in world.client.get("/privacy").text
