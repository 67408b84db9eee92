"""What a caller is told before the news: replies, cues, and what they asked to hear."""

from perudo.language.catalogue import _
from perudo.language.grammar import sentences
from perudo.language.replies import Addressee, by_voice
from perudo.language.speech import news
from perudo.language.speech.cues import Cue, Lookup, Remark
from perudo.language.speech.phone import digit_words
from perudo.tables.view import TableView

_STRANGER = Addressee()


def remark(said: Remark, to: Addressee = _STRANGER) -> str:
    match said:
        case Cue():
            return said.value and _(said.value)
        case Lookup():
            return _look_up(said, to.view, to.texts) if to.view and said is not Lookup.OTHER_CHOICES else ""
    return by_voice(said, to)


def _look_up(asked: Lookup, view: TableView, texts: bool) -> str:
    if asked is Lookup.LAST_REVEAL:
        shown = view.last_reveal
        return sentences(*news.reveal(view, shown, every_hand=True)) if shown else _("No dice have been shown yet.")
    if view.full:
        return _("This table is full.")
    code = digit_words((view.fixture or view).code)
    return sentences(
        _("Friends can call this number, and key in {code}.", code=code),
        _("Or they can text this number the word JOIN, then {code}.", code=code) if texts else "",
    )
