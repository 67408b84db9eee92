"""Each text, minute and WhatsApp message is counted at the price of the phone's country."""

import re
from pathlib import Path

import pytest

from perudo.cli.checks.money import check_prices
from perudo.service.money import prices
from perudo.service.operator.vitals import read_vitals
from perudo.store.spend import Charge
from tests.support import month

BRITISH, MEXICAN, JAPANESE = "+447400120001", "+525512340001", "+819012345678"


def counted(world, kind):
    return read_vitals(world.service).micros(kind) / prices.MICROS


@pytest.mark.parametrize(
    ("address", "text_out", "text_in"),
    [
        ("+12025550123", 0.0128, 0.0108),
        (BRITISH, 0.056, 0.0075),
        (MEXICAN, 0.1819, 0.0108),
        (JAPANESE, 0.2476, 0.0108),  # not listed, so the highest of each
    ],
)
def test_texts_are_priced_by_the_phones_country_and_not_the_numbers(make_world, address, text_out, text_in):
    world = make_world(countries="US, GB, MX, JP")
    ana = world.person("Ana", address)
    world.twilio.faults.next_send(429)  # which is given back at the same price
    ana.send("RULES")
    world.wait(1)
    sent = world.twilio.bill.segments_out * text_out
    assert (counted(world, Charge.TEXT_OUT), counted(world, Charge.TEXT_IN)) == pytest.approx((sent, text_in))
    assert ana.stored.usage.spent.amount / prices.MICROS == pytest.approx(sent + text_in)


def test_a_picture_is_counted_at_no_less_than_its_price(world):
    world["Ana"].send("", NumMedia="1")
    assert counted(world, Charge.TEXT_IN) == 0.0324


def test_calls_and_rings_are_priced_by_country_even_before_the_caller_is_proven(make_world):
    world = make_world(countries="US, GB")
    world.person("Ana", BRITISH)
    ana, _ = world.seat(2, "RING ON", "GO")
    if world.mover is not ana:
        world.mover.send("1 2")
    ana.phone.answer().hang_up()
    ana.dial(attested=False).hang_up()
    world.settle()
    assert (counted(world, Charge.CALL_OUT), counted(world, Charge.CALL_IN)) == (0.0305, 0.01)


def test_a_toll_free_number_pays_more_for_calls(make_world):
    assert prices.for_phone(make_world(phone_number="+18005550100").settings).call_in == 22_000


def test_whatsapp_adds_metas_fee_to_what_we_send_and_what_is_turned_away_is_priced_as_whatsapp(make_world):
    world = make_world(countries="GB")
    world.person("Ana", f"whatsapp:{BRITISH}").send("RULES")
    world.person("Ben", "whatsapp:+12025550123").send("RULES " * 99)
    assert (counted(world, Charge.WHATSAPP), counted(world, Charge.TEXT_IGNORED)) == (0.032, 0.005)


def test_a_price_that_the_operator_set_wins_in_every_country_and_leaves_the_others_listed(make_world):
    settings = make_world(price_text_out=0, price_whatsapp=0.007).settings
    assert prices.for_phone(settings, MEXICAN)[:3] == (0, 10_800, 47_300)
    assert prices.for_phone(settings, f"whatsapp:{MEXICAN}")[:2] == (7000, 7000)


def test_a_game_too_expensive_by_text_is_dealt_by_call(make_world):
    world = make_world(phone_number="+525512340000", monthly_budget=3)
    assert "monthly budget" in world["Ana"].ask("GO")
    call = world["Ben"].dial()
    call.enter("3")
    assert "Round one" in call.listen()


@pytest.mark.parametrize("number", ["+447400120000", "+525512340000"])
def test_no_less_is_counted_than_billed_when_answers_and_callbacks_are_lost(make_world, number):
    world = make_world(phone_number=number, monthly_budget=50)
    month.lose_answers(world, 0.5)
    month.season(world, people=2, evenings=1, games=1, dice=2)
    assert world.twilio.bill.segments_out > 10
    assert month.is_all_counted(world)


def test_the_guide_lists_the_prices_that_are_counted(world):
    guide = (Path(__file__).parents[2] / "docs" / "operators.md").read_text()
    rows = re.findall(r"^\| ([A-Z]{2}) \| (0\..*) \|$", guide, re.MULTILINE)
    assert len(rows) == 10
    for country, cells in rows:
        sms, whatsapp = (prices.for_country(world.settings, country, whatsapp) for whatsapp in (False, True))
        for cell, micros in zip(cells.split("|"), (*sms[:4], whatsapp.text_out), strict=True):
            assert not cell.strip() or float(cell) == micros / prices.MICROS, country


def test_doctor_gives_a_games_cost_in_each_country_that_we_answer(make_world):
    british, american, unlisted = (each.fact for each in check_prices(make_world(countries="US, GB").settings))
    assert british.startswith("In GB, a game of 4 costs about $2")
    assert american.startswith("In US, a game of 4 costs about $6")
    assert unlisted.startswith("No prices are listed for AS, GU, MP, PR, VI, so the highest are counted: a game")
