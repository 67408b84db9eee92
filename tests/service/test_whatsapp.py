"""WhatsApp has its own price, its own sender and a 24-hour window, and none of the carriers' limits."""

import re

import pytest

from perudo.service.operator.vitals import read_vitals
from perudo.store.spend import Charge
from perudo.tables.deadlines import HOUR


def on_whatsapp(world, *names):
    return [world.person(name, f"whatsapp:+1202555015{index}") for index, name in enumerate(names)]


def test_it_is_priced_by_the_message_whatever_its_length(world):
    (ana,) = on_whatsapp(world, "Ana")
    ana.send("NEW Ana", NumSegments="3")
    world.twilio.faults.next_send(429)
    ana.send("RULES")
    world.wait(5)
    vitals = read_vitals(world.service)
    assert max(text.segments for text in ana.phone.inbox) > 1
    assert vitals.units(Charge.WHATSAPP) == world.twilio.bill.whatsapp_messages == 4
    assert (vitals.budget.used, vitals.daily_cap.used) == (4 * 5000 + 2 * 3400, 0)


@pytest.mark.both_databases
def test_it_neither_waits_for_the_sms_pace_nor_takes_any_of_it(make_world):
    world = make_world(segments_per_second=0.01)
    (ana,) = on_whatsapp(world, "Ana")
    assert ana.ask("NEW")
    assert world["Ben"].ask("NEW")
    world["Carla"].send("NEW")
    assert (world["Carla"].read(), bool(ana.ask("STATUS"))) == ([], True)


def test_a_whole_game_is_played_with_the_daily_cap_used_up(make_world):
    world = make_world()
    for _ in range(20):
        world["Carla"].send("RULES")
    world.restart(daily_segments=20)
    assert read_vitals(world.service).daily_cap.reached
    ana, _ = on_whatsapp(world, "Ana", "Ben")
    world.deal(2, "SET DICE 2")
    world.play_out()
    assert re.search("You win|Ben wins", ana.read()[-1])


def test_its_invitation_names_the_whatsapp_sender(world):
    world.twilio.account.whatsapp_number = "+14155550123"
    (ana,) = on_whatsapp(world, "Ana")
    ana.send("NEW Ana")
    assert re.search(r"On WhatsApp, send JOIN \d+ .*to \+14155550123", " ".join(ana.read()))


def test_a_slow_game_warns_once_before_the_window_closes_and_again_after_they_write(world):
    on_whatsapp(world, "Ana", "Ben")
    _, waiting = world.deal(2, "SET TIMER OFF")

    def warnings(hours):
        world.wait(hours * HOUR, step=HOUR / 2)
        return sum("24 hours" in text for text in waiting.read())

    assert (warnings(22.5), warnings(1)) == (0, 1)
    waiting.send("STATUS")
    assert (warnings(22.5), warnings(3)) == (0, 1)
