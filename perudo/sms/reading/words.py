"""From any Unicode to a list of words, so that the rest of the reader sees one spelling of each."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from perudo.language.vocabulary import LAST_CYRILLIC, Vocabulary

LONGEST_TEXT = 320  # characters: room for a move and a long signature
HUGE = 999  # stands for every larger number, so that none can overflow a column or lengthen a reply

# Symbols that say something. Any other emoji is decoration.
_SYMBOLS = {
    **dict.fromkeys("’‘ʼ`´′", "'"),
    **dict.fromkeys("“”„«»‹›「」『』‚״", '"'),
    **dict.fromkeys("×✕✖⨯", " x "),
    **dict.fromkeys("؟❓❔⁉‽", "?"),
    **dict.fromkeys("❌❎🚫⛔🙅", " not "),
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **{die: f" {face}s " for face, die in enumerate("⚀⚁⚂⚃⚄⚅", start=1)},
    "¿": "(?",  # it opens a clause, where "?" ends one
    **{each: each for each in "ªำ"},  # letters of names, whose plain forms would misspell them: Mª is not Ma
    "−": "-",
    "🔟": " 10 ",
}
_EMOTICON = re.compile(r"(?<!\S)(?:[:;=]['-]?[()DPpOo3/|*]+|<3+|[xX]D+|\^_*\^)(?!\S)")

# After `tidy`, everything outside ASCII is a letter or an accent.
_LETTER = r"[^\x00-@\[-`{-\x7f]"
_WORD = re.compile(rf"[0-9]+(?:'?e?s(?!{_LETTER}))?|{_LETTER}+(?:'{_LETTER}+)*", re.IGNORECASE | re.ASCII)
_NOT_IN_A_KEY = re.compile(r"[^a-z0-9]")
# A colon introduces what follows it, and so ends no clause. Nor does the comma of "3,4".
_BREAK = re.compile(r"[,.!](?!(?<=[0-9].)[0-9]|[.! ]{0,9}\?)|[;()\[\]\n~#|]|\s-|-\s|(?<=[^(]\?)")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")


class Word(NamedTuple):
    typed: str
    key: str  # for looking up: where the script allows, lower-case ASCII letters and digits
    gap: str  # the spaces and punctuation before it
    at: int  # where it starts in the text
    number: int | None  # its value, whether it is in digits or in letters

    @property
    def negative(self) -> bool:
        return self.gap.endswith(" -")


Words = Sequence[Word]


def tidy(text: str) -> str:
    """Reduce a text to letters of any script, ASCII digits and ASCII punctuation."""
    # A character at a time, because normalising a whole string is quadratic in a run of accents.
    return _EMOTICON.sub(" ", "".join(map(_tidy_character, text)))


@lru_cache(maxsize=32)  # each rule splits the same text again
def split(tidied: str, known: Vocabulary) -> Words:
    """Split a tidied text into words. The first gets a space before it, so that a minus looks the same everywhere."""
    text, words, end = " " + tidied, [], 0
    for match in _WORD.finditer(text):
        if key := _key(match[0]):
            number = clamp(key) if key.isdigit() else known.numbers.get(key)
            words.append(Word(match[0], key, text[end : match.start()], match.start() - 1, number))
            end = match.end()
    return tuple(words)


def clauses(tidied: str) -> list[str]:
    """The parts of a text between its punctuation. One that is a question keeps its question mark."""
    return [clause for clause in _BREAK.split(tidied) if _WORD.search(clause)]


def phrase(words: Words) -> str:
    return " ".join([word.key for word in words])


def clamp(digits: str) -> int:
    """Read digits as a number, up to `HUGE`."""
    return min(int(digits.lstrip("0")[:4] or "0"), HUGE)


def _key(typed: str) -> str:
    """Spell a word as the vocabulary does."""
    if typed in ("х", "Х"):  # on a Cyrillic keyboard, this is the x of 3x4
        return "x"
    if max(typed) > LAST_CYRILLIC:  # other scripts spell English by accident: 列 would be "lie"
        return typed
    return _DRAWN_OUT.sub(r"\1", _NOT_IN_A_KEY.sub("", anyascii(typed).lower()))


@lru_cache(maxsize=4096)
def _tidy_character(character: str) -> str:
    if character in _SYMBOLS:
        return _SYMBOLS[character]
    if character.isascii():
        return character if character.isprintable() or character == "\n" else " "
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category in ("Cf", "Me") or "\ufe00" <= character <= "\ufe0f":  # invisible, or the frame of a keycap
        return ""
    if category == "No":
        value = unicodedata.numeric(character)
        raised = unicodedata.decomposition(character).startswith(("<super>", "<sub>"))
        # ③ is a 3, but ½, ² and ⑫ are not digits, though their plain forms would make bids.
        return str(int(value)) if value in range(10) and not raised else " % "
    if category in ("So", "Sk"):
        return " "
    if (plain := unicodedata.normalize("NFKC", character)) != character:
        return "".join(map(_tidy_character, plain))
    if category[0] in "LM":
        return character
    return {"Pd": "-", "Sc": "$"}.get(category, " ")
