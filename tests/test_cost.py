import random
import re
from pathlib import Path

import pytest

from perudo.service.money import prices
from perudo.service.money.estimate import estimate
from perudo.sms.gsm import is_gsm, segments
from tests.support.cost import TARGETS, TRANSLATED_TARGET, WEB_TARGET, play, play_on_pages


@pytest.mark.parametrize("quiet", [False, True])
def test_a_game_of_four_stays_within_its_share_of_the_plain_way(world, quiet):
    tally = play(world, 4, quiet, random.Random(0))
    assert tally["segments"] <= TARGETS[quiet] * tally["plain"]


def test_a_game_in_spanish_costs_little_more_and_its_prompts_are_one_segment(make_world):
    english, translated = play(make_world(), 3, True, random.Random(0)), make_world()
    tally = play(translated, 3, True, random.Random(0), "es")
    assert tally["moves"] == english["moves"]
    assert tally["segments"] <= TRANSLATED_TARGET * english["segments"]

    texts = [text.body for person in translated.people.values() for text in person.phone.inbox]
    assert all(map(is_gsm, texts))
    prompts = [text for text in texts if "Te toca" in text and not re.search(r"\b[Dd]udas?\b", text)]
    assert len(prompts) > 20
    assert {segments(text) for text in prompts} == {1}


def test_four_texters_who_take_web_pay_only_for_sitting_down(world):
    assert play_on_pages(world, 4, random.Random(0), "SET DICE 1") < WEB_TARGET
    assert all("/w/" in person.phone.inbox[-1].body for person in world.people.values())


def test_the_estimate_behind_doctor_and_budget_is_within_a_tenth_of_the_measured_cost(world):
    figures = (Path(__file__).parents[1] / "docs/figures.md").read_text()
    rows = re.findall(r"^\| (\d) \| (LOUD|QUIET) \|.* ([\d.]+) \|$", figures, re.MULTILINE)
    assert len(rows) == 6
    price = prices.for_phone(world.settings)
    for players, texts, dollars in rows:
        each = estimate(int(players), int(players), 5 * int(players), texts == "QUIET").by_text(price)
        assert int(players) * each / prices.MICROS == pytest.approx(float(dollars), rel=0.1)
