"""Texts that no person wrote to us: reactions, which quote our own bids, and automatic replies, which can loop."""

import re
import unicodedata

from perudo.language.vocabulary import Vocabulary, vocabularies
from perudo.sms.reading.phrases import has, opening, trim
from perudo.sms.reading.words import Words, split, tidy

_QUOTES = '"“”„«»‹›「」『』‘‚״'
_QUOTATION = re.compile(rf"(?<![A-Za-z0-9])[{_QUOTES}](?:.*[{_QUOTES}’]|.*)", re.DOTALL)  # which may be cut short
# Google Messages, in every language, sets its emoji between zero-width marks after a hair space.
_MARKED_EMOJI = re.compile("\u200a[^\u200a\u200b\u200c]{0,40}[\u200b\u200c][^\u200a\u200b\u200c]{1,16}[\u200b\u200c]")
_LONGEST_FRAME = 50  # characters round the quotation in a reaction


def is_reaction(text: str) -> bool:
    """Whether the text, as it arrived, is shaped like a reaction: a quotation, and a few words or an emoji."""
    if _MARKED_EMOJI.match(text):
        return True
    frame, quotations = _QUOTATION.subn(" ", text.strip())
    if not quotations or len(frame) > _LONGEST_FRAME or re.search(r"[0-9?\n]", frame):
        return False
    framed = any(each.isalpha() or unicodedata.category(each) == "So" for each in frame)
    return framed and not any(has(split(tidy(frame), known), known.own_words) for known in vocabularies())


def is_excuse(words: Words, known: Vocabulary) -> bool:
    """Whether the words open with an excuse, such as "sorry, I can't talk". Phones send these unasked."""
    return bool(opening(words, known.excuses) or opening(trim(words, known.excuse_openers), known.excuses))
