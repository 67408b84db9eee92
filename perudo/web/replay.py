"""A finished game, worked out from its public events: each bid's odds, the boldest bluff, and the dice's proof."""

import hmac
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from perudo.engine.dice import Hand, matching, roll
from perudo.engine.events import BidMade, GameWon, Revealed, RoundDealt
from perudo.engine.moves import Bid
from perudo.engine.odds import as_percent, chance
from perudo.tables.events import Covered, Ending, Event, GameDealt, Left, Reclaimed, Restored


@dataclass(frozen=True, slots=True)
class JudgedBid:
    """A bid with hindsight. `chance` is what its bidder could work out from their own dice."""

    round: int
    deal: int
    seat: int
    bid: Bid
    chance: float
    held: bool
    challenged: bool
    answered: bool  # by a bid or a challenge, which the last of a round that was cut short never is
    covered: bool  # the computer made it for a person

    @property
    def percent(self) -> int:
        return as_percent(self.chance)


@dataclass(frozen=True, slots=True)
class Round:
    """One deal. Its `ending` is a reveal, or whatever cut it short."""

    number: int
    deal: int
    palifico: bool
    hands: dict[int, Hand]
    bids: tuple[JudgedBid, ...]
    ending: Ending

    @property
    def reveal(self) -> Revealed | None:
        return self.ending if isinstance(self.ending, Revealed) else None

    @property
    def restored(self) -> Restored | None:
        return self.ending if isinstance(self.ending, Restored) else None


@dataclass(frozen=True, slots=True)
class WorkedExample:
    """One hand rolled again by hand: the start of its HMAC, and the die that each byte gives, if any."""

    round: int
    seat: int
    label: str
    hmac: str
    steps: list[tuple[int, int | None]]
    hand: Hand


@dataclass(frozen=True, slots=True)
class Replay:
    """A whole game, with the secret that its dice came from and the hash of it that was shown beforehand."""

    commitment: str
    secret: str
    winner: int
    rounds: tuple[Round, ...]

    @property
    def boldest_bluff(self) -> JudgedBid | None:
        """The false bid that its bidder had least reason to believe. A tie goes to one that nobody challenged."""
        bids = (bid for each in self.rounds for bid in each.bids if bid.answered and not bid.covered)
        bluffs = [bid for bid in bids if not bid.held and bid.chance < 0.5]
        return min(bluffs, key=lambda bid: (bid.chance, bid.challenged), default=None)

    @property
    def rolls(self) -> list[dict[str, object]]:
        """List the hands that were shown in play. Any other is worked out from the secret, and would prove nothing."""
        return [
            {"round": each.number, "deal": each.deal, "seat": seat, "dice": hand}
            for each in self.rounds
            if each.reveal
            for seat, hand in each.hands.items()
        ]

    @property
    def worked_example(self) -> WorkedExample:
        """The first hand of the game, rolled again step by step."""
        first = self.rounds[0]
        seat, hand = next(iter(first.hands.items()))
        label = f"{first.deal}:{seat}:0"
        digest = hmac.digest(self.secret.encode(), label.encode(), "sha256")
        steps: list[tuple[int, int | None]] = []
        for byte in digest:
            if sum(die is not None for _, die in steps) < len(hand):
                steps.append((byte, byte % 6 + 1 if byte < 252 else None))
        return WorkedExample(first.number, seat, label, digest.hex(), steps, hand)


def replay_of(game: Sequence[Event]) -> Replay | None:
    """Build a game's replay, or return None unless its events run from a deal to a win."""
    match game:
        case [GameDealt(rules, commitment), *events, GameWon(winner, secret)]:
            return Replay(commitment, secret, winner, tuple(_rounds(events, rules.wild, secret)))
    return None


def commitment_of(game: Sequence[Event]) -> str | None:
    """The hash of the game's secret, or None before the deal."""
    return next((event.commitment for event in game if isinstance(event, GameDealt)), None)


def seats_of(game: Sequence[Event]) -> list[int]:
    """List the seats that were dealt in. The board keeps a place for each, so that none shifts when one goes out."""
    return next((list(event.counts) for event in game if isinstance(event, RoundDealt)), [])


def cut_short_by(game: Sequence[Event]) -> tuple[int, Ending] | None:
    """What cut the last deal short, with its place among the events, or None if that deal ended in a reveal."""
    for index, event in reversed(list(enumerate(game))):
        match event:
            case Revealed():
                break
            case Left(had_dice=True) | Reclaimed(had_dice=True) | Restored():
                return index, event
    return None


def _rounds(events: Sequence[Event], wild: bool, secret: str) -> Iterator[Round]:
    """Split a game's events into its deals."""
    bids: list[BidMade] = []
    covered: list[int] = []  # the places, among the round's moves, of those that the computer made
    for event in events:
        match event:
            case RoundDealt():
                dealt, bids, covered = event, [], []
            case Covered():
                covered.append(len(bids))
            case BidMade():
                bids.append(event)
            case Revealed():
                judged = _judge_bids(dealt, event.hands, event.wild, bids, covered, challenged=True)
                yield Round(dealt.round, dealt.deal, dealt.palifico, event.hands, judged, event)
            case Left(had_dice=True) | Reclaimed(had_dice=True) | Restored():
                hands = {seat: roll(secret, dealt.deal, seat, dice) for seat, dice in dealt.counts.items() if dice}
                judged = _judge_bids(dealt, hands, wild and not dealt.palifico, bids, covered, challenged=False)
                yield Round(dealt.round, dealt.deal, dealt.palifico, hands, judged, event)


def _judge_bids(
    dealt: RoundDealt, hands: dict[int, Hand], wild: bool, bids: list[BidMade], covered: list[int], challenged: bool
) -> tuple[JudgedBid, ...]:
    """Judge a round's bids against the dice. `challenged` says whether the last one was."""
    dice = [die for hand in hands.values() for die in hand]
    return tuple(
        JudgedBid(
            dealt.round,
            dealt.deal,
            made.seat,
            made.bid,
            chance(made.bid, hands[made.seat], len(dice), wild),
            held=matching(dice, made.bid.face, wild) >= made.bid.quantity,
            challenged=challenged and place == len(bids) - 1,
            answered=challenged or place < len(bids) - 1,
            covered=place in covered,
        )
        for place, made in enumerate(bids)
    )
