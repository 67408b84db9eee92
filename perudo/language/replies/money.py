"""Replies about the spending limits: what one has stopped, until when, and what would work."""

from enum import StrEnum

from perudo.dialogue.replies import Budget, Limit, Note, Shortfall
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import sentences
from perudo.language.replies.wording import Addressee, Wording, text_only, then
from perudo.tables.view import TableView

_FREE_ON_WEB = N_("WEB plays in a browser, with no limit.")
_WOULD_PASS = {
    Limit.MONTH: N_("That game would pass this number's monthly budget, which renews on the 1st."),
    Limit.DAY: N_("That game would pass this number's daily limit on texts, which lifts within a day."),
    Limit.SHARE_OF_MONTH: N_("That game would pass one phone's share of the monthly budget, which renews on the 1st."),
    Limit.SHARE_OF_DAY: N_("That game would pass one phone's share of the day's texts, which renews within a day."),
}
_WOULD_PASS_MINE = {
    Limit.SHARE_OF_MONTH: N_("That game would pass your share of the monthly budget, which renews on the 1st."),
    Limit.SHARE_OF_DAY: N_("That game would pass your share of the day's texts, which renews within a day."),
}
_REACHED = {
    Limit.MONTH: N_("Sorry, this number has reached its spending limit until the 1st."),
    Limit.DAY: N_("Sorry, this number has reached its daily limit on texts, which lifts within a day."),
    Limit.SHARE_OF_MONTH: N_("Sorry, this phone has used its share of texts until the 1st."),
    Limit.SHARE_OF_DAY: N_("Sorry, this phone has used its share of texts until tomorrow."),
}


def shortfall(short: Shortfall) -> Wording:
    """Word a refused deal: the limit that it would pass, and how many dice would fit."""
    limit = (_WOULD_PASS | _WOULD_PASS_MINE if short.mine else _WOULD_PASS)[short.limit]

    def with_command(to: Addressee) -> str:
        return _("It would fit after SET DICE {count}, then GO.", count=short.dice) if short.dice else ""

    def in_general(to: Addressee) -> str:
        if not short.dice:
            return ""
        return ngettext("It would fit with {count} die each.", "It would fit with {count} dice each.", short.dice)

    return Wording(then(limit, with_command, _FREE_ON_WEB), elsewhere=then(limit, in_general))


def limit_reached(limit: Limit, view: TableView | None) -> str:
    """Word the notice that a limit has stopped our texts, and what becomes of their game."""
    if not (view and view.playing):
        game = ""
    elif limit.own:
        game = _("Your game is saved.") if view.alone else _("The computer plays your turns.")
    else:
        game = _("Your game is saved: I'll text when it goes on.")
    return sentences(_(_REACHED[limit]), game, _(_FREE_ON_WEB))


def budget(left: Budget) -> Wording:
    return Wording(lambda to: _games_left(left, seated=to.view is not None))


def _games_left(left: Budget, seated: bool) -> str:
    parts = []
    if seated and left.table is not None:
        parts.append(
            ngettext("This table has about {count} game left.", "This table has about {count} games left.", left.table)
        )
    if left.phone is not None:
        parts.append(
            ngettext(
                "Your phone has about {count} game left against the computer.",
                "Your phone has about {count} games left against the computer.",
                left.phone,
            )
        )
    if parts:
        parts.append(_("That renews on the 1st."))
    if left.today is not None and (left.table is None or left.today < left.table):
        parts.append(
            ngettext(
                "The daily limit on texts allows about {count} more game today.",
                "The daily limit on texts allows about {count} more games today.",
                left.today,
            )
        )
    return sentences(*parts) or _("No spending limit holds your games back.")


WORDINGS: dict[StrEnum, Wording] = {
    Note.EXPENSIVE: Wording(
        then(
            N_("A game this size takes a large part of what this number can still send, so it is QUIET."), _FREE_ON_WEB
        ),
        elsewhere=N_("A game this size takes much of what this number can still send, so phones get fewer texts."),
    ),
    Note.GONE_QUIET: text_only(
        N_("A spending limit is near, so I'll text only when you are up, and when dice are shown.")
    ),
}
