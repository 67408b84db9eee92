"""Each way of running the product, as real processes."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from perudo.store import schema
from perudo.web.server import WAITING_PAGES
from tests.support.deployment import ROOT, address
from tests.support.stalling import stalled_clients


@pytest.mark.parametrize("database", ["postgresql"])
def test_the_procfile_plays_a_game_on_postgresql(deployment, play_a_game):
    lines = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
    assert deployment.start(lines.pop("release")).wait() == 0
    assert schema.is_current(deployment.service.database)
    running = [deployment.start(lines.pop("worker")), deployment.serve(lines.pop("web"))]
    assert not lines
    play_a_game()
    for process in running:
        process.terminate()
    assert [process.wait() for process in running] == [0, 0]


def with_few_threads(most):
    """The start of a command that runs as an ordinary user who may start `most` threads. Root has no such limit."""
    if os.geteuid() == 0:
        # A user with no other process, who may still open files, since Python itself may be in root's home.
        user, files = 61000 + os.getpid() % 4000, "--inh-caps=+dac_override --ambient-caps=+dac_override"
        return f"setpriv --reuid={user} --regid={user} --clear-groups {files} prlimit --nproc={most}"
    running = 0  # the limit also counts the threads that this user has already
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(FileNotFoundError, ProcessLookupError):
            if process.stat().st_uid == os.getuid():
                running += len(os.listdir(process / "task"))
    return f"prlimit --nproc={running + most}"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux counts threads against a user's limit")
def test_the_server_starts_and_plays_a_game_under_a_limit_of_256_threads(deployment, play_a_game):
    server = deployment.serve(f"{with_few_threads(256)} perudo serve")
    assert Path(f"/proc/{server.pid}/status").read_text().partition("Uid:")[2].split()[0] != "0"
    assert 0 < int(server.says(r"threads for (\d+) waiting pages")[1]) < WAITING_PAGES
    play_a_game()
    server.terminate()
    assert (server.wait(), deployment.faults_logged()) == (0, [])


@pytest.mark.parametrize(
    "command",
    ["gunicorn app:app --workers 2", "gunicorn app:app --workers 3 --preload", "flask run --port 0"],
)
def test_a_wsgi_server_alone_plays_a_game_on_sqlite(deployment, play_a_game, command):
    deployment.serve(command)
    play_a_game()


@pytest.mark.parametrize("command", [["serve"], ["worker"], "gunicorn app:app"], ids=str)
def test_a_start_without_a_token_is_refused_by_name(deployment, command):
    process = deployment.start(command, auth_token="")
    assert process.wait() != 0
    assert "TWILIO_AUTH_TOKEN is not set" in process.log
    assert "Traceback" not in process.log


def test_the_procfiles_server_takes_a_webhook_past_500_stalled_clients_of_each_kind(deployment):
    assert "perudo serve\n" in (ROOT / "Procfile").read_text()
    server = deployment.serve()
    with stalled_clients(deployment.ports[server], 500):
        assert deployment.twilio.phone(address(1)).text("RULES").status == 200


@pytest.mark.both_databases
def test_several_processes_may_migrate_at_once(deployment):
    processes = [deployment.start(["migrate"]) for _ in range(4)]
    assert [(process.wait(), process.log) for process in processes] == [(0, "The database is up to date.\n")] * 4
    assert schema.is_current(deployment.service.database)
