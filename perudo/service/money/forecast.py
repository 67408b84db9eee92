"""Whether the limits can cover a game before it is dealt, and how many more they would."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from perudo.clubs.tournament import Quote
from perudo.dialogue.replies import Budget, Limit, Shortfall
from perudo.service import addresses
from perudo.service.money import limits, prices
from perudo.service.money.estimate import MOVES_PER_ROUND, estimate
from perudo.service.money.ledger import Ledger
from perudo.service.money.limits import Allowance
from perudo.settings import Settings
from perudo.store.players import Player

MARGIN = 1.1  # rounds can run longer than the estimate
SECONDS_TO_TAP, SECONDS_TO_TEXT = 8, 18  # a guess at a move's time, at a table of browsers and at one with phones


class Plan(NamedTuple):
    """The play to be paid for: `games` of one size, in each of which `people` take their part."""

    people: Sequence[Player]
    seats: int
    dice: int
    quiet: bool
    at_a_table: int  # people, where a tournament spreads them over several
    games: float = 1
    talk: bool = False
    talkers: Collection[int] = ()  # those of the people who are on a call only to talk

    @property
    def payers(self) -> list[Player]:
        """The people who cost anything: all who are not on a page, and those on one who have also called to talk."""
        return [each for each in self.people if not each.browses or each.id in self.talkers]

    def need(self, settings: Settings, player: Player) -> tuple[int, int]:
        """One person's expected cost, in millionths of a dollar and in segments. A page costs nothing."""
        game = estimate(self.at_a_table, self.seats, self.seats * self.dice, self.quiet)
        price = prices.for_phone(settings, player.address)
        by_call = game.by_call(price) + (game.talking(price) if self.talk else 0)
        if player.id in self.talkers:
            return ceil(self.games * by_call), 0
        if player.browses:
            return 0, 0
        rings = game.moves * price.call_out if player.profile.ring else 0
        micros = rings + game.by_text(price) if player.profile.texts else rings or by_call
        segments = game.segments if player.profile.texts and not addresses.on_whatsapp(player.address) else 0
        return ceil(self.games * micros), ceil(self.games * segments)

    def totals(self, settings: Settings) -> tuple[int, int]:
        needs = [self.need(settings, player) for player in self.people]
        return sum(micros for micros, _ in needs), sum(segments for _, segments in needs)


def quote(settings: Settings, plan: Plan, rounds: int) -> Quote:
    """A tournament's likely length and cost. It lasts at least as long as its texts take to send."""
    micros, segments = plan.totals(settings)
    moves = rounds * (plan.seats * plan.dice - 2) * MOVES_PER_ROUND
    sending = segments / settings.segments_per_second if settings.segments_per_second else 0
    seconds = max(moves * (SECONDS_TO_TEXT if micros else SECONDS_TO_TAP), sending)
    return Quote(5 * ceil(seconds / 300), segments, ceil(100 * micros / prices.MICROS))


def is_expensive(ledger: Ledger, plan: Plan) -> bool:
    """Whether the plan would take a large part of what is left, or more than someone's share."""
    wholes = zip(limits.shared(ledger), plan.totals(ledger.settings), strict=True)
    return any(_is_large(need, whole.spare) for whole, need in wholes) or any(shares_passed(ledger, plan))


def shortfall(ledger: Ledger, plan: Plan, asker: Player) -> Shortfall | None:
    """Why the limits cannot cover the plan, or None if they can."""
    if (limit := next(_limits_passed(ledger, plan), None)) is None:
        return None
    # The margin is taken twice, so that the game which we advise still fits once the host has texted the changes.
    smaller = (plan._replace(dice=dice, games=plan.games * MARGIN) for dice in range(plan.dice - 1, 0, -1))
    fits = next((each.dice for each in smaller if not any(_limits_passed(ledger, each))), 0)
    return Shortfall(dice=fits, limit=limit, mine=any(each is asker for each, _ in shares_passed(ledger, plan)))


def shares_passed(ledger: Ledger, plan: Plan) -> Iterator[tuple[Player, Limit]]:
    """Each phone whose share cannot cover its part, and which share that is."""
    for player in plan.people:
        for share, need in zip(limits.shares(ledger, player), plan.need(ledger.settings, player), strict=True):
            if not _fits(need, share.spare):
                yield player, share.kind


def budget(ledger: Ledger, plan: Plan, asker: Player) -> Budget:
    """How many more games the limits cover: like the plan, and for the asker alone against the computer."""
    solo = Plan([asker], seats=2, dice=plan.dice, quiet=False, at_a_table=1)
    month, today = games_left(ledger.settings, limits.shared(ledger), plan, ledger.now)
    return Budget(month, today, games_left(ledger.settings, limits.shared(ledger), solo, ledger.now)[0])


def games_left(settings: Settings, wholes: Sequence[Allowance], plan: Plan, now: float) -> list[int | None]:
    """How many games in a row the budget covers, and the daily cap. None where nothing would stop them."""

    def count(which: int, whole: Allowance) -> int | None:
        usual, quiet = plan.totals(settings)[which], plan._replace(quiet=True).totals(settings)[which]
        if not (whole.limit and quiet):
            return None
        used = [limits.used_by(player, now)[which] for player in plan.payers]
        room, games, spent = min(whole.spare, limits.room(settings, whole, used)), 0, 0
        while _fits(quiet, room - spent):
            loud = _fits(usual, room - spent) and not _is_large(usual, whole.spare - spent)
            games, spent = games + 1, spent + (usual if loud else quiet)
        return games

    return [count(which, whole) for which, whole in enumerate(wholes)]


def _limits_passed(ledger: Ledger, plan: Plan) -> Iterator[Limit]:
    settings = ledger.settings
    for which, whole in enumerate(limits.shared(ledger)):
        parts = [(plan.need(settings, each)[which], limits.used_by(each, ledger.now)[which]) for each in plan.people]
        borrowed = sum(need for need, used in parts if used + need > limits.assured(settings, whole))
        may_borrow = settings.phone_share or _fits(borrowed, whole.unreserved)  # a set share is checked below
        if not (may_borrow and _fits(sum(need for need, _ in parts), whole.spare)):
            yield whole.kind
    for _, limit in shares_passed(ledger, plan):
        yield limit


def _fits(need: float, room: float) -> bool:
    return need * MARGIN <= max(room, 0)


def _is_large(need: float, spare: float) -> bool:
    return need > limits.SHORT * max(spare, 0)
