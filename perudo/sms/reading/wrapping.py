"""What comes round a message and is no part of it: a carrier's tag, a mail label, a signature."""

import re
import zlib
from collections.abc import Collection, Iterator

from perudo.language.vocabulary import vocabularies
from perudo.sms.reading.moves import casts_doubt, is_about_a_move
from perudo.sms.reading.phrases import found, has, opening, trim
from perudo.sms.reading.words import LONGEST_TEXT, split, tidy

_HEADING = re.compile(r"\s*(?:[\[(<{](?P<tag>[^\[\]()<>{}\n]{1,40})[\])>}]|(?P<label>[A-Za-z ]{2,12})[:\n])")
_LAST_TAG = re.compile(r"(?<=\S)\s?[\[(<{]([A-Z ]{1,40})[\])>}]\s*$")
_SIGN_OFF = re.compile(r"(?:\n|\s[-~|*#\[(<{]|--|~)(?!\s[a-z])")
_SIGN_OFFS_TRIED = 4  # each costs another reading of the text


def unwrap(text: str) -> str:
    """Tidy a text, and take off such things as "Fwd:" before it, and "[ABC]" or "Sent from my iPhone" after it."""
    text = "\n".join(map(_without_device, tidy(text).split("\n"))).strip()
    while (heading := _HEADING.match(text)) and text[heading.end() :] and _is_heading(heading):
        text = text[heading.end() :]
    return _LAST_TAG.sub(lambda tag: tag[0] if casts_doubt(tag[1]) else "", text)


def messages(text: str, signed: Collection[int] = ()) -> Iterator[str]:
    """Yield what the message may be: the whole text, then the text without each ending that passes for a signature."""
    yield text
    cuts = set(_sign_offs(text))
    for known in vocabularies():
        words = split(text, known)
        for start in found(words, known.farewells):
            if all(word.typed.istitle() for word in trim(words[start:], known.farewells)):  # "Cheers, Ana"
                cuts.add(words[start].at)
    for cut in sorted(cuts)[:_SIGN_OFFS_TRIED]:
        if _digest(text[cut:]) in signed or not (casts_doubt(text[cut:]) or _is_sentence(text[cut:])):
            yield text[:cut]


def signature_digests(text: str) -> list[int]:
    """Make a digest of each ending of this text that could be the phone's fixed signature.

    If the next text has the same ending, it is ignored there, whatever its words. An ending that is only about a move,
    such as "no wait", never counts as a signature.
    """
    text = unwrap(text[:LONGEST_TEXT])
    return [_digest(text[cut:]) for cut in _sign_offs(text) if not is_about_a_move(text[cut:])]


def _sign_offs(text: str) -> list[int]:
    """Find where a signature could start: at a new line, a dash, a bracket or the like."""
    return [match.start() for match in _SIGN_OFF.finditer(text)][:_SIGN_OFFS_TRIED]


def _digest(ending: str) -> int:
    return zlib.crc32(ending.strip().encode(errors="replace"))


def _is_sentence(ending: str) -> bool:
    return any(has(split(ending, known), known.of_a_sentence) for known in vocabularies())


def _is_heading(heading: re.Match[str]) -> bool:
    labelled = any(opening(split(heading[0], known), known.labels) for known in vocabularies())
    return labelled or bool(heading["tag"] and not casts_doubt(heading["tag"]))


def _without_device(line: str) -> str:
    """Drop a phone's signature, such as "Sent from my iPhone 15", digits and all, but not "sent by mistake"."""
    for known in vocabularies():
        words = split(line, known)
        for start in found(words, known.devices):
            return line if has(words[start:], known.hedges) else line[: words[start].at]
    return line
