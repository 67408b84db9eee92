"""The television: what it remembers, and who steers it."""

import re

import pytest

from perudo.service.channels.television import MOST_EMPTY
from perudo.service.operator import housekeeping, recovery
from perudo.store import numbers
from perudo.tables.deadlines import DAY
from perudo.web.rate_limits import TELEVISION_TABLES, WINDOW, WRONG_CODES
from perudo.web.television import steering_key
from tests.support.visitor import Page, Visitor
from tests.support.world import NAMES, hasty


class Screen:
    """A browser at /tv, which keeps its cookies through a restart."""

    def __init__(self, world, path="/tv"):
        self.world, self.client = world, world.app.test_client()
        self.open(path)

    def open(self, path="/tv", data=None):
        self.client.application = self.world.app
        self.response = self.client.open(path, method="POST" if data else "GET", data=data, follow_redirects=True)
        self.page = Page(self.response.text)
        return self.page.text

    def press(self, value, form=None):
        form = form or self.page.form(value)
        return self.open(form.action, form.fields | dict(form.buttons))

    @property
    def code(self):
        return re.search(r"(?:Table|Tournament) (\d+)", self.open())[1]


@pytest.fixture
def world(make_world):
    return make_world(phones=False, party=True)


@pytest.fixture
def laptop(world):
    screen = Screen(world, f"/tv?steer={steering_key(world.service)}")
    world.code = screen.code
    return screen


def sit(world, *names):
    guests = [Visitor(world, name) for name in names]
    for guest in guests:
        guest.enter(code=world.code)
    guests[0].open()
    return guests


def test_only_the_secret_link_steers_and_a_plain_screen_shows_the_same(world, laptop):
    plain, form = Screen(world), laptop.page.form("table")
    assert steering_key(world.service) not in laptop.response.request.url + laptop.response.text
    assert (plain.code, plain.page.forms) == (world.code, [])
    plain.open("/play")
    plain.open("/tv", {"token": plain.page.forms[0].fields["token"], "kind": "table"})
    assert (plain.response.status_code, Screen(world, "/tv?steer=é").response.status_code) == (403, 403)
    assert laptop.code == world.code
    laptop.press("table", form)
    assert plain.code == laptop.code != world.code


@pytest.mark.parametrize("kind", ["table", "tournament"])
@pytest.mark.parametrize("party", [True, False])
def test_leaving_a_game_asks_first_and_there_is_a_way_back(make_world, party, kind):
    world = make_world(phones=False, party=party)
    screen = Screen(world, f"/tv?steer={steering_key(world.service)}")
    world.code = screen.code
    sit(world, "Ana", "Ben")[0].press("go")
    assert f"Take table {world.code} off the television?" in screen.press(kind)
    question = screen.page.form(kind)
    assert screen.code == world.code
    assert f"Table {world.code} in play" in screen.press(kind, question)
    screen.press(kind, question)
    assert len(world.tables()) == 2
    screen.press(world.table.token)
    assert screen.code == world.code


def test_it_lists_a_club_that_it_never_showed_and_goes_back_to_a_club_when_a_table_closes(world, laptop):
    sit(world, "Ben")
    ana = Visitor(world, "Ana")
    world.code = re.search(r"Table (\d+)", ana.enter("new"))[1]
    ana.press("club", club="Friday Dice")
    assert "Friday Dice" in Screen(world).page.text
    laptop.open()
    for value in (world.table.token, world.table.token, "table", "table"):
        laptop.press(value)
    passer_by = Visitor(world, "Pat")
    assert f"Table {laptop.code}" in passer_by.enter()
    assert laptop.code != world.code
    passer_by.press("leave")
    assert laptop.code == world.code


def test_on_a_public_server_a_television_lists_and_turns_to_only_its_own_tables(make_world):
    world = make_world(phones=False)
    world.code, screen = Screen(world).code, Screen(world)
    sit(world, "Ana")
    assert world.code not in screen.open().split()
    screen.open("/tv", screen.page.form("table").fields | {"show": world.table.token})
    assert screen.code != world.code


def test_one_address_cannot_close_the_television_to_others(make_world):
    world = make_world(phones=False)
    stranger = world.app.test_client(use_cookies=False)
    for _ in range(MOST_EMPTY // TELEVISION_TABLES.each + 1):
        world.now += WINDOW
        while stranger.get("/tv", environ_base={"REMOTE_ADDR": "192.0.2.9"}).status_code == 200:
            pass
        assert Screen(world).response.status_code == 200


def play_a_game(world, *guests):
    guests[0].press("set", set_dice=1)
    guests[0].press("go")
    while (table := world.table).mover:
        mover = next(guest for guest in guests if guest.name == table.mover.name)
        mover.play(hasty(table.game.view(table.mover.id)))


def stop(world, seconds):
    housekeeping.beat(world.service)
    world.now += seconds
    world.restart()
    recovery.make_up_lost_time(world.service)
    world.settle()


@pytest.mark.parametrize("club", [False, True])
@pytest.mark.parametrize("days", [0.5, 7, 40])
def test_after_a_long_stop_it_opens_on_the_lobby_and_whoever_comes_first_hosts(world, laptop, club, days):
    ana, ben = sit(world, "Ana", "Ben")
    if club:
        ana.press("club", club="Friday Dice")
    play_a_game(world, ana, ben)
    stop(world, 60)
    assert "Every round on one page" in laptop.open()
    stop(world, days * DAY)
    assert f"Scan to join {world.code}" in laptop.open()
    ben.enter()
    assert "Round 1" in ben.press("go")
    assert [seat.name for seat in world.table.people] == ["Ben"]


def test_a_game_in_play_is_still_there_after_a_long_stop(world, laptop):
    sit(world, "Ana", "Ben")[0].press("go")
    game = world.table.game
    stop(world, 7 * DAY)
    assert (laptop.code, world.table.game) == (world.code, game)


def test_last_weeks_tournament_gives_way_to_the_club(world, laptop):
    sit(world, "Ana")[0].press("club", club="Friday Dice")
    club = world.code
    laptop.open()
    for _ in range(2):
        laptop.press("tournament")
    world.code = laptop.code
    host, *_ = sit(world, *NAMES[1:7])
    host.press("go")
    host.press("end_tournament")
    assert laptop.code == world.code
    stop(world, 7 * DAY)
    assert laptop.code == club


def test_behind_a_tunnel_one_persons_wrong_codes_shut_out_nobody_else(world, laptop):
    sit(world, "Ana")
    other = re.search(r"Table (\d+)", Visitor(world, "Ben").enter("new"))[1]
    fumbler = Visitor(world, "Pat")
    for _ in range(WRONG_CODES.each + 1):
        fumbler.enter(code="1")
    assert fumbler.status == 429
    assert f"Table {other}" in Visitor(world, "Carla").enter(code=other)
    assert f"Table {world.code}" in fumbler.enter(code=world.code)


def test_a_table_for_friends_is_the_one_on_the_screen_while_that_is_empty(world, laptop):
    assert f"Table {world.code}" in Visitor(world, "Ana").enter("new")
    second = re.search(r"Table \d+", Visitor(world, "Ben").enter("new"))[0]
    assert second in laptop.open()


@pytest.mark.parametrize("party", [True, False])
def test_a_week_with_no_server_is_a_warning_except_at_a_party(make_world, caplog, party):
    world = make_world(phones=False, party=party)
    world.service.database.write(lambda db: numbers.beat(db, world.service.clock() - 7 * DAY))
    recovery.make_up_lost_time(world.service)
    assert any(each.levelname == "WARNING" for each in caplog.records) is not party
