"""The manual's links lead somewhere, and it names every setting and command."""

import re
from pathlib import Path

import pytest

from perudo.cli import main
from perudo.settings.loading import NAMES

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https:)(.*?)\)", prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_reference_names_every_setting():
    assert [name for name in NAMES.values() if f"`{name}`" not in REFERENCE] == []


def test_the_reference_names_every_command():
    assert [name for name in main.commands if f"`perudo {name}" not in REFERENCE] == []
