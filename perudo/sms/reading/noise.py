"""Texts that no person wrote to us: reactions, which quote our own bids, and automatic replies, which can loop."""

import re
import unicodedata

from perudo.sms.reading.words import Words, phrase

_QUOTES = '"“”„«»‹›「」『』‘‚״'
_QUOTE = re.compile(f"(?<![A-Za-z0-9])[{_QUOTES}]")  # after a letter it is an apostrophe
_TAPBACK = re.compile(
    r"\W*(?:liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|reacted\b.{0,40}?\bto|removed\b.{0,40}?\bfrom"
    r"|added a sticker to)"
    rf"[\s:]*(?:[{_QUOTES}']|(?:an?|your|this) (?:\w+ ){{0,2}}"
    r"(?:image|photo|picture|movie|video|attachment|message|sticker|link|contact|location)\W*$)",
    re.IGNORECASE,
)
# Google Messages, in every language, sets its emoji between zero-width marks after a hair space.
_MARKED_EMOJI = re.compile("\u200a[^\u200a\u200b\u200c]{0,40}[\u200b\u200c][^\u200a\u200b\u200c]{1,16}[\u200b\u200c]")
_LONGEST_FRAME = 50  # characters round the quotation in a reaction
_OWN_WORDS = re.compile(
    r"\?|\b(?:what|how|why|who|is|does|you|said|says?|sent|typed?|text(?:ed)?|not)\b", re.IGNORECASE
)

_AUTOMATIC = re.compile(
    r"(?:(?:sorry|hi|hello|hey|thanks|thank you|for your (?:text|message)|but|this is an?|i am|im|i|currently) )*"
    r"(?:driving|auto(?:matic|mated)? ?(?:reply|response|message|text)|do not disturb|out of (?:the )?office"
    r"|not receiving notifications|(?:cant|cannot|can not|unable to) (?:talk|text|answer|reply|respond|take your call)"
    r"|in a meeting|on my way|behind the wheel"
    r"|(?:can i|ill|i will) (?:call you (?:right )?(?:later|back)|get back to you)"
    r"|call (?:me|you) later"
    r"|(?:free msg )?unable to (?:send|receive) message|message blocking is active"
    r"|(?:this|the) (?:phone )?number (?:you \w+ )?(?:is not|is no longer|does not|cannot|cant)"
    r"|estoy (?:conduciendo|manejando)|je conduis|ich fahre|estou dirigindo|sto guidando)\b"
)


def is_reaction(text: str) -> bool:
    """Whether the text, exactly as it arrived, can only be a reaction."""
    if _TAPBACK.match(text) or _MARKED_EMOJI.match(text):
        return True
    quote = _QUOTE.search(text.partition("\n")[0])
    return quote is not None and any(unicodedata.category(each) == "So" for each in text[: quote.start()])


def looks_like_reaction(text: str) -> bool:
    """Whether it has the shape of one in any language: a few words, and a quotation that may be cut short.

    So has `JOIN "Ana"`, so this is for texts that have proved to be nothing else.
    """
    opening = _QUOTE.search(text)
    if opening is None:
        return False
    closing = max(text.rfind(mark, opening.end()) for mark in _QUOTES + "’")
    frame = text[: opening.start()] + " " + (text[closing + 1 :] if closing >= 0 else "")
    return len(frame) <= _LONGEST_FRAME and any(map(str.isalpha, frame)) and not _OWN_WORDS.search(frame)


def is_automatic(words: Words) -> bool:
    return _AUTOMATIC.match(phrase(words)) is not None
