import os
import signal
import socket
import sys

import pytest
import requests

from perudo.cli.browser import has_screen
from tests.demo.process import perudo_demo


def test_the_demo_needs_nothing_of_its_surroundings_and_leaves_nothing_in_them(tmp_path):
    (tmp_path / ".env").write_text("TWILIO_PHONE_NUMBER=nonsense\nPERUDO_WORKER=off\n")
    # A stand-in for a browser, which hands on the address that it was given.
    os.mkfifo(tmp_path / "opened")
    real = {"DATABASE_URL": f"sqlite:///{tmp_path}/real.db", "PERUDO_ADMIN_PASSWORD": "a long real password"}
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        perudo_demo(tmp_path, PORT=str(busy.getsockname()[1]), BROWSER="sh -c 'echo %s >opened'", **real) as started,
        requests.Session() as web,
    ):
        process, url = started
        web.trust_env = False
        assert url.startswith("http://127.0.0.1:")
        assert f":{busy.getsockname()[1]}/" not in url
        assert (tmp_path / "opened").read_text().strip() == url

        assert web.post(f"{url}/phones/0/text", json={"words": "JOIN Ana"}).status_code == 204
        assert web.get(f"{url}/state").json()["phones"][0]["token"]
        assert 'href="/admin"' in web.get(url).text
        assert "Ana" in web.get(url.replace("/demo", "/admin")).text
        assert web.post(url.replace("/demo", "/admin/tables/1/close")).status_code == 403
        assert web.post(url.replace("/demo", "/sms"), data={"Body": "GO"}).status_code == 403
        assert web.get(f"{url}/state", headers={"Host": "elsewhere.example"}).status_code == 400

        process.send_signal(signal.SIGTERM)
        assert (process.wait(20), process.stderr.read()) == (0, "")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".env", "opened"]


@pytest.mark.parametrize(
    ("platform", "display", "opens"), [("linux", "", False), ("linux", ":0", True), ("darwin", "", True)]
)
def test_a_browser_is_opened_only_where_there_is_a_screen(monkeypatch, platform, display, opens):
    monkeypatch.setattr(os, "environ", {"DISPLAY": display})
    monkeypatch.setattr(sys, "platform", platform)
    assert has_screen() is opens
