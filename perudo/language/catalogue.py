"""The languages that are installed, and gettext in whichever of them is current.

A message is a whole English sentence with `{named}` variables. A language is a folder beside this file, whose `.po`
files translate the messages. English has none, since it is what the messages are written in.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

ENGLISH = "en"


@dataclass(frozen=True)
class Language:
    folder: Path

    @cached_property
    def translations(self) -> Translations:
        """This language's messages, compiled in memory so that there is no build step and no stale `.mo` file."""
        merged = Translations()
        for path in sorted(self.folder.glob("*.po")):
            compiled = BytesIO()
            write_mo(compiled, read_po(BytesIO(path.read_bytes())))
            compiled.seek(0)
            merged = Translations(compiled).merge(merged)
        return merged


LANGUAGES = {words.parent.name: Language(words.parent) for words in sorted(Path(__file__).parent.glob("*/words.toml"))}

_current = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Word the block's messages in one of `LANGUAGES`."""
    token = _current.set(code)
    try:
        yield
    finally:
        _current.reset(token)


def current_language() -> str:
    """The code of the language that messages are worded in now: see `speaking`."""
    return _current.get()


def other_languages() -> list[str]:
    return [code for code in LANGUAGES if code != current_language()]


def translations() -> Translations:
    return LANGUAGES[current_language()].translations


def _(message: str, /, **variables: object) -> str:
    return translations().gettext(message).format(**variables)


def ngettext(one: str, many: str, count: int, /, **variables: object) -> str:
    """Translate the singular or the plural, by `count`.

    `{count}` is a variable too, unless one of that name is given.
    """
    return translations().ngettext(one, many, count).format(**{"count": count} | variables)


def pgettext(context: str, message: str, /, **variables: object) -> str:
    """Translate a message in a context, for English that is the same where another language would differ."""
    return str(translations().pgettext(context, message)).format(**variables)


def N_(message: str) -> str:
    """Mark a message in a table for translators. It is translated by `_` when it is used."""
    return message
