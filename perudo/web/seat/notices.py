"""Replies and refusals as a page shows them, and the HTTP status of each refusal."""

from collections.abc import Sequence
from enum import StrEnum

from flask import render_template, request

from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Note, Reply
from perudo.language.replies import Addressee, on_page
from perudo.service.channels.viewing import Viewer
from perudo.tables.refusal import Denied

_STATUSES: dict[StrEnum, int] = {
    PageRefusal.MALFORMED: 400,
    Denied.BAD_NAME: 400,
    PageRefusal.NO_GUESTS: 403,
    Denied.KEPT_OUT: 403,
    Denied.NO_SUCH_TABLE: 404,
    PageRefusal.OLD_INVITATION: 410,
    Denied.TOO_MANY_GUESSES: 429,
    Denied.REACTED_JUST_NOW: 429,
    PageRefusal.TOO_FAST: 429,
    PageRefusal.TOO_MANY_CODES: 429,
    PageRefusal.TOO_MANY_GUESTS: 429,
    PageRefusal.TOO_MANY_WATCHERS: 429,
}


def status_of(refusal: StrEnum) -> int:
    return _STATUSES.get(refusal, 409)


def sentences_for(replies: Sequence[Reply | StrEnum], viewer: Viewer) -> list[str]:
    """Word the replies for this viewer, once each, leaving out those that a page has no need of."""
    to = Addressee(viewer.profile, viewer.view)
    return [sentence for sentence in dict.fromkeys(on_page(reply, to) for reply in replies) if sentence]


def erasure_notices() -> list[str]:
    """Say what became of Forget me, if this is the page that it led to."""
    if "erased" not in request.args:
        return []
    return [on_page(PageRefusal.ERASURE_WAITS if request.args["erased"] == "later" else Note.ERASED, Addressee())]


def refusal_page(reason: StrEnum) -> str:
    return render_template("seat/refused.html", sentence=on_page(reason, Addressee()))
