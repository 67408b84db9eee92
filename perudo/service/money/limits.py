"""The spending policy. The reference says the same to operators.

1. What we send and accept stays within the month's budget, and our segments within the daily cap.
2. A phone has a share of each, and may borrow more unless the operator has set the share.
3. The last tenth of each is a reserve: half for phones that have used under half of their share, and half for
   telling people that they are stopped.
4. A game is dealt only if what its phones may spend covers it, with a margin. `forecast` works that out.
5. Texts are QUIET in a game that would take over a fifth of what is left, and whenever under a fifth is left.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from perudo.dialogue.replies import Limit
from perudo.service import addresses
from perudo.service.money import prices
from perudo.service.money.ledger import Ledger
from perudo.settings import Settings
from perudo.store.players import Player

USUAL_SHARE = 0.15
RESERVE = 0.1
QUIET_FRACTION = 0.2  # the fifth of rule 5
NOTICES_A_MONTH = 12  # to one phone, or those that are stopped could wear the reserve away
UNPROVEN_SHARE = 0.2  # of a phone's share, for callers who have not shown that it is theirs


class Cost(NamedTuple):
    """What something takes of the budget, in millionths of a dollar, and of the daily cap, in segments."""

    micros: int = 0
    segments: int = 0


@dataclass(frozen=True, slots=True)
class Allowance:
    """A limit and its use, in millionths of a dollar or in segments. A limit of 0 is no limit."""

    kind: Limit
    limit: float
    used: float
    segment: float = 1  # what one segment takes of it

    @property
    def left(self) -> float:
        return self.limit - self.used if self.limit else inf

    @property
    def spare(self) -> float:
        """What may still be spent on play: all that is left, but for what is kept for notices."""
        return self.left if self.kind.own else self.left - self.limit * RESERVE / 2

    @property
    def unreserved(self) -> float:
        """What is left without drawing on the reserve at all."""
        return self.left - self.limit * RESERVE

    @property
    def near(self) -> bool:
        """Whether so little is left that texts go QUIET."""
        return self.left < self.limit * QUIET_FRACTION

    @property
    def reached(self) -> bool:
        return not self.covers(1)

    def covers(self, segments: int) -> bool:
        return self.spare >= segments * self.segment

    def part_of(self, cost: Cost) -> int:
        """The part of a cost that counts against this limit: its money, or its segments."""
        return cost.micros if self.kind in (Limit.MONTH, Limit.SHARE_OF_MONTH) else cost.segments


def budget(ledger: Ledger, address: str | None = None) -> Allowance:
    """The month's budget, with a segment priced for the phone at `address`."""
    segment = prices.for_phone(ledger.settings, address).text_out
    return Allowance(Limit.MONTH, ledger.settings.monthly_budget * prices.MICROS, ledger.month_micros, segment)


def daily_cap(ledger: Ledger, address: str | None = None) -> Allowance:
    """The cap on segments. It is the carriers', so it is no limit to a phone on WhatsApp."""
    cap = 0 if addresses.on_whatsapp(address) else ledger.settings.daily_segments
    return Allowance(Limit.DAY, cap, ledger.day_segments)


def overall(ledger: Ledger, address: str | None = None) -> tuple[Allowance, Allowance]:
    """The two limits on the whole number: the month's budget and the daily cap."""
    return budget(ledger, address), daily_cap(ledger, address)


def shares(ledger: Ledger, player: Player) -> tuple[Allowance, Allowance]:
    """This phone's share of the budget and of the daily cap, with whatever it may borrow."""

    def share(kind: Limit, whole: Allowance) -> Allowance:
        used = whole.part_of(used_by(player, ledger.now))
        return Allowance(kind, whole.limit and used + room(ledger.settings, whole, [used]), used, whole.segment)

    month, day = overall(ledger, player.address)
    return share(Limit.SHARE_OF_MONTH, month), share(Limit.SHARE_OF_DAY, day)


def on_texts_to(ledger: Ledger, player: Player) -> tuple[Allowance, ...]:
    """Every limit that a text to this phone counts against: the two that all share, and its share of each."""
    return (*overall(ledger, player.address), *shares(ledger, player))


def used_by(player: Player, now: float) -> Cost:
    """What this phone has cost this month, and the segments that it has been sent today."""
    return Cost(player.usage.spent.during(prices.month_start(now)), player.usage.segments.during(prices.day(now)))


def assured(settings: Settings, whole: Allowance) -> float:
    """How much of a limit a phone may use even if that draws on the reserve."""
    return whole.limit * (settings.phone_share or USUAL_SHARE / 2)


def room(settings: Settings, whole: Allowance, used: Sequence[int]) -> float:
    """How much more a group of phones may spend within their shares, if they all spend at the same rate.

    `used` has what each has spent so far, so the one that has spent most stops the rest.
    """
    own = len(used) * (assured(settings, whole) - max(used))
    return own if settings.phone_share else max(own, whole.unreserved)


def may_call(ledger: Ledger, player: Player, proven: bool) -> bool:
    """Whether a call may go on. Unproven calls have their own allowance, so a forger cannot spend another's share."""
    whole, share = budget(ledger, player.address), ledger.settings.phone_share or USUAL_SHARE
    unproven = player.usage.spent_unproven.during(prices.month_start(ledger.now))
    unproven_used_up = not proven and 0 < whole.limit * share * UNPROVEN_SHARE <= unproven
    return not (unproven_used_up or whole.reached or shares(ledger, player)[0].reached)


def may_notify(ledger: Ledger, player: Player, address: str | None, segments: int) -> bool:
    """Whether the reserve can pay for a text of this size to a phone that is stopped."""
    had = player.usage.refusals_in_month.during(prices.month_start(ledger.now))
    return had < NOTICES_A_MONTH and all(it.left >= segments * it.segment for it in overall(ledger, address))


def notified_today(ledger: Ledger, player: Player) -> bool:
    return player.usage.refusals.during(prices.day(ledger.now)) > 0


def count_notice(ledger: Ledger, player: Player) -> None:
    """Count a text that tells a phone of a limit, since each phone gets only so many."""
    player.usage.refusals.add(prices.day(ledger.now))
    player.usage.refusals_in_month.add(prices.month_start(ledger.now))
