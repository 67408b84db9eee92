import re
from dataclasses import replace

import pytest

from perudo.store import tables
from perudo.web.invitation import invite
from tests.support.world import hasty
from tests.web.reading import live, public_paths, words


def rematch_under_way(world):
    """A table with something on every page: a finished game, and a reveal and a bid in the next."""
    people = world.deal(2, "SET DICE 2")
    world.play_out(hasty)
    for person in people:
        person.send("AGAIN")
    people[0].send("GO")
    for move in ("1 2", "DUDO", "1 3"):
        world.mover.send(move)


def test_the_landing_page_gives_the_number_and_the_notices_that_carriers_require(make_world):
    page = make_world(operator_name="Rose & <Crown>", operator_contact="help@example.com").client.get("/").text
    for notice in (
        "(202) 555-0100",
        "Message frequency varies",
        "Message and data rates may apply",
        "Text HELP for help and STOP to opt out",
        "Stopped before? Text START",
        "run by Rose & <Crown>",
        "help@example.com",
    ):
        assert notice in words(page)
    assert 'href="sms:+12025550100?&amp;body=JOIN"' in page
    assert 'href="tel:+12025550100"' in page


def test_a_number_that_serves_several_countries_is_written_with_its_country_code(make_world):
    assert invite(make_world(countries="US,GB").settings).written == "+1 202-555-0100"


def test_no_page_changes_when_the_hidden_dice_and_the_secret_do(world):
    rematch_under_way(world)
    world["Ana"].send("CLUB Friday Dice")

    def everything():
        answers = [world.client.get(path) for path in public_paths(world)]
        return [(answer.status_code, answer.headers.get("ETag"), answer.text) for answer in answers]

    def swap(db):
        stored = tables.lock_by_code(db, world.code)
        game = stored.table.game
        hands = {seat: tuple(die % 6 + 1 for die in hand) for seat, hand in game.hands.items()}
        stored.table = replace(stored.table, game=replace(game, hands=hands, secret="another"))
        tables.save(db, stored, world.now)

    before = everything()
    world.service.database.write(swap)
    assert world.table.game.secret == "another"
    assert everything() == before
    assert {status for status, _, _ in before} == {200}


def test_every_page_is_under_a_strict_policy_and_needs_no_exception_to_it(world):
    rematch_under_way(world)
    for path in [*public_paths(world), "/t/unknown"]:
        answer = world.client.get(path)
        policy = answer.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert not re.search(r"unsafe|\*|https?:|data:", policy)
        assert answer.headers["Referrer-Policy"] == "same-origin"
        assert not re.search(r"<style|\s(style|on[a-z]+)=|<script(?![^>]* src=)", answer.text)


def test_no_page_shows_a_players_number_or_a_word_that_carriers_ban(world):
    rematch_under_way(world)
    for path in public_paths(world):
        text = world.client.get(path).text
        assert not re.search(r"555\D?010[12]", text)
        assert not re.search(r"\b(bets?|betting|wager\w*|stakes?|prizes?|casino)\b", text, re.IGNORECASE)


def test_every_link_stays_under_the_public_urls_path(make_world):
    world = make_world(public_url="https://perudo.example/games/dice")
    rematch_under_way(world)
    pages = [world.client.get(f"/games/dice{path}").text for path in public_paths(world)]
    markup = "".join([*pages, *live(world)["now"].values()])
    links = set(re.findall(r'(?:href|src|data-live)="(/[^"]*)"', markup))
    assert len(links) > 10
    for link in links:
        assert link.startswith("/games/dice/")
        with world.client.get(link) as answer:
            assert answer.status_code == 200, link


@pytest.mark.parametrize("path", ["/demo", "/demo/state"])
def test_the_demo_does_not_exist_in_the_real_app(world, path):
    assert world.client.get(path).status_code == 404


def test_a_trailing_slash_leads_to_the_page_and_a_wrong_address_to_a_way_home(world):
    rematch_under_way(world)
    for path in {*public_paths(world), "/privacy", "/terms"} - {"/"}:
        assert world.client.get(f"{path}/?a=b").location == f"{path}?a=b"
    for path in ("/nowhere", "/nowhere/", "/sms/", "/.evil.example/"):
        answer = world.client.get(path)
        assert (answer.status_code, "Start a game" in answer.text) == (404, True)
    assert world.client.post("/rules/").status_code == 404


def test_the_rules_give_the_timer_that_a_table_has_and_the_landing_page_says_whom_go_plays(world):
    world.seat(2)
    assert f"The timer {world.table.timer // 60} minutes unless changed" in words(world.client.get("/rules").text)
    assert "GO Play now, with anyone who is waiting, or else the computer" in words(world.client.get("/").text)
