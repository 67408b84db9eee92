"""A phone has one call at a time, and a forged caller ID is no way to take it."""

import re

from perudo.service.money import prices
from perudo.store import spend


def test_a_newer_call_ends_the_older_one_which_plays_nothing(world):
    first, second = world.deal(2)
    older, newer = first.dial(), first.dial()
    older.press("34#")
    assert older.ended
    assert world.table.game.bids == ()
    newer.press("24#")
    second.send("3 4")
    assert not any("Your turn" in text and "three 4s" not in text for text in first.read())
    newer.wait()
    assert "three fours" in newer.listen()


def test_a_replaced_call_stops_polling(world):
    _, second = world.deal(2)
    older = second.dial()
    older.wait()
    second.dial()
    older.wait()
    assert older.ended


def test_forged_calls_neither_cut_off_the_owner_nor_keep_them_out(world):
    first, _ = world.deal(2)
    pin = re.search(r"PIN is (\d{4})", first.ask("PIN"))[1]
    forged = [first.dial(attested=False) for _ in range(8)]
    owner = first.dial(attested=False)
    forged.append(first.dial(attested=False))
    owner.wait()
    owner.enter(pin)
    forged.append(first.dial(attested=False))
    world.now += 30
    for call in forged:
        call.wait()
    assert [call.ended for call in forged] == [True] * 9 + [False]
    owner.press("34#")
    assert "You bid three fours" in owner.listen()


def test_an_attested_caller_with_no_pin_yet_is_not_replaced_by_a_forger(world):
    forged = [world["Ana"].dial(attested=False) for _ in range(8)]
    owner = world["Ana"].dial()
    assert world["Ana"].dial(attested=False).rejected
    forged[4].enter("4")
    assert forged[4].ended
    owner.enter("4")
    assert "You're at table" in owner.listen()


def test_many_calls_at_once_cannot_pass_the_budget(make_world):
    world = make_world(monthly_budget=0.2, phone_share=1)
    calls = [world[f"Caller{n}"].dial() for n in range(6) for _ in range(6)]
    world.now += 61
    for call in calls:
        if not call.ended:
            call.wait()
        call.hang_up()
    billed = 8500 * world.twilio.bill.minutes_in
    assert 0.1 < billed / prices.MICROS <= 0.2
    assert world.service.database.read(lambda db: spend.micros_since(db, 0)) == billed


def test_a_landline_whose_allowance_forgers_have_used_up_is_rung_back(make_world):
    world = make_world(monthly_budget=5)
    ana = world.person("Ana", landline=True)
    call = ana.dial()
    call.enter("3")
    call.hang_up()
    while not (call := ana.dial(attested=False)).rejected:
        call.hang_up()
    world.wait(20)
    ring = ana.phone.answer()
    ring.enter("1")
    assert "You have" in ring.listen()
