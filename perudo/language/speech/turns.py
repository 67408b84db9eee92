"""A turn and the wait for one, for the ear. `hash_key` is the # key's name."""

from perudo.dialogue.advice import examples
from perudo.engine.view import View
from perudo.language.catalogue import N_, _
from perudo.language.grammar import name_of
from perudo.language.speech.dice import bid_words, hand_words
from perudo.language.speech.phone import digit_words
from perudo.tables.view import TableView

LESSONS = (
    N_("To hear this again, press {hash}."),
    N_("To clear a wrong key, press star twice."),
    N_("For the menu, press five, {hash}."),
)
"""Tips about the keys, one for each turn after a caller's first."""


def your_dice(view: TableView, game: View) -> str:
    if game.hand:
        return _("You have {hand}.", hand=hand_words(game.hand))
    if game.seat in game.counts:
        return _("You are out of this game.")
    if view.mine and view.mine.ready:
        return _("A game is under way, and you are in the next one.")
    return _("A game is under way without you.")


def your_turn(game: View) -> str:
    return _("Your turn.") if game.bids else _("Your turn to open.")


def keys_that_work(game: View, hash_key: str) -> str:
    if not (bids := examples(game)):
        if game.can_exact:
            return _("Press zero, {hash} for Dudo; or nine, {hash} for Exact.", hash=hash_key)
        return _("Press zero, {hash} for Dudo.", hash=hash_key)
    words = {"keys": digit_words(f"{bids[0].quantity}{bids[0].face}"), "bid": bid_words(bids[0]), "hash": hash_key}
    if game.can_exact:
        return _("Press {keys}, {hash} for {bid}; or zero, {hash} for Dudo; or nine, {hash} for Exact.", **words)
    if game.bids:
        return _("Press {keys}, {hash} for {bid}; or zero, {hash} for Dudo.", **words)
    return _("Press {keys}, {hash} for {bid}.", **words)


def how_to_bid(hash_key: str, speech: bool) -> str:
    if speech:
        return _("To bid, say it, or key in how many, then the face, then {hash}.", hash=hash_key)
    return _("To bid, key in how many, then the face, then {hash}.", hash=hash_key)


def raise_or_doubt(hash_key: str) -> str:
    return _("Raise, or zero, {hash} for Dudo.", hash=hash_key)


def waiting(view: TableView, game: View) -> str:
    if view.computer_due or game.mover == view.me:
        return ""
    if view.paused:
        return _("The game is paused, on {name}'s turn.", name=name_of(view, game.mover))
    return _("Waiting for {name}.", name=name_of(view, game.mover))


def back_from_the_menu(view: TableView | None) -> str:
    if view is None:
        return ""
    return _("Back to the game.") if view.game else _("Back to the table.")


def ring_offer(hash_key: str) -> str:
    return _("You can hang up and be rung when you are up: press five, {hash}, then four.", hash=hash_key)


def stay_on_the_line(hash_key: str) -> str:
    return _("Stay on the line to hear each move. For the menu, press five, {hash}.", hash=hash_key)
