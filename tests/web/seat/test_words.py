"""What a seat's page and the board say, where a text would have said it."""

import re

import pytest

from perudo.engine.moves import Bid, Dudo
from perudo.tables.deadlines import DAY
from tests.support.visitor import Visitor, deal_guests, seat_guests
from tests.web.reading import words
from tests.web.seat.evenings import found_club


def test_the_computers_moves_are_credited_to_it_on_every_page(world):
    absent, other = deal_guests(world, "Ana", "Ben")
    absent.open()
    absent.press("away")

    def board():
        return words(world.client.get(f"/t/{world.table.token}").text)

    assert re.search(r"The computer bids \w+ \ds? for you", absent.open())
    assert re.search(rf"The computer bids \w+ \ds? for {absent.name}", other.open())
    assert f"The computer bids for {absent.name}" in board()
    assert all(f"Computer for {absent.name}" in page for page in (board(), other.open()))
    assert all(f"that the computer bid for {absent.name}" in page for page in (other.play(Dudo()), board()))


def test_the_timer_is_paused_and_started_again_from_the_page(world):
    mover, other = deal_guests(world, "Ana", "Ben")
    other.open()
    assert "Timer paused" in other.press("pause")
    world.wait(600, step=60)
    assert "Your turn" in mover.open()
    assert "Timer paused" not in mover.press("resume")
    world.wait(600, step=60)
    assert "The computer bids" in other.open()


@pytest.mark.parametrize("guest", [True, False])
def test_the_page_gives_the_budget_that_a_text_does_once_a_phone_sits_there(make_world, guest):
    world = make_world(guests=True, monthly_budget=20)
    texter, mover = world.seat(2)
    page = Visitor(world, "Gus")
    page.enter(code=world.code) if guest else page.follow(mover.ask("WEB"))
    assert re.search(r"This table has about \d+ games? left", texter.ask("BUDGET"))[0] in (said := page.press("budget"))
    assert not (guest and "Your phone" in said)
    assert deal_guests(world, "Cy", "Di")[0].page.form("budget") is None


def test_someone_whom_computers_put_out_can_see_how_after_they_have_finished(world):
    (ana,) = seat_guests(world, "Ana")
    ana.press("set", set_dice=2)
    for _ in range(5):
        ana.press("bot")
    ana.press("go")
    while world.table.mover:
        ana.play(Dudo() if world.table.game.bids else Bid(6, 6))
    assert re.search(r"wins!.*Your last round.*You are out\.", ana.open())


def test_a_right_to_left_name_is_marked_off_from_what_follows_it_and_can_still_be_picked(world):
    host, *_ = seat_guests(world, "Ana", "محمد علي", "שרה")
    assert "محمد علي\u200e sat down. שרה\u200e sat down." in host.open()
    host.press("kick", player=re.search("<option>(שרה.*?)</option>", host.response.text)[1])
    assert [seat.name for seat in world.table.people] == ["Ana", "محمد علي"]


def test_a_clubs_next_evening_does_not_open_on_the_last_ones_news(world):
    ana, _ = found_club(world, "Ana", "Ben")
    assert "Last round" in ana.open()
    world.wait(7 * DAY)
    assert not re.search(r"Last round|Ben left", ana.enter(code=world.code))
