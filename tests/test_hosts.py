"""The files that install and start Perudo on other people's machines."""

import sys
import tomllib
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement

from perudo.settings import SettingsError, load_database_url
from tests.support.deployment import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def test_only_a_server_host_installs_the_postgresql_driver():
    assert not any("psycopg" in each for each in PROJECT["dependencies"])
    assert ".[postgres]" in (ROOT / "requirements.txt").read_text().splitlines()


def test_postgresql_without_its_driver_is_refused_with_the_command_that_installs_it(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.setenv("DATABASE_URL", "postgresql://127.0.0.1/perudo")
    with pytest.raises(SettingsError, match=r"DATABASE_URL.*pip install.*\[postgres]"):
        load_database_url()


def test_no_psycopg_is_allowed_whose_wait_takes_no_timeout():
    (allowed,) = (Requirement(each).specifier for each in PROJECT["optional-dependencies"]["postgres"])
    assert list(allowed.filter(["3.2.10", "3.2.13", "3.3.2", "3.3.5", version("psycopg")])) == [version("psycopg")]


def test_compose_hands_over_the_env_file_unread_in_the_folder_where_perudo_looks():
    compose = (ROOT / "compose.yaml").read_text()
    folder = (ROOT / "Dockerfile").read_text().rpartition("WORKDIR ")[2].split()[0]
    assert "env_file:" not in compose
    assert f"source: .env, target: {folder}/.env" in compose
