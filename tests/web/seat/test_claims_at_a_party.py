"""At a party the television can agree to a claim, when it is steered by the secret link."""

import re

import pytest

from perudo.web.television import steering_key
from tests.support.visitor import Page, Visitor
from tests.web.seat.evenings import claim, seated


@pytest.fixture
def world(make_world):
    return make_world(phones=False, party=True)


def screen(world, path="/tv"):
    client = world.app.test_client()
    return client, Page(client.get(path, follow_redirects=True).text)


def steered(world):
    return screen(world, f"/tv?steer={steering_key(world.service)}")


def send(client, form, action, **fields):
    return client.post(form.action, data=form.fields | fields | {"action": action}).status_code


@pytest.mark.parametrize("action", ["allow", "refuse"])
def test_the_television_answers_for_a_solo_game_at_another_table(world, action):
    world.code = re.search(r"Table (\d+)", Visitor(world, "Ana").enter("go"))[1]
    ana = claim(world, "Ana")
    assert "on the television" in ana.page.text
    laptop, page = steered(world)
    assert f"A new browser says it is Ana. Table {world.code}" in page.text

    assert [send(laptop, page.form(action), action) for _ in range(2)] == [303, 303]
    assert ("Your dice" if action == "allow" else "You did not get that seat") in ana.open()
    assert seated(world) == ["Ana"]


def test_a_plain_screen_shows_a_claim_and_cannot_answer_it(world):
    world.code = re.search(r"Table (\d+)", Visitor(world, "Ana").enter())[1]
    claim(world, "Ana")
    plain, page = screen(world)
    assert ("says it is Ana" in page.text, page.forms) == (True, [])
    token = Page(plain.get("/play").text).forms[0].fields["token"]
    assert send(plain, steered(world)[1].form("allow"), "allow", token=token) == 403
    assert world.table.claims


def test_a_public_servers_television_answers_nothing(make_world):
    world = make_world(guests=True)
    client, page = screen(world)
    assert client.post("/tv/claim", data=page.forms[0].fields | {"claim": 1, "action": "allow"}).status_code == 403


def test_a_table_for_friends_is_the_one_on_the_television(world):
    code = re.search(r"Table (\d+)", screen(world)[1].text)[1]
    assert f"Table {code}" in Visitor(world, "Ana").enter("new")
