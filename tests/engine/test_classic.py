"""The boxed game's rulings, in random games against a referee who knows only what the rulings say."""

import itertools
import random
from collections import Counter

import pytest

from perudo.engine import game as engine
from perudo.engine.events import Revealed
from perudo.engine.game import Game
from perudo.engine.moves import Bid, Dudo, Exact
from perudo.engine.refusal import Illegal, Refused
from perudo.engine.rules import Rules

CLASSIC = Rules(exact=True, classic=True)


def allowed(game, seat, move):
    try:
        engine.check(game, seat, move)
    except Refused:
        return False
    return True


def check_who_may_call_exact(game):
    still_in = [seat for seat, hand in game.hands.items() if hand]
    bidder, bid = game.bids[-1]
    callers = set(still_in) - {bidder} if game.palifico is None and len(still_in) > 2 else set()
    assert {seat for seat in game.hands if allowed(game, seat, Exact(bid))} == callers
    assert {seat for seat in game.hands if allowed(game, seat, Exact())} == callers & {game.mover}
    assert not any(allowed(game, seat, Exact(Bid(bid.quantity + 1, bid.face))) for seat in game.hands)
    assert [seat for seat in game.hands if allowed(game, seat, Dudo())] == [game.mover]
    assert set(game.view(None).out_of_turn_challengers) == callers - {game.mover}
    return sorted(callers)


@pytest.mark.parametrize(("wild", "palifico", "ladder"), list(itertools.product((True, False), repeat=3)))
def test_random_classic_games_keep_every_ruling(wild, palifico, ladder):
    chance, seen = random.Random(f"{wild}{palifico}{ladder}"), Counter()
    for seats in (2, 3, 4, 5, 8) * 4:
        rules = Rules(wild, palifico, True, ladder, chance.randint(2, 3), classic=True)
        game, _ = engine.start(rules, range(seats), str(chance.random()))
        falls = Counter()
        while game.winner is None:
            view, seat = game.view(game.mover), game.mover
            move = chance.choice([*view.lowest_bids(), *[Dudo()] * bool(game.bids)])
            if not game.bids:
                assert allowed(game, seat, Bid(1, 1)) == (not wild or game.palifico is not None)
            elif (callers := check_who_may_call_exact(game)) and chance.random() < 0.5:
                seat, move = chance.choice(callers), Exact(view.standing)
            before, (game, (event, *_)) = game, engine.play(game, seat, move)
            if not isinstance(event, Revealed) or game.winner is not None:
                continue
            assert (event.caller, event.mover) == (seat, before.mover)
            if event.exact:
                right = event.count == event.bid.quantity
                assert game.counts == before.counts | {seat: min(rules.dice, before.counts[seat] + (right or -1))}
                assert game.mover == seat or not game.hands[seat]
            fell = (before.counts[event.seat], game.counts[event.seat]) == (2, 1)
            falls[event.seat] += fell
            assert (game.palifico is not None) == (palifico and fell and falls[event.seat] == 1)
            seen.update(out_of_turn=seat != before.mover, second_fall=fell and falls[event.seat] > 1)
    assert seen["out_of_turn"]
    assert seen["second_fall"]


@pytest.mark.parametrize(
    ("rules", "seat", "move", "reason"),
    [
        (CLASSIC, 3, Exact(), Illegal.BID_NOT_NAMED),
        (CLASSIC, 3, Exact(Bid(1, 4)), Illegal.BID_NOT_STANDING),
        (CLASSIC, 1, Exact(Bid(2, 4)), Illegal.OWN_BID),
        (CLASSIC, 4, Exact(Bid(2, 4)), Illegal.OUT_OF_GAME),
        (Rules(classic=True), 3, Exact(Bid(2, 4)), Illegal.EXACT_OFF),
        (Rules(exact=True), 3, Exact(Bid(2, 4)), Illegal.OUT_OF_TURN),
    ],
)
def test_a_refused_exact_says_why(rules, seat, move, reason):
    game = Game(rules, "secret", {1: (4, 4), 2: (2, 3), 3: (5, 6), 4: ()}, mover=2, bids=((1, Bid(2, 4)),))
    with pytest.raises(Refused) as refused:
        engine.play(game, seat, move)
    assert refused.value.reason is reason
