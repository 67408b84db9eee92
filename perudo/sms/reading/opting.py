"""Opting out in free words, such as "no more texts, please".

Any reasonable way of saying stop must be honoured, and banter must not be taken for one. So a clause counts only if
every word of it is accounted for. If it merely has such words in it, we ask whether they meant it.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from perudo.language.vocabulary import Vocabulary
from perudo.sms.reading.phrases import found, has, opening, trim
from perudo.sms.reading.words import Words, clauses, phrase, split

_QUOTATION = re.compile(r'".*"')  # our own texts speak of opting out


class _Clause(NamedTuple):
    words: Words  # without the words that only add weight
    asked: bool  # a real question, which "can you stop texting me?" is not


def opts_out(text: str, known: Vocabulary) -> bool:
    """Whether the text surely asks us to stop."""
    words, parts = split(text, known), _clauses(_QUOTATION.sub(" x ", text), known)
    if has(words, known.reservations):
        return False
    if any(_is_demand(part.words, known) and not part.asked for part in parts):
        return True
    # A bare "stop" may be said to a friend. It is meant for us when alone, after a sentence, or with a complaint.
    halts = [_is_halt(part.words, known) and not part.asked for part in parts]
    if not parts or has(words, known.banter):
        return False
    if has(words, known.complaints):
        return any(halts) or any(phrase(part.words) in known.maybe_stop for part in parts)
    return all(halts) or (halts[-1] and has(parts[-1].words, known.firm) and len(parts[0].words) > 1)


def may_opt_out(text: str, known: Vocabulary) -> bool:
    """Whether the text has words of opting out, so that we should ask if that was meant."""
    return has(split(text, known), known.complaints) or any(
        _is_halt(trim(words, known.demand_openers, known.banter), known)
        or phrase(words) in known.maybe_stop
        or phrase(trim(words, known.demand_openers, known.banter)) in known.maybe_stop
        or has(words, known.demands)
        or (has(words, known.cease) and has(words, known.contact))
        for words, _ in _clauses(text, known)
    )


def _clauses(text: str, known: Vocabulary) -> list[_Clause]:
    """Split a text into clauses, at "and" or "please" too, since people who want us gone seldom punctuate."""
    parts = []
    for clause in clauses(text):
        if has(words := split(clause, known), known.notices):
            continue
        asked = "?" in clause and not opening(trim(words, known.emphasis), known.requests)
        for start, end in pairwise([0, *found(words, known.joiners), len(words)]):
            parts.append(_Clause(trim(words[start:end], known.emphasis, known.emphasis), asked))
    return [part for part in parts if part.words]


def _is_demand(words: Words, known: Vocabulary) -> bool:
    """Whether the words are wholly a demand to stop, such as "unsubscribe me" or "quit all these texts"."""
    while words and not (opening(words, known.demands) or opening(words, known.cease)):
        words = words[opening(words, known.demand_openers) or len(words) :]
    demand = opening(words, known.demands)
    rest = words[demand or opening(words, known.cease) :]
    return bool(demand or has(rest, known.contact)) and not trim(rest, known.after_cease)


def _is_halt(words: Words, known: Vocabulary) -> bool:
    """Whether the words are nothing but keywords such as "stop"."""
    return bool(words) and not trim(words, known.stop_keywords)
