"""A game's whole state, hidden dice included, and the three ways it changes: start, play and forfeit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from perudo.engine.dice import Hand, draws, matching, roll
from perudo.engine.events import BidMade, Bids, GameEvent, GameWon, Revealed, RoundDealt
from perudo.engine.moves import Bid, Exact, Move
from perudo.engine.refusal import Illegal, Refused
from perudo.engine.rules import Rules
from perudo.engine.view import View


@dataclass(frozen=True, slots=True)
class Game:
    """A game's whole state, hidden dice included.

    `hands` is in seat order, and empty for those who are out. `palifico` is the seat that caused one.
    """

    rules: Rules
    secret: str
    hands: dict[int, Hand]
    mover: int
    round: int = 1
    deal: int = 0
    palifico: int | None = None
    bids: Bids = ()
    had_palifico: tuple[int, ...] = ()  # the seats that have caused one, where each may do so only once

    @property
    def counts(self) -> dict[int, int]:
        return {seat: len(hand) for seat, hand in self.hands.items()}

    @property
    def winner(self) -> int | None:
        still_in = [seat for seat, hand in self.hands.items() if hand]
        return still_in[0] if len(still_in) == 1 else None

    def view(self, seat: int | None) -> View:
        """The game as this seat sees it. This is the one gate from the state to what anyone may see."""
        return View(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self.hands.get(seat, ()),
            counts=self.counts,
            round=self.round,
            deal=self.deal,
            palifico=self.palifico is not None,
            mover=self.mover,
            bids=self.bids,
        )


Outcome = tuple[Game, list[GameEvent]]


def start(rules: Rules, seats: Sequence[int], secret: str) -> Outcome:
    opener = seats[next(draws(secret, "opener", len(seats)))]
    return _deal(Game(rules, secret, hands={}, mover=opener), dict.fromkeys(seats, rules.dice))


def check(game: Game, seat: int, move: Move) -> None:
    """Raise `Refused` unless this seat may make this move now."""
    _require_playing(game, seat)
    view = game.view(seat)
    if isinstance(move, Exact):
        objection = view.objection_to_exact(seat, move)
    else:
        objection = view.objection(move) if seat == game.mover else Illegal.OUT_OF_TURN
    if objection:
        raise Refused(objection)


def play(game: Game, seat: int, move: Move) -> Outcome:
    check(game, seat, move)
    view = game.view(seat)
    if isinstance(move, Bid):
        raised = replace(game, bids=(*game.bids, (seat, move)), mover=_next_in(view.counts, seat))
        return raised, [BidMade(seat, move)]
    return _reveal(game, view, seat, exact=isinstance(move, Exact))


def forfeit(game: Game, seat: int) -> Outcome:
    """Take a seat out of the game. Its dice were part of every bid so far, so the round is dealt again."""
    _require_playing(game, seat)
    return _deal(replace(game, palifico=None if game.palifico == seat else game.palifico), game.counts | {seat: 0})


def redeal(game: Game) -> Outcome:
    """Deal the same round with new dice and no bids, for when someone else may have seen a hand."""
    return _deal(game, game.counts)


def _require_playing(game: Game, seat: int) -> None:
    if game.winner is not None:
        raise Refused(Illegal.GAME_OVER)
    if not game.hands.get(seat):
        raise Refused(Illegal.OUT_OF_GAME)


def _reveal(game: Game, view: View, challenger: int, exact: bool) -> Outcome:
    """End a round: count the dice, take or give one, and deal the next round."""
    (bidder, bid), counts = game.bids[-1], game.counts
    count = sum(matching(hand, bid.face, view.wild) for hand in game.hands.values())
    seat = challenger if exact or count >= bid.quantity else bidder
    change = min(1, game.rules.dice - counts[seat]) if exact and count == bid.quantity else -1
    counts[seat] += change
    shown = {holder: hand for holder, hand in game.hands.items() if hand}
    revealed = Revealed(
        game.round, game.deal, challenger, exact, game.bids, shown, view.wild, view.palifico, seat, change
    )
    fell_to_one = change < 0 and counts[seat] == 1
    palifico = seat if game.rules.palifico and fell_to_one and seat not in game.had_palifico else None
    if palifico is not None and game.rules.classic:
        game = replace(game, had_palifico=(*game.had_palifico, seat))
    game, events = _deal(replace(game, mover=seat, round=game.round + 1, palifico=palifico), counts)
    return game, [revealed, *events]


def _deal(game: Game, counts: dict[int, int]) -> Outcome:
    """Roll these numbers of dice for each seat, or declare the winner if only one has any."""
    deal = game.deal + 1
    hands = {seat: roll(game.secret, deal, seat, dice) for seat, dice in counts.items()}
    opener = game.mover if counts[game.mover] else _next_in(counts, game.mover)
    game = replace(game, hands=hands, deal=deal, mover=opener, bids=())
    if game.winner is not None:
        return game, [GameWon(game.winner, game.secret)]
    return game, [RoundDealt(game.round, deal, counts, opener, game.palifico is not None)]


def _next_in(counts: dict[int, int], seat: int) -> int:
    seats = list(counts)
    after = seats.index(seat) + 1
    return next(other for other in seats[after:] + seats[:after] if counts[other])
