"""The system's Chromium, a page that fails its test on any console error, and a world served on loopback."""

import re
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

# The headless shell has no window or toolbar to draw for each page, which halves its work.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
PHONE, TELEVISION = {"width": 360, "height": 740}, {"width": 1920, "height": 1080}
NARROW = {"width": 320, "height": 568}
PATIENCE_MS = 20_000
AUDIT = Path(__file__).with_name("audit.js").read_text()
# Takes away what iOS 15 or Chromium 85 lacks, and a page's script might reach for.
OLD_BROWSER = """
    delete AbortSignal.timeout;
    delete SubmitEvent.prototype.submitter;
    delete Element.prototype.replaceChildren;
    delete Array.prototype.at;
    delete Navigator.prototype.wakeLock;
    delete window.structuredClone;
    delete Object.hasOwn;
"""
# For a test that plays a game on the real clock, and is not about its reveals.
QUICK_REVEALS = """{
    const wait = setTimeout, forAReveal = () => /(reveals|count)[.]js/.test(new Error().stack);
    window.setTimeout = (run, ms, ...given) => wait(run, forAReveal() ? ms / 20 : ms, ...given);
}"""
NEW_STYLE = re.compile(
    r":(is|has|where)\(|@container|@layer|subgrid|(?<=\d)(cq|sv|dv)[wh]"
    r"|(?<=[{; ])(inset|translate|rotate|scale|aspect-ratio|(padding|margin)-(inline|block)):(?= )(?!.*\) \{)"
)


def make_old(page):
    """Take from a page's scripts and styles what the oldest browsers that we support lack."""

    def garble(route):
        route.fulfill(content_type="text/css", body=NEW_STYLE.sub(r"\g<0>?", route.fetch().text()))

    page.add_init_script(OLD_BROWSER)
    page.route("**/*.css", garble)


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        pytest.skip("Chromium is not on PATH, so the pages are not tested in a browser")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@contextmanager
def watched_page(browser, **options):
    """A breach of the Content-Security-Policy is a console error too."""
    # Layout is in CSS pixels, so drawing fewer real ones changes nothing but the time that it takes.
    with browser.new_context(viewport=PHONE, device_scale_factor=0.25, **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.errors = []
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
        yield page
        assert page.errors == []


def tap_through_reveals(page):
    """Have this seat's player skip every reveal, on each page that is loaded from now on."""
    page.add_init_script("setInterval(() => document.querySelector('.showdown:not([hidden])')?.click(), 50)")


@contextmanager
def served(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        thread.join()


def faults(page):
    """What would keep someone from using the page as it stands, at the narrowest and the widest size."""
    found = page.evaluate(AUDIT)
    # Drawing afresh is the slow part, so the page is left at whichever size it did not have.
    page.set_viewport_size(NARROW if page.viewport_size == TELEVISION else TELEVISION)
    return found + page.evaluate(AUDIT)


def violations(page):
    """Axe is slow, and judges only the markup, which every language shares."""
    found = Axe().run(page).response["violations"] if page.get_attribute("html", "lang") == "en" else []
    misfits = [fault for fault in page.evaluate(AUDIT) if fault.startswith(("scrolls", "spills"))]
    return misfits + [(each["id"], node["html"]) for each in found for node in each["nodes"]]
