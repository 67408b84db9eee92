"""The operator's figures, read through /metrics and /admin and compared with what the simulator saw."""

import re

import pytest

from perudo.service.operator import housekeeping
from tests.support.admin_browser import PASSWORD, AdminBrowser

pytestmark = pytest.mark.both_databases


@pytest.fixture
def world(make_world):
    return make_world(admin_password=PASSWORD)


@pytest.fixture
def admin(world):
    return AdminBrowser(world)


def test_a_process_that_sent_nothing_reports_what_the_others_did(world, admin):
    people = world.deal(3)
    people[0].dial()
    world["Dev"].send("JOIN")
    world.person("Abroad", "+447700900123").send("JOIN")
    housekeeping.beat(world.service)
    world.wait(7)
    world.restart(monthly_budget=20)

    metrics, texts = admin.metrics(), [text for phone in world.twilio.phones for text in phone.inbox]
    segments = sum(text.segments for text in texts)
    expected = {
        "tables:playing": 1,
        "tables:lobby": 1,
        "tables:over": 0,
        "players_seated": 4,
        "players_on_calls": 1,
        "worker_silence_seconds": 7,
        "day_sends:delivered": len(texts),
        "day_segments": segments,
        "month_units:text_out": segments,
        "month_units:text_in": 5,
        "month_units:call_in": 2,  # an open call is counted ahead
        "month_dollars:text_ignored": 0.0075,
        "budget_used_dollars": segments * 0.0128 + 5 * 0.0108 + 2 * 0.0085,
        "budget_limit_dollars": 20,
    }
    assert {name: metrics[name] for name in expected} == pytest.approx(expected)


def test_the_queue_tells_those_ready_from_those_held_back(world, admin):
    world.twilio.faults.next_send(fails_with=14107)
    world["Ana"].send("NEW")
    world["Ben"].send("NEW", settle=False)
    world.now += 12
    metrics = admin.metrics()
    assert (metrics["queue_ready:prompt"], metrics["queue_held"], metrics["queue_longest_wait_seconds"]) == (1, 1, 12)
    assert "1 ready to send, the oldest for 12 seconds; 1 held back" in admin.text


def test_failures_are_grouped_and_explained_for_a_day(world, admin):
    world.twilio.faults.next_send(fails_with=30007, times=2)
    for name in ("Ana", "Ben"):
        world[name].send("NEW")
    assert re.search(r"filtered the text\..*registration is approved\. Error 30007 · 2 sends to 2 phones", admin.text)
    assert admin.metrics()["day_failures:30007"] == 2
    world.wait(24 * 3600)
    assert "30007" not in admin.text


def test_of_many_failures_all_are_counted_and_only_the_latest_are_read(world, admin, monkeypatch):
    monkeypatch.setattr("perudo.store.reports.FAILURES_READ", 2)
    world.twilio.faults.next_send(fails_with=30007, times=3)
    for name in ("Ana", "Ben", "Carla"):
        world[name].send("NEW")
    assert "3 sends to at least 2 phones" in admin.text


def test_the_phones_that_cost_most_come_first(world, admin):
    for name in ("Ana", "Ben", "Ben", "Ben", "Carla", "Carla"):
        world[name].send("COMMANDS")
    assert re.findall(r"\+1\*\*\*(\d\d) #\w{4} · \$", admin.text) == ["02", "03", "01"]
