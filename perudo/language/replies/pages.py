"""Refusals that only a browser can meet."""

from enum import StrEnum

from perudo.dialogue.page_refusals import PageRefusal
from perudo.language.catalogue import N_
from perudo.language.replies.wording import Wording
from perudo.tables.claims import Unclaimable

_SENTENCES: dict[StrEnum, str] = {
    Unclaimable.NO_SUCH_SEAT: N_("Nobody at that table has that name."),
    Unclaimable.A_PHONE_HAS_IT: N_("That seat belongs to a phone. If it is yours, text WEB from it for a new link."),
    Unclaimable.NOBODY_TO_AGREE: N_("Nobody else at that table could agree, so that seat cannot be claimed."),
    Unclaimable.ALREADY_ASKED: N_("Another browser has asked for that seat. The table must refuse it first."),
    Unclaimable.CLAIMED_THIS_ROUND: N_("That seat has already been claimed in this round. Ask again in the next."),
    PageRefusal.STALE: N_("The table had already moved on, so that tap played nothing."),
    PageRefusal.FORGED: N_(
        "That form was out of date or from another site, so nothing changed. This site needs cookies."
    ),
    PageRefusal.MALFORMED: N_("That form was incomplete, so nothing changed."),
    PageRefusal.TOO_FAST: N_("That is too much at once. Try again in ten minutes."),
    PageRefusal.TOO_MANY_CODES: N_("Too many wrong codes have been tried. Use the table's link, or wait ten minutes."),
    PageRefusal.TOO_MANY_GUESTS: N_("Too many new players have come at once. Use a table's link, or wait ten minutes."),
    PageRefusal.NO_GUESTS: N_("This site takes no guests. Text WEB to its number for a link to your seat."),
    PageRefusal.BLOCKED: N_("The operator has blocked you from playing here."),
    PageRefusal.NAMESAKE: N_("Someone of that name is in the game at that table. Is it you?"),
    PageRefusal.NOT_A_GUEST: N_("This browser has your phone's seat. Sign out first to ask for a guest's."),
}

WORDINGS = {refusal: Wording(sentence) for refusal, sentence in _SENTENCES.items()}
