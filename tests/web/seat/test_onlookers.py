"""Watching a full table, and guessing at bids."""

import re

import pytest

from perudo.engine.moves import Bid, Dudo
from perudo.service.channels import onlookers
from perudo.service.operator import moderation
from perudo.tables.deadlines import DAY
from tests.support.visitor import Visitor, deal_guests, seat_guests
from tests.support.world import NAMES, hasty
from tests.web.reading import live, words
from tests.web.seat.evenings import seated, tap


def watcher(world, name):
    visitor = Visitor(world, name)
    assert "That table is full" in visitor.enter(code=world.code)
    visitor.press("watch")
    return visitor


def full_table(world):
    """Two people and six computer players, in a lobby."""
    host, other = seat_guests(world, "Ana", "Ben")
    for _ in range(6):
        host.open()
        host.press("bot")
    return host, other


def test_a_ninth_person_watches_and_the_first_in_line_who_is_still_there_gets_the_next_free_seat(world):
    _, ben = full_table(world)
    gone, first, second = (watcher(world, name) for name in ("Xan", "Yul", "Zoe"))
    assert "number 3 in line" in second.page.text
    world.wait(onlookers.ABSENT_SECONDS + 1)
    first.poll()
    assert "number 2 in line" in second.open()

    ben.open()
    ben.press("leave")
    second.poll()
    first.poll()
    assert [seat.name for seat in world.table.people] == ["Ana", "Yul"]
    assert "number 1 in line" in gone.open()
    assert "You are not at a table" in gone.press("stop_watching")
    assert "number 1 in line" in second.open()


def test_a_seat_is_not_free_while_its_player_may_still_ask_for_the_rematch(world):
    guests = {guest.name: guest for guest in seat_guests(world, *NAMES)}
    guests["Ana"].open()
    guests["Ana"].press("set", set_dice=1)
    guests["Ana"].press("go")
    zoe = watcher(world, "Zoe")
    while (table := world.table).mover:
        guests[table.mover.name].play(hasty(table.game.view(table.mover.id)))
    assert "wins!" in zoe.open()
    assert world.table.named("Zoe") is None
    zoe.press("join")
    assert world.table.named("Zoe").ready


def test_a_watcher_whose_claim_is_refused_keeps_their_place_in_line(world):
    ana, ben = full_table(world)
    first, _ = (watcher(world, name) for name in ("Yul", "Zoe"))
    first.open("/play")
    assert "Asking for your seat" in first.press("claim", name="Ben", code=world.code)
    tap(ana, "refuse")
    assert re.search("You did not get that seat.* number 1 in line", first.open())
    tap(ben, "leave")
    assert "You did not get" not in tap(first, "leave")


def test_leave_by_text_takes_a_watcher_out_of_the_line(world):
    _, ben = full_table(world)
    (page := Visitor(world, "Zoe")).follow(world["Zoe"].ask("WEB"))
    page.enter(code=world.code)
    page.press("watch")
    assert "You left the table" in world["Zoe"].ask("LEAVE")
    tap(ben, "leave")
    assert "You are not at a table" in page.open()


def test_last_weeks_watcher_is_not_seated_at_a_club_by_opening_their_page(world):
    ana, _ = full_table(world)
    ana.press("club", club="Owls")
    zoe = watcher(world, "Zoe")
    world.wait(7 * DAY, step=DAY)
    assert ("You are not at a table" in zoe.open(), seated(world)) == (True, [])


def test_past_the_most_watchers_one_more_is_refused_until_someone_has_gone(world, monkeypatch):
    monkeypatch.setattr(onlookers, "MOST_WATCHERS", 1)
    full_table(world)
    watcher(world, "Yul")
    late = watcher(world, "Zoe")
    assert (late.status, "the most that it can take" in late.page.text) == (429, True)
    world.wait(onlookers.ABSENT_SECONDS + 1)
    assert "number 1 in line" in watcher(world, "Zoe").page.text


@pytest.mark.both_databases
def test_guesses_change_nothing_close_with_the_challenge_and_earn_an_award(world):
    first, second = deal_guests(world, "Ana", "Ben")
    right, wrong = onlooking = Visitor(world, "Carla"), Visitor(world, "Dev")
    for each in onlooking:
        each.enter(code=world.code)
    face = max(max(hand) for hand in world.table.game.hands.values())
    for mover, bid, guesses in ((first, Bid(1, face), "believe"), (second, Bid(10, face), "disbelieve")):
        mover.play(bid)
        before = world.tables()[0].revision
        for each in onlooking:
            each.open()
            each.press("believe")
        right.press(guesses)
        assert world.tables()[0].revision == before
    assert 'aria-pressed="true">Bluff' in right.response.text

    first.play(Dudo())
    assert "Guessing on that bid had closed" in wrong.press("disbelieve")
    assert "Right guesses: 1 of 2." in wrong.page.text
    assert "True Dev Bluff Carla Well read" in words(live(world)["showdown"]["sidebar"])
    first.open()
    first.press("leave")
    assert "Best reader Carla Bids guessed rightly: 2" in second.open()
    right.open()
    right.press("erase")
    assert "Carla" not in words(live(world)["podium"]["felt"])


def test_a_blocked_watcher_gives_up_their_place_in_line(world):
    full_table(world)
    watcher(world, "Yul")
    blocked, second = world.players()[-1], watcher(world, "Zoe")
    moderation.block(world.service, blocked.id)
    assert "number 1 in line" in second.open()


def test_a_blocked_onlookers_guess_is_not_shown(world):
    first, second = deal_guests(world, "Ana", "Ben")
    first.play(Bid(10, 6))
    for name in ("Yul", "Zoe"):
        onlooker = Visitor(world, name)
        onlooker.enter(code=world.code)
        onlooker.press("disbelieve")
    moderation.block(world.service, world.table.named("Yul").player)
    second.play(Dudo())
    assert "Bluff Zoe Well read" in words(live(world)["showdown"]["sidebar"])


def test_someone_who_holds_dice_cannot_guess(world):
    first, second = deal_guests(world, "Ana", "Ben")
    first.play(Bid(2, 3))
    second.open()
    assert second.page.form("believe") is None
    fields = second.page.form("dudo").fields | {"action": "believe"}
    assert second.request("POST", "/seat", data=fields).status_code == 409


def test_the_lobby_says_how_long_a_game_takes_and_its_host_shortens_it_in_one_tap(world):
    host, guest, *_ = seat_guests(world, *NAMES)
    assert "A game takes about 40 minutes. Shorter: 3 dice each, about 25 min" in host.open()
    assert "about 25 minutes" in host.press("shorten")
    assert "about 25 minutes" in guest.open()
    assert guest.page.form("shorten") is None
    assert "about 25 minutes" in live(world)["now"]["sidebar"]


def test_a_watcher_is_not_told_of_the_hosts_menu(world):
    host, _ = full_table(world)
    assert ["More of you?" in each.open() for each in (host, watcher(world, "Zoe"))] == [True, False]


def test_a_watcher_with_a_players_name_guesses_under_another(world):
    guests = {guest.name: guest for guest in deal_guests(world, *NAMES)}
    namesake = Visitor(world, "Ben")
    namesake.enter(code=world.code)
    namesake.press("join")
    namesake.press("watch")
    guests[world.table.mover.name].play(Bid(40, 6))
    namesake.open()
    namesake.press("disbelieve")
    guests[world.table.mover.name].play(Dudo())
    assert "Bluff BenB Well read" in words(live(world)["showdown"]["sidebar"])
