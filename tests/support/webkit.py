"""The system's WebKitGTK on a virtual display, through the few WebDriver commands that a game needs."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest
import requests
from requests.adapters import HTTPAdapter, Retry

PATIENCE = 30  # seconds


class Page:
    """A method that takes a selector waits for an element that matches it."""

    def __init__(self, url):
        self._url, self._http = url, requests.Session()
        self._http.trust_env = False
        self._http.mount(url, HTTPAdapter(max_retries=Retry(connect=8, read=0, backoff_factor=0.1)))
        session = self._ask(
            "POST", "/session", capabilities={"alwaysMatch": {"timeouts": {"implicit": 1000 * PATIENCE}}}
        )
        self._url += f"/session/{session['sessionId']}"

    def open(self, url):
        self._ask("POST", "/url", url=url)

    def wait_for_path(self, path):
        """Wait out a navigation, which would cut short a search for an element."""
        deadline = time.monotonic() + PATIENCE
        while not self._ask("GET", "/url").endswith(path):
            assert time.monotonic() < deadline, f"the page never went to {path}"

    def find(self, selector):
        (element,) = self._ask("POST", "/element", using="css selector", value=selector).values()
        return f"/element/{element}"

    def click(self, selector):
        self._ask("POST", f"{self.find(selector)}/click")

    def type(self, selector, text):
        self._ask("POST", f"{self.find(selector)}/value", text=text)

    def text(self, selector):
        return self._ask("GET", f"{self.find(selector)}/property/textContent")

    def _ask(self, method, path, **body):
        json = body if method == "POST" else None
        response = self._http.request(method, self._url + path, json=json, timeout=2 * PATIENCE)
        assert response.ok, f"{path} {body}: {response.text}"
        return response.json()["value"]


@contextmanager
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("WebKitWebDriver or xvfb-run is not on PATH, so the pages are not tested in WebKit")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    without_a_gpu = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=without_a_gpu, start_new_session=True) as driver:
        try:
            yield Page(f"http://127.0.0.1:{port}")
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
