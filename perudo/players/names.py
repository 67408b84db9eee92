"""Players' names: as typed, for pages and speech, and as one short word that costs nothing extra in a text."""

import itertools
import re
import string
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache

from anyascii import anyascii

MOST_WORDS = 3
MOST_LETTERS = 20
LONGEST_IN_TEXTS = 10
_LONGEST_TYPED = 100  # normalising is quadratic in a run of accents
_MOST_ACCENTS = 3  # on one letter; a taller stack would be drawn over the next player's name
_PUNCTUATION = "'’-."

# GSM-7 has ten Greek capitals too, but a Greek name half in Latin letters reads worse than one wholly so.
_GSM_LETTERS = frozenset(string.ascii_letters + "èéùìòÇØøÅåÆæßÉÄÖÑÜäöñüà")
_FOLDING_SCRIPTS = ("LATIN", "CYRILLIC", "GREEK", "FULLWIDTH LATIN", "MODIFIER")
"""The scripts whose names may be spelt in ASCII.

Others lose their vowels, as عمر does in Mr, or have several readings, as 蓮 does.
"""

_COMPUTERS = ("MaxBot", "AdaBot", "LeoBot", "IvyBot", "GusBot", "ZoeBot", "KitBot", "SamBot")


def kept(typed: str) -> str | None:
    """The name to keep for what a player typed, or None if it holds none. A long name is cut to its first word."""
    words = _words(typed)
    return _fitting(words if len(words) <= MOST_WORDS else []) or _fitting(words[:1])


def title(typed: str) -> str | None:
    """The name to keep for a club, or None. Digits are refused, since they could be a phone number."""
    name = " ".join(_words(typed))
    return name if 0 < len(name) <= MOST_LETTERS and not any(map(str.isdigit, typed)) else None


@lru_cache(maxsize=1024)
def short(name: str) -> str | None:
    """Shorten a name to one word in the alphabet of texts, or return None if that would garble it."""
    first, *rest = name.split()
    if rest and len(first.strip(_PUNCTUATION)) <= 2:  # "El Tigre" and "Dr. Bob" are not El and Dr
        first += rest[0]
    if not folds(first):
        return None
    spelt = _spelt(first)
    return _spelt(spelt[:1].upper() + spelt[1:])[:LONGEST_IN_TEXTS] or None  # again, as GSM-7 has è but not È


def folds(name: str) -> bool:
    """Whether this name can be spelt in Latin letters and still be the same name."""
    return all(unicodedata.name(each, "").startswith(_FOLDING_SCRIPTS) for each in name if each.isalpha())


@lru_cache(maxsize=8192)  # a newcomer's name is compared with that of every member of a club
def plain(name: str) -> str:
    """The form in which names are compared: lower-case letters, and in ASCII if they fold."""
    if folds(name):
        return "".join(filter(str.isalpha, anyascii(name))).lower()
    return "".join(filter(str.isprintable, name)).casefold()  # pages and phones add invisible marks of direction


def plain_words(name: str) -> list[str]:
    return [plain(word) for word in re.split(r"[ -]", name)]


def same(a: str, b: str) -> bool:
    """Whether two spellings name the same player, whatever their case, accents and spaces."""
    return plain(a) == plain(b)


def begins(name: str, start: str) -> bool:
    """Whether `start` is the name, or its first words, as Ana is of Ana López."""
    words = name.split()
    return any(same(" ".join(words[:count]), start) for count in range(1, len(words) + 1))


def distinct(name: str, taken: Collection[str], longest: int = MOST_LETTERS) -> str:
    """Make a name distinct from those taken: `name` itself, or else the first that is free of AnaB, AnaC and so on."""
    used = set(map(plain, taken))
    suffixes = (
        "".join(letters)
        for length in itertools.count(1)
        for letters in itertools.product(string.ascii_uppercase[1:], repeat=length)
    )
    variants = (name[: longest - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in itertools.chain([name], variants) if plain(each) not in used)


def is_computers(name: str) -> bool:
    """Whether this name could be mistaken for a computer player's."""
    return plain(name).startswith(tuple(map(plain, _COMPUTERS)))


def computer(taken: Collection[str]) -> str:
    """A name for another computer player."""
    return first_free(_COMPUTERS, taken)


def first_free(names: Sequence[str], taken: Collection[str]) -> str:
    """The first of these names that is not taken, or else a variant of the first."""
    used = set(map(plain, taken))
    return distinct(next((name for name in names if plain(name) not in used), names[0]), taken, LONGEST_IN_TEXTS)


def _words(typed: str) -> list[str]:
    """Split a typed name into words, without digits, emoji or anything invisible.

    A name that is all in one case gets the usual capitals.
    """
    text = unicodedata.normalize("NFC", typed[:_LONGEST_TYPED])
    if text.islower() or (text.isupper() and len(text) > 2):  # AJ is not Aj
        text = re.sub(r"[^\s-]+", lambda word: word[0].capitalize(), text)
    return [word for word in map(_letters, text.split()) if any(map(str.isalpha, anyascii(word)))]


def _letters(word: str) -> str:
    """The letters of a word, with their accents, and such punctuation as in O'Brien and Anne-Marie."""
    letters, since_letter = "", _MOST_ACCENTS
    for each in word:
        if each.isalpha():
            letters, since_letter = letters + each, 0
        elif each not in _PUNCTUATION and unicodedata.category(each) not in ("Mn", "Mc"):
            since_letter = _MOST_ACCENTS
        elif since_letter < _MOST_ACCENTS:
            letters, since_letter = letters + each, since_letter + 1
    return letters


def _fitting(words: list[str]) -> str | None:
    """These words as a name, or None if they have no letters or too many."""
    name = " ".join(words)
    return name if 0 < sum(map(str.isalpha, name)) <= MOST_LETTERS else None


def _spelt(word: str) -> str:
    """Spell a word in the letters that a text can carry at no extra cost."""
    latin = "".join(each if each in _GSM_LETTERS else anyascii(each) for each in word)
    return "".join(each for each in latin if each in _GSM_LETTERS)
