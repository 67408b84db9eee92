"""Names: which are refused, which are given to someone who has none, and what texts call people."""

import zlib
from collections.abc import Collection

from wordfilter import Wordfilter

from perudo.language.catalogue import ENGLISH, _
from perudo.language.vocabulary import vocabularies, vocabulary
from perudo.players import names

_SLURS = frozenset(map(names.plain, Wordfilter().blacklist))
"""The slurs that Wordfilter lists. Its own check looks inside words, and so would refuse Nigel and Dickens."""


def chosen(typed: str) -> str | None:
    """The name to keep for what a player typed, or None if it cannot be one."""
    name = names.kept(typed)
    return None if name is None or _is_barred(name) or _is_reserved(names.short(name) or name) else name


def for_club(typed: str) -> str | None:
    name = names.title(typed)
    return None if name is None or _is_barred(name) else name


def for_club_of(founder: str) -> str:
    # Translators: the name of a club that was founded by keypad. At most nine letters and spaces beside the name.
    return _("Team {name}", name=founder.split()[0])


def for_seat(wanted: str | None, taken: Collection[str], seed: int, language: str = ENGLISH) -> str:
    """Choose a name that nobody at the table has: the nearest to the one wanted, or else one from `words.toml`."""
    name = names.distinct(wanted, taken) if wanted else _given(taken, seed, language)
    # Adding a letter can spell a word that is refused, as BeT does.
    return name if name == wanted or chosen(name) else for_seat(wanted, [*taken, name], seed, language)


def in_texts(everyone: Collection[str]) -> dict[str, str]:
    """Choose what texts call each of these people: one short word that is nobody else's.

    A name that needs no shortening stays as it is. Of two that would both be Ana, the later gets an initial.
    """
    called: dict[str, str] = {}
    people = {names.plain(name): name for name in everyone}
    for plain, name in sorted(people.items(), key=lambda each: each[0] != names.plain(names.short(each[1]) or "")):
        short = names.short(name) or _given(called.values(), zlib.crc32(name.encode()), ENGLISH)
        if " " in name and any(names.same(short, other) for other in called.values()):
            short = short[: names.LONGEST_IN_TEXTS - 1] + (names.short(name.split()[-1]) or "")[:1]
        called[plain] = names.distinct(short, called.values(), names.LONGEST_IN_TEXTS)
    return {name: called[names.plain(name)] for name in everyone}


def alone_in_texts(name: str) -> str:
    """What texts call someone, when there is no other name to tell theirs from."""
    return in_texts([name])[name]


def club_in_texts(name: str) -> str:
    return name if names.folds(name) else for_club_of(alone_in_texts(name))


def meant(typed: str, everyone: Collection[str]) -> str:
    """Find the full name that `typed` stands for: as it is, as texts shorten it, or by its first words.

    If it fits nobody, or more than one person, `typed` is returned as it is.
    """
    if any(names.same(typed, name) for name in everyone):
        return typed
    called = in_texts(everyone)
    fitting = {name for name in everyone if names.same(typed, called[name])} or {
        name for name in everyone if names.begins(name, typed)
    }
    return fitting.pop() if len(fitting) == 1 else typed


def _given(taken: Collection[str], seed: int, language: str) -> str:
    given = vocabulary(language).given_names or vocabulary(ENGLISH).given_names
    start = seed % len(given)
    return names.first_free(given[start:] + given[:start], taken)


def _is_barred(name: str) -> bool:
    """Whether it is a slur or a word that carriers forbid, or has one as a whole word."""
    words, english = names.plain_words(name), vocabulary(ENGLISH)
    if len(words) > 1 and words[-1] in english.surnames:
        words.pop()
    words += [names.plain(name)]
    slur = {*words, *(word.removesuffix("s") for word in words)} & _SLURS - english.not_slurs
    return bool(slur) or any(each.barred.intersection(words) for each in vocabularies())


def _is_reserved(short: str) -> bool:
    """Whether this name would mislead the reader of a text, as a command's or a computer player's would."""
    plain = names.plain(short)
    a_word = any(plain in each.reserved or plain.startswith(each.reserved_beginnings) for each in vocabularies())
    return a_word or names.is_computers(short)
