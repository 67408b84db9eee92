"""A language that is installed gets a key, its own words and its own voice, with no change to the call's code."""

import re

from perudo.language.catalogue import LANGUAGES
from perudo.language.vocabulary import vocabulary
from perudo.service.channels import call_steps
from tests.support import pseudo

VOICE = pseudo.typed("en-US")


def voices(call):
    return re.findall(r'<(?:Say|Gather)[^>]* language="([\w-]+)"', call.twiml)


def test_every_language_names_a_free_voice_so_that_the_accounts_own_is_never_billed(world):
    assert {vocabulary(code).voice.name for code in LANGUAGES} <= {"man", "woman"}
    said = re.findall(r"<Say[^>]*>", world.person("Ana", landline=True).dial().twiml)
    assert set(said) == {'<Say language="en-US" voice="woman">', '<Say language="es-ES" voice="woman">'}


def test_the_first_menu_offers_each_other_language_in_its_own_words_and_voice(world, tmp_path, monkeypatch):
    with pseudo.installed(tmp_path):
        call = world.person("Ana", landline=True).dial()
        key = re.search(pseudo.translate("For English, press") + r" (\d)", call.listen())[1]
        assert (voices(call)[0], voices(call)[-1]) == ("en-US", VOICE)
        call.enter(key)
        assert "For English, press 6." in call.listen()
        assert (voices(call)[0], voices(call)[-1]) == (VOICE, "en-US")
        call.enter("3")
        call.hang_up()
        call = world["Ana"].dial()
        assert set(voices(call)) == {VOICE}

        world.faults_expected = True
        monkeypatch.setattr(call_steps, "advance", None)
        call.press("34#")
        assert pseudo.untranslated(call.listen()) == set()
