"""Installs Perudo into a clean environment outside the checkout, plays whole games, and fetches every sound.

python -m tools.check_install             a wheel built from the checkout
python -m tools.check_install SOURCE      anything that pip can install, such as git+file:///path/to/clone
"""

import json
import re
import subprocess
import sys
import tempfile
import venv
from itertools import product
from pathlib import Path

import requests

from perudo.bots.binomial import binomial
from perudo.service.channels.handsets import own_view
from perudo.voice.prompt import Sound
from tests.support.deployment import ROOT, Deployment, address
from tests.support.process import wait_until
from tests.support.visitor import Page
from tests.support.world import typed

PAGES = ("/", "/rules", "/privacy", "/terms")
WAV_TYPES = ("audio/wav", "audio/wave", "audio/x-wav")  # those that Twilio plays
# The word that chooses each language, and how it says that a game is over.
LANGUAGES = {"en": ("ENGLISH", r"\b(You win|wins)!"), "es": ("ESPAÑOL", r"\b(Ganas|gana)!")}


def install(source, folder):
    venv.create(folder / "env", with_pip=True)
    pip = [folder / "env/bin/python", "-m", "pip", "--quiet"]
    if source is None:
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        (source,) = folder.glob("perudo-*.whl")
    subprocess.run([*pip, "install", "--constraint", ROOT / "requirements.lock", source], check=True, cwd=folder)
    # An empty PYTHONPATH keeps the checkout from standing in for anything that the install lacks.
    return f"PYTHONPATH= {folder}/env/bin/perudo"


def check_pages(web, site, *more):
    for path in (*PAGES, *more):
        page = web.get(site + path)
        page.raise_for_status()
        for asset in re.findall(r'"(/static/[^"]+)"', page.text):
            web.get(site + asset).raise_for_status()
    check_sounds(web, site)


def check_sounds(web, site):
    """Fetch each sound that a call plays or that the pages' script loads, and the video that keeps a screen awake."""
    of_calls = [each.name.lower().replace("_", "-") for each in Sound if each is not Sound.PAUSE]
    of_pages = json.loads(re.search(r"NAMES = (\[.+\])", web.get(f"{site}/static/sound.js").text)[1])
    wanted = {f"sounds/{name}.wav": WAV_TYPES for name in of_calls + of_pages} | {"blank.mp4": ("video/mp4",)}
    for path, types in wanted.items():
        (answer := web.get(f"{site}/static/{path}")).raise_for_status()
        assert answer.headers["Content-Type"] in types, f"{path} is served as {answer.headers['Content-Type']}"
        assert answer.content == (ROOT / "templates/static" / path).read_bytes(), f"{path} is not the checkout's"


def play_on_serve(deployment, perudo, web, language):
    server, (word, result) = deployment.serve(f"{perudo} serve"), LANGUAGES[language]
    check_pages(web, f"http://127.0.0.1:{deployment.ports[server]}")
    phone = deployment.twilio.phone(address(len(deployment.processes)))

    def text(words):
        heard = len(phone.inbox)
        phone.text(words)
        wait_until(lambda: phone.inbox[heard:], f"an answer to {words}")

    def on_turn():
        view = own_view(deployment.service, phone.address).view
        return view and view.my_turn and view.prompted and view

    def told_result():
        return any(re.search(result, each.body) for each in phone.inbox)

    for words in (word, "NEW Ana", "SET DICE 2", "GO"):
        text(words)
    while (view := wait_until(lambda: told_result() or on_turn(), "a turn or the result")) is not True:
        text(typed(binomial(view.game)))
    deployment.kill(server)


def play_on_demo(deployment, perudo, web, language):
    """Against HARD with two dice each, which needs the solved endgames that ship with it."""
    demo, (word, result) = deployment.start(f"{perudo} demo --no-browser"), LANGUAGES[language]
    site = demo.says(r"(http://127\.0\.0\.1:\d+)/demo")[1]

    def phone():
        return web.get(f"{site}/demo/state").json()["phones"][0]

    def text(words):
        heard = len(phone()["texts"]) + 1
        web.post(f"{site}/demo/phones/0/text", json={"words": words}).raise_for_status()
        return wait_until(lambda: (now := phone())["texts"][heard:] and now, f"an answer to {words}")

    for words in (word, "NEW Ana", "BOT HARD", "SET DICE 2", "GO"):
        seen = text(words)
    while not re.search(result, seen["texts"][-1]["words"]):
        seen = text(seen["suggestions"][0]["text"])
    check_pages(web, site, "/demo", f"/t/{seen['token']}", f"/t/{seen['token']}/replay")
    demo.terminate()
    assert demo.wait() == 0, demo.log


def play_at_party(deployment, perudo, web, language):
    """A guest who always doubts, or else opens with one 2."""
    party = deployment.start(f"{perudo} party --host 127.0.0.1 --port 0 --no-browser")
    site = party.says(r"(http://127\.0\.0\.1:\d+)/tv")[1]

    def press(page, action, **fields):
        form = page.form(action)
        web.post(site + form.action, form.fields | fields | {"action": action}).raise_for_status()

    def seat():
        page = Page(web.get(f"{site}/seat").text)
        return any(map(page.form, ("dudo", "bid", "again"))) and page

    press(Page(web.get(f"{site}/play").text), "go", name="Ana")
    while not (page := wait_until(seat, "a turn or the result")).form("again"):
        press(page, "dudo") if page.form("dudo") else press(page, "bid", quantity=1, face=2)
    assert re.search(LANGUAGES[language][1], page.text), page.text
    check_pages(web, site, "/tv", "/seat")
    party.terminate()
    assert party.wait() == 0, party.log


def main(source=None):
    with tempfile.TemporaryDirectory() as folder:
        perudo = install(source, Path(folder))
        with Deployment(f"sqlite:///{folder}/perudo.db") as deployment:
            for play, language in product((play_on_serve, play_on_demo, play_at_party), LANGUAGES):
                with requests.Session() as web:
                    web.trust_env, web.headers["Accept-Language"] = False, language
                    play(deployment, perudo, web, language)
            assert not deployment.faults_logged(), deployment.faults_logged()
    print("Installed. Each of serve, demo and party played a whole game in each language, and served every sound.")


if __name__ == "__main__":
    main(*sys.argv[1:])
