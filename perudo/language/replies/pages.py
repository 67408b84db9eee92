"""Refusals that only a browser can meet."""

from enum import StrEnum

from perudo.dialogue.page_refusals import PageRefusal
from perudo.language.catalogue import N_, _
from perudo.language.replies.wording import Addressee, Wording, Words
from perudo.tables.claims import Unclaimable


def _a_phone_has_it(to: Addressee) -> str:
    if to.texts:
        return _(
            "Someone of that name plays there by phone. If it is you, text WEB from that phone for a link to your seat."
        )
    return _("Someone of that name plays there by phone. If it is you, call again from that phone.")


_SENTENCES: dict[StrEnum, Words] = {
    Unclaimable.A_PHONE_HAS_IT: _a_phone_has_it,
    Unclaimable.NOBODY_OF_THAT_NAME: N_("Nobody at that table has that name."),
    Unclaimable.NOBODY_TO_AGREE: N_(
        "Someone of that name is at that table. If it is you, go back to the browser that you used: "
        "nobody there could vouch for you."
    ),
    Unclaimable.ALREADY_ASKED: N_("Another browser has asked for that seat. The table must refuse it first."),
    PageRefusal.STALE: N_("The table had already moved on, so that tap played nothing."),
    PageRefusal.FORGED: N_(
        "That form was out of date or from another site, so nothing changed. This site needs cookies."
    ),
    PageRefusal.MALFORMED: N_("That form was incomplete, so nothing changed."),
    PageRefusal.TOO_FAST: N_("That is too much at once. Try again in ten minutes."),
    PageRefusal.TOO_MANY_CODES: N_("Too many wrong codes have been tried. Use the table's link, or wait ten minutes."),
    PageRefusal.TOO_MANY_GUESTS: N_("Too many new players have come at once. Use a table's link, or wait ten minutes."),
    PageRefusal.TOO_MANY_WATCHERS: N_("Fifty people are watching that table, which is the most that it can take."),
    PageRefusal.GUESSING_CLOSED: N_("Guessing on that bid had closed."),
    PageRefusal.NO_GUESTS: N_("This site takes no guests. Text WEB to its number for a link to your seat."),
    PageRefusal.BLOCKED: N_("The operator has blocked you from playing here."),
    PageRefusal.NAMESAKE: N_("That table already knows someone of that name. Is it you?"),
    PageRefusal.NOT_A_GUEST: N_("This browser has your phone's seat. Sign out first to ask for a guest's."),
    PageRefusal.OLD_INVITATION: N_(
        "That invitation is for a table that has closed, or was cut short. Ask for another."
    ),
    PageRefusal.NOTHING_TO_TAKE_BACK: N_("That can no longer be taken back. Give your name at the table instead."),
    PageRefusal.ERASURE_WAITS: N_(
        "You are signed out. Your name and record will be erased within 30 days, "
        "unless the browser that had them before takes them back."
    ),
}

WORDINGS = {refusal: Wording(sentence) for refusal, sentence in _SENTENCES.items()}
