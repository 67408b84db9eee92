"""Clubs and tournaments by keypad, on a landline."""

import re

import pytest

from perudo.bots.binomial import binomial
from perudo.clubs.tournament import Stage
from perudo.language.speech.phone import digit_words
from perudo.voice.keypad import keys_for
from perudo.voice.screens import Screen
from tests.support import tournaments
from tests.voice.screens import call_at, heard_after, press, screen

SHORT_NIGHT = ("SET ROUNDS 1", "SET DICE 1")
TO_THE_LEAGUE = ("5#", "0", "8")


def enter_by_landline(world, *first):
    """The sixth entrant, who is not the host."""
    host, *_ = tournaments.enter(world, 5, *SHORT_NIGHT)
    call = world.person("Zoe", landline=True).dial()
    heard = heard_after(call, *first, "2", f"{world.code}#")
    world.settle()  # the host is told the cost
    return host, call, heard


def until(done):
    for _ in range(200):
        if done():
            return
        yield
    pytest.fail("play has stalled")


def on_turn(world, name):
    table = world[name].table
    return table.mover and table.mover.player == world[name].stored.id


def others_play(world, name):
    """One move at each table that is not waiting for this caller."""
    me = world[name].stored.id
    for table in tournaments.heats(world):
        if table.mover.player != me:
            tournaments.move(world, table)


def poll(world, call, seconds=0):
    world.wait(seconds)
    call.wait()
    return call.listen()


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ((), ("6 players are in", r"Heat 1 of 1, with \w+ and \w+", r"place \d of 3", "final", "wins? the tournament")),
        (("6",), ("Hay 6 personas", r"Serie 1 de 1, con \w+ y \w+", r"puesto \d de 3", "final", "[Gg]anas? el torneo")),
    ],
)
def test_a_caller_is_taken_through_a_whole_tournament_and_keys_nothing_but_moves(world, language, phrases):
    host, call, heard = enter_by_landline(world, *language)
    for _ in range(6):  # longer than we wait for someone who has no table
        poll(world, call, 25)
    host.send("GO")
    for _ in until(lambda: world.table.tournament.stage is Stage.OVER):
        heard += poll(world, call, 4)
        if on_turn(world, "Zoe"):
            world.now += 4
            table = world["Zoe"].table
            heard += heard_after(call, keys_for(binomial(table.game.view(table.mover.id))) + "#")
        else:
            others_play(world, "Zoe")
    heard += poll(world, call)
    assert re.search(".*".join(phrases), heard), heard
    order = heard_after(call, "1")
    assert all(seat.name in order for seat in world.table.seats)


def test_a_caller_who_hung_up_is_rung_at_their_heat_and_for_the_champion(world):
    host, call, heard = enter_by_landline(world)
    assert "You can hang up and be rung" in heard
    heard_after(call, "5#", "4")
    call.hang_up()
    host.send("GO")
    for _ in until(lambda: on_turn(world, "Zoe")):
        others_play(world, "Zoe")
    ring = world["Zoe"].phone.answer()
    assert re.search("Heat 1 of 1, with .*You have .*Your turn", heard_after(ring, "1"))
    host.send("END ROUND")
    ring.hang_up()
    host.send("END TOURNAMENT")
    world.wait(20)
    assert re.search("wins? the tournament", heard_after(world["Zoe"].phone.answer(), "1"))


def test_calling_back_says_which_heat_it_is_and_gives_the_tournaments_code_to_friends(world):
    host, call, _ = enter_by_landline(world)
    host.send("GO")
    poll(world, call), poll(world, call), call.hang_up()
    call = world["Zoe"].dial()
    assert "Heat 1 of 1, with" in call.listen()
    assert digit_words(world.code) in heard_after(call, "5#", "0", "1")
    assert heard_after(call, *TO_THE_LEAGUE) == "For the standings, press 1. To go back, star."
    assert "not one of the choices" in heard_after(call, "8")


def test_a_host_opens_a_tournament_and_hears_its_cost_and_length_before_it_starts(world):
    call = world.person("Ana", landline=True).dial()
    assert re.search(r"is yours.*3 rounds .* about \d+ minutes.*about \$\d", heard_after(call, "8", "2", "1"))
    assert "takes 6 players or more" in heard_after(call, "1")
    assert re.match("A tournament has 1 to 6 rounds.*How many rounds", heard_after(call, "8", "5", "9"))
    assert heard_after(call, "2").count("2 rounds of heats") == 1
    press(world, call, "+")
    assert re.search(r"2 rounds .*about \$\d+. To start it now, press 1", heard_after(call, "1"))
    assert not tournaments.heats(world)
    assert "Heat 1 of 2, with" in heard_after(call, "1")


def test_a_host_removes_a_no_show_ends_a_round_pauses_and_ends_the_tournament(world):
    call = call_at(world, Screen.ENDING_ROUND)
    world["Femi"].send("AWAY")
    assert re.search(r"star. For Femi, 6. For Ben, 2", heard_after(call, "2", *TO_THE_LEAGUE, "6"))
    assert "To take Femi out" in heard_after(call, "6#")
    assert "out of the tournament" in heard_after(call, "1")
    assert world["Femi"].table is None
    assert re.search("Time is up.*Next is heat 2 of 3", heard_after(call, *TO_THE_LEAGUE, "7", "1"))
    assert "The tournament is paused" in heard_after(call, "5", "0", "4")
    assert "The pause is over" in heard_after(call, "5", "0", "4")
    heard_after(call, "8", "8", "2")
    assert world.table.tournament.stage is Stage.HEATS
    assert re.search("wins? the tournament", heard_after(call, "8", "8", "1"))


def test_a_key_meant_for_one_round_does_not_end_the_next(world):
    host, *_ = tournaments.enter(world, 6, "GO")
    call = host.dial()
    assert "To end this round at every table" in heard_after(call, *TO_THE_LEAGUE, "7")
    host.send("END ROUND")
    world.wait(70, step=10)
    assert "The table has moved on" in heard_after(call, "1")
    assert [table.fixture.round for table in tournaments.heats(world)] == [2, 2]
    assert screen(world, call) in (Screen.TURN, Screen.WAIT)


def test_a_caller_founds_a_club_hears_its_standings_and_gathers_it(world):
    call = world.person("Ana", landline=True).dial()
    heard_after(call, "4", "3", "5", "1", "*", "6", "266*662#", "1")
    assert "is the club Team Anna" in heard_after(call, "8", "3", "1")
    world.code = world["Ana"].table.code
    world["Ben"].send(f"JOIN {world.code} Ben")
    heard_after(call, "1")
    for _ in until(lambda: not world.table.mover):
        table = world.table
        if on_turn(world, "Ana"):
            poll(world, call), world.wait(4)
            heard_after(call, keys_for(binomial(table.game.view(table.mover.id))) + "#")
        else:
            tournaments.move(world, table)
    poll(world, call)
    assert re.match(r"Points at Team Anna, January to March 2026: \w+ 1, \w+ 0", heard_after(call, "8", "1"))
    world["Ben"].read()
    assert "telling 1 member" in heard_after(call, "8", "4", "1")
    world.settle()
    assert "A game is on at Team Anna" in " ".join(world["Ben"].read())
    assert "once a day" in heard_after(call, "8", "4")


def test_a_member_on_a_landline_hears_of_a_gathering_and_its_code_on_their_next_call(world):
    (ana,) = world.seat(1)
    call = world.person("Zoe", landline=True).dial()
    heard_after(call, "2", f"{world.code}#")
    ana.send("CLUB Tigers")
    heard_after(call, "5", "0", "8", "2", "1")  # to another table
    call.hang_up()
    ana.send("GATHER")
    call = world["Zoe"].dial()
    told = f"A game is on at Tigers! Its code is {digit_words(world.code)}."
    assert told in call.listen()
    assert told in heard_after(call, "#")
