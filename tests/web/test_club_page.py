"""A club of guests, and its page."""

import re

import pytest

from perudo.engine.moves import Bid, Dudo
from perudo.service.channels import board
from perudo.tables.deadlines import DAY
from perudo.web import club
from tests.support.visitor import Visitor, seat_guests


@pytest.fixture
def world(make_world):
    return make_world(phones=False)


@pytest.fixture
def guests(world):
    ana, *_ = guests = seat_guests(world, "Ana", "Ben", "Carla")
    ana.open()
    ana.press("set", set_dice=1, set_palifico=0)
    assert "This table is a club." in ana.press("club", club="Friday Dice")
    return {guest.name: guest for guest in guests}


def play(world, guests):
    """Each opener bids wildly, and is doubted. Gives the names from the winner down."""
    for guest in guests.values():
        guest.open()
        if guest.page.form("again"):
            guest.press("again")
    if not world.table.mover:
        guests["Ana"].open()
        guests["Ana"].press("go")
    while (table := world.table).mover:
        guests[table.mover.name].play(Dudo() if table.game.bids else Bid(sum(table.game.counts.values()), 6))
    return [table.seat(seat).name for seat in (table.game.winner, *reversed(table.fallen))]


def club_page(world):
    visitor = Visitor(world)
    visitor.open(f"/t/{world.table.token}/club")
    return visitor


def test_the_page_has_the_season_its_rivalries_and_each_replay_and_keeps_a_champion(world, guests):
    assert "No game has counted yet this season." in club_page(world).page.text
    first, second, third = play(world, guests)
    visitor = club_page(world)
    table = f"1 {first} 2 1 of 1 2 {second} 1 0 of 1 3 {third} 0 0 of 1"
    assert f"January to March 2026 WhoPointsWon {table}".replace(" ", "") in visitor.page.text.replace(" ", "")
    assert f"{second} 0–1 1–0 {third} 0–1 0–1" in visitor.page.text
    assert f"Game 1 {first} won" in visitor.page.text
    assert f"{first} won at table" in visitor.open(next(link for link in visitor.page.links if "game=1" in link))

    world.wait(300 * DAY, step=20 * DAY)
    later = club_page(world).page.text
    assert "October to December 2026 No game has counted yet this season." in later
    assert f"Past champions {first} January to March 2026" in later
    visitor = club_page(world)
    assert table in visitor.open(next(link for link in visitor.page.links if "quarter=1" in link))
    assert f"Game 1 {first} won" in later
    assert "Your clubs Friday Dice" in guests[third].open()


def test_someone_who_is_forgotten_leaves_their_results_and_not_their_name(world, guests):
    first, second, _ = play(world, guests)
    guests[first].open()
    guests[first].press("erase")
    page = club_page(world)
    assert first not in page.response.text
    assert f"1 Someone 2 1 of 1 2 {second} 1 0 of 1" in page.page.text
    assert "Game 1 Someone won" in page.page.text


def test_a_member_who_left_the_table_is_offered_the_club_and_hears_it_gathered(world, guests):
    ana, ben, carla = guests.values()
    play(world, guests)
    ben.open()
    assert "Your clubs Friday Dice" in ben.press("leave")
    assert f"Table {world.code}" in ben.press("join")
    ana.open()
    ana.press("gather")
    assert f"A game is on at Friday Dice, table {world.code}." in carla.open()
    assert not ana.page.form("gather")


def test_a_name_that_is_not_a_clubs_is_refused_and_a_plain_table_has_no_club_page(world):
    (ana,) = seat_guests(world, "Ana")
    assert "up to 20 letters and spaces" in ana.press("club", club="The <b>Friday</b> Contest Dice Society")
    assert club_page(world).status == 404


def test_long_lists_come_a_page_at_a_time_and_a_replay_links_to_the_games_near_it(world, guests, monkeypatch):
    monkeypatch.setattr(club, "PLACES", 2)
    monkeypatch.setattr(club, "GAMES", 3)
    monkeypatch.setattr(board, "NEARBY", 1)
    for _ in range(4):
        play(world, guests)
    visitor = club_page(world)

    def games(path):
        visitor.open(path)
        return [int(found[1]) for link in visitor.page.links if (found := re.search(r"replay\?game=(\d+)$", link))]

    here, lower, earlier = visitor.response.request.path, *(link for link in visitor.page.links if "/club?" in link)
    assert (games(here), games(earlier), games(f"{here}?before={10**30}")) == ([4, 3, 2], [1], [4, 3, 2])
    assert games(f"/t/{world.table.token}/replay?game=2") == [1, 2, 3]
    assert [visitor.open(path).count(" of 4") for path in (here, lower)] == [2, 1]
    visitor.open(f"{here}?year=1999&quarter=9")
    assert visitor.status == 404
