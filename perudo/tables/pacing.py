"""How a reveal unfolds on a screen, beat by beat. Pages play it, and the turn's timer waits for it.

Each pause depends only on the dice that have been shown before it, so the pace gives nothing away.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from perudo.engine.dice import matching
from perudo.engine.events import Revealed

# In seconds.
READING_THE_CHALLENGE = 1.6
SHAKING, SHAKING_THE_LAST_CUP = 0.7, 1.4  # only a cup that may settle the matter is shaken
LIFTING = 0.45
COUNTING, COUNTING_THE_LAST_FEW = 0.42, 0.8  # the first is as fast as a room can count aloud
ONCE_SETTLED = 0.25  # for each cup and die that is left
BEFORE_THE_VERDICT = 0.4
READING_THE_VERDICT = 3.2
LONGEST_QUEUE = 60  # a screen that is further behind than this drops some reveals

LAST_FEW = 3


class BeatKind(StrEnum):
    SHAKE = auto()
    LIFT = auto()
    COUNT = auto()  # one more die under the cup that was last lifted
    VERDICT = auto()


class Beat(NamedTuple):
    at: float  # seconds from the challenge
    cue: BeatKind
    seat: int


def beats(reveal: Revealed) -> list[Beat]:
    """List all that happens, in order. The last is the verdict."""
    found, at = [], READING_THE_CHALLENGE
    for cue, seat, seconds in _steps(reveal):
        found.append(Beat(round(at, 2), cue, seat))
        at += seconds
    return [*found, Beat(round(at + BEFORE_THE_VERDICT, 2), BeatKind.VERDICT, reveal.seat)]


def seconds_for(reveal: Revealed) -> float:
    """How long a reveal stays on a screen."""
    return round(beats(reveal)[-1].at + READING_THE_VERDICT, 2)


def ends_at(reveal: Revealed, now: float, busy_until: float) -> float:
    """When a screen will be done with a reveal, which may have to wait for those before it."""
    return min(max(now, busy_until) + seconds_for(reveal), now + LONGEST_QUEUE)


def _steps(reveal: Revealed) -> Iterator[tuple[BeatKind, int, float]]:
    """Yield each cue, with its seat and the pause after it. The cups are lifted in turn, and the bidder's is last."""
    seats, (bid, face) = list(reveal.hands), reveal.bid
    first = seats.index(reveal.bidder) + 1
    enough = bid + reveal.exact  # Exact is open until the count has passed the bid
    count, hidden = 0, sum(map(len, reveal.hands.values()))
    for seat in seats[first:] + seats[:first]:
        hand = reveal.hands[seat]
        in_doubt = count < enough and count + hidden >= bid
        hidden -= len(hand)
        if in_doubt and (count + len(hand) >= enough or count + hidden < bid):
            yield BeatKind.SHAKE, seat, SHAKING if hidden else SHAKING_THE_LAST_CUP
        yield BeatKind.LIFT, seat, LIFTING if in_doubt else ONCE_SETTLED
        for _ in range(matching(hand, face, reveal.wild)):
            count += 1
            pause = COUNTING_THE_LAST_FEW if count > bid - LAST_FEW else COUNTING
            yield BeatKind.COUNT, seat, pause if in_doubt and count <= enough else ONCE_SETTLED
