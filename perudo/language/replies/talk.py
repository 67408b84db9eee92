"""Replies about TALK, and about those who call in only to talk."""

from collections.abc import Callable
from enum import StrEnum

from perudo.dialogue.replies import Note
from perudo.language.catalogue import N_, _
from perudo.language.grammar import sentences
from perudo.language.naming import alone_in_texts
from perudo.language.replies.wording import SILENT, Addressee, Wording
from perudo.tables.refusal import Denied


def _asking(how_to_answer: str, form: Callable[[str], str] = str) -> Callable[[Addressee], str]:
    """Name whoever is still waiting to be let in. `form` turns a name into the one that this channel uses."""

    def words(to: Addressee) -> str:
        waiting = [form(name) for name, admitted in to.table.talkers.items() if not admitted]
        if not waiting:
            return _("Someone called in only to talk, but is no longer waiting.")
        asks = _("{talker} has called in, and asks only to talk.", talker=waiting[-1])
        return sentences(asks, _(how_to_answer, talker=waiting[-1]))

    return words


WORDINGS: dict[StrEnum, Wording] = {
    Note.ASKS_TO_TALK: Wording(
        _asking(N_("To answer, text ALLOW {talker} or DROP {talker}."), alone_in_texts),
        speech=_asking(N_("To answer, press 7.")),
        page=SILENT,
        needs_seat=True,
    ),
    Note.TALKER_ADMITTED: Wording(N_("I let them in to talk.")),
    Note.TALKER_DROPPED: Wording(N_("I am hanging up on them.")),
    Denied.TALK_AMONG_FRIENDS: Wording(N_("Talk is only for private tables, outside tournaments.")),
    Denied.TALK_OFF: Wording(N_("Talk is off at that table. Its host can turn it on.")),
    Denied.TALKERS_FULL: Wording(N_("That table has no room for another phone that only talks.")),
    Denied.NO_SUCH_TALKER: Wording(N_("Nobody of that name has called in to talk.")),
}
