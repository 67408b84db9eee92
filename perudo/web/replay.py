"""A finished game, worked out from its public events: each bid's odds, the boldest bluff, and the dice's proof."""

from collections.abc import Sequence
from dataclasses import dataclass

from perudo.engine.dice import matching
from perudo.engine.events import GameWon, Revealed, RoundDealt
from perudo.engine.moves import Bid
from perudo.engine.odds import chance
from perudo.tables.events import Event, GameDealt


@dataclass(frozen=True, slots=True)
class Claim:
    """A bid with hindsight. `chance` is what its bidder could work out from their own dice."""

    round: int
    seat: int
    bid: Bid
    chance: float
    held: bool
    challenged: bool

    @property
    def percent(self) -> int:
        """Only a certainty reads as 0 or 100."""
        rounded = round(100 * self.chance)
        return rounded if self.chance in (0, 1) else min(99, max(1, rounded))


@dataclass(frozen=True, slots=True)
class Round:
    reveal: Revealed
    claims: tuple[Claim, ...]


@dataclass(frozen=True, slots=True)
class Replay:
    commitment: str
    secret: str
    winner: int
    rounds: tuple[Round, ...]

    @property
    def boldest_bluff(self) -> Claim | None:
        """The false bid that its bidder had least reason to believe. Of equals, one that nobody challenged."""
        bluffs = [claim for each in self.rounds for claim in each.claims if not claim.held and claim.chance < 0.5]
        return min(bluffs, key=lambda claim: (claim.chance, claim.challenged), default=None)

    @property
    def proof(self) -> dict[str, object]:
        """What the check in docs/board.md reads."""
        rolls = [
            {"round": each.reveal.round, "deal": each.reveal.deal, "seat": seat, "dice": hand}
            for each in self.rounds
            for seat, hand in each.reveal.hands.items()
        ]
        return {"hash": self.commitment, "secret": self.secret, "rolls": rolls}


def replay_of(game: Sequence[Event]) -> Replay | None:
    """None unless the events run from a deal to a win."""
    commitment = commitment_of(game)
    won = next((event for event in game if isinstance(event, GameWon)), None)
    if commitment is None or won is None:
        return None
    rounds = tuple(_round(event) for event in game if isinstance(event, Revealed))
    return Replay(commitment, won.secret, won.seat, rounds)


def commitment_of(game: Sequence[Event]) -> str | None:
    return next((event.commitment for event in game if isinstance(event, GameDealt)), None)


def seats_of(game: Sequence[Event]) -> list[int]:
    """All who were dealt in, so that nobody's place at the table shifts when someone goes out."""
    return next((list(event.counts) for event in game if isinstance(event, RoundDealt)), [])


def _round(reveal: Revealed) -> Round:
    dice = [die for hand in reveal.hands.values() for die in hand]
    claims = (
        Claim(
            reveal.round,
            seat,
            bid,
            chance(bid, reveal.hands[seat], len(dice), reveal.wild),
            held=matching(dice, bid.face, reveal.wild) >= bid.quantity,
            challenged=number == len(reveal.bids),
        )
        for number, (seat, bid) in enumerate(reveal.bids, start=1)
    )
    return Round(reveal, tuple(claims))
