"""Reading a command, which is the whole of a message apart from its manners."""

from perudo.dialogue.requests import Ambiguity, Aside, Ask, Explain, Meaning, Name, Speak, Unclear
from perudo.language.vocabulary import Vocabulary
from perudo.sms.reading.hosting import read_bots, read_set
from perudo.sms.reading.phrases import has, opening, trim, without_manners
from perudo.sms.reading.seating import read_seating
from perudo.sms.reading.words import Words, phrase, split

_ONLY_LOOK = (
    *(Ask.STATUS, Ask.SETTINGS, Ask.COMMANDS, Ask.TIP, Ask.ODDS, Ask.STATS, Ask.STANDINGS),
    *(Ask.BOARD, Ask.REPLAY, Ask.REVIEW, Ask.BUDGET, Aside.HELP),
)
_LONGEST_ATTEMPT = 5  # in words; anything longer that opens with a keyword is a sentence


def read_command(text: str, known: Vocabulary) -> Meaning | None:
    """Read a text as a command. With a question mark it is one only if it opens as "whose turn is it?" does."""
    words = without_manners(text, known)
    return None if "?" in text and not opening(words, known.question_words) else _command(words, known)


def read_question(text: str, known: Vocabulary) -> Meaning | None:
    """Choose the answer to a text that only asks about a command or the table. It never changes anything."""
    words = trim(split(text, known), known.asking, known.closers)
    if (command := _command(words, known)) is None:
        about_table = opening(split(text, known), known.question_words) and has(words, known.table_matters)
        return Ask.STATUS if about_table else None
    if command in _ONLY_LOOK or isinstance(command, Explain):
        return command
    if isinstance(command, Name | Speak):
        return Unclear(Ambiguity.RENAME if isinstance(command, Name) else Ambiguity.LANGUAGE)
    return Unclear(Ambiguity.LEAVE) if command is Ask.LEAVE else Ask.COMMANDS


def read_attempt(text: str, known: Vocabulary) -> Meaning | None:
    """Choose the help for a short text that opens with a keyword but is no command, or that says "I'm Ana"."""
    words = without_manners(text, known)
    if opening(words, known.introductions) == len(words) - 1 > 0 and words[-1].typed.istitle():
        return Unclear(Ambiguity.RENAME)
    length = opening(words, known.attempts)
    return known.attempts[phrase(words[:length])] if length and len(words) <= _LONGEST_ATTEMPT else None


def _command(words: Words, known: Vocabulary) -> Meaning | None:
    listed = known.commands.get(phrase(words))
    return listed or read_bots(words, known) or read_seating(words, known) or read_set(words, known)
