"""The geometry of the spending chart. It is all in percentages, so the chart stretches and its labels do not."""

from dataclasses import dataclass
from datetime import UTC, datetime

from perudo.service.money import prices
from perudo.service.operator.vitals import Vitals
from perudo.store.spend import Charge

HEADROOM = 1.15  # for the label above the highest line
LABELLED_DAYS = (1, 8, 15, 22, 29)


@dataclass(frozen=True, slots=True)
class Bar:
    """The month's totals by the end of one day. What we turned away is stacked on what counts towards the budget."""

    day: int
    counted: int
    ignored: int
    left: float
    height: float
    ignored_height: float


@dataclass(frozen=True, slots=True)
class Chart:
    """A month's bars. `budget_height` is 0 with no budget, and `labels` gives the middle of each labelled day."""

    month: str
    bars: list[Bar]
    bar_width: float
    budget_height: float
    labels: dict[int, float]


def draw(vitals: Vitals) -> Chart:
    """Lay out a bar for each day of the month so far."""
    first = prices.month_start(vitals.now)
    days = prices.day(prices.next_month(vitals.now)) - first
    slot = 100 / days
    top = HEADROOM * max(vitals.budget.limit, sum(each.micros for each in vitals.spending), 1)

    def height(micros: float) -> float:
        # A text charged last month and given back in this one can leave the total just below nothing.
        return round(100 * max(0, micros) / top, 2)

    bars = []
    for index in range(prices.day(vitals.now) - first + 1):
        so_far = [each for each in vitals.spending if each.day <= first + index]
        ignored = sum(each.micros for each in so_far if each.kind is Charge.TEXT_IGNORED)
        counted = sum(each.micros for each in so_far) - ignored
        bars.append(Bar(index + 1, counted, ignored, round(slot * (index + 0.1), 2), height(counted), height(ignored)))
    return Chart(
        month=f"{datetime.fromtimestamp(vitals.now, UTC):%B}",
        bars=bars,
        bar_width=round(slot * 0.8, 2),
        budget_height=height(vitals.budget.limit),
        labels={day: round(slot * (day - 0.5), 2) for day in LABELLED_DAYS if day <= days},
    )
