"""Where the server listens, for how long it keeps a connection, and which Host it refuses."""

import sys

import pytest
from werkzeug.test import create_environ, run_wsgi_app

from perudo.web import server

HEROKU_REUSES_FOR = 90


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has 127.0.0.2")
def test_a_port_that_answers_on_loopback_is_busy_even_where_the_system_would_bind_beside_it():
    """Linux lets two loopback addresses share a port, as macOS does 0.0.0.0 and 127.0.0.1."""
    with server.listen("127.0.0.1", 0) as demo:
        port = demo.getsockname()[1]
        server.listen("127.0.0.2", port).close()
        with server.listen_near("127.0.0.2", port) as party:
            assert party.getsockname()[1] != port


def test_an_idle_connection_outlasts_a_routers_use_of_it(world, monkeypatch):
    options = {}

    def create_server(app, **given):
        options.update(given)
        raise InterruptedError

    monkeypatch.setattr(server, "create_server", create_server)
    with pytest.raises(InterruptedError), server.serving(world.app, world.service, listener=None):
        pass
    assert options["channel_timeout"] > HEROKU_REUSES_FOR
    assert options["threads"] == server.WAITING_PAGES + server.WORKING_THREADS


@pytest.mark.parametrize("host", ["xn--", "xn--a", "xn--.com:80", "xn--zz-", "a..b"])
def test_a_host_that_is_no_name_is_a_bad_request_on_every_route(make_world, host):
    app = make_world(phones=False, public_url="", admin_password="a long enough password").app
    for path in ("/", "/play", "/tv", "/admin", "/admin/", "//play", "/healthz", "/nowhere"):
        _, status, _ = run_wsgi_app(app, create_environ(path) | {"HTTP_HOST": host}, buffered=True)
        assert status == "400 BAD REQUEST", path
