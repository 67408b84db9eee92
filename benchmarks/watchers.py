"""Measures how soon a move reaches a table's eight players while as many as may watch it do so, and guess.

Moves there take turns with moves at a table that nobody watches, on another server, and with that server's idle
webhook. Before each turn comes a random pause of up to `--pause` seconds, so many a move is made while the watchers
are still being sent the last.

The exit status is 1 if a move takes over 10 idle webhooks to reach the last of its players at p95.
"""

import asyncio
import random
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle
from statistics import median, quantiles

from benchmarks.harness import command, pages
from benchmarks.harness.site import MOST_WEBHOOKS_A_MOVE, SETTLE_SECONDS, Site
from perudo.engine.rules import MAX_SEATS
from perudo.service.channels.onlookers import MOST_WATCHERS
from tests.support.deployment import Deployment


def measure(new_database, watchers, moves, pause):
    with ExitStack() as stack:
        deployments = [stack.enter_context(Deployment(new_database(), **pages.SETTINGS)) for _ in range(2)]
        idle, busy = (Site(deployment, 1, moves) for deployment in deployments)
        webhooks, unwatched, watched = zip(*asyncio.run(_samples(idle, busy, watchers, moves, pause)), strict=True)
        misses = [f"a process met a fault:\n{log}" for each in deployments for log in each.faults_logged()]
    p95, unwatched_p95 = (quantiles(each, n=20)[-1] / median(webhooks) for each in (watched, unwatched))
    if p95 > MOST_WEBHOOKS_A_MOVE:
        misses.append(f"a watched move's p95 is {p95:.1f} idle webhooks, over {MOST_WEBHOOKS_A_MOVE}")
    figures = {
        "idle webhook, median ms": 1000 * median(webhooks),
        "watched move's median, over an unwatched one's": median(watched) / median(unwatched),
        "watched move's p95, in idle webhooks": p95,
        "unwatched move's p95, in idle webhooks": unwatched_p95,
    }
    return figures, misses


async def _samples(idle, busy, count, moves, pause):
    """For each turn, the seconds of a webhook, of an unwatched move, and of a watched one."""
    pauses, chances, samples = random.Random(0), (random.Random(0), random.Random(0)), []
    async with AsyncExitStack() as stack:
        tables = [await pages.deal_table(stack, cycle(site.ports), MAX_SEATS) for site in (idle, busy)]
        code = tables[1][0].sight.data("table")
        watchers = [await _watcher(stack, busy.ports[0], code) for _ in range(count)]
        for watcher, _ in zip(cycle(watchers), range(moves)):
            await asyncio.sleep(pauses.uniform(0, pause))
            sample = [await idle.webhook()]
            for table, chance in zip(tables, chances, strict=True):
                sample.append(await pages.move(table, chance))
                await asyncio.sleep(SETTLE_SECONDS)
            await watcher.tap("believe")
            samples.append(sample)
    return samples


async def _watcher(stack, port, code):
    browser = await stack.enter_async_context(pages.Browser(port, "Zoe"))
    await browser.open("/play")
    await browser.submit("join", refused=True, name=browser.name, code=code)
    await browser.submit("watch")
    browser.follow()
    return browser


if __name__ == "__main__":
    command.run(__doc__, measure, watchers=MOST_WATCHERS, moves=60, pause=3.0)
