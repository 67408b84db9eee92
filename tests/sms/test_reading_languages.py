"""A language is its folder: the reader needs nothing else to understand one."""

import pytest

from perudo.dialogue.requests import Aside, Ask, Join, Play
from perudo.engine.moves import Bid
from perudo.language.catalogue import LANGUAGES, Language
from perudo.sms.reading import read, read_speech

WORDS = """
[asks]
status = "état, go"
[seating]
join = "rejoindre"
[numbers]
counting = "zéro un deux trois"
[numbers.faces]
4 = "quatres"
[excuses]
phrases = "en réunion"
"""


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    (tmp_path / "words.toml").write_text(WORDS, encoding="utf-8")
    monkeypatch.setitem(LANGUAGES, "xx", Language(tmp_path))


@pytest.mark.parametrize("own", ["en", "xx"])
def test_every_installed_language_is_understood_by_everyone(own):
    assert read("Etat!", own) is read("status", own) is Ask.STATUS
    assert read("rejoindre Zoé", own) == Join(name="Zoé")
    assert read("trois quatres", own) == read("three 4s", own) == Play(Bid(3, 4))
    assert read_speech("Trois quatres.", own) == Bid(3, 4)
    assert read("En réunion", own) is Aside.NOISE


def test_a_players_own_language_settles_a_collision():
    assert (read("go", "en"), read("go", "xx")) == (Ask.GO, Ask.STATUS)
