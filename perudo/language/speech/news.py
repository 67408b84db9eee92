"""What has happened at the table, for the ear."""

from perudo.engine.dice import matching
from perudo.engine.events import Revealed
from perudo.engine.moves import Bid
from perudo.engine.view import View
from perudo.language.catalogue import N_, _, ngettext, pgettext
from perudo.language.grammar import duration, listing, name_of, sentences
from perudo.language.numerals import word
from perudo.language.reveals import bid_made, challenge, consequence, verdict
from perudo.language.speech.dice import bid_words, dice_words, faces, hand_words
from perudo.tables.reactions import Gesture
from perudo.tables.view import TableView

REMINDER = N_("Still there? The computer moves for you soon.")
COVERED = N_("The computer moved for you.")
MARKED_AWAY = N_("You are marked as away. Press any key to take over.")
_GESTURES = {
    Gesture.LAUGH: N_("{name} laughs."),
    Gesture.EYEBROW: N_("{name} raises an eyebrow."),
    Gesture.GASP: N_("{name} gasps."),
    Gesture.WINCE: N_("{name} winces."),
    Gesture.WINK: N_("{name} winks."),
}


def bid_line(view: TableView, seat: int, bid: Bid, covered: bool = False) -> str:
    return bid_made(view, seat, bid_words(bid), covered)


def reveal(view: TableView, shown: Revealed, every_hand: bool) -> tuple[str, str, str, str]:
    """Word a reveal in four parts: the challenge, the dice, the count and who lost."""
    hands = _hands(view, shown) if every_hand else _shares(view, shown)
    return challenge(view, shown, bid_words(shown.bid)), hands, _count(shown), consequence(view, shown)


def reaction(view: TableView, seat: int, gesture: Gesture) -> str:
    return _(_GESTURES[gesture], name=name_of(view, seat))


def heading(view: TableView, game: View, new_game: bool) -> str:
    number = word(game.round) if game.round < 100 else game.round
    lines = [_("Round {number}, {dice}.", number=number, dice=dice_words(game.dice_in_play))]
    if game.palifico:
        lines.append(palifico(game))
    elif new_game:
        lines.append(_("Ones are wild.") if game.wild else _("Ones are not wild."))
    if new_game:
        # Computer players move at once, so only another person's turn leaves time for it.
        chance_to_interrupt = game.rules.classic and game.rules.exact and len(game.counts) > 2 and not view.alone
        lines += [
            _("Exact is on.") if game.rules.exact else "",
            _("Ladder is on.") if game.rules.ladder else "",
            _("Classic is on.") if game.rules.classic else "",
            exact_key(view.house.talk) if chance_to_interrupt else "",
            _("You have {duration} for each turn.", duration=duration(view.timer)) if view.house.timer else "",
        ]
    return sentences(*lines)


def exact_key(star_first: bool) -> str:
    if star_first:
        return _("To call Exact out of turn, press star, then nine.")
    return _("To call Exact out of turn, press nine.")


def palifico(game: View) -> str:
    if len(game.hand) > 1:
        return _("Palifico: ones are not wild, and the face is locked.")
    if game.hand:
        return _("Palifico: ones are not wild. With one die, you may change the face.")
    return _("Palifico: ones are not wild.")


def dice_counts(view: TableView, game: View) -> str:
    counts = [_tally(view, seat, count) for seat, count in game.counts.items() if count]
    return sentences(_("{dice} in play: {counts}.", dice=dice_words(game.dice_in_play), counts=listing(counts)))


def _hands(view: TableView, shown: Revealed) -> str:
    others = {seat: hand for seat, hand in shown.hands.items() if seat != view.me}
    return " ".join(_("{name} had {hand}.", name=name_of(view, seat), hand=hand_words(h)) for seat, h in others.items())


def _shares(view: TableView, shown: Revealed) -> str:
    face = shown.bid.face
    counts = [_tally(view, seat, matching(hand, face, shown.wild)) for seat, hand in shown.hands.items()]
    return _("Counting {faces}: {counts}.", faces=faces(face), counts=", ".join(counts))


def _tally(view: TableView, seat: int, count: int) -> str:
    # Translators: these three make a list of how many dice each player has, as in "you two, Ana none".
    number = word(count) if count else pgettext("tally", "none")
    if seat == view.me:
        return pgettext("tally", "you {number}", number=number)
    return pgettext("tally", "{name} {number}", name=name_of(view, seat), number=number)


def _count(shown: Revealed) -> str:
    face, count = shown.bid.face, shown.count
    if not count:
        return _("There are no {faces}: {verdict}.", faces=faces(face), verdict=verdict(shown))
    words = {"dice": bid_words(Bid(count, face)), "wild": word(shown.wild_ones), "verdict": verdict(shown)}
    if shown.wild_ones:
        return ngettext(
            "There is just one, counting one wild: {verdict}.",
            "There are {dice}, counting {wild} wild: {verdict}.",
            count,
            **words,
        )
    return ngettext("There is just one: {verdict}.", "There are {dice}: {verdict}.", count, **words)
