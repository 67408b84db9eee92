"""A language made from English by rule, to show what a translation would leave untranslated."""

import codecs
import re
from contextlib import contextmanager
from functools import cache

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from perudo.language import catalogue
from perudo.language.extraction import messages

CODE = "eo"
MARK = "ñ"  # begins every word. It is in GSM-7, and in no English word.
_WORDS = re.compile(r"\{\w*\}|%\(\w+\)s|%%|<[^>]*>|&\w+;|(?P<word>[A-Za-z]+)")
_LISTED = re.compile(r"\{\w+\}|TOPIC|(?P<word>[A-Za-z]+)")

english = cache(messages)


def translate(message):
    """Of the same length and case, with variables and markup kept."""

    def marked(found):
        word = found["word"]
        return (MARK.upper() if word[0].isupper() else MARK) + _rot13(word[1:]) if word else found[0]

    return _WORDS.sub(marked, message)


def typed(text):
    """What a player would send in its place. A name stays as it is."""
    return " ".join(word if word.istitle() else _rot13(word) for word in text.split())


def untranslated(text):
    return {word for word in re.findall(r"[^\W\d_]+", text) if MARK not in word.lower()}


def translated_catalog():
    translated = Catalog(locale=CODE, fuzzy=False)
    for message in filter(lambda message: message.id, english()):
        string = tuple(map(translate, message.id)) if message.pluralizable else translate(message.id)
        translated.add(message.id, string, context=message.context)
    return translated


def write(folder, name, catalog):
    with (folder / name).open("wb") as file:
        write_po(file, catalog)


@contextmanager
def installed(folder):
    """Beside English alone."""
    write(folder, "all.po", translated_catalog())
    lists = (catalogue.LANGUAGES[catalogue.ENGLISH].folder / "words.toml").read_text(encoding="utf-8")
    without_comments = re.sub(r"(?m)^#.*", "", lists)
    relisted = re.sub(r'""".*?"""|".*?"', _relisted, without_comments, flags=re.S)
    with_a_real_voice = relisted.replace(_rot13('"woman"'), '"woman"')
    (folder / "words.toml").write_text(with_a_real_voice, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        for code in set(catalogue.LANGUAGES) - {catalogue.ENGLISH}:
            patch.delitem(catalogue.LANGUAGES, code)
        patch.setitem(catalogue.LANGUAGES, CODE, catalogue.Language(folder))
        yield


def _relisted(string):
    return _LISTED.sub(lambda found: _rot13(found[0]) if found["word"] else found[0], string[0])


def _rot13(text):
    return codecs.encode(text, "rot13")
