"""Compares the server's CPU time in this checkout with that of an older commit, in one run.

A texted move: a bid at a table of four, with the four texts that it causes and their eight status callbacks.
A tap: a move at a table of eight guests, until all their pages have it and are waiting again.

Each side is one `perudo serve`, with its worker, on a database of its own, and is driven only from outside. The sides
take turns in short bursts, so that a busy machine slows both alike. The exit status is 1 if a target is missed.
"""

import asyncio
import random
import re
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle

from benchmarks.harness import command, older, pages
from benchmarks.harness.seeding import BIDS, SEATS, TIMER_SECONDS
from benchmarks.harness.site import SETTLE_SECONDS
from perudo.engine.rules import MAX_SEATS
from tests.support.deployment import ROOT, Deployment, address
from tests.support.process import wait_until
from tests.support.world import NAMES


class TextedMoves:
    """Tables of texters. A burst is one bid at each."""

    name, target, settings = "a texted move", 1.2, {}

    def __init__(self, stack, deployment, tables):
        self._twilio, self._bids = deployment.twilio, iter(BIDS)
        phones = [self._twilio.phone(address(number)) for number in range(tables * SEATS)]
        self._tables = [phones[first : first + SEATS] for first in range(0, len(phones), SEATS)]
        for host, *guests in self._tables:
            self._send([host], host, f"NEW {NAMES[0]}")
            code = re.search(r"Table (\d+)", host.inbox[0].body)[1]
            for guest, name in zip(guests, NAMES[1:], strict=False):
                self._send([guest], guest, f"JOIN {code} {name}")
            self._send([host], host, f"SET TIMER {TIMER_SECONDS}")
            host.text("GO")
        wait_until(lambda: all("Your dice" in phone.inbox[-1].body for phone in phones), "the deals")
        self._twilio.flush()

    def burst(self):
        """Make some moves, wait for all that follows from them, and say how many they were."""
        bid = next(self._bids)
        for table in self._tables:
            (mover,) = (phone for phone in table if re.search("Your turn|You open", phone.inbox[-1].body))
            self._send(table, mover, bid)
        return len(self._tables)

    def _send(self, hearers, sender, body):
        had = {phone: len(phone.inbox) for phone in hearers}
        sender.text(body)
        wait_until(lambda: all(len(phone.inbox) > count for phone, count in had.items()), f"the texts after {body}")
        self._twilio.flush()


class Taps:
    """Tables of guests, whose pages all wait for news. A burst is one move at each."""

    name, target, settings = "a tap", 1.4, pages.SETTINGS

    def __init__(self, stack, deployment, tables):
        self._run, self._chance = stack.enter_context(asyncio.Runner()).run, random.Random(0)
        browsers, ports = AsyncExitStack(), cycle(deployment.ports.values())
        stack.callback(lambda: self._run(browsers.aclose()))
        self._tables = [self._run(pages.deal_table(browsers, ports, MAX_SEATS)) for _ in range(tables)]

    def burst(self):
        for table in self._tables:
            self._run(pages.move(table, self._chance))
        self._run(asyncio.sleep(SETTLE_SECONDS))
        return len(self._tables)


WORKLOADS = [TextedMoves, Taps]


def measure(new_database, against, bursts, tables):
    figures, misses = {}, []
    with older.checkout(against) as folder:
        for workload in WORKLOADS:
            before, now = _cpu_ms(workload, [folder, ROOT], new_database, bursts, tables)
            name, ratio = workload.name, before / now
            figures |= {f"{name}, CPU ms at {against}": before, f"{name}, CPU ms now": now, f"{name}, ratio": ratio}
            if ratio < workload.target:
                misses.append(f"{name} is {ratio:.2f} times cheaper, under {workload.target}")
    return figures, misses


def _cpu_ms(workload, checkouts, new_database, bursts, tables):
    """The server's CPU time for one move, in each checkout."""
    with ExitStack() as stack:
        sides = []
        for checkout in checkouts:
            deployment = stack.enter_context(Deployment(new_database(), **workload.settings))
            server = older.serve(deployment, checkout)
            sides.append((server, workload(stack, deployment, tables)))
        seconds, moves = [0] * len(sides), [0] * len(sides)
        for _, load in sides:
            load.burst()  # to warm up
        for _ in range(bursts):
            for side, (server, load) in enumerate(sides):
                before = server.cpu_seconds()
                moves[side] += load.burst()
                seconds[side] += server.cpu_seconds() - before
    return [1000 * spent / count for spent, count in zip(seconds, moves, strict=True)]


if __name__ == "__main__":
    command.run(__doc__, measure, against="5f2e79a", bursts=12, tables=16)
