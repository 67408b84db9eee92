import gc
import ipaddress
import itertools
import shutil
import socket
from contextlib import closing

import pytest
from flask import Flask

from perudo.store.database import Database
from perudo.store.schema import migrate
from tests.support import caches, postgres
from tests.support.world import World


@pytest.fixture(autouse=True, scope="session")
def loopback_only():
    """No test may reach past this machine. A name is refused before it is looked up."""
    connect, look_up = socket.socket.connect, socket.getaddrinfo

    def check(host):
        try:
            local = host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
        except ValueError:
            local = False
        if not local:
            pytest.fail(f"a test tried to reach {host}")

    def guarded_connect(sock, address):
        if isinstance(address, tuple):
            check(address[0])
        return connect(sock, address)

    def guarded_look_up(host, *arguments, **options):
        check(host)
        return look_up(host, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket.socket, "connect", guarded_connect)
        patch.setattr(socket, "getaddrinfo", guarded_look_up)
        yield check


@pytest.fixture(scope="session")
def postgres_server():
    if postgres.programs() is None:
        pytest.skip("PostgreSQL is not installed, so only SQLite is tested")
    with postgres.Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    """One Chromium for all the tests of a process. Playwright is slow to import, and most tests need none."""
    from tests.support.browser import chromium

    with chromium() as browser:
        yield browser


def pytest_configure():
    Flask.url_rule_class = caches.Route
    gc.set_threshold(50_000)  # at the default of 700 new objects, collecting takes 3% of the tests' time


def pytest_collection_finish():
    """All that has been imported stays, so the collector need not walk through it again and again."""
    gc.freeze()


def pytest_generate_tests(metafunc):
    if "database" in metafunc.fixturenames and metafunc.definition.get_closest_marker("both_databases"):
        metafunc.parametrize("database", ["sqlite", "postgresql"])


@pytest.fixture
def database():
    return "sqlite"


@pytest.fixture
def new_database(database, request, tmp_path):
    """Makes an empty database, and gives its URL."""
    if database == "postgresql":
        return request.getfixturevalue("postgres_server").new_database
    numbers = itertools.count()
    return lambda: f"sqlite:///{tmp_path}/perudo{next(numbers)}.db"


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """Copying this is quicker than migrating each test's SQLite database."""
    path = tmp_path_factory.mktemp("migrated") / "perudo.db"
    with closing(Database(f"sqlite:///{path}")) as empty:
        migrate(empty)
    return path


@pytest.fixture
def make_world(new_database, migrated_file, caplog):
    """The worker and calls survive their own faults, so a test also fails on any that was logged and not expected."""
    worlds = []

    def make(**settings):
        url = new_database()
        if url.startswith("sqlite"):
            shutil.copy(migrated_file, url.removeprefix("sqlite:///"))
        worlds.append(World(url, **settings))
        return worlds[-1]

    yield make
    for each in worlds:
        each.close()
    if not any(each.faults_expected for each in worlds):
        assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def world(make_world):
    return make_world()
