"""Players' names: one word of up to ten letters that costs nothing extra in a text."""

import itertools
import string
import unicodedata
from collections.abc import Callable, Collection, Sequence

from anyascii import anyascii

MOST_WORDS = 3
LONGEST = 10
LONGEST_TITLE = 20
_LONGEST_TYPED = 100  # normalising is quadratic in a run of accents

# GSM-7 has ten Greek capitals too, but a Greek name half in Latin letters reads worse than one wholly so.
_LETTERS = frozenset(string.ascii_letters + "èéùìòÇØøÅåÆæßÉÄÖÑÜäöñüà")

_COMPUTERS = ("MaxBot", "AdaBot", "LeoBot", "IvyBot", "GusBot", "ZoeBot", "KitBot", "SamBot")


def _none_reserved(plain: str) -> bool:
    return False


def fold(raw: str, is_reserved: Callable[[str], bool] = _none_reserved) -> str | None:
    """The name to show for what a player typed, or None. `is_reserved` is asked in lower-case ASCII."""
    spellings = (_spell(_cased(word)) for word in unicodedata.normalize("NFKC", raw[:_LONGEST_TYPED]).split())
    first = next(filter(None, spellings), "")
    # Cased again for scripts with no capitals, and spelt again because GSM-7 has è but not È.
    name = _spell(_cased(first[:LONGEST]))[:LONGEST]
    if not name or is_reserved(_plain(first)) or is_reserved(_plain(name)):
        return None
    return name


def title(raw: str, is_barred: Callable[[str], bool]) -> str | None:
    """A club's name, in letters and spaces, or None. `is_barred` is asked of each word, in lower-case ASCII."""
    words = [_spell(word) for word in unicodedata.normalize("NFKC", raw[:_LONGEST_TYPED]).split()]
    name = " ".join(filter(None, words))
    if not 0 < len(name) <= LONGEST_TITLE or any(map(str.isdigit, raw)) or any(is_barred(_plain(w)) for w in words):
        return None
    return name.title() if name.islower() or name.isupper() else name


def distinct(name: str, taken: Collection[str], is_reserved: Callable[[str], bool] = _none_reserved) -> str:
    """`name`, or if someone has it the first that is free of AnaB, AnaC and so on."""
    used = {_plain(other) for other in taken}
    if _plain(name) not in used:
        return name
    suffixes = (
        "".join(letters)
        for length in itertools.count(1)
        for letters in itertools.product(string.ascii_uppercase[1:], repeat=length)
    )
    candidates = (name[: LONGEST - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in candidates if _plain(each) not in used and not is_reserved(_plain(each)))


def same(a: str, b: str) -> bool:
    """Whether two spellings, typed or folded, name the same player."""
    return _plain(fold(a) or a) == _plain(fold(b) or b)


def is_computers(plain: str) -> bool:
    return plain.startswith(tuple(map(_plain, _COMPUTERS)))


def computer(taken: Collection[str]) -> str:
    return first_free(_COMPUTERS, taken)


def first_free(names: Sequence[str], taken: Collection[str]) -> str:
    used = {_plain(other) for other in taken}
    return distinct(next((name for name in names if _plain(name) not in used), names[0]), taken)


def _cased(word: str) -> str:
    """Mixed case after a capital is the owner's choice, as in McKay."""
    letters = "".join(each for each in word if unicodedata.category(each)[0] in "LM")
    return letters if letters[:1].isupper() and not letters.isupper() else letters.capitalize()


def _spell(letters: str) -> str:
    latin = "".join(each if each in _LETTERS else anyascii(each) for each in letters)
    return "".join(each for each in latin if each in _LETTERS)


def _plain(name: str) -> str:
    return anyascii(name).lower()
