"""The question on a turn, and in the wait for one: the standing bid, the caller's dice, and whose move it is."""

from collections.abc import Sequence
from typing import NamedTuple

from perudo.dialogue.news import raises
from perudo.engine.refusal import Illegal
from perudo.engine.view import View
from perudo.language.catalogue import _
from perudo.language.speech import news, turns
from perudo.language.speech.cues import Cue, Remark
from perudo.voice.call import Call, Caller
from perudo.voice.screens import Screen

_STUMBLES = (Cue.HALF_A_BID, Cue.NOT_UNDERSTOOD)


class AlreadyKnown(NamedTuple):
    """What the caller has just heard, and need not hear twice."""

    bid: bool
    round: bool
    position: bool  # they have followed the game, and have not asked for it again
    mover: bool  # news has just come, so the wait has not been long


def ask(call: Call, caller: Caller, game: View, said: Sequence[Remark], known: AlreadyKnown) -> list[str]:
    """Put the position to the caller, leaving out what is `known` unless it is their turn."""
    view, on_turn, lines = caller.view, call.screen is Screen.TURN, []
    assert view
    if on_turn or not known.position:
        if game.palifico and not known.round:
            lines.append(news.palifico(game))
        if game.bids and not known.bid:
            lines.append(news.bid_line(view, *raises(view)[-1]))
        if game.hand or not known.round or view.me not in game.counts:
            lines.append(turns.your_dice(view, game))
    if on_turn:
        return [*lines, turns.your_turn(game), *_keys(call, caller, game, said)]
    if not known.mover:
        lines.append(turns.waiting(view, game))
    if Cue.REPEAT in said and game.seat in game.out_of_turn_challengers:
        lines.append(news.exact_key(star_first=False))
    return lines


def _keys(call: Call, caller: Caller, game: View, said: Sequence[Remark]) -> list[str]:
    """Teach one thing on each of a caller's first turns. After that, give the keys only to someone who seems stuck."""
    hash_key, keyed = _(call.hash_word), caller.profile.moves_keyed
    stumbled = any(isinstance(each, Illegal) or each in _STUMBLES for each in said)
    if stumbled or call.silences or Cue.REPEAT in said or not game.lowest_bids():
        return [turns.keys_that_work(game, hash_key)]
    if not keyed:
        return [turns.how_to_bid(hash_key, caller.speech), turns.keys_that_work(game, hash_key)]
    if keyed > len(turns.LESSONS):
        return []
    return [turns.raise_or_doubt(hash_key) if game.bids else "", _(turns.LESSONS[keyed - 1], hash=hash_key)]
