"""Replies about the spending limits."""

from enum import StrEnum

from perudo.dialogue.replies import Budget, Note, Shortfall
from perudo.language.catalogue import N_
from perudo.language.grammar import sentences
from perudo.language.replies.wording import SILENT, Wording, then
from perudo.language.texts import limits


def shortfall(short: Shortfall) -> Wording:
    return Wording(
        lambda to: limits.shortfall(short),
        elsewhere=lambda to: sentences(limits.which_limit(short), limits.fewer_dice(short)),
    )


def budget(left: Budget) -> Wording:
    return Wording(lambda to: limits.budget(left, seated=to.view is not None))


WORDINGS: dict[StrEnum, Wording] = {
    Note.EXPENSIVE: Wording(
        then(limits.EXPENSIVE, limits.FREE_ON_WEB),
        elsewhere=N_("A game this size takes much of what this number can still send, so phones get fewer texts."),
    ),
    Note.GONE_QUIET: Wording(
        N_("A spending limit is near, so I'll text only when you are up, and when dice are shown."), elsewhere=SILENT
    ),
}
