"""Chooses a finished game's awards. Nothing that the computer did in a person's place earns one."""

from collections import Counter
from collections.abc import Iterable, Iterator

from perudo.dialogue.awards import Award, Feat
from perudo.store.guesses import Reader
from perudo.web.replay import Replay

MOST = 3


def awards(replay: Replay, reader: Reader | None) -> list[Award]:
    """Pick the most remarkable, and give nobody a second while someone else has earned a first."""
    earned = [Award(Feat.READER, None, reader.right, name=reader.name)] if reader and reader.right else []
    earned += _earned(replay)
    firsts = [each for index, each in enumerate(earned) if all(each.seat != other.seat for other in earned[:index])]
    return [*firsts, *(each for each in earned if each not in firsts)][:MOST]


def _earned(replay: Replay) -> Iterator[Award]:
    """Yield each award that this game has a winner for, the most remarkable first."""
    reveals = [each.reveal for each in replay.rounds if each.reveal]
    if bluff := replay.boldest_bluff:
        yield Award(Feat.BLUFF, bluff.seat, bluff.percent, bluff.bid)
    right = [each for each in reveals if each.challenger_was_right and not each.challenge_covered]
    yield from _outright(Feat.CHALLENGES, (each.caller for each in right))
    if exact := [each for each in reveals if each.count == each.bid.quantity and not (each.exact or each.bid_covered)]:
        closest = max(exact, key=lambda each: each.bid.quantity)
        yield Award(Feat.CLOSE_SHAVE, closest.bidder, closest.count, closest.bid)
    on_one_die = ((each, seat) for each in reveals for seat, hand in each.hands.items() if len(hand) == 1)
    yield from _outright(Feat.LAST_DIE, (seat for each, seat in on_one_die if seat != each.seat or each.dice_left))
    if true := [bid for each in replay.rounds for bid in each.bids if bid.held and not bid.covered]:
        highest = max(true, key=lambda each: each.bid)
        yield Award(Feat.HIGHEST_BID, highest.seat, highest.bid.quantity, highest.bid)
    if right:
        yield Award(Feat.FIRST_CATCH, right[0].caller, right[0].round)


def _outright(feat: Feat, seats: Iterable[int]) -> Iterator[Award]:
    """Yield an award for the seat that is named most often, if that is more than once and there is no tie."""
    (seat, most), (_, next_most), *_ = [*Counter(seats).most_common(2), (0, 0), (0, 0)]
    if most > max(1, next_most):
        yield Award(feat, seat, most)
