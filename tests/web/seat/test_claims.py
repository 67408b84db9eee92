"""A guest who has lost their cookie is asked "Is it you?" at every way in, and gets everything back."""

import pytest

from perudo.clubs.tournament import LAST_LOOK
from perudo.engine.moves import Bid
from perudo.service.operator import housekeeping
from perudo.store import tables
from perudo.tables.deadlines import DAY
from tests.support import tournaments
from tests.support.visitor import Visitor, deal_guests, link_in, seat_guests
from tests.support.world import NAMES, hasty
from tests.web.seat.evenings import (
    can_agree,
    claim,
    come_back,
    found_club,
    invitation,
    play_game,
    record,
    seated,
    standings,
    tap,
)


def open_tournament(world):
    guests = seat_guests(world, *NAMES[:6])
    tap(guests[0], "tournament")
    guests[0].press("set", set_dice=1)
    return {guest.name: guest for guest in guests}


def tablemates(world, name):
    (heat,) = (heat for heat in tournaments.heats(world) if heat.named(name))
    return [seat.name for seat in heat.people if seat.name != name]


@pytest.mark.both_databases
def test_a_seat_is_given_back_with_new_dice_when_another_agrees(world):
    first, second = deal_guests(world, "Ana", "Ben")
    first.play(Bid(2, 3))
    before, had = world.table.game, record(first)

    claimant = claim(world, first.name)
    assert f"on their own page at the table: {second.name}." in claimant.page.text
    assert not any("Your dice" in each for each in claimant.received)
    assert f"{first.name} is back on another browser" in tap(second, "allow")

    after = world.table.game
    assert (after.round, after.deal, after.bids, after.counts) == (1, before.deal + 1, (), before.counts)
    assert "Your dice" in claimant.poll()["html"]
    assert record(claimant) == had
    assert "gave your seat to another browser" in first.open()
    assert "Your dice" not in first.page.text


@pytest.mark.parametrize("when", ["in the lobby", "between games", "after a knockout"])
def test_a_lost_cookie_makes_no_second_person(world, when):
    guests = {guest.name: guest for guest in seat_guests(world, "Ana", "Ben", "Carla")}
    tap(guests["Ana"], "set", set_dice=1)
    lost = "Ana"
    if when == "between games":
        play_game(world, guests.values())
    elif when == "after a knockout":
        guests["Ana"].press("go")
        while not (table := world.table).fallen:
            guests[table.mover.name].play(hasty(table.game.view(table.mover.id)))
        lost = table.seat(table.fallen[0]).name
    before = world.table

    back = come_back(world, lost, guests["Ben" if lost == "Ana" else "Ana"])
    assert f"{lost} you" in back.page.text
    assert (seated(world), world.table.host, world.table.game) == (["Ana", "Ben", "Carla"], before.host, before.game)
    assert [seat.wins for seat in world.table.seats] == [seat.wins for seat in before.seats]


def test_the_open_table_asks_too(world):
    ana, ben, again = (Visitor(world, name) for name in ("Ana", "Ben", "ben"))
    ana.enter()
    ben.enter()
    assert "Is it you?" in again.enter()
    again.press("claim")
    tap(ana, "allow")
    assert "Ben you" in again.open()


def test_someone_else_of_the_same_name_joins_under_another_and_is_not_asked_again(world):
    ana, ben = found_club(world, "Ana", "Ben")
    tap(ana, "leave")
    other = Visitor(world, "Ana")
    assert "Is it you?" in other.enter(code=world.code)
    assert "You are AnaB here" in other.press("join")
    assert "Is it you?" not in other.enter(code=world.code)
    assert "has that name" in tap(ben, "name", name="Ana")
    assert "Ana you" in ana.enter(code=world.code)


@pytest.mark.both_databases
@pytest.mark.parametrize("meanwhile", ["stayed", "left", "went elsewhere"])
def test_a_member_is_back_next_week_with_their_points(world, meanwhile):
    olek, ben = found_club(world, "Olek", "Ben")
    if meanwhile == "left":
        tap(olek, "leave")
    elif meanwhile == "went elsewhere":
        olek.enter("new")
    world.wait(7 * DAY)
    ben.enter(code=world.code)

    play_game(world, [come_back(world, "Olek", ben), ben])
    assert standings(world) == [("Olek", 2), ("Ben", 2)]


def test_a_clubs_link_lists_its_members_to_pick_from_and_its_code_alone_does_not(world):
    _, ben = found_club(world, "Ana", "Ben")
    ana = Visitor(world)
    assert "Ana" not in ana.open(f"/play?code={world.code}")
    assert "Owls" in ana.open(invitation(ben))
    assert ana.page.form("Ana").buttons == [("name", "Ana"), ("name", "Ben")]
    ana.press("Ben")  # by mistake
    ana.open(invitation(ben))
    assert "must agree that you are Ana" in ana.press("Ana")
    tap(ben, "allow")
    assert "Ana you" in ana.open()


def test_someone_who_left_a_tournament_is_the_same_entrant_when_they_come_back(world):
    guests = open_tournament(world)
    tap(guests["Ana"], "go")
    witness = guests[tablemates(world, "Ben")[0]]
    tap(guests["Ben"], "leave")

    come_back(world, "Ben", witness)
    assert [(each.name, each.left) for each in world.table.tournament.entrants.values()].count(("Ben", False)) == 1
    assert len(world.table.tournament.entrants) == 6


@pytest.mark.parametrize("then", ["leave", "erase"])
def test_a_claim_that_is_agreed_after_the_draw_leads_to_the_heat(world, then):
    guests = open_tournament(world)
    ben = claim(world, "Ben")
    tap(guests["Ana"], "go")
    mates = tablemates(world, "Ben")
    assert [name for name, guest in guests.items() if name != "Ben" and can_agree(guest)] == sorted(mates)

    tap(guests[mates[0]], "allow")
    assert "Your dice" in ben.open()
    ben.press(then)
    world.wait(LAST_LOOK)
    assert (ben.status, "Ben" in seated(world)) == (200, False)


def test_a_claim_in_a_tournament_wakes_the_pages_of_its_heats(world):
    guests = open_tournament(world)
    tap(guests["Ana"], "go")
    heats = [heat.table for heat in world.table.tournament.heats]
    before = world.service.database.read(lambda db: tables.revisions(db, heats))
    claim(world, "Ben")
    after = world.service.database.read(lambda db: tables.revisions(db, heats))
    assert all(after[heat] > before[heat] for heat in heats)


@pytest.mark.parametrize("end", ["the old page asks", "refused", "the claimant goes elsewhere", "the guest leaves"])
def test_a_claim_that_has_ended_cannot_be_agreed(world, end):
    first, second, third = deal_guests(world, "Ana", "Ben", "Carla")
    claimant = claim(world, first.name)
    second.open()
    form = second.page.form("allow")
    if end == "the old page asks":
        first.poll()
    elif end == "refused":
        tap(third, "refuse")
    elif end == "the guest leaves":
        first.press("leave")
    else:
        claimant.enter("new")

    assert "Nobody is waiting" in second.press("allow", form)
    assert "gave your seat" not in first.open()
    assert "Your dice" not in claimant.open()
    assert ("You did not get that seat" in claimant.page.text) == (end != "the claimant goes elsewhere")


def test_last_weeks_claim_does_not_stand_in_the_way(world):
    _, ben = found_club(world, "Ana", "Ben")
    stranger = claim(world, "Ana")
    world.wait(7 * DAY)
    assert "You did not get that seat" in stranger.open()
    ben.enter(code=world.code)
    assert "Ana you" in come_back(world, "Ana", ben).page.text


def test_a_claim_that_nobody_could_agree_to_is_not_offered(world):
    world.code = Visitor(world, "Ana").enter("go").partition("Table ")[2][:4]
    Visitor(world, "Eve").enter(code=world.code)
    again = Visitor(world, "Ana")
    assert "nobody there could vouch for you" in again.enter(code=world.code)
    assert again.page.form("claim") is None
    assert "AnaB" in again.press("join")


def test_someone_who_only_calls_is_no_witness_since_a_keypad_cannot_agree(world):
    (ana,) = seat_guests(world, "Ana")
    world["Ben"].dial().press(f"{world.code}#")
    ana.open()
    ana.press("go")
    assert len(world.table.game.hands) == 2
    again = Visitor(world, "Ana")
    assert "nobody there could vouch for you" in again.enter(code=world.code)

    world["Ben"].send("STATUS")
    again.enter(code=world.code)
    assert "Someone who plays by text can send ALLOW" in again.press("claim")


def test_a_texter_in_another_browser_is_told_to_text_web(world):
    world.seat(1)
    browser = Visitor(world, "Ana")
    browser.open("/seat")
    assert "text WEB" in browser.press("join", name="Ana", code=world.code)
    assert browser.page.form("claim") is None
    assert "text WEB" in Visitor(world, "Ana").enter("claim", world.code)
    assert seated(world) == ["Ana"]


def test_a_texter_can_agree_and_is_not_texted_to(world):
    (ana,) = world.seat(1)
    Visitor(world, "Ben").enter(code=world.code)
    ana.send("GO")
    assert "Nobody at that table has that name" in Visitor(world, "Zed").enter("claim", world.code)

    ana.read()
    claimant = claim(world, "Ben")
    assert "ALLOW" in claimant.page.text
    assert ana.read() == []
    assert "Ben is back on another browser" in ana.ask("ALLOW")
    assert "Your dice" in claimant.open()


def test_a_guest_who_looks_in_now_and_then_is_never_signed_out(world):
    ana, ben = found_club(world, "Ana", "Ben")
    for _ in range(3):
        world.wait(200 * DAY)
        housekeeping.prune(world.service)
        for guest in (ana, ben):
            assert "Owls" in guest.open()
        if not world.table.people:
            ana.press("join"), ben.press("join")
        play_game(world, [ana, ben])
    assert standings(world) == [("Ana", 4), ("Ben", 4)]


def test_a_phones_browser_stays_signed_in_while_it_is_used(world):
    (ana,), browser = world.seat(1), Visitor(world)
    browser.follow(ana.ask("WEB"))
    for _ in range(2):
        world.wait(20 * DAY)
        assert "Sign out" in browser.open()
    world.wait(30 * DAY)
    assert "Sign out" not in browser.open()


@pytest.mark.parametrize("how", ["sign_out", "link", "claim"])
def test_a_member_who_stops_being_their_guest_is_warned_and_keeps_their_points(world, how):
    ana, ben, carla = found_club(world, "Ana", "Ben", "Carla")
    if how == "sign_out":
        warning, button = ana.open(), "sign_out"
    elif how == "link":
        tap(carla, "link")
        warning, button = ana.open(link_in(carla.response.text)), "claim"
    else:
        ana.open("/play")
        warning, button = ana.press("join", name="Carla", code=world.code), "claim"
    assert "you give up your seat and any game in play. A club or tournament keeps your points" in warning
    ana.press(button)
    if how == "claim":
        tap(ben, "allow")

    assert "Ana" not in seated(world)
    come_back(world, "Ana", ben)
    assert standings(world) == [("Ana", 1), ("Ben", 1), ("Carla", 1)]


def test_a_guest_whom_nobody_could_claim_is_erased_on_signing_out(world):
    _, ben = seat_guests(world, "Ana", "Ben")
    tap(ben, "sign_out")
    assert "Ben" not in world.dump()


@pytest.mark.parametrize(("then", "now"), [("Ana López", "ana"), ("Ana", "Ana López"), ("محمد علي", "محمد")])
def test_a_name_with_a_word_more_or_less_is_asked_too_and_gets_the_old_one_back(world, then, now):
    ben, _ = seat_guests(world, "Ben", then)
    assert f"{then} you" in come_back(world, now, ben).page.text.replace("\N{LEFT-TO-RIGHT MARK}", "")
    assert seated(world) == ["Ben", then]


def test_another_surname_is_another_person_and_a_whole_name_comes_before_a_part(world):
    seat_guests(world, "Ben", "Ana López", "Ana Ruiz")
    ana = Visitor(world, "Ana")
    ana.enter(code=world.code)
    ana.press("join")
    assert seated(world) == ["Ben", "Ana López", "Ana Ruiz", "Ana"]
    assert "that you are Ana." in claim(world, "Ana").page.text


def test_a_member_whose_only_witness_plays_by_text_and_has_no_seat_is_told_of_allow(world):
    (ana,), gus = world.seat(1, "SET DICE 1"), Visitor(world, "Gus")
    gus.enter(code=world.code)
    for command in ("CLUB Owls", "GO", "AWAY"):
        ana.send(command)
    while (table := world.table).mover:
        gus.play(hasty(table.game.view(table.mover.id)))
    world.wait(7 * DAY)
    assert seated(world) == []
    claimant = claim(world, "Gus")
    assert "can send ALLOW" in claimant.page.text
    assert "AGAIN seats you at Owls" in ana.ask("ALLOW")
    for command in ("AGAIN", "ALLOW"):
        ana.send(command)
    assert "Gus you" in claimant.open()
