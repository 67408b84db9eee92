"""A name is kept as typed for pages and speech, and shortened only in texts."""

import re

from tests.support import tournaments
from tests.support.visitor import Visitor
from tests.support.world import hasty


def test_two_marias_keep_their_names_on_a_page_and_are_told_apart_in_texts(world):
    (ana,) = world.seat(1)
    world["Ben"].send(f"JOIN {world.code} María del Carmen")
    world["Carla"].send(f"JOIN {world.code} María José")
    board = Visitor(world).open(f"/t/{world.table.token}")
    assert "María del Carmen" in board
    assert "María José" in board
    assert "with Maria and MariaJ" in ana.ask("STATUS")
    ana.send("KICK MariaJ")
    assert [seat.name for seat in world.table.seats] == ["Ana", "María del Carmen"]


def test_a_name_that_texts_cannot_spell_gets_a_given_one_there_and_its_owner_is_told(world):
    (ana,) = world.seat(1)
    told = world["Ben"].ask(f"JOIN {world.code} عمر")
    called = told.partition("they call you ")[2].partition(".")[0]
    assert f"with {called}" in ana.ask("STATUS")
    assert "they call you" in world["Ben"].ask("NAME 蓮")
    assert "蓮" in " ".join(ana.dial().heard)


def test_a_club_and_its_standings_are_texted_in_short_names(world):
    ana, ben = world.seat(2, "NAME Sofía Valenzuela", "CLUB 金曜日", "SET DICE 1")
    world.people["Sofía Valenzuela"] = ana
    ana.send("GO")
    world.play_out()
    standings = ben.ask("STANDINGS")
    assert re.search(r"Team \w+.*Sofia \d", standings)


def test_kick_takes_a_first_name_that_only_one_person_has(world):
    (ana,) = world.seat(1)
    for person, name in {"Ben": "محمد علي", "Carla": "محمد حسن", "Dev": "عمر حسن"}.items():
        world[person].send(f"JOIN {world.code} {name}")
    ana.send("KICK محمد")
    ana.send("KICK عمر")
    assert [seat.name for seat in world.table.seats] == ["Ana", "محمد علي", "محمد حسن"]


def test_a_heats_texts_call_each_entrant_what_kick_and_the_standings_do(world):
    people = tournaments.enter(world, 6)
    for person, surname in zip(people, ("Abad", "Bravo", "Cruz", "Díaz", "Egea", "Feo"), strict=True):
        person.send(f"NAME María {surname}")
    people[0].send("GO")
    called = ["Maria", "MariaB", "MariaC", "MariaD", "MariaE", "MariaF"]
    for person in people:
        rivals = [name for name, other in zip(called, people, strict=True) if other.table == person.table]
        rivals.remove(called[people.index(person)])
        assert sorted(set(re.findall(r"Maria\w*", person.read()[-1]))) == rivals


def test_whoever_gives_a_club_a_name_that_texts_cannot_spell_is_told(world):
    (ana,) = world.seat(1)
    assert ["can't spell" in ana.ask(f"CLUB {name}") for name in ("نادي الجمعة", "Los Dueños")] == [True, False]


def test_someone_who_came_and_went_again_and_again_is_said_to_have_left_once(world):
    ana, ben = world.deal(2, "SET DICE 1")
    world.play_out(hasty)
    for text in [f"JOIN {world.code} Gus", "LEAVE"] * 3:
        world["Gus"].send(text)
    ben.read()
    ana.send("AGAIN")
    assert " ".join(ben.read()).count("Gus left") == 1
