"""A server for browsers alone, and its television."""

import re

import pytest

from perudo.service.channels.television import KEPT_EMPTY, MOST_EMPTY
from perudo.settings import Settings
from perudo.tables.deadlines import IDLE_LIMIT
from perudo.web.rate_limits import TELEVISION_TABLES as TABLES
from tests.support.visitor import Visitor, seat_guests
from tests.support.world import hasty
from tests.web.reading import public_paths, words

OF_PHONES = r"555|\b([Tt]exts?|texting|texted|Twilio|keypad|[Cc]arriers?|landline|STOP|JOIN)\b|sms:|tel:|phone number"


def code_on(screen):
    return re.search(r"Table (\d+)", screen.get("/tv").text)[1]


def test_no_setting_is_needed_and_an_account_that_is_given_is_dropped():
    assert Settings(phones="off").guests
    assert Settings(phones="off", phone_number="+12025550100", account_sid="nonsense").phone_number == ""
    with pytest.raises(ValueError, match="account_sid"):
        Settings(phones="on")


def test_guests_cannot_be_off_too_since_nobody_could_play():
    with pytest.raises(ValueError, match="with PERUDO_PHONES off"):
        Settings(phones="off", guests="off")


def test_no_page_speaks_of_texts_or_a_number_and_there_are_no_webhooks(world):
    people = world.seat(2, "SET DICE 1")

    def check():
        world.restart(phones=False)
        for path in (*public_paths(world), "/privacy", "/terms", "/tv", "/play", "/nowhere"):
            assert not re.findall(OF_PHONES, words(world.client.get(path).text).replace("as text", "")), path
        assert [world.client.post(path).status_code for path in ("/sms", "/voice")] == [404, 404]
        world.restart(phones=True)

    check()
    people[0].send("GO")
    check()
    world.play_out(hasty)
    check()


def test_nor_does_a_seats_page(make_world):
    world = make_world(phones=False)
    ana, ben = seat_guests(world, "Ana", "Ben")
    pages = [ana.open(), ana.press("link"), ben.open("/w/wrong"), Visitor(world, "Ben").enter("claim", world.code)]
    ana.open()
    pages += [ana.press("go"), ben.open(), ben.press("leave"), ana.open()]
    assert "You win" in pages[-1]
    assert re.findall(OF_PHONES, " ".join(pages)) == []


def test_a_television_opens_a_table_that_the_first_to_sit_hosts_and_follows_it_to_the_end(make_world):
    world = make_world(guests=True)
    screen = world.app.test_client()
    world.code = code_on(screen)
    assert f'href="https://perudo.example/play?code={world.code}&amp;key=' in screen.get("/tv").text
    assert world.table.seats == ()
    ana, ben = world["Ana"], world["Ben"]
    for person in (ana, ben):
        person.send(f"JOIN {world.code} {person.name}")
    for text in ("SET DICE 1", "GO"):
        ana.send(text)
    world.play_out(hasty)
    ana.send("AGAIN")
    assert code_on(screen) == world.code != code_on(world.app.test_client())
    for person in (ana, ben):
        person.send("LEAVE")
    assert code_on(screen) != world.code


def test_a_television_can_ask_for_a_new_table_and_one_that_nobody_joins_closes(make_world):
    world = make_world(phones=False, public_url="")
    first = code_on(world.client)
    assert f"http://localhost/play?code={first}" in world.client.get("/tv").text
    assert world.client.post("/tv").status_code == 403
    world.client.post("/tv", data={"token": re.search(r'name="token" value="(\w+)"', world.client.get("/tv").text)[1]})
    second = code_on(world.client)
    world.wait(IDLE_LIMIT)
    assert len({first, second, code_on(world.client)}) == 3


@pytest.mark.both_databases
def test_only_so_many_tables_stand_empty_and_then_the_oldest_makes_way(make_world):
    world = make_world(phones=False)

    def statuses(client, times):
        stranger, address = world.app.test_client(use_cookies=False), {"REMOTE_ADDR": f"192.0.2.{client}"}
        return [stranger.get("/tv", environ_base=address).status_code for _ in range(times)]

    for client in range(MOST_EMPTY // TABLES.each):
        assert statuses(client, TABLES.each + 1) == [200] * TABLES.each + [429]
    assert statuses(99, 1) == [429]
    world.now += KEPT_EMPTY
    assert statuses(99, 1) == [200]


def test_an_upgrade_opens_no_television(world):
    assert world.client.get("/tv").status_code == 404
