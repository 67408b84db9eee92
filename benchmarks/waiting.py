"""Measures what pages that wait for news cost, and how soon a move reaches them, on one `perudo serve` and on two.

Tables of eight guests each hold a long poll. A twin of the server, with no pages, gives the time of an idle webhook:
a texted bid at a table of four. Webhooks to both, and moves on the pages, take turns, so that a busy machine slows all
alike. Then 500 idle connections are added to each process, and then 500 half-sent bodies instead.

The exit status is 1 if a move takes over 10 idle webhooks to reach the last of its eight pages at p95 (one look of
the watcher more, on two processes), if a webhook's median is over twice the idle one, if a process passes 200 MB, or
if a page at a table where nobody moves makes over 3 requests in a minute.

With `--against COMMIT`, that commit's server holds as many pages and takes its turn too. On one process, a move's p95
must then be 1.4 times lower here.
"""

import asyncio
import random
import time
from contextlib import AsyncExitStack, ExitStack
from itertools import chain, cycle
from statistics import median, quantiles

from benchmarks.harness import command, older, pages, seeding
from benchmarks.harness.site import MOST_WEBHOOKS_A_MOVE, SETTLE_SECONDS, Site
from perudo.service.waiting import LOOK_SECONDS
from tests.support import stalling
from tests.support.deployment import Deployment

SEATS = 8
STALLED = 500
COMPANY = {"pages alone": (), "500 idle too": (stalling.IDLE,), "500 half-sent too": (stalling.HALF_A_BODY,)}
MOST_SLOWING = 2
MOST_MEGABYTES = 200
MOST_POLLS = 3
LEAST_SPEEDUP = 1.4
MINUTE = 60


def measure(new_database, processes, tables, moves, against):
    figures, misses = {}, []
    for count in [processes] if processes else [1, 2]:
        with ExitStack() as stack:
            deployments = [stack.enter_context(Deployment(new_database(), **pages.SETTINGS)) for _ in range(2)]
            idle, busy = (Site(deployment, count, len(COMPANY) * moves) for deployment in deployments)
            servers = [busy.ports] + ([_serve_older(stack, new_database(), against, count)] if against else [])
            results = asyncio.run(_results(idle, busy, servers, tables, moves))
            for deployment in deployments:
                misses += [f"a process met a fault:\n{log}" for log in deployment.faults_logged()]
                if (played := seeding.bids_played(deployment)) < (posted := len(COMPANY) * moves):
                    misses.append(f"{posted} bids were posted, and {played} played")
        for name, value, most in results:
            figures[label := f"{count} process{'es' if count > 1 else ''}: {name}"] = value
            if most is not None and value > most:
                misses.append(f"{label} is {value:.2f}, over {most:.2f}")
    return figures, misses


def _serve_older(stack, database, commit, processes):
    """Start that commit's processes, and give their ports."""
    folder = stack.enter_context(older.checkout(commit))
    deployment = stack.enter_context(Deployment(database, **pages.SETTINGS))
    for _ in range(processes):
        older.serve(deployment, folder)
    return list(deployment.ports.values())


async def _results(idle, busy, servers, tables, moves):
    """Each figure's name, its value, and the most that it may be. `servers` has our ports, then any older one's."""
    results, samples = [], []
    async with AsyncExitStack() as stack:
        seated = [[await pages.deal_table(stack, ports, SEATS) for _ in range(tables)] for ports in map(cycle, servers)]
        resting, playing = seated[0][::2], [(cycle(each[1::2]), random.Random(0)) for each in seated]
        await asyncio.sleep(1)
        began = time.perf_counter()
        for company, beginnings in COMPANY.items():
            with ExitStack() as stalled:
                for port in chain(*servers):
                    stalled.enter_context(stalling.stalled_clients(port, STALLED, beginnings))
                # The idle webhook comes between, so that no move shares its server with a webhook's texts.
                turns = [
                    (await busy.webhook(), await idle.webhook(), *[await _move(*each) for each in playing])
                    for _ in range(moves)
                ]
            beside_pages, alone, *_ = map(median, zip(*turns, strict=True))
            results.append((f"webhook against idle, {company}", beside_pages / alone, MOST_SLOWING))
            samples += turns
        await asyncio.sleep(began + MINUTE - time.perf_counter())
        polls = max(sum(began < at <= began + MINUTE for at in page.polls) for page in chain(*resting))
    _, alone, *spreads = zip(*samples, strict=True)
    webhook, (p95, *older_p95) = median(alone), (quantiles(spread, n=20)[-1] for spread in spreads)
    look = LOOK_SECONDS if len(busy.servers) > 1 else 0
    return [
        ("idle webhook, median ms", 1000 * webhook, None),
        *results,
        ("move to its last page, median ms", 1000 * median(spreads[0]), None),
        *(("that median, over the older one's", median(spreads[0]) / median(each), None) for each in spreads[1:]),
        ("move to its last page, p95 ms", 1000 * p95, None),
        *(("that p95, over the older one's", p95 / each, None if look else 1 / LEAST_SPEEDUP) for each in older_p95),
        ("that p95, less any look, in idle webhooks", (p95 - look) / webhook, MOST_WEBHOOKS_A_MOVE),
        ("peak MB", max(server.peak_megabytes() for server in busy.servers), MOST_MEGABYTES),
        ("most requests in a minute from an idle page", polls, MOST_POLLS),
    ]


async def _move(tables, chance):
    seconds = await pages.move(next(tables), chance)
    # Not a fixed time, which could keep step with the watcher.
    await asyncio.sleep(SETTLE_SECONDS + chance.uniform(0, LOOK_SECONDS))
    return seconds


if __name__ == "__main__":
    command.run(__doc__, measure, processes=0, tables=32, moves=60, against="")
