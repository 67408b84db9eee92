"""Clubs by text."""

import re

import pytest

from perudo.service import locked
from perudo.service.operator import housekeeping, moderation
from perudo.store import games
from perudo.tables.deadlines import DAY, HOUR
from tests.support.month import bill, charge
from tests.support.visitor import Page, Visitor
from tests.support.world import hasty


@pytest.fixture
def members(world):
    """Three people who have played one game at their club."""
    people = world.seat(3, "CLUB Friday Dice", "SET DICE 1", "GO")
    world.play_out(hasty)
    for person in people:
        person.read()
    return people


def play_again(world, *people):
    for person in people:
        person.send(f"JOIN {world.code}")
    world[world.table.seat(world.table.host).name].send("GO")
    world.play_out(hasty)


def points(person):
    return {name: int(won) for name, won in re.findall(r"(\w+) (\d+)[,.]", person.ask("STANDINGS").partition(":")[2])}


def replays(world):
    (club,) = (stored for stored in world.tables() if stored.table.club)
    return world.service.database.read(lambda db: [game.names for game in games.finished(db, club.id, 10)])


@pytest.mark.both_databases
def test_standings_and_replays_are_whole_after_a_season_ends_and_300_idle_days(world, members):
    ana, ben, carla = members
    before, token = points(ana), world.table.token
    replay = world.client.get(f"/t/{token}/replay").text
    for _ in range(10):
        world.wait(30 * DAY)
        housekeeping.prune(world.service)
    assert [person.read() for person in members] == [[], [], []]
    assert world.client.get(f"/t/{token}/replay").text.count("Round") == replay.count("Round") > 0
    assert "January to March 2026" in ana.ask("STANDINGS")
    assert points(ana) == before
    play_again(world, ben, carla, ana)
    assert "October to December 2026" in ana.ask("STANDINGS")
    assert (len(world.table.club.seasons), len(replays(world))) == (2, 2)


def test_it_is_kept_for_a_year_after_its_last_game_and_then_pruned(world, members):
    for person in members:
        person.send("LEAVE")
    world.wait(364 * DAY)
    assert "Friday Dice" in members[0].ask("STANDINGS")
    world.wait(2 * DAY)
    housekeeping.prune(world.service)
    assert "Friday Dice" not in world.dump()


def test_whoever_comes_first_next_week_hosts_and_waits_for_nobody(world, members):
    ana, ben, carla = members
    world.wait(7 * DAY)
    ben.send(f"JOIN {world.code}")
    carla.send("AGAIN")
    ben.send("GO")
    assert [world.table.seat(seat).name for seat in world.table.game.hands] == ["Ben", "Carla"]
    assert ana.read() == []


def test_an_unfinished_game_is_dropped_after_a_week_and_its_players_are_told(world):
    ana, ben = world.seat(2, "CLUB Friday Dice", "SET TIMER OFF", "GO")
    world.wait(6 * DAY)
    assert world.table.mover
    world.wait(2 * DAY)
    assert all("so it was dropped" in person.read()[-1] for person in (ana, ben))
    play_again(world, ana, ben)
    assert sorted(points(ana).values()) == [0, 1]


def test_a_member_with_no_seat_leaves_the_club_by_leave_but_not_by_a_copy_of_one(world, members):
    ana, ben, carla = members
    world.restart(repeat_seconds=15)
    world.wait(4 * DAY, step=DAY)
    assert not carla.table
    assert "The club won't tell you of its games" in carla.ask("LEAVE")
    for body in ("NEW", "LEAVE", "LEAVE"):
        ben.send(body)
    ben.read()
    ana.send("GATHER")
    assert (len(ben.read()), carla.read()) == (1, [])


def test_gather_tells_those_who_have_not_left_once_a_day(world, members):
    ana, ben, carla = members
    world.wait(6 * HOUR)
    ben.send("LEARN")
    world.wait(18 * HOUR)
    assert "The club won't tell you of its games" in carla.ask("LEAVE")
    ben.read()
    assert "telling 1 member" in ana.ask("GATHER")
    assert (ben.read(), carla.read()) == ([f"A game is on at Friday Dice! Text JOIN {world.code} to play."], [])
    world.wait(23 * HOUR)
    assert "once a day" in ana.ask("GATHER")
    world.wait(HOUR)
    assert "telling 1 member" in ana.ask("GATHER")


def test_gather_wakes_nobody_and_skips_opt_outs_and_long_silent_numbers(world, members):
    ana, ben, carla = members
    world.wait(4 * DAY + 11 * HOUR)
    assert "It is night" in ana.ask("GATHER")
    ben.send("STOP")
    world.wait(50 * DAY + 13 * HOUR)
    assert "nobody was told" in ana.ask("GATHER")
    assert carla.read() == []


def test_a_gathering_that_an_outage_holds_until_night_is_dropped(world, members):
    ana, ben, _ = members
    world.wait(4 * DAY + 9 * HOUR)
    ana.send("GATHER", settle=False)
    world.now += 2 * HOUR
    world.settle()
    assert ben.read() == []


def test_an_idle_guest_is_pruned_unless_they_are_in_a_club(make_world):
    world = make_world(guests=True)
    (ana,), member, passer_by = world.seat(1), Visitor(world, "Gus"), Visitor(world, "Pat")
    member.enter(code=world.code)
    passer_by.enter("new")
    ana.send("CLUB Friday Dice")

    world.wait(200 * DAY)
    housekeeping.prune(world.service)
    assert [player.profile.name for player in world.players()] == ["Ana", "Gus"]


@pytest.mark.parametrize("by_operator", [False, True])
def test_erasure_takes_a_name_from_standings_and_replays_and_leaves_the_rest(world, members, by_operator, monkeypatch):
    monkeypatch.setattr(locked, "SEATS_REMEMBERED", 3)
    ana, ben, carla = members
    carla.send("NEW")
    play_again(world, carla, ben, ana)
    before = points(ana)
    for _ in range(locked.SEATS_REMEMBERED + 1):
        carla.send("NEW", settle=False)
    if by_operator:
        moderation.erase(world.service, carla.stored.id)
    else:
        carla.send("FORGET")
        carla.send("ERASE")
    assert "Carla" not in world.dump()
    assert points(ana) == {name.replace("Carla", "Someone"): won for name, won in before.items()}
    assert [sorted(names.values()) for names in replays(world)] == [["Ana", "Ben"]] * 2
    assert "in no club" in carla.ask("STANDINGS")


def test_a_past_champion_who_is_forgotten_keeps_the_season_under_no_name(world, members):
    champion = world[world.table.seat(world.table.game.winner).name]
    world.wait(40 * DAY)
    play_again(world, *members)
    before = Page(world.client.get(f"/t/{world.table.token}/club").text).text
    champion.send("FORGET")
    champion.send("ERASE")
    after = Page(world.client.get(f"/t/{world.table.token}/club").text).text
    assert "January to March 2026" in after
    assert champion.name not in after
    assert after.startswith(before.partition("Game 2")[0].replace(champion.name, "Someone"))


def test_at_a_spending_limit_a_club_gathers_nobody_and_deals_nothing_until_it_lifts(world, members):
    ana, ben, carla = members
    before = points(ana)
    world.restart(monthly_budget=50)
    charge(world, world["Others"], 50 - bill(world).total)
    for command in ("GATHER", "GO", "GO"):
        ana.send(command)
    assert (world.table.mover, ben.read(), carla.read()) == (None, [], [])
    assert bill(world).total <= 50.05
    world.wait(31 * DAY)
    assert ben.read() == []
    assert points(ana) == before
    assert "telling 2 members" in ana.ask("GATHER")


def test_a_game_that_a_limit_holds_up_is_kept_until_it_lifts_and_then_counts(world):
    ana, _ = world.seat(2, "CLUB Friday Dice", "SET DICE 2", "GO")
    world.restart(monthly_budget=50)
    charge(world, world["Others"], 49.9 - bill(world).total)
    world.wait(30 * DAY + HOUR, step=5 * DAY)
    world.play_out(hasty)
    assert sorted(points(ana).values()) == [0, 1]


def test_a_guest_cannot_gather_phones_or_have_them_texted(make_world):
    world = make_world(guests=True)
    phones, gus = world.seat(2), Visitor(world, "Gus")
    gus.enter(code=world.code)
    phones[0].send("CLUB Friday Dice")
    world.wait(4 * DAY)
    for person in phones:
        person.read()
    gus.enter(code=world.code)
    form = gus.page.form("leave")
    form.buttons.append(("action", "gather"))
    assert "Only a member" in gus.press("gather", form)
    for _ in range(3):
        gus.press("leave")
        gus.enter(code=world.code)
    assert (world.table.club.gathered_at, [person.read() for person in phones]) == (None, [[], []])


def test_a_guest_who_claims_their_seat_from_a_new_browser_is_the_same_member(make_world):
    world = make_world(guests=True)
    (ana,), lost, gus = world.seat(1), Visitor(world, "Gus"), Visitor(world, "Gus")
    lost.enter(code=world.code)
    gus.enter("claim", world.code)
    ana.send("ALLOW")
    ana.send("CLUB Friday Dice")
    newest = Visitor(world, "Gus")
    newest.enter("claim", world.code)
    ana.send("ALLOW")
    world.wait(40 * DAY)
    housekeeping.prune(world.service)
    newest.enter(code=world.code)
    assert [(each.name, each.left) for each in world.table.club.members] == [("Ana", False), ("Gus", False)]


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_bare_join_answers_a_gathering(world, members, elsewhere):
    ana, ben, _ = members
    world.wait(DAY)
    if elsewhere:
        ben.send("NEW")
    ana.send("GATHER")
    ben.send("JOIN")
    assert [seat.name for seat in world.table.ready] == ["Ana", "Ben"]
    world.wait(4 * HOUR)
    assert "text LEAVE" in ben.ask("JOIN")


def test_gather_says_whom_it_texts_whom_it_cannot_and_who_must_look_in(make_world):
    world = make_world(guests=True)
    ana, ben = world.seat(2)
    kiwi, gus = world.person("Kiri", "+16715550100"), Visitor(world, "Gus")
    kiwi.send(f"JOIN {world.code} Kiri")
    gus.enter(code=world.code)
    ana.send("CLUB Friday Dice")
    world.wait(4 * DAY)
    assert ana.ask("GATHER").startswith(
        "I'm telling 1 member that a game is on. 1 member will hear of it only if they look in soon. "
        "1 member cannot be texted now."
    )
    assert "A game is on" in ben.read()[-1]
    assert "A game is on" in gus.open()
    assert not any("A game is on" in text for text in kiwi.read())


def test_erasing_the_person_whom_a_club_is_named_after_renames_it(world):
    ana, ben = world.seat(2, "NAME Zelda", "CLUB Team Zelda", "NAME Zed")
    for person in (ben, ana):
        assert world.table.club.name == "Team Zelda"
        person.send("FORGET")
        person.send("ERASE")
    assert world.table.club.name == f"Club {world.code}"
    assert "Zelda" not in world.dump()


def test_next_week_nobody_is_seated_and_nobody_is_told_of_it(world, members):
    ana, ben, _ = members
    before = points(ana)
    world.wait(7 * DAY)
    assert (world.table.seats, [person.read() for person in members]) == ((), [[], [], []])
    assert "left" not in ben.ask("AGAIN")
    assert ([seat.name for seat in world.table.seats], points(ana)) == (["Ben"], before)


def test_a_gathered_member_is_not_told_that_join_leads_elsewhere(world, members):
    world.wait(7 * DAY, step=DAY)
    assert members[1].ask("STATUS").endswith("JOIN finds another table.")
    members[0].send("GATHER")
    assert members[1].ask("yes").endswith("AGAIN seats you at Friday Dice.")


@pytest.mark.parametrize("text", ["hi", "STATUS", "yes", "COMMANDS"])
def test_a_member_who_writes_a_week_later_is_shown_the_way_back(world, members, text):
    world.wait(7 * DAY)
    assert "AGAIN seats you at Friday Dice" in members[1].ask(text)
    assert "GATHER tells the members" in members[1].ask("AGAIN")
    assert members[1].table.club


def test_go_after_a_gathering_leads_to_the_club_and_not_to_the_computer(world, members):
    ana, ben, _ = members
    world.wait(7 * DAY)
    ana.send("GATHER")
    ben.send("GO")
    assert ([seat.name for seat in world.table.seats], world.table.mover) == (["Ana", "Ben"], None)


def test_erasure_takes_a_name_out_of_a_gathering_that_was_never_read(make_world):
    world = make_world(guests=True)
    (ana,), gus = world.seat(1), Visitor(world, "Gus")
    gus.enter(code=world.code)
    for command in ("NAME Zelda", "CLUB Team Zelda"):
        ana.send(command)
    world.wait(7 * DAY)
    assert "only if they look in" in ana.ask("GATHER")
    for command in ("FORGET", "ERASE"):
        ana.send(command)
    assert "Zelda" not in world.dump()
    assert f"A game is on at Club {world.code}" in gus.open()


def test_a_wrong_code_does_not_send_someone_who_has_a_seat_to_the_open_table(members):
    assert members[1].ask("JOIN 1234") == "No table has that code."
