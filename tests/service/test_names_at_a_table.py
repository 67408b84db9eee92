"""A name is kept as typed for pages and speech, and shortened only in texts."""

import re

from tests.support.visitor import Visitor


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
