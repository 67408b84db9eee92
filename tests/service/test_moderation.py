"""The operator's actions, taken through the forms on /admin."""

import re

import pytest

from tests.support import tournaments
from tests.support.admin_browser import PASSWORD, AdminBrowser, words
from tests.support.visitor import seat_guests


@pytest.fixture
def world(make_world):
    return make_world(admin_password=PASSWORD)


@pytest.fixture
def admin(world):
    return AdminBrowser(world)


def stored(world):
    tables = ("players", "tables", "events", "calls", "outbox")
    return str(
        world.service.database.read(
            lambda db: [db.connection().exec_driver_sql(f"SELECT * FROM {t}").all() for t in tables]
        )
    )


def test_closing_a_table_tells_its_players_and_frees_them(world, admin):
    ana, ben = world.deal(2)
    assert "The table is closed" in admin.press(f"Close table {world.code}").text
    assert all("operator closed your table" in text for (text,) in (ana.read(), ben.read()))
    assert "Nobody is at a table" in admin.text
    assert "Table" in ana.ask("JOIN")


@pytest.mark.both_databases
def test_a_phone_blocked_from_its_row_loses_its_seat_and_is_unanswered_until_unblocked(world, admin):
    world.deal(3)
    ben = world["Ben"]
    admin.press("Block +1***02")
    ben.send("JOIN")
    assert [seat.name for seat in world.table.seats] == ["Ana", "Carla"]
    assert (ben.read(), ben.dial().rejected) == ([], True)
    admin.press(re.search(r"Unblock \+1\*\*\*02 #\w+", admin.text)[0])
    assert "Table" in ben.ask("JOIN")


def test_a_block_ends_a_call_in_progress(world, admin):
    call = world["Ana"].dial()
    admin.apply("block", world["Ana"].phone.address)
    call.enter("3")
    assert call.ended
    assert "Nobody is at a table" in admin.text


def test_a_number_that_never_wrote_can_be_blocked_and_is_neither_stored_nor_echoed(world, admin):
    stranger = world.person("Stranger", "+12025550177")
    response = admin.press("Apply", action="block", number=" (202) 555-0177 ")
    stranger.send("JOIN")
    assert stranger.read() == []
    assert not re.search(r"555\D?0177", response.request.url + response.text)
    assert "2025550177" not in stored(world)
    assert "is unblocked" in admin.apply("unblock", "+1 202 555 0177")
    assert "Table" in stranger.ask("JOIN")


def test_an_opt_out_is_not_listed_as_a_block_nor_lifted_with_one(world, admin):
    (ana,) = world.seat(1)
    assert "START" in ana.ask("please stop")
    assert "Nobody is blocked" in admin.text
    admin.apply("block", ana.phone.address)
    admin.apply("unblock", ana.phone.address)
    ana.send("JOIN")
    assert ana.read() == []


@pytest.mark.both_databases
def test_erasing_a_number_leaves_it_on_no_channel(world, admin):
    caller, chatter = world.person("Ana", "+12025550142"), world.person("Chat", "whatsapp:+12025550142")
    caller.dial().enter("3")
    chatter.send("NEW Zelda")
    assert "2025550142" in stored(world)
    assert "That number is erased" in admin.apply("erase", "202-555-0142")
    assert not any(trace in stored(world) for trace in ("2025550142", "Zelda"))
    assert "not stored here" in admin.apply("erase", "202-555-0142")


def test_erasing_asks_first_and_shows_whom(world, admin):
    world["Ana"].send("NEW Zelda")
    question = admin.press("Apply", action="erase", number="202-555-0101").text
    assert ("Zelda" in question, "5550101" in question, "Zelda" in stored(world)) == (True, False, True)
    assert "That number is erased" in admin.press("Erase for good", question).text


@pytest.mark.parametrize("card", ["Tournament {code} Playing heats · 6 entrants", "Tournament {code}, table 2 Round 1"])
def test_a_tournament_closes_whole_from_any_of_its_cards_and_nobody_wins(world, admin, card):
    people = tournaments.enter(world, 6, "GO")
    sections = re.findall(r"<section.*?</section>", admin.source, re.DOTALL)
    (section,) = [each for each in sections if card.format(code=world.code) in words(each)]
    assert words(admin.source.partition("<h2>Tables")[2].partition("<h2>")[0]).count("Ana") == 1
    admin.press(f"Close tournament {world.code}", section)
    world.wait(600, step=60)
    for person in people:
        assert person.read() == ["Sorry, the operator closed your table. JOIN finds another."]
        assert (person.table, person.stored.profile.record.wins) == (None, 0)
    assert "Nobody is at a table" in admin.text


def test_a_club_is_shown_by_name_and_ends_when_it_is_closed(world, admin):
    ana, ben = world.seat(2, "CLUB Owls")
    ben.send("LEAVE")
    assert f"Club {world.code}, Owls" in admin.text
    admin.press(f"Close club {world.code}")
    assert "operator closed" in ana.read()[-1]
    assert "Owls" not in ben.ask("STANDINGS") + ben.ask(f"JOIN {world.code}")
    assert "CLUB" in ben.ask("GATHER")


@pytest.mark.parametrize(
    ("button", "result"),
    [
        (r"Close table \d+", "The table is closed"),
        (r"Block \+1\*\*\*01", "That phone is blocked"),
        (r"Unblock \+1\*\*\*77 #\w+", "That phone is unblocked"),
        ("Block Gus", "That guest is blocked"),
        ("Erase Gus", "That guest is erased"),
        (r"Unblock guest #\w+", "That guest is unblocked"),
        ("Erase for good", "That number is erased"),
    ],
)
def test_a_double_click_reports_what_the_first_click_did(world, admin, button, result):
    world.restart(guests=True)
    world["Ana"].send("NEW Ana")
    seat_guests(world, "Gus", "Hal")
    admin.press("Block Hal")
    admin.apply("block", "202 555 0177")
    page = admin.source + admin.press("Apply", action="erase", number=world["Ana"].phone.address).text
    label = re.search(button, words(page))[0]
    for _ in range(2):
        assert f'class="notice good" role="status">{result}' in admin.press(label, page).text


def test_unblocking_a_number_that_is_not_known_says_so(admin):
    assert "not stored here" in admin.apply("unblock", "202 555 0177")


@pytest.mark.both_databases
@pytest.mark.parametrize("action", ["block", "erase", "FORGET"])
def test_a_caller_who_is_cut_off_leaves_the_line_and_is_counted_what_twilio_bills(world, admin, action):
    ana = world["Ana"]
    ana.send("NEW Zelda")
    call = ana.dial()
    world.now += 20
    call.press("#")
    before = admin.metrics()
    assert (before["players_on_calls"], before["month_units:call_in"]) == (1, 2)
    if action == "FORGET":
        ana.send("FORGET")
        ana.send("ERASE")
    else:
        admin.apply(action, ana.phone.address)
    assert admin.metrics()["players_on_calls"] == 0
    assert action == "block" or "Zelda" not in stored(world)

    call.press("#")
    world.settle()
    assert call.ended
    assert admin.metrics()["month_units:call_in"] == world.twilio.bill.minutes_in == 1


def test_a_player_who_is_away_is_told_that_the_table_is_closed(world, admin):
    *_, last = world.deal(3)
    assert "away" in last.ask("AWAY")
    admin.press(f"Close table {world.code}")
    assert last.read() == ["Sorry, the operator closed your table. JOIN finds another."]


def test_an_entrant_who_is_away_is_told_that_the_tournament_is_closed(world, admin):
    ana, *_ = tournaments.enter(world, 6, "GO")
    ana.ask("AWAY")
    admin.press(f"Close tournament {world.code}")
    assert "operator closed your table" in ana.read()[-1]
