"""Every line of the case files. What a text means in itself is asked of the reader, and the rest of a whole table."""

import json
import re
from pathlib import Path

import pytest

from perudo.dialogue.requests import Ambiguity, Aside, Ask, Join, Offhand, Play, Set, Unclear
from perudo.engine.moves import Bid, Dudo, Exact
from perudo.players.names import same
from perudo.sms.reading import read, signature_digests
from perudo.tables.house import Setting
from tests.support.visitor import Visitor

CASES = [
    json.loads(line)
    for path in sorted(Path(__file__).parent.glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").split("\n")
    if line
]
OPT_OUTS = (Aside.STOP, Aside.STOP_IN_WORDS)
READINGS = {
    "dudo": [Play(Dudo())],
    "exact": [Play(Exact())],
    "status": [Ask.STATUS],
    "away": [Ask.AWAY],
    "silence": [Aside.NOISE],
    "opt out": OPT_OUTS,
    "not an opt-out": [Aside.UNREADABLE, Unclear(Ambiguity.STOP), Unclear(Ambiguity.WHICH_MOVE)],
    "ask what they meant; no move": [Unclear(Ambiguity.HALF_A_BID), Unclear(Ambiguity.WHICH_MOVE)],
    "say what to text; no move": [Aside.UNREADABLE],
}
AT_A_TABLE = ("refuse and say why; no move", "changes nothing for a seated player who has chosen a name")


def reads_as(text, means):
    meaning = read(text, signed=signature_digests(text) if "when sent again" in means else ())
    if bid := re.match(r"bid (\d+) (\d)", means):
        return meaning == Play(Bid(int(bid[1]), int(bid[2])))
    if rule := re.fullmatch(r"set (\w+) (\w+)", means):
        return meaning == Set(Setting(rule[1]), int(rule[2].replace("on", "1")))
    if join := re.fullmatch(r"join ?(\d+)?(?: ?as (\w+)|, with no name)?", means):
        request = meaning.request if isinstance(meaning, Offhand) else meaning
        return isinstance(request, Join) and request.code == join[1] and same(request.name or "", join[2] or "")
    return meaning in READINGS[means]


def holdings(person):
    table, player = person.table, person.stored
    seats = [(seat.name, seat.ready, seat.away) for seat in table.seats]
    return table.code, table.house, table.game, table.club, seats, player.usage.opted_out, player.profile.language


def test_every_text_that_needs_no_table_reads_as_labelled():
    cases = [case for case in CASES if "state" not in case and case["means"] not in AT_A_TABLE]
    assert len(cases) > 130
    assert [(case, read(case["text"])) for case in cases if not reads_as(**case)] == []


@pytest.mark.parametrize("means", AT_A_TABLE)
def test_a_refused_bid_or_chat_is_answered_and_changes_nothing(world, means):
    mover, _ = world.deal(2)
    before = holdings(mover)
    for text in (case["text"] for case in CASES if case["means"] == means):
        answer = mover.ask(text)
        assert (text, holdings(mover)) == (text, before)
        assert means != AT_A_TABLE[0] or re.search("Faces go from|at least one die|only 10 dice", answer), answer
        mover.send("STATUS")  # a run of nonsense gets silence


def sender(world, state):
    """Someone in that state, at or beside the world's table."""
    if state.startswith("on turn"):
        opener, mover = world.deal(2)
        opener.send("1 2")
        return mover
    host, _ = world.seat(2)
    if state == "just given a name":
        world["Carla"].send(f"JOIN {world.code}")
    return host if state.startswith("hosting") else world["Carla"]


@pytest.mark.parametrize("case", [case for case in CASES if "state" in case], ids=lambda case: case["text"])
def test_a_text_in_its_state_does_as_labelled(make_world, case):
    world = make_world(guests=True)
    person, means = sender(world, case["state"]), case["means"]
    person.read()
    if means == "seated at table 7890":
        assert f"Table {world.code}" in Visitor(world, "Gus").enter(code=in_digits_of(case["text"], world.code))
        return
    before = person.table and holdings(person)
    person.send(case["text"].replace("7890", world.code))
    answer = " ".join(person.read())

    if means in ("nothing changes", "nothing changes, the language included", "the name stays"):
        assert holdings(person) == before
    elif means == "keeps the seat; the language is switched or explained":
        assert holdings(person) == before
        assert re.search("ENGLISH.*ESPAÑOL", answer)
    elif means.startswith("opt out"):
        assert person.stored.usage.opted_out
        assert answer.count("START") == 1
    elif "pages show" in means:
        typed = case["text"].removeprefix("JOIN 7890 ")
        assert typed in Visitor(world).open(f"/t/{world.table.token}")
        called = re.search(r"with Ben and (\w+)", world["Ana"].ask("STATUS"))[1]
        assert called == "Maria" if "texts Maria" in means else called not in ("Ma", "Mr")
    else:
        assert {
            "dudo": lambda: world.table.last_reveal,
            "away": lambda: world.table.seat_of(person.stored.id).away,
            "status": lambda: "Your dice" in answer,
            "go": lambda: world.table.game,
            "the club is Marta's Friday": lambda: world.table.club.name == "Marta's Friday",
        }[means]()


def in_digits_of(sample, code):
    """The code in the script of the sample, which is 7890."""
    return "".join(chr(ord(sample[-1]) + int(digit)) for digit in code)
