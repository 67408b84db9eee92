"""How bids and dice are written. The forms never vary, so that players can find them at a glance."""

from collections.abc import Mapping

from perudo.dialogue.advice import examples
from perudo.engine.dice import Hand
from perudo.engine.moves import Bid
from perudo.engine.view import View
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import about
from perudo.language.numerals import word
from perudo.tables.view import TableView

# Translators: the dice of one face, as in "raise the 4s" and "Try 3 4s".
FACES = {1: N_("1s"), 2: N_("2s"), 3: N_("3s"), 4: N_("4s"), 5: N_("5s"), 6: N_("6s")}


def bid_words(bid: Bid) -> str:
    count, number = bid.quantity, word(bid.quantity)
    match bid.face:
        case 1:
            # Translators: a bid. Each face has a message, for its own name and gender. {number} is a word, and
            # {count} is the same in digits.
            return ngettext("one 1", "{number} 1s", count, number=number)
        case 2:
            return ngettext("one 2", "{number} 2s", count, number=number)
        case 3:
            return ngettext("one 3", "{number} 3s", count, number=number)
        case 4:
            return ngettext("one 4", "{number} 4s", count, number=number)
        case 5:
            return ngettext("one 5", "{number} 5s", count, number=number)
    return ngettext("one 6", "{number} 6s", count, number=number)


def typed_examples(game: View) -> str:
    """List example bids as they would be typed, such as "3 4s", so that none reads as a bid that was made.

    A bid of one die, written "1x4", is given only if there is no other.
    """
    bids = [bid for bid in examples(game) if bid.quantity > 1] or examples(game)
    return ", ".join(f"{quantity} {_(FACES[face])}" if quantity > 1 else f"1x{face}" for quantity, face in bids)


def your_dice(hand: Hand) -> str:
    return _("Your dice: {dice}.", dice=" ".join(map(str, hand)))


def by_seat(view: TableView, values: Mapping[int, object]) -> str:
    """List a value for each seat, such as "you 3, Ben 5"."""
    # Translators: one entry in a list of hands, dice counts, wins or bids.
    return ", ".join(about(view, seat, N_("you {value}"), N_("{name} {value}"), value=v) for seat, v in values.items())
