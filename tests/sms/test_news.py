"""What the texts say of absences, the computer's moves, leavers and names is so."""

import re

import pytest

from perudo.dialogue.replies import Note
from perudo.engine.moves import Bid, Dudo
from perudo.tables import commands as c
from perudo.tables.events import Absence
from tests.sms.texting import Texting
from tests.tables.sitting import ANA, BEN, CARLA


def test_a_bid_made_for_someone_stays_the_computers_in_every_recap():
    table = Texting(3).deal()
    absent, second, third = table.order
    table.do(c.StepAway(absent, Absence.ASKED))
    table.cover()
    name = table.name(absent)
    for text in (
        table.text(second),
        table.text(second, Note.STATUS),
        table.text(third, table.refusal(c.MakeMove(third, Bid(9, 6)))),
        table.text(second, Note.BACK),
    ):
        assert re.search(rf"The computer bids \w+ \ds? for {name}\b", text)
    table.do(c.MakeMove(second, Dudo()))
    reveal = table.text(second)
    assert f"The computer bid that for {name}." in reveal
    assert f"{name}'s" not in reveal


def test_a_reminder_is_not_run_together_with_news_of_someone_else():
    table = Texting(3).deal()
    table.prompt()
    table.do(c.StepAway(table.onlooker, Absence.ASKED))
    table.do(c.Tick(), after=200)
    assert table.text(table.mover).startswith(f"Still there? {table.name(table.onlooker)} is away.")


def test_two_who_leave_at_once_are_both_named():
    table = Texting(4).deal()
    table.do(c.Stand(BEN))
    table.do(c.Stand(CARLA))
    assert table.text(ANA).startswith("Ben and Carla left, so new dice.")


def test_someone_who_was_removed_is_not_said_to_have_left():
    table = Texting(3).deal()
    table.do(c.StepAway(BEN, Absence.ASKED))
    table.do(c.Remove(ANA, "Ben"))
    assert "Ben was removed. New dice." in table.text(CARLA)


@pytest.mark.parametrize(("names", "news"), [(["Max", "Al"], ["Ana is now Al."]), (["Max", "Ana"], [])])
def test_several_renames_are_told_as_one_from_the_name_that_was_known(names, news):
    table = Texting(2).deal()
    for name in names:
        table.do(c.Rename(ANA, name))
    table.bid()
    assert re.findall(r"\w+ is now \w+\.", table.text(BEN)) == news


def test_a_refusal_that_the_table_has_outrun_is_not_explained():
    table = Texting(2).deal()
    first, _ = table.order
    refusal = table.refusal(c.MakeMove(first, Dudo()))
    table.bid()
    assert table.text(first, refusal).startswith("That did not work when it came")


def test_everyone_is_told_of_a_quiet_table_and_a_changed_timer_at_the_deal():
    table = Texting(2).set(quiet=True, timer=30)
    table.text(BEN)
    table.do(c.StartGame(ANA, "secret"))
    assert "Quiet on, 30 seconds a turn" in table.text(BEN)
