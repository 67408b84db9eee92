import shutil

import pytest

from perudo.language import catalogue
from perudo.language.extraction import messages
from tests.web.reading import board_path, words

PO = """
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "this language"
msgid "English"
msgstr "Esperanto"

msgid "How to play"
msgstr "Kiel ludi"

msgid "Table %(code)s"
msgstr "Tablo %(code)s"

msgid "Perudo on %(number)s is run by %(operator)s."
msgstr "<b>%(operator)s</b> prizorgas %(number)s."
"""


@pytest.fixture
def esperanto(tmp_path, monkeypatch):
    (tmp_path / "pages.po").write_text(PO)
    shutil.copy(catalogue.LANGUAGES["en"].folder / "words.toml", tmp_path)
    monkeypatch.setitem(catalogue.LANGUAGES, "eo", catalogue.Language(tmp_path))


@pytest.mark.parametrize(
    ("default", "accepted", "query", "expected"),
    [
        ("en", "", "", "en"),
        ("eo", "", "", "eo"),
        ("eo", "fr", "?lang=fr", "eo"),
        ("eo", "en-GB", "", "en"),
        ("en", "fr, eo-BR;q=0.9, en;q=0.8", "", "eo"),
        ("en", "eo;q=0", "", "en"),
        ("en", "en", "?lang=eo", "eo"),
    ],
)
def test_a_choice_beats_the_browser_which_beats_the_setting(esperanto, make_world, default, accepted, query, expected):
    page = make_world(language=default).client.get(f"/rules{query}", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{expected}">' in page
    assert ("Kiel ludi" in page) == (expected == "eo")
    assert catalogue.current_language() == "en"


def test_the_switch_is_remembered_but_a_boards_polls_keep_their_own_language(esperanto, world):
    world.seat(1)
    assert 'href="?lang=eo" lang="eo" hreflang="eo">Esperanto<' in world.client.get("/").text
    assert f"{board_path(world)}/live?lang=eo" in world.client.get(f"{board_path(world)}?lang=eo").text
    assert "Kiel ludi" in world.client.get("/").text

    world.client.get("/?lang=en")
    assert f"Tablo {world.code}" in world.client.get(f"{board_path(world)}/live?lang=eo").json["now"]["sidebar"]
    assert "Kiel ludi" not in world.client.get("/").text


def test_a_translation_may_hold_markup_and_its_variables_stay_text(esperanto, make_world):
    page = make_world(operator_name="<i>Rose</i>").client.get("/terms?lang=eo").text
    assert "<b>&lt;i&gt;Rose&lt;/i&gt;</b> prizorgas" in page
    assert "Terms" in words(page)


def test_messages_are_found_in_both_the_catalogue_and_the_templates():
    assert {"{name} to move.", "%(name)s to move"} <= {message.id for message in messages()}
