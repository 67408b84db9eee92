from importlib import import_module
from types import SimpleNamespace

import pytest

from tests.cli.installation import Installation, Site


@pytest.fixture
def installation(make_world, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)  # away from any real .env
    site = Site()
    world = make_world(public_url=site.url)
    monkeypatch.setattr(import_module("perudo.cli.doctor"), "time", SimpleNamespace(time=lambda: world.now))
    yield Installation(world, site)
    site.close()
