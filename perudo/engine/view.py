"""A game as one seat sees it, and what that seat may bid."""

from dataclasses import dataclass

from perudo.engine.dice import Hand
from perudo.engine.events import Bids
from perudo.engine.moves import Bid, Dudo, Exact, Move
from perudo.engine.refusal import Illegal
from perudo.engine.rules import FACES, Rules


@dataclass(frozen=True, slots=True)
class View:
    """A game as one seat sees it.

    `counts` is in seat order, with 0 for those who are out. A spectator has no seat and an empty hand.
    """

    rules: Rules
    seat: int | None
    hand: Hand
    counts: dict[int, int]
    round: int
    deal: int
    palifico: bool
    mover: int
    bids: Bids

    @property
    def dice_in_play(self) -> int:
        return sum(self.counts.values())

    @property
    def wild(self) -> bool:
        return self.rules.wild and not self.palifico

    @property
    def standing(self) -> Bid | None:
        return self.bids[-1][1] if self.bids else None

    @property
    def locked(self) -> bool:
        """Whether palifico holds the player on turn to the standing face."""
        return self.palifico and self.counts[self.mover] > 1

    @property
    def exact_barred(self) -> bool:
        """Whether the classic rules forbid Exact in this round."""
        return self.rules.classic and (self.palifico or sum(map(bool, self.counts.values())) <= 2)

    @property
    def can_exact(self) -> bool:
        """Whether the player on turn may call Exact."""
        return self.rules.exact and bool(self.bids) and not self.exact_barred

    @property
    def out_of_turn_challengers(self) -> list[int]:
        """The seats that may call Exact out of turn, in the order of play."""
        if not (self.rules.classic and self.can_exact):
            return []
        seats = [seat for seat, dice in self.counts.items() if dice]
        place = seats.index(self.mover)
        return [seat for seat in seats[place + 1 :] + seats[:place] if seat != self.bids[-1][0]]

    def lowest_bids(self) -> list[Bid]:
        """The lowest bid open to the player on turn, for each face that has one."""
        floors = ((self._floor(face)[0], face) for face in FACES)
        return [Bid(quantity, face) for quantity, face in floors if quantity and quantity <= self.dice_in_play]

    def legal_bids(self) -> list[Bid]:
        most = self.dice_in_play
        return sorted(Bid(q, face) for least, face in self.lowest_bids() for q in range(least, most + 1))

    def objection(self, move: Move) -> Illegal | None:
        """Why the player on turn may not make this move, if they may not."""
        if isinstance(move, Exact):
            return self.objection_to_exact(self.mover, move)
        if isinstance(move, Dudo):
            return None if self.bids else Illegal.NO_BID_YET
        if move.face not in FACES:
            return Illegal.NO_SUCH_FACE
        if move.quantity < 1:
            return Illegal.TOO_FEW
        if move.quantity > self.dice_in_play:
            return Illegal.TOO_MANY
        least, reason = self._floor(move.face)
        return reason if least is None or move.quantity < least else None

    def objection_to_exact(self, seat: int, exact: Exact) -> Illegal | None:
        """Why this seat, on turn or not, may not call Exact, if they may not."""
        faults = {
            Illegal.OUT_OF_TURN: seat != self.mover and not self.rules.classic,
            Illegal.EXACT_OFF: not self.rules.exact,
            Illegal.BID_NOT_STANDING: exact.bid not in (None, self.standing),
            Illegal.EXACT_BARRED: self.exact_barred,
            Illegal.NO_BID_YET: not self.bids,
            Illegal.OWN_BID: self.bids and self.bids[-1][0] == seat,
            Illegal.BID_NOT_NAMED: seat != self.mover and exact.bid is None,
        }
        return next((fault for fault, found in faults.items() if found), None)

    def _floor(self, face: int) -> tuple[int | None, Illegal]:
        """The least quantity that may be bid on a face (None if the face is barred), and the rule that says so."""
        if (standing := self.standing) is None:
            barred = self.rules.classic and self.wild and face == 1
            return (None, Illegal.OPENING_ON_ONES) if barred else (1, Illegal.TOO_FEW)
        if face == standing.face:
            return standing.quantity + 1, Illegal.NOT_A_RAISE
        if self.locked:
            return None, Illegal.FACE_LOCKED
        if self.wild and face == 1:
            return (standing.quantity + 1) // 2, Illegal.BELOW_HALF
        if self.wild and standing.face == 1:
            return 2 * standing.quantity + 1, Illegal.BELOW_DOUBLE
        if face > standing.face:
            return standing.quantity, Illegal.NOT_A_RAISE
        if self.rules.ladder:
            return None, Illegal.FACE_FELL
        return standing.quantity + 1, Illegal.NOT_A_RAISE
