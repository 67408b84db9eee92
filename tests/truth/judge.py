r"""Holds each sentence of a telling to its checks.

A pattern is a sentence of an English message, without its full stop. `*` is anything, `\d` is a digit, and ` | `
separates alternatives. Every check whose pattern fits must pass. A sentence that fits none must be in
`no_claim.txt`. A pattern that is open at both ends checks only a detail, so its sentences need another.
"""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from tests.support.numerals import NUMBERS
from tests.truth import of_the_game, of_the_league, of_the_table
from tests.truth.moment import Moment

PHONES = ("text", "call")
ON_PAGES = re.compile(r"templates/|perudo/language/(seat/|pages)")
TABLELESS = re.compile(r"templates/(landing|rules|terms|privacy|legal|link|missing|play|board/busy|seat/ways_in)")
CHECKS = [*of_the_game.CHECKS.items(), *of_the_table.CHECKS.items(), *of_the_league.CHECKS.items()]
NO_CLAIM = [
    line for line in Path(__file__).with_name("no_claim.txt").read_text("utf-8").splitlines() if line[:1] not in "#"
]
PATTERNS = [each for line in [*NO_CLAIM, *(line for line, _ in CHECKS)] for each in line.split(" | ")]
_KNOWN = " | ".join(each for each in PATTERNS if not each[0] == each[-1] == "*")


def sentences(message):
    return [each.rstrip(".") for each in re.split(r"(?<=[.!?]) (?=[A-Z0-9{])", message)]


@cache
def pattern(alternatives):
    escaped = (re.escape(each).replace(r"\*", ".*").replace(r"\\d", r"\d") for each in alternatives.split(" | "))
    return re.compile(f"({'|'.join(escaped)})!?", re.IGNORECASE)


@cache
def checks_for(sentence):
    return [check for alternatives, check in CHECKS if pattern(alternatives).fullmatch(sentence)]


def sentences_of(message):
    """Of a catalogue's entry, as a `Saying` would have them."""
    return sentences(re.sub(r"%\((\w+)\)s", r"{\1}", message.id[-1] if message.pluralizable else message.id))


def unclassified(catalogue):
    """The sentences of which nobody has said whether they make a claim."""
    return [
        sentence
        for message in catalogue
        if not all(_needs_none(message, path) for path, _ in message.locations)
        for sentence in sentences_of(message)
        if sentence not in NUMBERS and not pattern(_KNOWN).fullmatch(sentence)
    ]


def _needs_none(message, path):
    """A page that shows no table, or a page's label, which has no stop and no variable."""
    return TABLELESS.match(path) or (ON_PAGES.match(path) and not re.search(r"[{%.!?]", str(message.id)))


class Judge:
    """`untrue` gives an example of each such sentence, and `checked` counts the claims by channel."""

    def __init__(self):
        self.untrue, self.checked = {}, Counter()

    def hear(self, telling):
        moment = Moment(telling)
        for saying in list(telling.sayings()):
            moment.said = SimpleNamespace(**saying.variables)
            for sentence in sentences(saying.message):
                if checks := checks_for(sentence):
                    self.checked[telling.channel] += 1
                    if fault := _fault(moment, sentence, checks):
                        whole = telling.words if telling.channel in PHONES else saying.words
                        self.untrue.setdefault(sentence, f"{fault} for seat {telling.me}, {telling.channel}: {whole}")
            moment.earlier.append(saying.message)


def _fault(moment, sentence, checks):
    """Two seats may have had one name, and the sentence need be true of only one of them."""
    fault, subject = "about nobody", re.search(r"\{(name|host)\}", sentence)
    for seat in moment.named(getattr(moment.said, subject[1])) if subject and moment.table else [moment.me]:
        moment.who = seat
        try:
            if all(check(moment) for check in checks):
                return None
            fault = "false"
        except (AttributeError, LookupError, StopIteration, TypeError, ValueError) as error:  # of what is not there
            fault = repr(error)
    return fault
