"""Every reply's words by text, by voice and on a page. The three stand together, in one module for each subject."""

from collections.abc import Callable
from enum import StrEnum
from operator import attrgetter

from perudo.dialogue.advice import outdated
from perudo.dialogue.replies import Budget, Gathered, Gathering, Reply, Reviewed, SeatLost, Shortfall
from perudo.dialogue.requests import Topic
from perudo.engine.refusal import Illegal
from perudo.language.replies import absence, guidance, hosting, leagues, money, moves, pages, phones, seating, talk
from perudo.language.replies.wording import SILENT, Addressee, Wording, Words, say
from perudo.tables.refusal import Denied

__all__ = ["Addressee", "by_text", "by_voice", "on_page"]

_WORDINGS: dict[StrEnum, Wording] = {
    reply: wording
    for subject in (absence, guidance, hosting, leagues, money, moves, pages, phones, seating, talk)
    for reply, wording in subject.WORDINGS.items()
}


def by_text(reply: Reply, to: Addressee) -> str:
    return _word(reply, to, attrgetter("for_text"))


def by_voice(reply: Reply, to: Addressee) -> str:
    return _word(reply, to, attrgetter("for_call"))


def on_page(reply: Reply | StrEnum, to: Addressee) -> str:
    return _word(reply, to, attrgetter("for_page"))


def _word(reply: Reply | StrEnum, to: Addressee, words_in: Callable[[Wording], Words]) -> str:
    """Word a reply as the table stands now, which may not be as it stood when the reply was earned."""
    wording = _wording_of(reply)
    if isinstance(reply, Illegal | Denied) and outdated(reply, to.view):
        wording = moves.OUTDATED
    elif wording.needs_seat and to.view is None and words_in(wording) != SILENT:
        wording = _WORDINGS[Denied.NOT_SEATED]
    return say(words_in(wording), to)


def _wording_of(reply: Reply | StrEnum) -> Wording:
    match reply:
        case Topic():
            return guidance.rules(reply)
        case Reviewed():
            return guidance.reviewed(reply)
        case Shortfall():
            return money.shortfall(reply)
        case Budget():
            return money.budget(reply)
        case Gathering():
            return leagues.gathering(reply)
        case Gathered():
            return leagues.gathered(reply)
        case SeatLost():
            return phones.seat_lost(reply)
    return _WORDINGS[reply]
