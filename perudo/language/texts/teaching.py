"""TIP, ODDS and the guided game's lessons, each fitted to the table and the moment."""

from perudo.dialogue.advice import Lesson, examples, percent
from perudo.engine.dice import matching
from perudo.engine.moves import Bid
from perudo.engine.rules import FACES
from perudo.engine.view import View
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import sentences
from perudo.language.texts.phrases import bid_words
from perudo.tables.view import TableView

LESSONS = {
    Lesson.RAISE: N_("How to raise: bid more dice of any face, or as many of a higher face. You may bluff!"),
    Lesson.DUDO: N_("DUDO means 'I doubt it': all dice are shown, and whoever was wrong loses one."),
    Lesson.WILD: N_("1s are wild: each one counts as whatever face was bid."),
    Lesson.ONES: N_("To bid 1s, halve the number, rounding up: 5 4s, then 3 1s. To leave 1s, double it and add one."),
}

TIPS = (
    N_("Tip: Watch the reveals. Some players always hold the face they bid, and some seldom do."),
    N_("Tip: When you bluff, send it as fast as you would a true bid."),
    N_("Tip: Keep count of the dice. A bid that was safe two rounds ago may be far too high now."),
)


def tip(view: TableView | None) -> str:
    if view and view.playing and view.my_turn and view.odds:
        return _from_their_hand(view.playing)
    if view and view.playing:
        return _on_turn(view.playing) if view.my_turn else _(TIPS[view.turn % len(TIPS)])
    if view is None or (view.game.wild if view.game else view.house.rules.wild):
        return _("Tip: start from your own dice, and expect a third of the others to match any face, counting wild 1s.")
    return _("Tip: start from your own dice, and expect a sixth of the others to match any face.")


def _from_their_hand(game: View) -> str:
    """Give a tip with the odds for the player's own dice. It is only for a table that has odds on."""

    def held(bid: Bid) -> int:
        return matching(game.hand, bid.face, game.wild)

    if game.standing is None:
        quantity = examples(game)[0].quantity
        bid = max((Bid(quantity, face) for face in reversed(FACES[1:] if game.wild else FACES)), key=held)
        tip = N_("Tip: you hold {held} toward {bid}, an opening with odds of {chance}%.")
        return _(tip, held=held(bid), bid=bid_words(bid), chance=percent(game, bid))
    tip, bid = N_("Tip: {bid} has a {chance}% chance, as you hold {held} toward it."), game.standing
    facing = _(tip, held=held(bid), bid=bid_words(bid), chance=percent(game, bid))
    if (best := max(sorted(game.lowest_bids()), key=lambda each: percent(game, each), default=None)) is None:
        return facing
    raising = _("Your likeliest raise is {bid}, at {chance}%.", bid=bid_words(best), chance=percent(game, best))
    return sentences(facing, raising)


def _on_turn(game: View) -> str:
    """Give a tip that says how to reckon the odds, without doing it for them."""
    unseen = game.dice_in_play - len(game.hand)
    hidden = ngettext("Tip: there is {count} die you can't see.", "Tip: there are {count} dice you can't see.", unseen)
    if game.wild and not (game.standing and game.standing.face == 1):
        expected = _("Each has a 1 in 3 chance to match. Count your own too.")
    else:
        expected = _("Each has a 1 in 6 chance to match. Count your own too.")
    if game.standing is None:
        return sentences(hidden, expected, _("Open low, on a face that you hold."))
    return sentences(hidden, expected, _("A risky raise can beat a doubtful DUDO.") if game.lowest_bids() else "")


def odds(view: TableView | None) -> str:
    game = view.game if view else None
    if game is None or game.standing is None:
        return _("No bid stands. Once one does, ODDS gives the chance that it holds.")
    bid, chance = bid_words(game.standing), percent(game, game.standing)
    if not game.hand:
        return _("You hold no dice. With none seen, {bid} has a {chance}% chance to hold.", bid=bid, chance=chance)
    return _("Going by your dice alone, {bid} has a {chance}% chance to hold.", bid=bid, chance=chance)
