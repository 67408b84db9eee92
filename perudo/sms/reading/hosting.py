"""The host's commands that carry values: SET and BOT."""

import re

from perudo.dialogue.requests import Bots, Set
from perudo.language.vocabulary import Vocabulary
from perudo.players.level import Level
from perudo.sms.reading.phrases import has, opening
from perudo.sms.reading.words import Word, Words, phrase
from perudo.tables.house import DEFAULT_TIMER, Setting

_SPAN = re.compile(r" ?([0-9]{1,6}(?:\.[0-9]{1,3})?) ?([a-z]*)")
_FEWEST_BARE_SECONDS = 30  # with no unit, "timer 5" means minutes and "timer 90" seconds


def read_set(words: Words, known: Vocabulary) -> Set | None:
    """Read a setting and then its value. SET may be left out, unless the text could be a denial: "exact, no"."""
    rest = [word for word in words if word.key not in known.set_fillers]
    length = opening(rest, known.settings)
    if not length or not (opening(words, known.set_verbs) or (words[0] is rest[0] and not has(words, known.hedges))):
        return None
    setting = known.settings[phrase(rest[:length])]
    return None if (value := _value(setting, rest[length:], known)) is None else Set(setting, value)


def read_bots(words: Words, known: Vocabulary) -> Bots | None:
    """Read the word for a computer player, with an optional count and level in any order."""
    rest = [word for word in words if word.key not in known.bot_fillers]
    counts = [word.number for word in rest if word.number and not word.negative]
    levels = [known.levels[word.key] for word in rest if word.key in known.levels]
    if not has(words, known.bots) or len(counts) > 1 or len(levels) > 1 or len(counts) + len(levels) < len(rest):
        return None
    level_alone = levels and not has(words, known.another_bot)
    return Bots(counts[0] if counts else None if level_alone else 1, levels[0] if levels else Level.NORMAL)


def _value(setting: Setting, words: Words, known: Vocabulary) -> int | None:
    if any(word.negative for word in words):
        return None
    if setting in (Setting.DICE, Setting.ROUNDS):
        return words[0].number if len(words) == 1 else None
    if setting is Setting.CLASSIC and not words:
        return 1
    switch = known.switches.get(phrase(words))
    if setting is Setting.TIMER:
        return _seconds(words, known) if switch is None else switch * DEFAULT_TIMER
    return switch


def _seconds(words: Words, known: Vocabulary) -> int | None:
    """Read a length of time, such as "90s", "2 minutes", "an hour", "1.5h" or "1h30m"."""
    text = "".join(("." if word.gap == "." else " ") + _in_digits(word, known) for word in words)
    spans = _SPAN.findall(text)
    if not spans or _SPAN.sub("", text):
        return None
    if len(spans) == 1 and not spans[0][1]:
        bare = float(spans[0][0])
        return round(bare * (1 if bare >= _FEWEST_BARE_SECONDS else 60))
    if any(unit not in known.seconds for _, unit in spans):
        return None
    return round(sum(float(amount) * known.seconds[unit] for amount, unit in spans))


def _in_digits(word: Word, known: Vocabulary) -> str:
    if word.key in known.one:
        return "1"
    return word.key if word.key.isdigit() or word.number is None else str(word.number)
