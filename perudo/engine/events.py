"""What happens in a game. Every event is public: hands appear only once they are revealed."""

from dataclasses import dataclass
from itertools import chain

from perudo.engine.dice import Hand, matching
from perudo.engine.moves import Bid

Bids = tuple[tuple[int, Bid], ...]
"""A round's bids in order, each with its bidder's seat."""


@dataclass(frozen=True, slots=True)
class RoundDealt:
    round: int
    deal: int
    counts: dict[int, int]
    opener: int
    palifico: bool


@dataclass(frozen=True, slots=True)
class BidMade:
    seat: int
    bid: Bid


@dataclass(frozen=True, slots=True)
class Revealed:
    """A round ended in Dudo or Exact. `seat` is whose dice were at issue, and `change` is -1, 0 or 1."""

    round: int
    deal: int
    caller: int  # the challenger: the name is part of the stored format
    exact: bool
    bids: Bids
    hands: dict[int, Hand]
    wild: bool
    palifico: bool
    seat: int
    change: int
    covered: tuple[int, ...] = ()  # which of the round's moves, from 0, the computer made for a person

    @property
    def bid_covered(self) -> bool:
        return len(self.bids) - 1 in self.covered

    @property
    def challenge_covered(self) -> bool:
        return len(self.bids) in self.covered

    @property
    def bid(self) -> Bid:
        return self.bids[-1][1]

    @property
    def bidder(self) -> int:
        return self.bids[-1][0]

    @property
    def mover(self) -> int:
        """The seat that was on turn. It is the challenger, unless that was an Exact out of turn."""
        seats = list(self.hands)
        return seats[(seats.index(self.bidder) + 1) % len(seats)]

    @property
    def count(self) -> int:
        return matching(chain(*self.hands.values()), self.bid.face, self.wild)

    def holds(self, bid: Bid) -> bool:
        """Whether there were at least as many dice as a bid of this round said."""
        return matching(chain(*self.hands.values()), bid.face, self.wild) >= bid.quantity

    @property
    def wild_ones(self) -> int:
        """How many of the counted dice are 1s standing in for the face."""
        return self.count - sum(hand.count(self.bid.face) for hand in self.hands.values())

    @property
    def challenger_was_right(self) -> bool:
        return self.seat != self.caller or self.change >= 0

    @property
    def dice_left(self) -> int:
        return len(self.hands[self.seat]) + self.change


@dataclass(frozen=True, slots=True)
class GameWon:
    """This seat won the game. The secret has nothing left to hide, and lets anyone check the dice."""

    seat: int
    secret: str


GameEvent = RoundDealt | BidMade | Revealed | GameWon
