"""A language link changes every page of a browser, wherever it is followed."""

import re

import pytest


@pytest.fixture
def guest(world):
    """A browser that keeps all its cookies, and has a seat."""
    client = world.app.test_client()
    send(client, "/play", action="new", name="Ana")
    return client


def send(client, path, **fields):
    token = re.search(r'name="token" value="(\w+)"', client.get("/play", follow_redirects=True).text)[1]
    return client.post(path, data=fields | {"token": token}, follow_redirects=True)


def languages(world, client):
    paths = ("/rules", f"/t/{world.tables()[0].table.token}/replay", "/play", "/seat")
    return {re.search(r'<html lang="(\w+)"', client.get(path).text)[1] for path in paths}


@pytest.mark.parametrize("path", ["/play", "/seat", "/rules"])
def test_for_a_returning_guest(world, guest, path):
    for language in ("es", "en"):
        assert f'<html lang="{language}"' in guest.get(f"{path}?lang={language}").text
        assert languages(world, guest) == {language}


@pytest.mark.parametrize("path", ["/seat/link", "/w", "/play"])
def test_on_a_page_that_answers_a_form(world, guest, path):
    link = re.search(r'class="language" href="([^"]+)"', send(guest, path, code="1").text)[1]
    assert guest.get(path + link.replace("&amp;", "&"), follow_redirects=True).status_code == 200
    assert languages(world, guest) == {"es"}


def test_a_texters_language_reaches_the_rules_and_the_replay(world):
    (ana,), client = world.seat(1, "ESPAÑOL"), world.app.test_client()
    send(client, "/w", link=re.search(r"/w/(\w+)", ana.ask("WEB"))[1])
    assert languages(world, client) == {"es"}
    ana.send("ENGLISH")
    client.get("/seat")
    assert languages(world, client) == {"en"}
