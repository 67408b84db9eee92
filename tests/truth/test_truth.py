"""Through random whole games, each sentence that is sent, spoken or shown is true of the table as it then is.

`TRUTH_SEEDS=20` plays that many evenings in each language, and as many tournaments.
"""

import os
import random
from dataclasses import replace

import pytest
from babel.messages.catalog import Message

from perudo.engine.events import Revealed
from perudo.language.catalogue import LANGUAGES
from perudo.service import locked
from perudo.tables.deadlines import DAY, HOUR
from perudo.tables.view import TableView, view_of
from tests.support import pseudo
from tests.support.world import DEFAULT_GUARDS
from tests.truth.judge import PATTERNS, Judge, pattern, sentences_of, unclassified
from tests.truth.listening import listening
from tests.truth.mixed import MixedEvening
from tests.truth.mixed_tournament import MixedTournament

SEEDS = range(int(os.environ.get("TRUTH_SEEDS", 1)))
CHANNELS = {"text", "call", "seat", "board", "replay"}
SHORT_EVENING, LONG_EVENING = {"phones": 3, "steps": 5}, {"phones": 4, "steps": 40}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_is_said_is_true(make_world, language, seed):
    world, judge = make_world(seed=seed, language=language, guests=True, **DEFAULT_GUARDS), Judge()
    evening = MixedEvening(world, random.Random(f"{language}{seed}"))
    with listening(world, judge.hear):
        evening.play_through(**LONG_EVENING if seed else SHORT_EVENING)
    assert judge.untrue == {}
    if not seed:  # any other evening may break up early
        assert evening.reached["rematch"]
        assert set(judge.checked) == CHANNELS


@pytest.mark.parametrize("seed", SEEDS)
def test_all_that_is_said_at_a_tournament_in_two_languages_is_true(make_world, seed):
    world, judge = make_world(seed=seed, guests=True, **DEFAULT_GUARDS), Judge()
    contest = MixedTournament(world, random.Random(seed))
    with listening(world, judge.hear):
        contest.play_through(rounds=1 + seed % 3)
    assert judge.untrue == {}
    assert contest.hall.tournament.champion
    assert set(judge.checked) >= CHANNELS - {"replay"}


def test_what_random_play_seldom_reaches_is_true_too(world):
    judge, ana = Judge(), world["Ana"]
    with listening(world, judge.hear):
        for body in ("STANDINGS", "END ROUND", "JOIN Ana", "SET EXACT ON", "RULES CALL", "ALLOW", "COMMANDS"):
            ana.send(body)
        board = f"/t/{ana.table.token}/live"
        world.client.get(board)
        world.wait(HOUR)  # the open table's seat lapses
        world.client.get(board)

        call = world.person("Ben", landline=True).dial()
        for keys in "431*50821852":  # a house rule, then a tournament and its rounds
            call.enter(keys)
        ana.send(f"JOIN {world['Ben'].table.code}")
        for keys in "86":  # whom to remove
            call.enter(keys)
        call.hang_up()
        ana.send("NEW")
        world.wait(8 * DAY, step=4 * DAY)
    assert judge.untrue == {}
    assert "For Ana, 2." in call.heard[-1]
    assert "so it has closed" in ana.phone.inbox[-1].body


def wrong_view(**changes):
    return locked, "view_of", lambda table, seat: replace(view_of(table, seat), **changes)


FAULTS = {
    "{name} bids {bid}": wrong_view(covered=()),
    "{count} wild": (Revealed, "count", property(lambda _: 7)),
    "The computer plays for you, and I'll text only the result": (TableView, "playing", property(lambda v: v.game)),
}


def a_short_game(world):
    judge = Judge()
    with listening(world, judge.hear):
        first, second, third = world.deal(3, "SET DICE 1", "SET WILD OFF")
        first.send("AWAY")
        second.send("STATUS")
        second.send("3 6")
        third.send("DUDO")
        second.send("AWAY")
    return judge


@pytest.mark.parametrize("sentence", FAULTS)
def test_a_fault_is_caught_in_the_sentence_that_it_makes_false(world, monkeypatch, sentence):
    monkeypatch.setattr(*FAULTS[sentence])
    assert sentence in a_short_game(world).untrue


def test_every_sentence_has_a_check_or_is_listed_as_making_no_claim():
    assert unclassified(pseudo.english()) == [], "give each a check in an of_the_*.py, or list it in no_claim.txt"


@pytest.mark.parametrize("path", ["perudo/language/replies/seating.py", "templates/board/felt.html"])
def test_a_new_sentence_is_noticed(path):
    assert unclassified([Message("Welcome back. You lead.", locations=[(path, 1)])]) == ["You lead"]


def test_every_pattern_fits_a_sentence_of_the_catalogue():
    known = {each for message in pseudo.english() for each in sentences_of(message)}
    assert [each for each in PATTERNS if not any(map(pattern(each).fullmatch, known))] == []
