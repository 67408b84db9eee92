"""Measures how many moves a second gunicorn takes.

Bids, worker off: every request is a legal bid at a table of four, committed to disk, with the limits off and on. The
two servers take turns in short bursts. The exit status is 1 if a bid is missing from the event log.

End to end: whole games with every text sent and every callback taken, when Twilio needs 100 ms to answer. The
baseline sends inside the webhook. The simulator and the players run on the same cores.
"""

from collections import defaultdict
from statistics import median

from benchmarks.harness import command, load, seeding
from tests.support import audit
from tests.support.crowd import Crowd
from tests.support.deployment import Deployment

CONNECTIONS = 8
API_SECONDS = 0.1
HIGH_LIMITS = {"segments_per_second": 1e6, "daily_segments": 10**8, "monthly_budget": 10**6, "texts_per_minute": 10**4}


def measure(new_database, bursts, tables, games):
    figures, misses = _bids(new_database, bursts, tables)
    for name, app in (("", "app:app"), (", sending inside the webhook", _baseline("sending_inside"))):
        rate, answer, breaches = _games(new_database, app, games)
        figures |= {f"end to end, moves/s{name}": rate, f"end to end, webhook ms{name}": 1000 * answer}
        misses += breaches
    return figures, misses


def _bids(new_database, bursts, tables):
    with Deployment(new_database(), worker=False) as deployment:
        rounds = iter(seeding.deal_tables(deployment.service, 2 * (bursts + 1) * tables))
        servers = {
            "bids": deployment.serve(_gunicorn("app:app")),
            "bids with limits on": deployment.serve(_gunicorn("app:app"), **HIGH_LIMITS),
        }
        rates, cpu, posted = defaultdict(list), defaultdict(list), 0
        for _ in range(bursts + 1):
            work = {name: _queues([next(rounds) for _ in range(tables)]) for name in servers}
            posted += len(work) * tables * len(seeding.BIDS)
            for name, server in servers.items():
                queues = work[name]
                count, before = sum(map(len, queues)), server.cpu_seconds()
                rates[name].append(count / load.post_all(deployment.ports[server], queues))
                cpu[name].append((server.cpu_seconds() - before) / count)
        played = seeding.bids_played(deployment)
    figures, misses = {}, [f"{posted} bids were posted, and {played} played"] * (played != posted)
    for name in servers:  # the first burst only warms up
        figures[f"{name}, requests/s"] = round(median(rates[name][1:]))
        figures[f"{name}, server CPU ms each"] = 1000 * median(cpu[name][1:])
    return figures, misses


def _queues(rounds):
    """A table keeps to one connection, so that its bids arrive in turn."""
    return [
        [load.signed_text(*bid) for turn in zip(*rounds[first::CONNECTIONS], strict=True) for bid in turn]
        for first in range(CONNECTIONS)
    ]


def _games(new_database, app, games):
    with Deployment(new_database()) as deployment:
        deployment.twilio.faults.latency = API_SECONDS
        deployment.serve(_gunicorn(app))
        with Crowd(deployment.twilio, games, seats=3, dice=2) as crowd:
            crowd.wait()
        breaches = audit.breaches(deployment, crowd)
    # The middle half of the moves, made when every table has been dealt and few have finished.
    times = sorted(move.acknowledged_at for move in crowd.moves)
    first, last = len(times) // 4, 3 * len(times) // 4
    rate = (last - first) / (times[last] - times[first])
    return rate, median(move.acknowledged_at - move.at for move in crowd.moves), breaches


def _gunicorn(app):
    return f"gunicorn '{app}' --workers 2 --threads 4"


def _baseline(factory):
    return f"benchmarks.harness.baselines:{factory}()"


if __name__ == "__main__":
    command.run(__doc__, measure, bursts=9, tables=64, games=40)
