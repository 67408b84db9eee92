"""Loads a language's `words.toml` as the sets and tables in which the reader looks words up.

The English file explains each list.
"""

import itertools
import re
import tomllib
from collections.abc import Callable
from functools import cache, reduce
from typing import Any, NamedTuple, TypeVar

from anyascii import anyascii

from perudo.dialogue.requests import Ambiguity, Aside, Ask, Explain, Join, Meaning, Offhand, Speak, Topic, Unclear
from perudo.engine.moves import Dudo, Exact, Move
from perudo.language.catalogue import LANGUAGES, Language
from perudo.players.level import Level
from perudo.tables.house import Setting

Phrases = frozenset[str]
T = TypeVar("T")

LAST_CYRILLIC = "\u052f"
"""The last Cyrillic character. Latin and Greek come before it, and later scripts are looked up as they are written."""
_IN_A_PATTERN = re.compile(r"[a-z0-9\s,/?]")


def phrases(patterns: str) -> Phrases:
    """Expand comma-separated patterns: `show? my/the dice` stands for "my dice", "show the dice" and two more."""
    return frozenset(
        " ".join(filter(None, choice))
        for pattern in _plain(patterns).split(",")
        for choice in itertools.product(*(slot.replace("?", "/").split("/") for slot in pattern.split()))
    ) - {""}


class Voice(NamedTuple):
    """The voice that speaks a language on calls, its accent, and the accent that is listened for, in Twilio's terms."""

    name: str
    speaks: str
    hears: str


class Vocabulary:
    def __init__(self, lists: dict[str, Any]) -> None:
        self._lists = lists
        listed, table = self._listed, self._table

        self.voice = Voice(*(self._text(f"voice.{field}") for field in Voice._fields))

        self.polite = listed("courtesy.polite")
        self.closers = listed("courtesy.closers")
        self.asking = self.polite | listed("courtesy.fillers") | listed("courtesy.asking")
        self.question_words = listed("questions.words")
        self.table_matters = listed("questions.table_matters")
        self.languages = table("languages", Speak)
        self.commands: dict[str, Meaning] = {
            **{
                question.replace("topic", name): Explain(topic)
                for question in listed("rules.questions")
                for name, topic in table("rules.topics", Topic).items()
            },
            **table("rules.alone", lambda name: Explain(Topic(name))),
            **table("offhand", lambda name: Offhand(Join() if name == "join" else Ask[name.upper()])),
            **table("asks", lambda name: Ask[name.upper()]),
            **table("asides", lambda name: Aside[name.upper()]),
            **self.languages,
        }
        self.alone = table("alone", lambda name: Aside[name.upper()])
        self.attempts = table(
            "attempts", lambda name: Explain() if name == "rules" else Unclear(Ambiguity[name.upper()])
        )
        self.false_friends = listed("foreign.false_friends")

        self.join = listed("seating.join")
        self.new = listed("seating.new")
        self.tournament = listed("seating.tournament")
        self.club = listed("seating.club")
        self.name = listed("seating.name")
        self.kick = listed("seating.kick")
        self.caller = listed("seating.caller")
        self.caller_is = listed("seating.caller_is")
        self.admit = listed("seating.admit")
        self.drop = listed("seating.drop")
        self.after_kick = listed("seating.after_kick")
        self.introductions = listed("seating.introductions")
        self.table = listed("seating.table")
        self.before_name = self.table | listed("seating.before_name")

        self.given_names = self._text("names.given").split()
        self.never_names = listed("names.never")
        self.particles = listed("names.particles")
        self.barred = listed("names.barred")
        self.reserved = self.barred | listed("names.reserved")
        self.not_slurs = listed("names.not_slurs")
        self.surnames = listed("names.surnames")
        self.reserved_beginnings = tuple(listed("names.reserved_beginnings"))

        self.set_verbs = listed("set.verbs")
        self.set_fillers = self.set_verbs | listed("set.fillers")
        self.one = listed("set.one")
        self.settings = table("set.names", Setting)
        self.switches = table("set.switches", int)
        self.seconds = table("set.seconds", int)

        self.bots = listed("bots.nouns")
        self.another_bot = listed("bots.another")
        self.bot_fillers = self.bots | self.another_bot | listed("bots.fillers")
        self.levels = table("bots.levels", Level)

        self.challenges: dict[str, Move] = {
            **dict.fromkeys(listed("moves.dudo"), Dudo()),
            **dict.fromkeys(listed("moves.exact"), Exact()),
        }
        self.before_named_bid = listed("moves.before_named_bid")
        self.everyday = listed("moves.everyday")
        self.dudo_misheard = listed("moves.dudo_misheard")
        self.lead_ins = self.polite | listed("courtesy.fillers") | listed("moves.lead_ins")
        self.before_challenge = listed("moves.before_challenge")
        self.trailers = self.closers | listed("courtesy.laughter") | listed("moves.trailers")
        self.between = listed("moves.between")
        self.move_mentions = listed("moves.mentions")
        self.conditions = listed("moves.conditions")
        self.hedges = self.conditions | listed("moves.hedges")
        about_moves = (*self.challenges, *self.lead_ins, *self.before_challenge, *self.trailers, *self.between)
        self.move_talk = self.hedges.union(self.move_mentions, *map(str.split, about_moves))

        self.numbers = self._numbers()
        self.faces = table("numbers.faces", int)
        self.misheard = table("numbers.misheard", int)
        self.misheard_faces = self.misheard | table("numbers.misheard_faces", int)

        self.stop_keywords = frozenset(each for each, aside in self.alone.items() if aside is not Aside.RESUME)
        self.firm = listed("opting.firm")
        self.banter = listed("courtesy.laughter") | listed("opting.banter")
        self.complaints = listed("opting.complaints")
        self.joiners = listed("opting.joiners")
        self.emphasis = self.joiners | self.complaints | listed("opting.emphasis")
        self.requests = listed("opting.requests")
        self.demand_openers = self.lead_ins | self.emphasis | self.requests | listed("opting.openers")
        self.demands = listed("opting.demands")
        self.cease = listed("opting.cease")
        self.contact = listed("opting.contact")
        self.after_cease = self.contact | self.emphasis | self.trailers | listed("opting.links")
        self.reservations = listed("opting.reservations")
        self.maybe_stop = listed("opting.maybe")
        self.notices = listed("opting.notices")

        self.devices = listed("signatures.devices")
        self.labels = listed("signatures.labels")
        self.farewells = listed("signatures.farewells")
        self.of_a_sentence = listed("signatures.never")
        self.innocent = listed("signatures.innocent")
        self.own_words = self.join | self.new | self.name | self.kick | self.club | listed("reactions.own_words")
        self.excuse_openers = listed("excuses.openers")
        self.excuses = listed("excuses.phrases")

        self.not_bare_names = listed("names.small_talk").union(
            self.never_names,
            self.hedges,
            self.asking,
            self.closers,
            self.table,
            self.join,
            self.commands,
            self.alone,
            self.numbers,
        )

    def _at(self, path: str) -> Any:
        return reduce(lambda lists, key: lists.get(key, {}), path.split("."), self._lists)

    def _text(self, path: str) -> str:
        return str(self._at(path) or "").format_map(self._at("shorthands"))

    def _listed(self, path: str) -> Phrases:
        return phrases(self._text(path))

    def _table(self, path: str, meaning: Callable[[str], T]) -> dict[str, T]:
        return {each: meaning(key) for key in self._at(path) for each in self._listed(f"{path}.{key}")}

    def _numbers(self) -> dict[str, int]:
        """Each number's value, by its word. A number of several words is listed without its spaces, as "twentyone"."""
        counting, tens = (_plain(self._text(f"numbers.{name}")).split() for name in ("counting", "tens"))
        small = {word: value for value, words in enumerate(counting) for word in words.split("/")}
        joiners = ("", self._text("numbers.joiner"))
        endings = {joiner + word: value for word, value in small.items() if 0 < value < 10 for joiner in joiners}
        return small | {
            ten + ending: 10 * index + value
            for index, ten in enumerate(tens, start=2)
            for ending, value in (endings | {"": 0}).items()
        }


def vocabulary(code: str) -> Vocabulary:
    return _load(LANGUAGES[code])


def vocabularies() -> list[Vocabulary]:
    return [_load(language) for language in LANGUAGES.values()]


@cache
def _load(language: Language) -> Vocabulary:
    return Vocabulary(tomllib.loads((language.folder / "words.toml").read_text(encoding="utf-8")))


def _plain(text: str) -> str:
    """Spell a vocabulary's text as the reader spells what it is sent."""
    spelt = "".join(each if each > LAST_CYRILLIC else anyascii(each) for each in text)
    return "".join(each for each in spelt.lower() if each > LAST_CYRILLIC or _IN_A_PATTERN.match(each))
