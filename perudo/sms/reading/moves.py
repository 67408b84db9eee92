"""Reading a bid, Dudo or Exact. A move can cost a die, so every word must be accounted for; in doubt, we ask."""

import re

from perudo.dialogue.requests import Ambiguity, Play, Unclear
from perudo.engine.moves import Bid, Dudo, Exact, Move
from perudo.language.vocabulary import Vocabulary, vocabularies
from perudo.sms.reading.noise import is_excuse
from perudo.sms.reading.phrases import closing, has, opening, trim
from perudo.sms.reading.words import Word, Words, clamp, phrase, split

_DIGITS_PLURAL = re.compile(r"([0-9]+)e?s")
_RUN_TOGETHER = re.compile(r"([0-9]{1,2})([0-9])s?")  # as on a keypad, the last digit is the face
# A question, a sum, a price, a quoted message, or the two-digit part of a time or a date.
_NOT_A_MOVE = re.compile(r"[?$%+=<>@&^]|[0-9][:.][0-9]{2}|[0-9][-/,]0[0-9]")
_TIME_OR_DATE = re.compile(r"[0-9][-/.:][0-9]|^[^0-9]*[0-9]{2,}\W*$")
_PHONE_OR_YEAR = re.compile(r"(?:[0-9][-. ()]{0,2}){7,}|[0-9]{4,}")


def read_move(text: str, known: Vocabulary) -> Play | None:
    move = _move(trim(split(text, known), known.lead_ins, known.trailers), known)
    return Play(move) if move and not _NOT_A_MOVE.search(text) else None


def read_clause(clause: str, known: Vocabulary) -> Play | None:
    """Read one clause of a longer text as a move. "2-3" or "15" is none here, since it is as likely a time.

    An excuse needs no comma to set it apart: "driving 3 4".
    """
    words = split(clause, known)
    if has(words, known.excuses):
        words = trim(words, excuses := known.excuses | known.excuse_openers, excuses)
    core = trim(words, known.lead_ins, known.trailers)
    doubtful = _NOT_A_MOVE.search(clause) or _TIME_OR_DATE.search(clause) or phrase(core) in known.everyday
    return Play(move) if not doubtful and (move := _move(core, known)) else None


def stands_alone(before: list[str], after: list[str]) -> bool:
    """Whether the clauses round a move leave it meant. "Ben said," before it does not, nor "no wait" after it."""
    return all(map(_is_excuse, [*filter(_leads_up, before), *filter(casts_doubt, after)]))


def read_doubt(text: str, known: Vocabulary) -> Unclear | None:
    """Choose what to ask about a text that is all about a move, yet makes none for certain."""
    words = split(text, known)
    core = trim(words, known.lead_ins, known.trailers)
    if len(core) == 1 and _is_number(core[0], known) and not _move(core, known):
        return Unclear(Ambiguity.HALF_A_BID)
    mentioned = any(_is_move_word(word, known) or word.key in known.move_mentions for word in words)
    all_talk = all(word.key in known.move_talk or _is_number(word, known) for word in words)
    return Unclear(Ambiguity.WHICH_MOVE) if mentioned and all_talk and not is_excuse(words, known) else None


def hear_move(speech: str, known: Vocabulary) -> Move | None:
    """Find the move in speech. It is read back before it is played, so a likely guess is better than a question."""
    if phrase(words := split(speech, known)) in known.dudo_misheard:
        return Dudo()
    return _move(trim(words, known.lead_ins, known.trailers), known, spoken=True)


def casts_doubt(text: str) -> bool:
    """Whether these words, in any language, could take a move back, or be a second move or the rest of one."""
    for known in vocabularies():
        words = split(_PHONE_OR_YEAR.sub(" ", text), known)
        if has(words, known.hedges) or any(_is_move_word(w, known) and w.key not in known.innocent for w in words):
            return True
    return "?" in text


def is_about_a_move(text: str) -> bool:
    """Whether these words, in any language, are nothing but second thoughts or talk of a move."""
    return any(
        all(word.key in known.move_talk or _is_number(word, known) for word in split(text, known))
        for known in vocabularies()
    )


def _leads_up(clause: str) -> bool:
    """Whether this clause makes the next one uncertain: it is a condition, a hedge or part of a move."""
    return any(
        opening(words := split(clause, known), known.conditions)
        or closing(words, known.hedges)
        or read_doubt(clause, known)
        for known in vocabularies()
    )


def _is_excuse(clause: str) -> bool:
    return any(is_excuse(split(clause, known), known) for known in vocabularies())


def _is_move_word(word: Word, known: Vocabulary) -> bool:
    return _is_number(word, known) or word.key in known.challenges


def _move(core: Words, known: Vocabulary, spoken: bool = False) -> Move | None:
    challenge = trim(core, known.before_challenge)
    repeated = len({word.key for word in challenge}) == 1  # "Dudo dudo dudo!"
    called = known.challenges.get(challenge[0].key if repeated else phrase(challenge))
    return called or _named_exact(challenge, known, spoken) or _bid(core, known, spoken)


def _named_exact(words: Words, known: Vocabulary, spoken: bool) -> Exact | None:
    """Read an Exact that goes on to name its bid, as in "exact 3 4" or "calza on three 4s"."""
    length = opening(words, known.challenges)
    if known.challenges.get(called := phrase(words[:length])) != Exact() or called in known.everyday:
        return None
    bid = _bid(trim(words[length:], known.before_named_bid), known, spoken)
    return bid and Exact(bid)


def _bid(core: Words, known: Vocabulary, spoken: bool) -> Bid | None:
    quantity: int | None
    face: int | None
    match [word for index, word in enumerate(core) if not (word.key in known.between and 0 < index < len(core) - 1)]:
        case [only] if digits := _RUN_TOGETHER.fullmatch(only.key):
            quantity, face = int(digits[1]), int(digits[2])
        case [first, last] if _compound([first, last], known) is not None:
            return None  # "twenty four" is as likely half a bid as twenty 4s
        case [first, last] if first.number is not None:
            quantity, face = first.number, _face(last, known)
        case [first, last]:
            # "For fives" can only be a bid, but "for two" and "won 3" are plain English.
            quantity, face = known.misheard.get(first.key), (_face if spoken else _plural)(last, known)
        case [*several, last]:
            quantity, face = _compound(several, known), _face(last, known)
        case _:
            return None
    if quantity is None or face is None:
        return None
    return Bid(-quantity if core[0].negative else quantity, face)


def _compound(words: Words, known: Vocabulary) -> int | None:
    return known.numbers.get("".join(word.key for word in words))


def _face(word: Word, known: Vocabulary) -> int | None:
    readings = (word.number, _plural(word, known), known.misheard_faces.get(word.key))
    return next((face for face in readings if face is not None), None)


def _plural(word: Word, known: Vocabulary) -> int | None:
    match = _DIGITS_PLURAL.fullmatch(word.key)
    return clamp(match[1]) if match else known.faces.get(word.key)


def _is_number(word: Word, known: Vocabulary) -> bool:
    return word.number is not None or _plural(word, known) is not None
