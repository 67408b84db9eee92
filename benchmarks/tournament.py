"""Measures how soon a move reaches its table's pages while 64 browsers play one tournament on one `perudo serve`.

Sixteen tables play at once, each mover thinking for `think` seconds on average. Those who have finished follow the
standings from the hall, and a television follows every table. As in `waiting`, a twin of the server with no pages gives
the time of an idle webhook.

The exit status is 1 if a move takes over 10 idle webhooks to reach the last of its table's pages at p95, or if a page
does not end on the champion.
"""

import asyncio
import random
import re
import time
from contextlib import AsyncExitStack, suppress
from statistics import median, quantiles

from benchmarks.harness import command, pages
from benchmarks.harness.site import MOST_WEBHOOKS_A_MOVE, Site
from perudo.clubs.draw import USUAL_TABLE
from perudo.clubs.tournament import MOST
from perudo.tables.length import SECONDS_TO_TAP
from tests.support.deployment import Deployment
from tests.support.tournaments import CROWD

WEBHOOKS = 100  # one a second, from the first draw on
LONGEST_NIGHT = 30 * 60


class Contest:
    def __init__(self, browsers, think):
        self.browsers, self.moves = browsers, []
        self._think, self._chance = think, random.Random(0)

    async def play(self, browser):
        """To the end of the tournament, from whatever their page shows."""
        while not _ended(browser.sight):
            with suppress(TimeoutError):  # they may have nothing to do for a whole round
                sight = await browser.sees(lambda sight: sight.my_turn or _ended(sight))
                if sight.my_turn:
                    await asyncio.sleep(self._think * self._chance.uniform(0.5, 1.5))
                    self.moves.append(await pages.move(await self._table(sight.data("table")), self._chance))

    async def _table(self, code):
        while len(table := [each for each in self.browsers if each.sight.data("table") == code]) < USUAL_TABLE:
            await asyncio.sleep(0.1)
        return table


def measure(new_database, rounds, dice, think):
    with Deployment(new_database(), **pages.SETTINGS) as quiet, Deployment(new_database(), **pages.SETTINGS) as hall:
        idle, busy = Site(quiet, 1, WEBHOOKS), Site(hall, 1, 0)
        figures = asyncio.run(_figures(idle, busy, rounds, dice, think))
        misses = [f"a process met a fault:\n{log}" for log in quiet.faults_logged() + hall.faults_logged()]
    if (p95 := figures["that p95, in idle webhooks"]) > MOST_WEBHOOKS_A_MOVE:
        misses.append(f"a move takes {p95:.2f} idle webhooks at p95, over {MOST_WEBHOOKS_A_MOVE}")
    return figures, misses


async def _figures(idle, busy, rounds, dice, think):
    (port,), (server,) = busy.ports, busy.servers
    async with AsyncExitStack() as stack, asyncio.timeout(LONGEST_NIGHT):
        host, *_ = browsers = await _enter(stack, port)
        await host.submit("set", set_timer=0, set_rounds=rounds, set_dice=dice)
        television = await stack.enter_async_context(pages.Browser(port, "", f"/t/{host.sight.data('token')}/live"))
        for browser in (*browsers, television):
            browser.follow()
        await pages.news_for_all(browsers, time.perf_counter())

        began, used, code = time.perf_counter(), server.cpu_seconds(), host.sight.data("table")
        await host.tap("go")
        seated = await asyncio.gather(*(each.sees(lambda sight: sight.data("table") != code) for each in browsers))
        contest = Contest(browsers, think)
        playing, webhooks = asyncio.gather(*map(contest.play, browsers)), []
        while len(webhooks) < WEBHOOKS and not playing.done():
            webhooks.append(await idle.webhook())
            await asyncio.sleep(1)
        await playing
        await television.sees(_ended)
        seconds = time.perf_counter() - began
    webhook, p95 = median(webhooks), quantiles(contest.moves, n=20)[-1]
    return {
        "moves": len(contest.moves),
        "seconds": round(seconds),
        "idle webhook, median ms": 1000 * webhook,
        "move to its last page, median ms": 1000 * median(contest.moves),
        "move to its last page, p95 ms": 1000 * p95,
        "that p95, in idle webhooks": p95 / webhook,
        "Start to the last page's first table, ms": 1000 * (max(sight.at for sight in seated) - began),
        "server's CPU, % of a core": 100 * (server.cpu_seconds() - used) / seconds,
        "peak MB": server.peak_megabytes(),
    }


async def _enter(stack, port):
    host, *guests = browsers = [await stack.enter_async_context(pages.Browser(port, name)) for name in CROWD[:MOST]]
    await host.open("/play")
    await host.submit("tournament", name=host.name)
    for guest in guests:
        await guest.open("/play")
        await guest.submit("join", name=guest.name, code=host.sight.data("table"))
    return browsers


def _ended(sight):
    return bool(re.search("wins? the tournament", sight.html))


if __name__ == "__main__":
    command.run(__doc__, measure, rounds=1, dice=1, think=SECONDS_TO_TAP / 2)
