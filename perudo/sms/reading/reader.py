"""The order in which a text's possible meanings are tried, in every installed language, the player's own first.

Only two things act: a whole message that is a command or a move, and a whole clause that is an opt-out or a move.
Any other text changes nothing, and is searched only to choose the most helpful answer.
"""

import re
from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from perudo.dialogue.requests import Ambiguity, Aside, Ask, Meaning, Play, Speak, Unclear
from perudo.engine.moves import Bid, Move
from perudo.language.catalogue import ENGLISH, LANGUAGES
from perudo.language.vocabulary import Vocabulary, vocabularies, vocabulary
from perudo.sms.reading import moves
from perudo.sms.reading.commands import read_attempt, read_command, read_question
from perudo.sms.reading.noise import is_excuse, is_reaction
from perudo.sms.reading.opting import may_opt_out, opts_out
from perudo.sms.reading.phrases import has, without_manners
from perudo.sms.reading.seating import may_be_name, read_bare_code
from perudo.sms.reading.words import LONGEST_TEXT, clauses, phrase, split, tidy
from perudo.sms.reading.wrapping import messages, unwrap

T = TypeVar("T")
Languages = list[Vocabulary]

_ENDS_READ = 100  # characters at each end of a longer text, where an opt-out would be
_PLAIN_BID = re.compile(r"([1-9][0-9]?) ([1-6])s?")
"""The commonest text, as the prompts teach it. It is the same in every language, and there is nothing to unwrap."""
_ON_THE_HOUR = re.compile(r":00\b")
_ONE_WORD = re.compile(r"\s*([^\W\d][^\s\d.,!*]+|[^\x00-\x7f])[\s.!]*")
_MAYBE_STOP = Unclear(Ambiguity.STOP)


def read(text: str, language: str = ENGLISH, signed: Collection[int] = ()) -> Meaning:
    """What a text means from a player of that language. `signed` is the `signature_digests` of their last text."""
    if plain := _PLAIN_BID.fullmatch(text):
        return Play(Bid(int(plain[1]), int(plain[2])))
    if len(text) > LONGEST_TEXT:  # no length excuses us from an opt-out, and a long reaction still gets silence
        ends = read(f"{text[:_ENDS_READ]}\n{text[-_ENDS_READ:]}", language)
        return ends if ends in (Aside.STOP, Aside.STOP_IN_WORDS, _MAYBE_STOP, Aside.NOISE) else Aside.TOO_LONG
    if is_reaction(text):
        return Aside.NOISE
    forms, languages = list(messages(unwrap(text), signed)), _own_first(language)
    return _act(forms, languages) or _answer(forms, languages)


def language_shown(text: str) -> str | None:
    """Find the language of a command that is not English. A move shows none, since anyone may pick up "dos ases"."""
    if len(text) > LONGEST_TEXT or (meaning := read(text)) is Aside.RESUME or isinstance(meaning, Play | Speak):
        return None
    forms = list(messages(unwrap(text)))
    codes = (code for code in (ENGLISH, *LANGUAGES) if _act(forms, [vocabulary(code)]) == meaning)
    return None if (code := next(codes, ENGLISH)) == ENGLISH else code


def read_name(text: str) -> str | None:
    """The name in a text that is one word, for when we have just given or asked for one."""
    name = _ONE_WORD.fullmatch(min(messages(unwrap(text)), key=len))
    return name[1] if name and "?" not in text and all(map(may_be_name, split(name[1], vocabulary(ENGLISH)))) else None


def read_speech(speech: str, language: str = ENGLISH) -> Move | None:
    """The move in a transcript of speech, whose punctuation is the recogniser's: "three four" can come as 3:04."""
    tidied = _ON_THE_HOUR.sub("", tidy(speech)).replace("-", " ")
    return _first(moves.hear_move, [tidied], _own_first(language))


def _act(forms: list[str], languages: Languages) -> Meaning | None:
    """Find what the text asks us to do, if anything. `forms` is the whole text, then the same without a signature."""
    return (
        _first(_keyword_alone, forms, languages)
        or (Aside.STOP_IN_WORDS if any(opts_out(forms[0], known) for known in languages) else None)
        or _first(lambda form, known: read_command(form, known) or moves.read_move(form, known), forms, languages)
        or _first(_bare_code, forms, languages)
        or next(filter(None, (_move_in_a_clause(form, languages) for form in forms)), None)
    )


def _answer(forms: list[str], languages: Languages) -> Meaning:
    """Choose the most helpful answer to a text that asks us to do nothing."""
    text = forms[0]
    if any(has(split(text, known), known.languages) for known in languages):
        return Unclear(Ambiguity.LANGUAGE)
    if any(may_opt_out(text, known) for known in languages):
        return _MAYBE_STOP
    if answer := _first(read_question, forms, languages) or _first(moves.read_doubt, forms, languages):
        return answer
    if _first(moves.read_doubt, clauses(text), languages) == Unclear(Ambiguity.WHICH_MOVE):
        return Unclear(Ambiguity.WHICH_MOVE)
    if any(is_excuse(split(text, known), known) for known in languages):
        return Aside.NOISE
    only_asks = "?" in text and not clauses(text)
    return Ask.COMMANDS if only_asks else _first(read_attempt, forms, languages) or Aside.UNREADABLE


def _move_in_a_clause(text: str, languages: Languages) -> Play | None:
    parts = clauses(text)
    for index, clause in enumerate(parts):
        if move := _first(moves.read_clause, [clause], languages):
            return move if moves.stands_alone(parts[:index], parts[index + 1 :]) else None
    return None


def _keyword_alone(text: str, known: Vocabulary) -> Aside | None:
    return None if "?" in text else known.alone.get(phrase(split(text, known)))


def _bare_code(text: str, known: Vocabulary) -> Meaning | None:
    return None if "?" in text else read_bare_code(without_manners(text, known), known)


def _first(reading: Callable[[str, Vocabulary], T | None], texts: Iterable[str], languages: Languages) -> T | None:
    """Return the first meaning that `reading` finds in any of the texts, in any of the languages.

    Another language is passed over if the text's only word of it is also a word of the player's own. "Once 4s" from an
    English speaker is not eleven 4s.
    """
    own = languages[0]
    for text in texts:
        strange = phrase([word for word in split(text, own) if word.key.isalpha() and word.key not in own.move_talk])
        for known in languages:
            if (known is own or strange not in known.false_friends) and (meaning := reading(text, known)):
                return meaning
    return None


def _own_first(language: str) -> Languages:
    own = vocabulary(language)
    return [own, *(other for other in vocabularies() if other is not own)]
