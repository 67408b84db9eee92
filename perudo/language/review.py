"""The words of a review, by text, by voice and on its page."""

from collections.abc import Callable

from perudo.dialogue.replies import Reviewed
from perudo.engine.moves import Bid
from perudo.engine.odds import as_percent
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import sentences
from perudo.language.numerals import word
from perudo.language.speech import dice as spoken_dice
from perudo.language.texts.phrases import bid_words
from perudo.review.grades import MoveGrade
from perudo.review.report import GameReview
from perudo.review.risks import Choice, NoBid
from perudo.review.tells import Habit, Tell

_FLAWLESS = N_("No move of yours could have been much better.")
_TELLS = {
    Habit.BIDS_WHAT_IT_HOLDS: N_("You bid a face that you hold {tenths} times in 10."),
    Habit.BIDS_WHAT_IT_LACKS: N_("You bid a face that you do not hold {tenths} times in 10."),
    Habit.DOUBTS_LIKELY_BIDS: N_("When your dice make a bid likely, you still doubt it {tenths} times in 10."),
    Habit.RAISES_UNLIKELY_BIDS: N_("When your dice make a bid unlikely, you still raise it {tenths} times in 10."),
}
_LUCK = 0.75
"""How many dice either way count as luck."""


def by_text(reviewed: Reviewed, site: str) -> str:
    worst = reviewed.costliest
    link = f"{site}/t/{reviewed.token}/replay?game={reviewed.game}&seat={reviewed.seat}"
    costliest = N_("Costliest move, Round {round}: {move}, {risk}% likely to lose a die. Better: {best}, {least}%.")
    return sentences(
        _accuracy(reviewed),
        _(costliest, round=worst.round, **_facts(worst, bid_words)) if worst else _(_FLAWLESS),
        _("The full review: {link}", link=link),
    )


def by_voice(reviewed: Reviewed) -> str:
    accuracy = _accuracy(reviewed)
    if (worst := reviewed.costliest) is None:
        return sentences(accuracy, _(_FLAWLESS))
    costliest = _(
        "Your costliest move was {move} in round {round}, {risk} percent likely to lose a die. "
        "Better was {best}, at {least} percent.",
        round=word(worst.round) if worst.round < 100 else worst.round,
        **_facts(worst, spoken_dice.bid_words),
    )
    return sentences(accuracy, costliest)


def move(grade: MoveGrade, choice: Choice, name: Callable[[Bid], str] = bid_words) -> str:
    """Name a move that the player made, or could have made, on the graded turn. `name` words a bid."""
    if isinstance(choice, Bid):
        return name(choice)
    if choice is NoBid.WAIT or grade.facing is None:
        return _("waiting")
    bid = name(grade.facing)
    return _("Dudo on {bid}", bid=bid) if choice is NoBid.DUDO else _("calling {bid} exact", bid=bid)


def flawless() -> str:
    return _(_FLAWLESS)


def luck(review: GameReview) -> str:
    """Compare the dice that they lost with what their moves lose on average."""
    spared = review.dice_risked - review.dice_lost
    if abs(spared) < _LUCK:
        verdict = _("The dice were fair to you.")
    else:
        verdict = _("The dice were kind to you.") if spared > 0 else _("The dice were unkind to you.")
    risked = round(review.dice_risked)
    average = ngettext(
        "Your moves lose about {count} die on average.", "Your moves lose about {count} dice on average.", risked
    )
    return sentences(verdict, average, _("This time they lost {count}.", count=review.dice_lost))


def tell(found: Tell) -> str:
    """Word a habit that gave their hand away, with the evidence for it."""
    tenths = 10 if found.times == found.out_of else min(9, round(10 * found.times / found.out_of))
    evidence = _("That is {times} of {turns} in this game.", times=found.times, turns=found.out_of)
    return sentences(_(_TELLS[found.habit], tenths=tenths), evidence)


def _accuracy(reviewed: Reviewed) -> str:
    return _("Your accuracy was {accuracy} out of 100.", accuracy=reviewed.accuracy)


def _facts(grade: MoveGrade, name: Callable[[Bid], str]) -> dict[str, object]:
    return {
        "move": move(grade, grade.choice, name),
        "risk": as_percent(grade.risk),
        "best": move(grade, grade.best, name),
        "least": as_percent(grade.best_risk),
    }
