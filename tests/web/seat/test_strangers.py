"""Anyone can reach /play: what they may try, and that they cannot spend the operator's money."""

import pytest

from perudo.tables.table import Phase
from perudo.web import rate_limits
from perudo.web.rate_limits import WINDOW, WRONG_CODES
from tests.support.visitor import Visitor, seat_guests


def guess(visitor, times, **headers):
    visitor.open("/play")
    form = visitor.page.form("join")
    for _ in range(times):
        visitor.press("join", form, headers, name="Eve", code="1")
    return visitor.status


def invitation(host):
    return next(link for link in host.page.links if "/play?" in link).removeprefix("https://perudo.example")


def test_wrong_codes_shut_out_an_address_for_a_while_but_not_a_link(world):
    (host,) = seat_guests(world, "Ana")
    assert guess(Visitor(world), WRONG_CODES.each) == 404

    assert "Too many wrong codes" in Visitor(world, "Ben").enter(code=world.code)
    assert f"Table {world.code}" in Visitor(world, "Ben").enter(path=invitation(host))
    assert "Too many wrong codes" in Visitor(world, "Eve").enter(code="1", path=invitation(host))
    assert f"Table {world.code}" in Visitor(world, "Carla", "192.0.2.2").enter(code=world.code)
    world.wait(WINDOW)
    assert f"Table {world.code}" in Visitor(world, "Dev").enter(code=world.code)


def test_wrong_codes_and_new_guests_are_limited_in_all_but_not_with_a_link(world, monkeypatch):
    monkeypatch.setattr(rate_limits, "WRONG_CODES", WRONG_CODES._replace(in_all=3))
    monkeypatch.setattr(rate_limits, "NEW_GUESTS", rate_limits.NEW_GUESTS._replace(in_all=2))
    (host,) = seat_guests(world, "Ana")
    assert [guess(Visitor(world, address=f"192.0.2.{n}"), 1) for n in range(4)] == [404, 404, 404, 429]
    assert "Table" in Visitor(world, "Ben", "192.0.2.8").enter("new")
    assert "Too many new players" in Visitor(world, "Carla", "192.0.2.9").enter("new")
    assert f"Table {world.code}" in Visitor(world, "Carla").enter(path=invitation(host))


def test_sixty_four_friends_behind_one_router_all_get_in(world):
    for _ in range(64):
        friend = Visitor(world)
        friend.open("/play")
        sent = friend.page.form("new").fields | {"name": "Ana", "action": "new"}
        assert friend.request("POST", "/play", data=sent).status_code == 303


@pytest.mark.parametrize(("proxies", "status"), [(0, 429), (1, 404)])
def test_a_proxys_header_is_trusted_only_when_we_are_told_to(make_world, monkeypatch, proxies, status):
    monkeypatch.setattr(rate_limits, "WRONG_CODES", WRONG_CODES._replace(each=1))
    world = make_world(guests=True, proxies=proxies)
    guess(Visitor(world), 1, **{"X-Forwarded-For": "198.51.100.1"})
    assert guess(Visitor(world), 1, **{"X-Forwarded-For": "198.51.100.1, 198.51.100.2"}) == status


def test_a_guest_neither_hosts_nor_deals_the_open_table_once_a_phone_is_there(world):
    eve = Visitor(world, "Eve")
    eve.enter()
    deal = eve.page.form("go")
    ana = world["Ana"]
    world.code = ana.ask("JOIN Ana").split("Table ")[1][:4]

    assert "Only someone who plays by phone" in eve.press("go", deal)
    for number in range(6):
        Visitor(world, "Eve" + "abcdef"[number]).enter()
    table = world.table
    assert (table.phase, table.seat(table.host).name, len(table.seats)) == (Phase.LOBBY, "Ana", 8)


def test_hosting_never_passes_to_a_guest_past_a_phone(world):
    (ana,) = world.seat(1)
    eve = Visitor(world, "Eve")
    eve.enter(code=world.code)
    world["Ben"].send(f"JOIN {world.code} Ben")
    world.wait(600)
    eve.request("POST", "/seat", data=eve.page.forms[0].fields | {"action": "go"})
    assert world.table.phase is Phase.LOBBY

    ana.send("LEAVE")
    world["Ben"].send("AWAY")
    assert world.table.seat(world.table.host).name == "Ben"


@pytest.mark.parametrize("opening", ["JOIN Ana", "NEW Ana"])
def test_a_guest_who_comes_and_goes_costs_few_texts(world, opening):
    ana, eve = world["Ana"], Visitor(world, "Eve")
    code = ana.ask(opening).split("Table ")[1][:4]
    for _ in range(12):
        eve.enter(code=code)
        eve.press("leave")
    assert len(ana.read()) == 8
