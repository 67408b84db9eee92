"""Why a move was refused, or held back."""

from enum import StrEnum

from perudo.dialogue.news import raises
from perudo.dialogue.replies import Note
from perudo.dialogue.requests import Ambiguity
from perudo.engine.refusal import Illegal
from perudo.engine.view import View
from perudo.language.catalogue import N_, _
from perudo.language.grammar import sentences
from perudo.language.replies.wording import Addressee, Wording, Words, say, text_only, then
from perudo.language.texts import game as telling
from perudo.language.texts.phrases import bid_words
from perudo.language.texts.status import what_now
from perudo.tables.refusal import Denied


def _what_now(to: Addressee) -> str:
    return what_now(to.view)


def _illegal(written: Words, speech: Words | None = None) -> Wording:
    """Word a refused move. A text goes on to say what would work, which a call's next question and a page do anyway."""
    return Wording(written, text_adds=_what_now, speech=speech)


def _of_the_bid(message: str) -> Words:
    """Fill in a message that names the standing bid, or the dice in play."""

    def words(to: Addressee) -> str:
        game = _game(to)
        return _(message, bid=bid_words(game.standing) if game.standing else "", dice=game.dice_in_play)

    return words


def _game(to: Addressee) -> View:
    """The game in which a move was refused. There is one, since a refusal that outlives it is worded as `OUTDATED`."""
    assert to.table.game
    return to.table.game


def _out_of_turn(to: Addressee) -> str:
    if to.table.my_turn:
        return _("That came before you were up, so I did not play it.")
    return sentences(_("Not yet!"), telling.bids(to.table, raises(to.table)[-1:]) if _game(to).bids else "")


_FACE_LOCKED = _of_the_bid(N_("In Palifico the face is locked: to beat {bid}, bid more of them."))


def _not_a_raise(to: Addressee) -> str:
    """Say what counts as a raise, which depends on the round and on the standing bid."""
    game = _game(to)
    assert game.standing
    bid = bid_words(game.standing)
    if game.standing.quantity == game.dice_in_play:
        return _("That does not beat {bid}.", bid=bid)
    if game.locked:
        return say(_FACE_LOCKED, to)
    if game.wild and game.standing.face == 1:
        return _("To beat {bid}, bid more 1s, or double plus one of another face.", bid=bid)
    if game.rules.ladder:
        return _("To beat {bid} with Ladder on, raise the number or the face, and lower neither.", bid=bid)
    return _("To beat {bid}, bid more dice, or as many of a higher face.", bid=bid)


def _by_ones(wild: Words, tame: Words) -> Words:
    """Choose between two wordings by whether 1s are wild in this round."""
    return lambda to: say(wild if _game(to).wild else tame, to)


def _exact_refused(why: str) -> Wording:
    """Word an Exact that named no bid, or the wrong one. A text adds the standing bid, and how to call it."""

    def how(to: Addressee) -> str:
        game = _game(to)
        stands = telling.bids(to.table, raises(to.table)[-1:]) if game.bids else ""
        if game.standing and (game.seat in game.out_of_turn_challengers or (to.table.my_turn and game.can_exact)):
            typed = f"{game.standing.quantity} {game.standing.face}"
            return sentences(stands, _("If that is spot on, text EXACT {typed}.", typed=typed))
        return sentences(stands, _what_now(to))

    return Wording(why, text_adds=how)


def _held(why: str) -> Wording:
    """Word a texted move that was held back, since it may have been meant for another bid."""
    ask_again = then(why, N_("Send your move again."))
    return text_only(lambda to: say(ask_again if to.view and to.view.my_turn else why, to))


OUTDATED = _illegal(N_("That did not work when it came, and things have moved on since."))

WORDINGS: dict[StrEnum, Wording] = {
    Illegal.GAME_OVER: _illegal(N_("That game is over.")),
    Illegal.OUT_OF_GAME: _illegal(N_("You have no dice in this game.")),
    Illegal.OUT_OF_TURN: Wording(then(_out_of_turn, _what_now), elsewhere=N_("Not yet!")),
    Illegal.NO_SUCH_FACE: _illegal(
        N_("Faces go from 1 to 6. Say how many, then the face."),
        speech=N_("The last digit is the face, from one to six."),
    ),
    Illegal.TOO_FEW: _illegal(N_("A bid is for at least one die.")),
    Illegal.TOO_MANY: _illegal(
        _of_the_bid(N_("There are only {dice} dice in play.")), speech=N_("There aren't that many dice.")
    ),
    Illegal.NOT_A_RAISE: _illegal(_not_a_raise, speech=N_("That's too low.")),
    Illegal.BELOW_HALF: _illegal(
        _of_the_bid(N_("To move from {bid} to 1s, bid at least half as many, rounded up.")),
        speech=N_("To move to ones, bid at least half as many."),
    ),
    Illegal.BELOW_DOUBLE: _illegal(
        _of_the_bid(N_("To move from {bid} to another face, bid double plus one.")),
        speech=N_("To move off ones, bid double plus one."),
    ),
    Illegal.FACE_LOCKED: _illegal(_FACE_LOCKED, speech=N_("In Palifico the face is locked.")),
    Illegal.FACE_FELL: _illegal(
        _by_ones(
            _of_the_bid(N_("With Ladder on, the face may not fall from {bid}, except to 1s.")),
            _of_the_bid(N_("With Ladder on, the face may not fall from {bid}.")),
        ),
        speech=_by_ones(
            N_("With Ladder on, the face may not fall, except to ones."), N_("With Ladder on, the face may not fall.")
        ),
    ),
    Illegal.NO_BID_YET: _illegal(
        N_("Nobody has bid yet, so there is nothing to call."), speech=N_("Nobody has bid yet.")
    ),
    Illegal.EXACT_OFF: _illegal(N_("Exact is off at this table.")),
    Illegal.OPENING_ON_ONES: _illegal(
        N_("With Classic on, a round may not open on wild 1s."),
        speech=N_("With Classic on, a round may not open on wild ones."),
    ),
    Illegal.EXACT_BARRED: _illegal(N_("With Classic on, there is no Exact in Palifico or with two players left.")),
    Illegal.OWN_BID: _illegal(N_("Nobody may call Exact on their own bid.")),
    Illegal.BID_NOT_NAMED: _exact_refused(N_("Out of turn, Exact must name its bid, so I played nothing.")),
    Illegal.BID_NOT_STANDING: _exact_refused(N_("That was not the latest bid, so I played nothing.")),
    Denied.NOT_DEALT: Wording(N_("The dice are not dealt yet."), text_adds=_what_now),
    Ambiguity.HALF_A_BID: text_only(then(N_("That's half a bid: I need how many, then the face."), _what_now)),
    Ambiguity.WHICH_MOVE: text_only(
        then(N_("I'm not sure which move you mean, so I made none. Send just one."), _what_now)
    ),
    Note.DOUBLED: _held(N_("That repeats your last move, so I held it.")),
    Note.EARLY: _held(N_("That crossed with the latest bid, so I held it.")),
    Note.INTERRUPTED: _held(N_("An Exact ended the last round before your move, so I held it.")),
    Note.COVERED: _held(N_("The computer moved for you, so I held that.")),
}
