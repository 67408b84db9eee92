"""`perudo party`, on loopback only."""

import os
import re
import socket
import sys
from contextlib import contextmanager
from urllib.parse import urljoin, urlsplit

import ifaddr
import pytest
import requests
from click.testing import CliRunner

from perudo.cli import main, network
from perudo.simulator import Twilio
from tests.support.deployment import ROOT
from tests.support.process import Process
from tests.support.visitor import Page
from tests.support.world import ACCOUNT, NUMBER, TOKEN

PERUDO = f"{sys.executable} -c 'from perudo.cli import main; main()'"


@contextmanager
def party(folder, *options):
    """Gives the process, in an environment whose real settings it must not read."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "DATABASE_URL": "nonsense", "PERUDO_PHONES": "on"}
    command = ["party", "--host=127.0.0.1", "--port=0", "--no-browser", *options]
    process = Process(command, environment, folder / f"{len(list(folder.glob('*.log')))}.log")
    try:
        process.says("Ctrl-C")
        yield process
        process.terminate()
        assert (process.wait(), "Traceback" in process.log) == (0, False)
    finally:
        process.kill()


def test_the_terminal_leads_to_the_televisions_table_and_a_seat_survives_a_restart(tmp_path):
    phone = requests.Session()
    phone.trust_env = False

    def press(url, **fields):
        form = Page(phone.get(url).text).form(fields["action"])
        return Page(phone.post(urljoin(url, form.action), data=form.fields | fields).text).text

    with party(tmp_path) as process:
        link, screen, steering = re.findall(r"http://127\.0\.0\.1:\d+/\S+", process.log)
        assert "█" in process.log
        assert str(tmp_path) in process.log
        table = re.search(r"Table \d+", phone.get(screen).text)[0]
        assert ("New table" in phone.get(screen).text, "New table" in phone.get(steering).text) == (False, True)
        assert table in press(link, action="join", name="Ana", code="")
        dice = re.search(r"Your dice: [1-6 ]+", press(link, action="go"))[0]
    with party(tmp_path, f"--port={urlsplit(link).port}", "--public-url=https://party.example/") as process:
        assert "https://party.example/play" in process.log
        assert dice in Page(phone.get(link).text).text
        assert table in phone.get(screen).text


def test_a_party_with_calls_points_the_number_here_and_seats_a_landline_by_the_televisions_code(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site, screen = f"http://127.0.0.1:{port}", requests.Session()
    screen.trust_env = False
    (tmp_path / "answer").write_text("y\n")
    with Twilio(ACCOUNT, TOKEN, NUMBER) as twilio:
        environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "PYTHONPATH": str(ROOT)} | {
            "TWILIO_ACCOUNT_SID": ACCOUNT,
            "TWILIO_AUTH_TOKEN": TOKEN,
            "TWILIO_PHONE_NUMBER": NUMBER,
            "PERUDO_TWILIO_API_URL": twilio.api_url,
            "DATABASE_URL": "nonsense",
        }
        command = f"party --calls --host=127.0.0.1 --port={port} --public-url={site} --no-browser < answer"
        process = Process(f"{PERUDO} {command}", environment, tmp_path / "log")
        try:
            process.says("(?s)Make these changes.*2 or 3 calls at once.*Ctrl-C")
            code = re.search(r"555-0100 +and key in (\d+)#", Page(screen.get(f"{site}/tv").text).text)[1]
            call = twilio.phone("+12025550101", landline=True).dial()
            call.enter(f"{code}#")
            call.enter("1")
            assert "[deal] Round one" in call.listen(sounds=True)
        finally:
            process.kill()


def test_a_party_with_calls_names_what_it_lacks_and_changes_nothing_unless_the_host_agrees(installation, tmp_path):
    installation.set(HOME=str(tmp_path), XDG_DATA_HOME="")
    command = ["party", "--calls", "--host=127.0.0.1", "--port=0", f"--public-url={installation.site.url}/party"]
    assert "--calls needs --public-url" in installation.run(*command[:-1]).said
    assert "Nothing was changed" in installation.run(*command, typing="n\n").said
    assert installation.writes == []
    installation.set(TWILIO_AUTH_TOKEN=None)
    assert "TWILIO_AUTH_TOKEN is not set" in installation.run(*command).said


def test_a_second_party_on_one_folder_is_refused(tmp_path):
    with party(tmp_path):
        result = CliRunner().invoke(
            main, ["party", "--host=127.0.0.1"], env={"HOME": str(tmp_path), "XDG_DATA_HOME": ""}
        )
    assert (result.exit_code, "A party is already running" in result.output) == (1, True)


def test_the_qr_code_survives_output_that_is_redirected_as_windows_does_it(tmp_path):
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "PYTHONPATH": str(ROOT),
        "PYTHONIOENCODING": "cp1252",
    }
    process = Process(f"{PERUDO} party --host=127.0.0.1 --port=0 --no-browser", environment, tmp_path / "log")
    try:
        process.says("Ctrl-C")
        assert "█" in process.log
    finally:
        process.kill()


def test_a_bad_public_url_is_refused_by_name():
    result = CliRunner().invoke(main, ["party", "--host=127.0.0.1", "--public-url=party.example"])
    assert (result.exit_code, "--public-url" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, ["10.0.0.7", "172.17.0.1"]),
        (
            {"utun3": "10.8.0.2", "vboxnet0": "192.168.56.1", "en0": "192.168.1.5"},
            ["192.168.1.5", "192.168.56.1", "10.8.0.2"],
        ),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "eth1": ("fe80::1", 0, 2)}, []),
    ],
)
def test_the_home_networks_address_comes_first(monkeypatch, adapters, expected):
    listed = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    assert network.local_addresses() == expected
