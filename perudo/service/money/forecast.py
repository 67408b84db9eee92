"""Whether the limits can cover a game before it is dealt, and how many more they would."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from perudo.clubs.tournament import Quote
from perudo.dialogue.replies import Budget, Limit, Shortfall
from perudo.service import addresses
from perudo.service.money import limits, prices
from perudo.service.money.ledger import Ledger
from perudo.service.money.limits import Allowance
from perudo.settings import Settings
from perudo.store.players import Player

LARGE_PART = 0.2  # a game that would take more than this of what is left is played QUIET
ADVICE_MARGIN = 1.15  # so that a game which we say would fit still does once the host has texted the changes
PROMISE_MARGIN = 1.5  # rounds can run longer than the estimate
SECONDS_TO_TAP, SECONDS_TO_TEXT = 8, 18  # a guess at a move's time, at a table of browsers and at one with phones


class Plan(NamedTuple):
    """`games` of one size, in each of which `people` take their part."""

    people: Sequence[Player]
    seats: int
    dice: int
    quiet: bool
    at_a_table: int  # people, where a tournament spreads them over several
    games: float = 1

    def needs(self, settings: Settings) -> list[tuple[int, int]]:
        """Each person's micros and segments. A call costs less than QUIET texts, and a page nothing."""
        texted, least = (
            prices.estimate(self.at_a_table, self.seats, self.seats * self.dice, quiet) for quiet in (self.quiet, True)
        )

        def need(player: Player) -> tuple[int, int]:
            if player.browses:
                return 0, 0
            if not player.profile.texts:
                return ceil(self.games * least.micros(settings)), 0
            segments = 0 if addresses.on_whatsapp(player.address) else texted.segments
            return ceil(self.games * texted.micros(settings, player.address)), ceil(self.games * segments)

        return [need(player) for player in self.people]

    def totals(self, settings: Settings) -> tuple[int, int]:
        micros, segments = _by_limit(self.needs(settings))
        return sum(micros), sum(segments)


def quote(settings: Settings, plan: Plan, rounds: int) -> Quote:
    """A round lasts as long as its slowest table, and a tournament at least as long as its texts take."""
    micros, segments = plan.totals(settings)
    moves = rounds * (plan.seats * plan.dice - 2) * prices.MOVES_PER_ROUND
    sending = segments / settings.segments_per_second if settings.segments_per_second else 0
    seconds = max(moves * (SECONDS_TO_TEXT if micros else SECONDS_TO_TAP), sending)
    return Quote(5 * ceil(seconds / 300), segments, ceil(100 * micros / prices.MICROS))


def is_expensive(ledger: Ledger, plan: Plan) -> bool:
    wholes = zip(limits.shared(ledger), plan.totals(ledger.settings), strict=True)
    return any(need and need > LARGE_PART * whole.spare for whole, need in wholes)


def shortfall(ledger: Ledger, plan: Plan, asker: Player) -> Shortfall | None:
    """None if the limits cover the plan."""
    if (limit := next(_limits_passed(ledger, plan), None)) is None:
        return None
    smaller = (plan._replace(dice=dice) for dice in range(plan.dice - 1, 0, -1))
    fits = next((each.dice for each in smaller if not any(_limits_passed(ledger, each, ADVICE_MARGIN))), 0)
    return Shortfall(dice=fits, limit=limit, mine=any(each is asker for each, _ in shares_passed(ledger, plan)))


def promise(ledger: Ledger, plan: Plan) -> None:
    """A game that was dealt may be finished, though others use up what its phones were to borrow."""
    month, day = prices.month_start(ledger.now), prices.day(ledger.now)
    for player, (micros, segments) in zip(plan.people, plan.needs(ledger.settings), strict=True):
        usage = player.usage
        usage.promised.reset(month, usage.spent.during(month) + ceil(micros * PROMISE_MARGIN))
        usage.promised_segments.reset(day, usage.segments.during(day) + ceil(segments * PROMISE_MARGIN))


def budget(ledger: Ledger, plan: Plan, asker: Player) -> Budget:
    """The phone's figure is for games against the computer."""
    solo = Plan([asker], seats=2, dice=plan.dice, quiet=False, at_a_table=1)
    month, today = games_left(ledger.settings, limits.shared(ledger), plan, ledger.now)
    return Budget(month, today, games_left(ledger.settings, limits.shared(ledger), solo, ledger.now)[0])


def games_left(
    settings: Settings, wholes: tuple[Allowance, Allowance], plan: Plan, now: float
) -> tuple[int | None, int | None]:
    """How many games in a row the budget covers, and the daily cap. None where nothing would stop them."""
    costs = zip(plan.totals(settings), plan._replace(quiet=True).totals(settings), strict=True)
    used = _by_limit([limits.used_by(player, now) for player in plan.people if not player.browses])
    month, today = (
        _games(whole, limits.room_for_group(settings, whole, uses), *cost) if whole.limit and cost[1] else None
        for whole, cost, uses in zip(wholes, costs, used, strict=True)
    )
    return month, today


def _by_limit(amounts: list[tuple[int, int]]) -> tuple[list[int], list[int]]:
    """Everyone's micros, and everyone's segments. A plan for guests alone has nobody in it."""
    return [micros for micros, _ in amounts], [segments for _, segments in amounts]


def _games(whole: Allowance, room: float, usual: int, quiet: int) -> int:
    games = spent = 0
    while (spent := spent + (quiet if usual > LARGE_PART * (whole.spare - spent) else usual)) <= room:
        games += 1
    return games


def _limits_passed(ledger: Ledger, plan: Plan, margin: float = 1) -> Iterator[Limit]:
    settings = ledger.settings
    if not (settings.monthly_budget or settings.daily_segments):
        return
    used = _by_limit([limits.used_by(player, ledger.now) for player in plan.people])
    for whole, needs, uses in zip(limits.shared(ledger), _by_limit(plan.needs(settings)), used, strict=True):
        heavy = sum(need for need, use in zip(needs, uses, strict=True) if limits.is_heavy(settings, whole, use))
        demands = [(need * margin, room) for need, room in ((sum(needs), whole.spare), (heavy, whole.open_to_heavy))]
        if any(need and need > room for need, room in demands):
            yield whole.kind
    for _, limit in shares_passed(ledger, plan, margin):
        yield limit


def shares_passed(ledger: Ledger, plan: Plan, margin: float = 1) -> Iterator[tuple[Player, Limit]]:
    """A phone that runs short of its own share goes quiet by itself."""
    for player, needs in zip(plan.people, plan._replace(quiet=True).needs(ledger.settings), strict=True):
        for share, need in zip(limits.shares(ledger, player, for_new_game=True), needs, strict=True):
            if need and need * margin > share.spare:
                yield player, share.kind
