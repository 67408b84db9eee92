"""A month on the default limits and a $50 budget: honest players, abuses with a newcomer after each, and outages.

    python -m benchmarks.month [word...]

With words, only the scenarios whose names have one of them are run. Each has a number and a database to itself, and
misses its target if we count less than the simulator bills at that country's prices.
"""

import logging
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial

from perudo.tables.deadlines import DAY, HOUR
from tests.support import month, outages
from tests.support.world import DEFAULT_GUARDS, NUMBER, World

BUDGET = DEFAULT_GUARDS["monthly_budget"]
NUMBERS = {"US": NUMBER, "UK": "+447400120000", "Mexico": "+525512340000"}
FLAT_PRICES = {"price_text_out": 0.012, "price_text_in": 0.0083}
MOST_COPIES = 5


def by_text(world, least=0, lost=0, **season):
    """In the US, nobody should be refused early. Elsewhere one game may cost more than a quarter of the budget."""
    month.lose_answers(world, lost)
    games, dollars, refused = month.season(world, **season)
    line = f"{games} games for ${dollars:.2f}, then refused" if refused else f"all {games} games for ${dollars:.2f}"
    early = refused and dollars < month.USABLE * BUDGET and _in_the_us(world)
    return line, dollars <= BUDGET and games >= least and not early


def at_flat_prices(world, **season):
    world.restart(**FLAT_PRICES)
    return by_text(world, **season)


def unconfirmed(world):
    copies = month.silent_week(world)
    return f"{copies} copies of a text at most, ${month.bill(world).total:.2f}", copies <= MOST_COPIES


def on_the_web(world):
    games, dollars, refused = month.season(world, people=6, evenings=4, games=3, web=True)
    return f"{games} of 12 games for ${dollars:.2f}", not refused and dollars < month.WEB_MONTH


def abused(world, abuse):
    abuse(world)
    bill, played = month.bill(world), month.newcomer_plays(world)
    line = f"{_sums(bill)}. A newcomer then {'plays a whole game' if played else 'cannot play'} by text"
    return line, (played or not _in_the_us(world)) and month.bill(world).total <= BUDGET


def hostile(world):
    """One newcomer each day, whose games are in the bill."""
    days = month.hostile_month(world, strangers=1000, step=60)
    bill, by_text, on_web = month.bill(world), days.count("text"), days.count("web")
    line = f"{_sums(bill)}. Of {len(days)} days' newcomers, {by_text} play by text and {on_web} more after WEB"
    return line, bill.total <= BUDGET


def unregistered(world):
    world.restart(guests=True)
    sends, dollars, tried, by_call, in_a_browser = outages.unregistered(world, days=21, step=300)
    line = f"{sends} sends, ${dollars:.2f}. Of {tried} games each, {by_call} by call and {in_a_browser} in a browser"
    return line, dollars < 1 and by_call == in_a_browser == tried


def healed(world, scenario, within, **how):
    seconds, turn_kept, dollars = scenario(world, **how)
    line = f"${dollars:.2f}. The prompt leaves after {seconds:.0f} s, and the turn is {'kept' if turn_kept else 'LOST'}"
    return line, seconds <= within and turn_kept


def _outages():
    for cause in outages.CAUSES:
        of = partial(healed, scenario=outages.outage, cause=cause)
        if cause == "500s":  # each send may have gone, so only a few are tried
            yield f"outage of 10 minutes, {cause}", partial(of, seconds=600, step=1, within=600)
            continue
        yield f"outage of 10 minutes, {cause}", partial(of, seconds=600, step=1, within=60)
        yield f"outage of 3 days, {cause}", partial(of, seconds=3 * DAY, step=300, within=HOUR)
        yield (
            f"outage of 3 days and a restart, {cause}",
            partial(of, seconds=3 * DAY, step=HOUR, restart=True, within=60),
        )
    for name, seconds in (("10 minutes", 600), ("9 days", 9 * DAY)):
        yield (
            f"outage of {name}, the server down",
            partial(healed, scenario=outages.downtime, seconds=seconds, within=60),
        )


def _in_the_us(world):
    return world.settings.phone_number == NUMBERS["US"]


def _sums(bill):
    return (
        f"${bill.total:.2f} (sent {bill.sent:.2f}, calls {bill.calls:.2f}, accepted {bill.accepted:.2f}), "
        f"and ${bill.turned_away:.2f} turned away"
    )


SIX, ALONE = {"people": 6, "evenings": 4, "games": 3}, {"people": 1, "evenings": 28, "games": 6}
IN_EVERY_COUNTRY = {
    "six friends by text": partial(by_text, **SIX),
    "four friends by text": partial(by_text, people=4, evenings=7, games=3),
    "one player alone": partial(by_text, **ALONE),
    "four friends, a fifth of answers and callbacks lost": partial(by_text, lost=0.2, people=4, evenings=7, games=3),
    "a week with every answer and callback lost": unconfirmed,
    "a table of eight": partial(abused, abuse=month.table_of_eight),
    "sixteen callers who hang up": partial(abused, abuse=month.callers_who_hang_up),
    "seven phones, long texts": partial(abused, abuse=month.long_texts),
    "seven phones, short texts": partial(abused, abuse=month.short_texts),
    "seven phones, many calls": partial(abused, abuse=month.many_calls),
}
IN_THE_US = {
    "six friends with WEB": on_the_web,
    "six friends at flat prices": partial(at_flat_prices, least=8, **SIX),
    "one player at flat prices": partial(at_flat_prices, least=110, **ALONE),
    "three weeks unregistered": unregistered,
    **dict(_outages()),
    "a hostile month": hostile,
}
SCENARIOS = {
    f"{country}: {name}": (number, scenario)
    for country, number in NUMBERS.items()
    for name, scenario in (IN_EVERY_COUNTRY | (IN_THE_US if country == "US" else {})).items()
}
"""Each takes a world on that number, and gives a line to print and whether its target was met."""


def run(name):
    logging.disable(logging.WARNING)  # or each failed send has a line
    number, scenario = SCENARIOS[name]
    settings = DEFAULT_GUARDS | {"phone_number": number}
    with tempfile.TemporaryDirectory() as folder, closing(World(f"sqlite:///{folder}/db", **settings)) as world:
        line, met = scenario(world)
        return (line, met) if month.is_all_counted(world) else (f"{line}. LESS WAS COUNTED THAN BILLED", False)


def main(words):
    names = [name for name in SCENARIOS if not words or any(word in name for word in words)]
    if not names:
        return f"No scenario has such a name. They are: {'; '.join(SCENARIOS)}."
    missed = False
    with ProcessPoolExecutor() as pool:
        for name, (line, met) in zip(names, pool.map(run, names), strict=True):
            print(f"{name}: {line}{'' if met else ' (MISSED)'}", flush=True)
            missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
