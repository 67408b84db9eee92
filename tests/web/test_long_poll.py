"""A wait is real time on a real thread, so each test's requests end because of what it does, not by a clock."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from perudo import wiring
from perudo.service.channels.texts import IncomingText, receive
from perudo.web import long_poll
from tests.support.process import wait_until
from tests.support.world import NUMBER
from tests.web.reading import board_path


@pytest.fixture
def world(make_world):
    world = make_world(waiting_pages=2)
    with ThreadPoolExecutor() as world.pool:
        yield world
        world.service.waiting_pages.close()


def ask(world, prefer="wait=25"):
    """Ask for news from now on. Gives the answer to come."""
    path = f"{board_path(world)}/live"
    headers = {"If-None-Match": world.client.get(path).headers["ETag"], "Prefer": prefer}
    return world.pool.submit(world.app.test_client().get, path, headers=headers)


def held(world):
    before, answer = world.service.waiting_pages.count, ask(world)
    wait_until(lambda: world.service.waiting_pages.count > before, "the request to be held")
    return answer


def test_a_move_ends_the_wait_at_its_own_table_only(world):
    first, _ = world.deal(2)
    here = held(world)
    world.code = world["Carla"].ask("NEW Carla").split("Table ")[1][:4]
    elsewhere = held(world)
    first.send("3 4")
    assert "bids three 4s" in here.result(10).json["now"]["say"]
    assert not elsewhere.done()


@pytest.mark.both_databases
def test_a_move_in_another_process_ends_the_wait_which_held_no_connection(world):
    first, _ = world.deal(2)
    answer = held(world)
    wait_until(lambda: world.service.database.engine.pool.checkedout() == 0, "every connection to be back")
    other = wiring.build_service(world.settings, clock=lambda: world.now)
    receive(other, IncomingText("SM1", first.phone.address, NUMBER, "3 4"))
    other.database.close()
    assert "bids three 4s" in answer.result(10).json["now"]["say"]


def test_a_page_is_sent_only_the_fields_that_it_lacks(world):
    first, second = world.deal(2)
    first.send("10 4")
    second.send("DUDO")
    path = f"{board_path(world)}/live"
    had = world.client.get(path)
    first.send("2 4")
    changes = world.client.get(path, headers={"If-None-Match": had.headers["ETag"]}).json
    assert set(changes) == {"now"}
    assert had.json | changes == world.client.get(path).json


@pytest.mark.parametrize("tag", ["*", '"."', 'W/"from-an-older-release"', '"a", "b"', 'W/"'])
def test_a_page_with_a_tag_that_is_not_ours_is_sent_everything(world, tag):
    world.deal(2)
    path = f"{board_path(world)}/live"
    assert world.client.get(path, headers={"If-None-Match": tag}).json == world.client.get(path).json


def test_a_change_that_the_page_would_not_show_leaves_it_waiting_to_the_end(world, monkeypatch):
    monkeypatch.setattr(long_poll, "LONGEST_WAIT", 1)
    _, second = world.deal(2)
    answer = held(world)
    world.now += 1
    second.send("STATS")
    assert (answer.result(10).status_code, answer.result().headers["Preference-Applied"]) == (304, "wait=1")


@pytest.mark.parametrize("prefer", ["", "wait=0", "wait=-3", "wait=soon", "wait"])
def test_a_request_that_does_not_ask_to_wait_is_answered_at_once(world, prefer):
    world.seat(1)
    answer = ask(world, prefer).result(10)
    assert (answer.status_code, "Preference-Applied" in answer.headers) == (304, False)


def test_pages_beyond_the_setting_are_told_to_poll_and_so_are_all_when_the_server_stops(world):
    world.seat(1)
    waiting = [held(world), held(world)]
    assert "Preference-Applied" not in ask(world).result(10).headers
    world.service.waiting_pages.close()
    for answer in waiting:
        assert (answer.result(10).status_code, "Preference-Applied" in answer.result().headers) == (304, False)


def test_an_app_that_was_told_of_no_threads_holds_nothing(world):
    world.restart(waiting_pages=None)
    world.seat(1)
    assert "Preference-Applied" not in ask(world).result(10).headers


def test_news_is_kept_from_a_page_that_can_wait_while_another_gets_it(world):
    first, _ = world.deal(2)
    stored, pages = world.tables()[0], world.service.waiting_pages
    patient = world.pool.submit(pages.wait, stored.id, stored.revision, 600, delay=600)
    wait_until(lambda: pages.count, "the wait to begin")
    urgent = held(world)
    first.send("3 4")
    assert urgent.result(10).status_code == 200
    assert not patient.done()
