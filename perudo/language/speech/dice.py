"""Dice and bids as words. A voice would read "33456" as one large number, so nothing is left as digits."""

from collections import Counter

from perudo.engine.dice import Hand
from perudo.engine.moves import Bid, Dudo, Exact, Move
from perudo.engine.view import View
from perudo.language.catalogue import N_, _, ngettext, pgettext
from perudo.language.grammar import listing
from perudo.language.numerals import word

MOST_HINTS = 60

_LONE_DIE = (N_("a one"), N_("a two"), N_("a three"), N_("a four"), N_("a five"), N_("a six"))
_FACES = (N_("ones"), N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"))


def faces(face: int) -> str:
    return _(_FACES[face - 1])


def bid_words(bid: Bid) -> str:
    """Spell out a bid. Each face has its own message, since a number may have to agree with its gender."""
    count, number = bid.quantity, word(bid.quantity)
    return (
        ngettext("one one", "{number} ones", count, number=number),
        ngettext("one two", "{number} twos", count, number=number),
        ngettext("one three", "{number} threes", count, number=number),
        ngettext("one four", "{number} fours", count, number=number),
        ngettext("one five", "{number} fives", count, number=number),
        ngettext("one six", "{number} sixes", count, number=number),
    )[bid.face - 1]


def move_words(move: Move) -> str:
    if isinstance(move, Bid):
        return bid_words(move)
    if isinstance(move, Exact) and move.bid:
        return _("Exact on {bid}", bid=bid_words(move.bid))
    return _("Dudo") if isinstance(move, Dudo) else _("Exact")


def hand_words(hand: Hand) -> str:
    """Spell out a hand, the largest group first: "two fours, a one and a six"."""
    groups = sorted(Counter(hand).items(), key=lambda group: (-group[1], group[0]))
    return listing([bid_words(Bid(count, face)) if count > 1 else _(_LONE_DIE[face - 1]) for face, count in groups])


def dice_words(count: int) -> str:
    return ngettext("one die", "{number} dice", count, number=word(count))


def hints(game: View) -> tuple[str, ...]:
    """List the phrases that speech recognition should expect."""
    # Translators: what a caller may say to doubt a bid, with commas between.
    challenges = [pgettext("speech hints", "dudo, liar")]
    if game.can_exact:
        challenges.append(pgettext("speech hints", "exact"))
    return (*challenges, *map(bid_words, game.legal_bids()[:MOST_HINTS]))
