"""Whether the limits can cover a game before it is dealt, and how many more they would."""

from collections.abc import Collection, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from perudo.clubs.tournament import Quote
from perudo.dialogue.replies import Budget, Limit, Shortfall
from perudo.service import addresses
from perudo.service.money import limits, prices
from perudo.service.money.estimate import estimate
from perudo.service.money.ledger import Ledger
from perudo.service.money.limits import Allowance, Cost
from perudo.settings import Settings
from perudo.store.players import Player
from perudo.tables.length import MOVES_PER_ROUND, SECONDS_TO_TAP

MARGIN = 1.1  # rounds can run longer than the estimate
SECONDS_TO_TEXT = 18  # a guess at a move's time in a heat with phones


class Plan(NamedTuple):
    """The play to be paid for: `games` games of one size, in each of which all of `people` play."""

    people: Sequence[Player]
    seats: int
    dice: int
    quiet: bool
    at_a_table: int  # how many people share a table, which in a tournament is not all of them
    games: float = 1
    talk: bool = False
    talkers: Collection[int] = ()  # those of the people who are on a call only to talk

    @property
    def payers(self) -> list[Player]:
        """The people who cost anything: all who are not on a page, and those on one who have also called to talk."""
        return [each for each in self.people if not each.browses or each.id in self.talkers]

    def cost_of(self, settings: Settings, player: Player) -> Cost:
        """What one person is expected to cost. A page costs nothing."""
        game = estimate(self.at_a_table, self.seats, self.seats * self.dice, self.quiet)
        price = prices.for_phone(settings, player.address)
        by_call = game.by_call(price) + (game.talking(price) if self.talk else 0)
        if player.id in self.talkers:
            return Cost(micros=ceil(self.games * by_call))
        if player.browses:
            return Cost()
        rings = game.moves * price.call_out if player.profile.ring else 0
        micros = (rings + game.by_text(price)) if player.profile.texts else (rings or by_call)
        segments = game.segments if player.profile.texts and not addresses.on_whatsapp(player.address) else 0
        return Cost(ceil(self.games * micros), ceil(self.games * segments))

    def total(self, settings: Settings) -> Cost:
        costs = [self.cost_of(settings, player) for player in self.people]
        return Cost(sum(each.micros for each in costs), sum(each.segments for each in costs))


def quote(settings: Settings, plan: Plan, rounds: int) -> Quote:
    """A tournament's likely length and cost. It lasts at least as long as its texts take to send."""
    micros, segments = plan.total(settings)
    moves = rounds * (plan.seats * plan.dice - 2) * MOVES_PER_ROUND
    sending = segments / settings.segments_per_second if settings.segments_per_second else 0
    seconds = max(moves * (SECONDS_TO_TEXT if micros else SECONDS_TO_TAP), sending)
    return Quote(5 * ceil(seconds / 300), segments, ceil(100 * micros / prices.MICROS))


def is_expensive(ledger: Ledger, plan: Plan) -> bool:
    """Whether the plan would take a large part of what is left, or more than someone's share."""
    total = plan.total(ledger.settings)
    large = any(_is_large(whole.part_of(total), whole.spare) for whole in limits.overall(ledger))
    return large or any(shares_passed(ledger, plan))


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
        cost = plan.cost_of(ledger.settings, player)
        for share in limits.shares(ledger, player):
            if not _fits(share.part_of(cost), share.spare):
                yield player, share.kind


def budget(ledger: Ledger, plan: Plan, asker: Player) -> Budget:
    """Count the games that the limits still cover: games like the plan, and the asker's against the computer."""
    solo = Plan([asker], seats=2, dice=plan.dice, quiet=False, at_a_table=1)
    settings, (month, day) = ledger.settings, limits.overall(ledger)
    return Budget(
        table=games_left(settings, month, plan, ledger.now),
        today=games_left(settings, day, plan, ledger.now),
        phone=games_left(settings, month, solo, ledger.now),
    )


def games_left(settings: Settings, whole: Allowance, plan: Plan, now: float) -> int | None:
    """Count the games in a row that the budget or the daily cap covers. None if it would never stop them."""
    usual, quiet = whole.part_of(plan.total(settings)), whole.part_of(plan._replace(quiet=True).total(settings))
    if not (whole.limit and quiet):
        return None
    used = [whole.part_of(limits.used_by(player, now)) for player in plan.payers]
    room, games, spent = min(whole.spare, limits.room(settings, whole, used)), 0, 0
    while _fits(quiet, room - spent):
        loud = _fits(usual, room - spent) and not _is_large(usual, whole.spare - spent)
        games, spent = games + 1, spent + (usual if loud else quiet)
    return games


def _limits_passed(ledger: Ledger, plan: Plan) -> Iterator[Limit]:
    """Yield each limit that the plan would pass: the whole number's first, and then phones' shares."""
    settings = ledger.settings
    for whole in limits.overall(ledger):
        needed = borrowed = 0
        for player in plan.people:
            need = whole.part_of(plan.cost_of(settings, player))
            needed += need
            if whole.part_of(limits.used_by(player, ledger.now)) + need > limits.assured(settings, whole):
                borrowed += need
        may_borrow = settings.phone_share or _fits(borrowed, whole.unreserved)  # a set share is checked below
        if not (may_borrow and _fits(needed, whole.spare)):
            yield whole.kind
    for _, limit in shares_passed(ledger, plan):
        yield limit


def _fits(need: float, room: float) -> bool:
    return need * MARGIN <= max(room, 0)


def _is_large(need: float, spare: float) -> bool:
    return need > limits.QUIET_FRACTION * max(spare, 0)
