"""Guests at /play, through the plain forms."""

import re

import pytest

from perudo.engine.moves import Bid
from perudo.service.operator import housekeeping
from perudo.tables.deadlines import DAY
from tests.support.visitor import Visitor, deal_guests, seat_guests
from tests.support.world import NAMES, hasty


@pytest.mark.both_databases
def test_guests_play_a_whole_game_and_a_rematch_for_nothing(world):
    guests = {guest.name: guest for guest in seat_guests(world, "Ana", "Ben")}
    guests["Ana"].open()
    guests["Ana"].press("set", set_dice=2)
    guests["Ana"].press("go")
    while (table := world.table).mover:
        game = table.game.view(table.mover.id)
        page = guests[table.mover.name].open()
        for phrase in (f"Table {world.code}", f"Round {game.round}", "Your turn"):
            assert phrase in page
        assert f"Your dice: {' '.join(map(str, game.hand))}" in page
        guests[table.mover.name].play(hasty(game))

    winner = table.seat(table.game.winner).name
    assert [name for name, guest in guests.items() if "You win" in guest.open()] == [winner]
    for guest in guests.values():
        guest.press("again")
    guests[world.table.seat(world.table.host).name].open()
    assert "Round 1" in guests[world.table.seat(world.table.host).name].press("go")
    assert world.twilio.bill.segments_out == 0


@pytest.mark.parametrize(("action", "dice"), [("go", 5), ("learn", 3)])
def test_a_guest_plays_the_computer_with_one_tap(world, action, dice):
    assert re.search(rf"Your dice:( [1-6]){{{dice}}} ", Visitor(world, "Ana").enter(action))


def test_only_legal_bids_are_offered_and_an_illegal_one_is_explained(world):
    first, second = deal_guests(world, "Ana", "Ben")
    first.open()
    assert first.page.form("dudo") is None
    assert "You bid ten 4s." in first.play(Bid(10, 4))
    assert first.page.form("bid") is None
    assert "Your turn" not in first.response.text

    second.open()
    assert second.page.form("bid").choices == {"face": [1, 5, 6], "quantity": [5, 6, 7, 8, 9, 10]}
    assert second.page.form("exact") is None
    assert "That does not beat ten 4s" in second.press("bid", quantity=9, face=5)
    assert second.status == 409


def test_a_second_tap_or_a_stale_tab_plays_nothing(world):
    first, second = deal_guests(world, "Ana", "Ben")
    first.play(Bid(1, 2))
    second.open()
    stale = second.page.form("dudo")
    second.press("bid", quantity=1, face=3)
    first.play(Bid(1, 4))
    before = world.dump()

    assert "that tap played nothing" in second.press("dudo", stale)
    assert (second.status, world.dump()) == (409, before)


def test_a_doubled_join_makes_one_guest(world):
    seat_guests(world, "Ana")
    ben = Visitor(world, "Ben")
    ben.open("/play")
    form = ben.page.form("join")
    for _ in range(2):
        ben.press("join", form, name="Ben", code=world.code)
    assert [seat.name for seat in world.table.seats] == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"code": "1"}, 404, "No table has that code"),
        ({"code": "x\0"}, 404, "No table has that code"),
        ({"name": "1234"}, 400, "A name is up to 3 words"),
        ({"token": "é"}, 403, "from another site"),
        ({"headers": {"Origin": "https://elsewhere.example"}}, 403, "from another site"),
        ({"headers": {"Sec-Fetch-Site": "cross-site"}}, 403, "from another site"),
    ],
)
def test_a_bad_way_in_gets_a_clear_page_and_changes_nothing(world, fields, status, words):
    seat_guests(world, "Ana")
    ben, before = Visitor(world), world.dump()
    ben.open("/play")
    assert words in ben.press("join", **{"name": "Ben", "code": world.code} | fields)
    assert (ben.status, world.dump()) == (status, before)


@pytest.mark.parametrize("fields", [{}, {"quantity": "x", "face": "4"}, {"quantity": "1", "face": "4", "turn": ""}])
def test_half_a_bid_plays_nothing(world, fields):
    first, _ = deal_guests(world, "Ana", "Ben")
    first.open()
    assert "incomplete" in first.press("bid", **fields)
    assert (first.status, world.table.game.bids) == (400, ())


def test_another_sites_form_does_not_sign_a_browser_out(world):
    assert "Set-Cookie" not in Visitor(world).request("POST", "/seat/sign-out").headers


def test_a_full_table_and_a_closed_one_say_so(world):
    guests = seat_guests(world, *NAMES)
    before = world.dump()
    assert "That table is full" in Visitor(world, "Ines").enter(code=world.code)
    assert world.dump() == before

    for guest in guests:
        assert "You left the table" in guest.press("leave")
    assert "may have closed" in Visitor(world, "Ines").enter(code=world.code)


def test_what_was_typed_stays_text(world):
    visitor = Visitor(world, '"><script>x</script>')
    visitor.enter(code="1", path='/play?key="><script>')
    assert "<script>" not in "".join(visitor.received)


def test_the_host_sets_rules_adds_and_removes_players_and_the_removed_are_told(world):
    ana, ben = seat_guests(world, "Ana", "Ben")
    assert ben.page.form("set") is ben.page.form("go") is None
    ana.open()
    assert "Only Ana" in ben.press("go", ana.page.form("go"), token=ben.page.forms[0].fields["token"])

    ana.press("set", set_exact=1, set_timer=60)
    ana.press("bot")
    ana.press("kick", player="Ben")
    ana.press("name", name="Anita")
    table = world.table
    assert (table.house.rules.exact, table.house.timer, table.house.odds) == (True, 60, None)
    assert [seat.name for seat in table.seats] == ["Anita", "MaxBot"]
    assert "The host took you off the table." in ben.poll()["html"] + "".join(ben.received)


def test_a_guests_timer_starts_at_once_and_they_can_come_back(world):
    first, second = deal_guests(world, "Ana", "Ben")
    world.wait(301, step=100)
    assert "Your turn" in second.open()
    first.open()
    assert "You are away" in first.press("away")
    assert "You are away" not in first.press("back")


def test_a_reaction_shows_for_a_moment_and_is_never_texted(world):
    (ana,) = world.seat(1)
    ben = Visitor(world, "Ben")
    ben.enter(code=world.code)
    ana.read()
    laugh = 'class="reaction" role="img" aria-label="A laugh"'

    ben.press("laugh")
    assert laugh in ben.response.text
    ben.press("gasp")
    assert ben.status == 429
    world.wait(10)
    ben.open()
    assert laugh not in ben.response.text
    assert ana.read() == []


def test_turning_guests_off_shuts_out_old_ones_too(make_world):
    world = make_world(guests=True)
    ana, ben = *seat_guests(world, "Ana"), Visitor(world)
    ben.open("/play")
    form = ben.page.form("new")
    world.restart(guests=False)

    assert "takes no guests" in ben.press("new", form, name="Ben")
    assert "takes no guests" in ana.open()
    assert (ben.status, ana.status, ana.page.forms) == (403, 404, [])


@pytest.mark.both_databases
def test_an_idle_guest_is_pruned_and_one_who_plays_is_kept(world):
    ana, ben = seat_guests(world, "Ana", "Ben")
    world.wait(20 * DAY)
    ben.enter("new")
    world.wait(12 * DAY)
    housekeeping.prune(world.service)

    assert "Take a seat" in ana.open()
    assert "Ana" not in world.dump()
    assert "You are not at a table" in ben.open()
