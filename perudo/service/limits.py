"""The monthly budget, the daily cap, and each phone's share of them."""

from dataclasses import dataclass
from math import inf

from perudo.dialogue.replies import Shortfall
from perudo.service import costs
from perudo.service.work import Work
from perudo.store import outbox, spend, tables
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.tables.deadlines import DAY, HOUR
from perudo.tables.table import Table

NEAR = 0.2  # with less than this share left, games go quiet
RESERVE = 0.05  # kept back for telling players of the pause
LEAST_RESERVE = 10  # segments
UNPROVEN_SHARE = 0.2  # of a phone's share, for callers who have not shown that it is theirs
DAILY_RECHECK = 15 * 60


@dataclass(frozen=True, slots=True)
class Allowance:
    """A limit of 0 is no limit. `segment` is what one segment takes of it."""

    limit: float
    used: float
    segment: float

    @property
    def left(self) -> float:
        return self.limit - self.used if self.limit else inf

    @property
    def spare(self) -> float:
        """What may be spent on play."""
        return self.left - max(self.limit * RESERVE, min(LEAST_RESERVE * self.segment, self.limit / 4))

    @property
    def reached(self) -> bool:
        return self.spare < self.segment

    @property
    def near(self) -> bool:
        return self.left < self.limit * NEAR

    def covers(self, segments: int) -> bool:
        return self.left >= segments * self.segment


def budget(work: Work) -> Allowance:
    limit = work.settings.monthly_budget * costs.MICROS
    used = spend.micros_since(work.db, costs.month_start(work.now)) if limit else 0
    return Allowance(limit, used, costs.micros(work.settings, Charge.TEXT_OUT, 1))


def daily_cap(work: Work) -> Allowance:
    limit = work.settings.daily_segments
    return Allowance(limit, outbox.segments_since(work.db, work.now - DAY) if limit else 0, 1)


def shares(work: Work, player: Player) -> tuple[Allowance, Allowance]:
    """This phone's part of the budget, and of the daily cap."""
    settings, standing = work.settings, player.standing
    money = settings.phone_share * settings.monthly_budget * costs.MICROS
    return (
        Allowance(
            money, standing.spent.during(costs.month_start(work.now)), costs.micros(settings, Charge.TEXT_OUT, 1)
        ),
        Allowance(settings.phone_share * settings.daily_segments, standing.segments.during(costs.day(work.now)), 1),
    )


def may_call(work: Work, player: Player, proven: bool) -> bool:
    """Unproven calls have an allowance of their own, so that a forger cannot use up someone else's share."""
    share = shares(work, player)[0]
    unproven = player.standing.spent_unproven.during(costs.month_start(work.now))
    forged_out = not proven and 0 < share.limit * UNPROVEN_SHARE <= unproven
    return not (forged_out or share.reached or budget(work).reached)


def shortfall(work: Work, table: Table, dealer: Player) -> Shortfall | None:
    """None if the limits can cover the game just dealt at `table`, beside the games that are running."""
    settings = work.settings
    if not (settings.monthly_budget or settings.daily_segments):
        return None
    promised = tables.expected_segments(work.db, active_since=work.now - HOUR)
    money, day = budget(work), daily_cap(work)
    own_money, own_day = shares(work, dealer)
    seats = len(table.ready)
    people = sum(seat.human for seat in table.ready)
    micros_each = min((money.spare - promised * money.segment) / people, own_money.spare)
    segments_each = min((day.spare - promised) / people, own_day.spare)

    def fits(dice: int, quiet: bool) -> bool:
        each = costs.estimate(people, seats, seats * dice, quiet)
        return each.micros(settings) <= micros_each and each.segments <= segments_each

    house = table.house
    if fits(house.rules.dice, house.quiet):
        return None
    dice = next((dice for dice in range(house.rules.dice, 0, -1) if fits(dice, quiet=True)), 0)
    return Shortfall(quiet=bool(dice) and not house.quiet and not fits(dice, quiet=False), dice=dice)
