"""A tournament of guests, run from the television and the seats' pages."""

import re

import pytest

from perudo.clubs.tournament import BREAK, LAST_LOOK, Stage
from perudo.engine.moves import Bid, Dudo
from perudo.service.operator import housekeeping
from perudo.tables import pacing
from perudo.tables.deadlines import DAY
from tests.support import tournaments
from tests.support.visitor import Page, Visitor, seat_guests
from tests.support.world import DEFAULT_GUARDS, hasty
from tests.web.reading import live


@pytest.fixture
def world(make_world):
    return make_world(phones=False, **DEFAULT_GUARDS)


def enter(world, count, **rules):
    guests = {name: Visitor(world, name) for name in tournaments.CROWD[:count]}
    host, *others = guests.values()
    world.code = re.search(r"Tournament (\d+)", host.enter("tournament"))[1]
    for guest in others:
        guest.enter(code=world.code)
    host.open()
    host.press("set", set_dice=1, **rules)
    return guests


def finish(world, guests, code):
    while table := next((each.table for each in world.tables() if each.table.code == code and each.table.mover), None):
        guests[table.mover.name].play(hasty(table.game.view(table.mover.id)))


def television(world):
    scene = world.client.get(f"/t/{world.table.token}/live").json["now"]
    return Page(f"{scene['felt']} {scene['sidebar']}").text


def test_a_tournament_needs_only_taps_and_the_television_follows_it_to_the_champion(world):
    guests = enter(world, 7, set_rounds=1)
    assert "7 players are in. Ana will start it." in television(world)
    assert "1 round of heats and a final take about" in guests["Ana"].open()
    assert not Page(guests["Ben"].request("GET", "/seat").text).form("go")
    guests["Ana"].press("go")

    first, second = tournaments.heats(world)
    for number, heat in enumerate((first, second), start=1):
        assert f"Table {number} {' '.join(seat.name for seat in heat.seats)}" in television(world)
        assert f"Heat 1, table {number} · Round 1" in guests[heat.seats[0].name].open()
    finish(world, guests, first.code)
    assert not any("Review your game" in guests[seat.name].open() for seat in first.seats)
    world.wait(LAST_LOOK)
    leader = world.table.tournament.ranks[0].name
    assert f"Table 1 finished {leader} +24" in television(world)
    assert "for 24 points. You are number 1 of 7, on 24 points. 1 table is still playing." in guests[leader].open()

    finish(world, guests, second.code)
    world.wait(LAST_LOOK)
    assert "After heat 1 of 1" in television(world)
    assert world.client.get(f"/t/{world.table.token}/live").json["seconds_left"] == BREAK
    world.wait(BREAK)
    (final,) = tournaments.heats(world)
    assert f"The final · Round 1 {final.mover.name} to move" in television(world)

    finish(world, guests, final.code)
    assert not world.client.get(f"/t/{world.table.token}/live").json["closed"]
    world.wait(LAST_LOOK)
    champion = world.table.tournament.ranks[0].name
    assert f"{champion} wins the tournament!" in television(world)
    for name, guest in guests.items():
        assert ("You win the tournament!" if name == champion else f"{champion} wins the tournament!") in guest.open()
    assert f"{champion} won at table" in guest.open(f"/t/{final.token}/replay")
    guest.open()
    guest.press("leave")
    assert "Round 1" in guest.press("go")


def test_the_host_runs_the_tournament_from_their_heat_and_nobody_else_can(world):
    guests = enter(world, 8)
    ana, ben = guests["Ana"], guests["Ben"]
    ana.press("go")
    ben.open()
    assert not any(ben.page.form(action) for action in ("end_round", "end_tournament", "pause", "kick"))

    elsewhere = next(heat for heat in tournaments.heats(world) if "Ana" not in [seat.name for seat in heat.seats])
    no_show = guests[next(seat.name for seat in elsewhere.seats if seat.name != "Ben")]
    assert "They are out of the tournament." in ana.press("kick", player=no_show.name)
    assert "The host took you off" in no_show.open()

    ana.press("pause")
    assert "The tournament is paused." in television(world)
    ana.press("resume")
    stale = ana.page.form("end_round")
    assert "Time is up, so places go by dice left." in ana.press("end_round")
    world.wait(BREAK + 60)
    assert "that tap played nothing" in ana.press("end_round", stale)

    ana.press("leave")
    heir = guests[world.table.seat(world.table.host).name]
    heir.open()
    assert re.search("wins? the tournament!", heir.press("end_tournament"))
    assert world.table.tournament.stage is Stage.OVER


def test_a_table_of_guests_that_has_played_becomes_a_tournament_and_takes_more_than_eight(world):
    guests = {guest.name: guest for guest in seat_guests(world, *tournaments.CROWD[:8])}
    ana, ninth = guests["Ana"], Visitor(world, "Zoe")
    assert "More of you? Ana can make this a tournament." in television(world)
    ana.open()
    ana.press("set", set_dice=1)
    ana.press("go")
    assert not ana.page.form("tournament")
    finish(world, guests, world.code)
    ana.open()
    ana.press("tournament")
    assert "9 players are in." in ninth.enter(code=world.code)
    ana.open()
    assert "Heat 1, table" in ana.press("go")


def test_a_television_opens_a_tournament_that_the_first_to_join_hosts(world):
    screen = world.app.test_client()
    form = Page(screen.get("/tv").text).form("tournament")
    shown = screen.post("/tv", data=form.fields | {"kind": "tournament"}, follow_redirects=True).text
    assert "The first to join hosts it." in shown
    ana = Visitor(world, "Ana")
    ana.enter(code=re.search(r"Tournament (\d+)", shown)[1])
    assert "1 player is in, and it takes 6." in ana.page.text
    assert ana.page.form("set")
    assert not ana.page.form("go")


def test_a_partys_television_shows_a_tournament_that_is_opened_from_a_phone(make_world):
    world = make_world(phones=False, party=True)
    code = re.search(r"Table (\d+)", world.app.test_client().get("/tv").text)[1]
    assert f"Tournament {code}" in Visitor(world, "Ana").enter("tournament")
    assert "2 players are in" in Visitor(world, "Ben").enter()
    assert f"Tournament {code}" in world.app.test_client().get("/tv").text


def test_an_entrant_who_loses_their_cookie_before_the_start_is_not_entered_twice(world):
    ana, again = enter(world, 2)["Ana"], Visitor(world, "Ben")
    assert "Is it you?" in again.enter(code=world.code)
    again.press("claim")
    ana.open()
    ana.press("allow")
    assert "2 players are in" in again.open()


def test_a_seat_claimed_in_the_final_is_the_claimants_to_forget_in_every_heat(world):
    guests = enter(world, 6, set_rounds=1)
    guests["Ana"].press("go")
    heats = tournaments.heats(world)
    for heat in heats:
        finish(world, guests, heat.code)
    world.wait(LAST_LOOK + BREAK, step=LAST_LOOK / 4)
    name, witness, *_ = (seat.name for seat in tournaments.heats(world)[0].seats)
    claimant = Visitor(world, name)
    claimant.enter("claim", world.code)
    guests[witness].open()
    guests[witness].press("allow")

    def replays():
        return "".join(world.client.get(f"/t/{heat.token}/replay").text for heat in heats)

    claimant.open()
    claimant.press("erase")
    assert name in replays()
    world.now += 30 * DAY
    housekeeping.prune(world.service)
    assert name not in replays()


def test_guests_in_the_hall_can_take_over_from_a_host_who_is_away(world):
    guests = enter(world, 6)
    guests["Ana"].press("go")
    guests["Ana"].press("away")
    _, other = sorted(tournaments.heats(world), key=lambda heat: all(seat.name != "Ana" for seat in heat.seats))
    finish(world, guests, other.code)
    world.wait(LAST_LOOK)
    waiting = guests[other.seats[0].name]
    waiting.open()
    waiting.press("kick", player="Ana")
    assert "Ana" not in [seat.name for seat in world.table.seats]
    waiting.press("end_tournament")
    assert "choose New table there" in Visitor(world, "Zoe").enter(code=world.code)


def test_the_pages_mark_who_is_away_explain_ties_and_promise_a_latecomer_no_table(world):
    guests = enter(world, 6, set_rounds=1)
    guests["Ana"].press("go")
    guests["Ben"].open()
    guests["Ben"].press("away")
    assert "Ben away" in television(world)
    latecomer = Visitor(world, "Zed").enter(code=world.code)
    assert "You joined after the last heats were drawn." in latecomer
    assert "takes you to each table" not in latecomer
    guests["Ana"].open()
    assert "Ties go to more heats won" in guests["Ana"].press("end_round")
    assert re.search("Ben away 0.*Ties go to more heats won", television(world))


def test_the_overview_and_the_hall_hold_their_news_until_a_heats_count_reaches_its_verdict(world):
    guests = enter(world, 6)
    guests["Ana"].press("go")
    (waiting := Visitor(world, "Zoe")).enter(code=world.code)
    for move in (Bid(1, 2), Dudo()):
        guests[tournaments.heats(world)[0].mover.name].play(move)
    heat = tournaments.heats(world)[0]
    verdict = pacing.beats(heat.last_reveal)[-1].at
    assert live(world)["hold"] == waiting.request("GET", "/seat/live").json["hold"] == pytest.approx(verdict)
    assert guests[heat.seats[0].name].request("GET", "/seat/live").json["hold"] == 0
    world.wait(verdict + 1)
    assert live(world)["hold"] == 0
