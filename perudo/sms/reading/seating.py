"""The commands that carry a name or a table's code: JOIN, NEW, TOURNAMENT, CLUB, NAME, CALLER, KICK, ALLOW and DROP."""

import re

from perudo.dialogue.requests import Admit, Found, Join, Kick, Name, NameCaller, New, Offhand, Request
from perudo.language import naming
from perudo.language.vocabulary import Vocabulary, vocabularies
from perudo.players.names import MOST_WORDS
from perudo.sms.reading.phrases import has, opening, trim
from perudo.sms.reading.words import Word, Words

_SHORTEST_CODE = 4
_LONGEST_CODE = 12
_LONGEST_SPACED_CODE = 6  # anything longer in pieces is a phone number
_LONGEST_CLUB = 5  # in words
_WITHIN_A_NAME = re.compile(r"-|\.? *")
_LAUGHTER = re.compile(r"[abmuw]*(?:[hj][aeio]*){2,}s?|[hj][ae]|[jks]+|l[eou]l(?:ol)*[sz]?|lmf?ao|rot?fl|x[dp]")
_DOUBLED = re.compile(r"(.)\1+")


def read_seating(words: Words, known: Vocabulary) -> Request | Offhand | None:
    """Read a command that carries a name or a code.

    One that could be chat is returned as `Offhand`, unless its keyword is in capitals: "new Ben" looks like "new
    shoes".
    """
    request = _read(words, known)
    match request:
        case New(None):
            chatty = len(words) > 1
        case New():
            chatty = not words[0].typed.isupper()
        case Join(None, str(name)):
            chatty = not words[0].typed.isupper() and name.islower()
        case _:
            return request
    return Offhand(request) if chatty else request


def read_bare_code(words: Words, known: Vocabulary) -> Join | None:
    """Read a code that comes with no JOIN, and perhaps with a name. "PIN 1234" and "where is 4821" are not that."""
    numbers = [word.key for word in words if word.number is not None]
    join = _join(words, known) if len(numbers) == 1 and len(numbers[0]) >= _SHORTEST_CODE else None
    if not (join and join.code):
        return None
    name = [word for word in words if word.typed in (join.name or "").split()]
    return Join(join.code, join.name, bare=True) if all(map(may_be_name, name)) else None


def may_be_name(word: Word) -> bool:
    """Whether a word with no keyword before it could be a name. A greeting, a yes or no, or laughter could not."""
    spellings = {word.key, _DOUBLED.sub(r"\1", word.key), re.sub(r"(.)\1$", r"\1", word.key)}
    chat = any(map(_LAUGHTER.fullmatch, spellings)) or any(spellings & each.not_bare_names for each in vocabularies())
    return not chat and naming.chosen(word.typed) is not None


def _read(words: Words, known: Vocabulary) -> Request | None:
    if caller := _name_caller(words, known):
        return caller
    if length := opening(words, known.name):
        return Name(name) if (name := _name(words[length:], known)) else None
    if length := opening(words, known.kick):
        return Kick(name) if (name := _name(trim(words[length:], (), known.after_kick), known)) else None
    admitting = opening(words, known.admit)
    if length := admitting or opening(words, known.drop):
        name = _name(words[length:], known) if all(map(may_be_name, words[length:])) else None
        return Admit(name, bool(admitting)) if name else None
    if length := opening(words, known.join):
        return _join(words[length:], known)
    if length := opening(words, known.club):
        return _club(words[length:], known, in_capitals=words[0].typed.isupper())
    tournament = opening(words, known.tournament)
    if length := tournament or opening(words, known.new):
        rest = trim(words[length:], known.before_name)
        return New(name, bool(tournament)) if (name := _name(rest, known)) or not rest else None
    return None


def _name_caller(words: Words, known: Vocabulary) -> NameCaller | None:
    """Read "CALLER Koala IS Rosa". IS may be left out, unless the rest could be the sender's own name."""
    if not (length := opening(words, known.caller)):
        return None
    rest = words[length:]
    link = next((index for index, word in enumerate(rest) if word.key in known.caller_is), None)
    if link is None and opening(words, known.name):
        return None
    before, after = (rest[:1], rest[1:]) if link is None else (rest[:link], rest[link + 1 :])
    called, name = _name(before, known), _name(after, known)
    return NameCaller(called, name) if called and name else None


def _club(words: Words, known: Vocabulary, in_capitals: bool) -> Found | None:
    """Read the name that follows CLUB.

    After CLUB in capitals a name may have small words in it, as Friday at Ana's does. "Club is open" is chat.
    """
    title = "".join(word.gap + word.typed for word in words).strip(" :")
    small = [word for word in words if word.typed.islower() and word.key not in known.particles]
    sentence = any(has(small, each.of_a_sentence if in_capitals else each.never_names) for each in vocabularies())
    return Found(title) if 0 < len(words) <= _LONGEST_CLUB and not sentence else None


def _join(words: Words, known: Vocabulary) -> Join | None:
    digits = [index for index, word in enumerate(words) if _is_code(word, index)]
    start, end = (digits[0], digits[-1] + 1) if digits else (0, 0)
    code = "".join(word.key for word in words[start:end])
    if code and not (code.isdigit() and len(code) <= (_LONGEST_CODE if len(digits) == 1 else _LONGEST_SPACED_CODE)):
        return None
    before, after = (trim(part, known.before_name, known.table) for part in (words[:start], words[end:]))
    name = _name(before or after, known)
    if (before and after) or ((before or after) and not name):
        return None
    return Join(code or None, name)


def _is_code(word: Word, index: int) -> bool:
    """Whether this word is a table's code. A few digits stuck to a name, as in Ana99, are part of the name."""
    return word.key.isdigit() and (index == 0 or bool(word.gap) or len(word.key) >= _SHORTEST_CODE)


def _name(words: Words, known: Vocabulary) -> str | None:
    """Read the words as a name, as they were typed, unless they are a sentence. Juan de la Cruz is a name."""
    main = [word for index, word in enumerate(words) if index in (0, len(words) - 1) or word.key not in known.particles]
    if not 0 < sum(word.gap != "-" for word in main) <= MOST_WORDS or has(main, known.never_names):
        return None
    if words[0].key.isdigit() or not all(_WITHIN_A_NAME.fullmatch(word.gap) for word in words[1:]):
        return None
    return words[0].typed + "".join(word.gap + word.typed for word in words[1:])
