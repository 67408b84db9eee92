"""A removal holds for the evening, an invitation dies with its table, and only those who played change a club."""

from dataclasses import replace

import pytest

from perudo.service.transaction import transact
from perudo.tables.deadlines import DAY, HOUR, KEPT_OUT_FOR
from tests.support import tournaments
from tests.support.visitor import Visitor, seat_guests
from tests.web.seat.evenings import come_back, found_club, invitation, seated, tap


@pytest.mark.parametrize("then", [None, "sign_out", "erase"])
def test_a_removed_browser_stays_out_for_the_evening(world, then):
    ana, _, eve = seat_guests(world, "Ana", "Ben", "Eve")
    tap(ana, "kick", player="Eve")
    if then:
        tap(eve, then)
    world.wait(KEPT_OUT_FOR - HOUR)
    for eve.name, action in (("Eve", "join"), ("Evie", "join"), ("Ben", "join"), ("Ben", "claim")):
        assert "cannot go back this evening" in eve.enter(action, world.code)

    world.wait(HOUR)
    eve.name = "Eve"
    eve.enter(code=world.code)
    assert seated(world) == ["Ana", "Ben", "Eve"]


def test_a_removed_phone_stays_out_even_after_erasing_itself(world):
    ana, ben = world.seat(2)
    ana.send("KICK Ben")
    ben.send("FORGET")
    ben.send("ERASE")
    assert "cannot go back this evening" in ben.ask(f"JOIN {world.code} Bo")
    assert seated(world) == ["Ana"]


def test_someone_removed_from_a_heat_stays_out_of_the_tournament(world):
    tournaments.enter(world, 6)
    world["Ana"].send("GO")
    world["Ben"].send("AWAY")
    world["Ana"].send("KICK Ben")
    assert "cannot go back this evening" in world["Ben"].ask(f"JOIN {world.code}")


@pytest.mark.both_databases
def test_join_finds_another_table_for_someone_removed_from_the_open_one(world):
    ana, ben, carla = (world[name] for name in ("Ana", "Ben", "Carla"))
    ana.send("JOIN Ana")
    ben.send("JOIN Ben")
    ana.send("KICK Ben")
    ben.send("JOIN")
    carla.send("JOIN Carla")
    assert [[seat.name for seat in each.table.seats] for each in (ana, ben)] == [["Ana"], ["Ben", "Carla"]]


def test_a_member_whose_empty_seat_was_removed_can_come_back_with_a_friends_word(world):
    ana, _ = found_club(world, "Ana", "Ben")
    tap(ana, "kick", player="Ben")
    assert "Ben you" in come_back(world, "Ben", ana).page.text


def test_an_invitation_does_not_open_the_next_table_with_its_code(world):
    (ana,) = seat_guests(world, "Ana")
    link, code, ben = invitation(ana), world.code, Visitor(world, "Ben")
    ben.open(link)
    form = ben.page.form("join")
    tap(ana, "leave")
    seat_guests(world, "Carla")

    def give_it_the_old_code(tx):
        stored = tx.table_by_code(world.code)
        stored.table = replace(stored.table, code=code)

    transact(world.service, give_it_the_old_code)
    world.code = code
    assert "invitation is for a table that has closed" in ben.press("join", form, name="Ben")
    assert "invitation is for a table that has closed" in ben.open(link)
    assert (ben.page.form("join").fields["code"], seated(world)) == ("", ["Carla"])


def test_someone_with_an_idle_clubs_code_can_neither_rename_it_nor_remove_a_member(world):
    ana, _ = found_club(world, "Ana", "Ben")
    world.wait(7 * DAY)
    eve = world["Eve"]
    for text in (f"JOIN {world.code} Eve", "GO", "LEAVE", f"JOIN {world.code} Eve"):  # a game with the computer
        eve.send(text)
    ana.enter(code=world.code)
    assert world.table.seat(world.table.host).name == "Eve"
    for text in ("CLUB Mine", "KICK Ana"):
        assert "Only a member who has played" in eve.ask(text)

    eve.send("LEAVE")
    tap(ana, "club", club="Night Owls")
    assert world.table.club.name == "Night Owls"
