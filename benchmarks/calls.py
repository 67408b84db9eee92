"""What four callers hear in a game, how they sit down, and what it costs: in an older commit, now, and with TALK.

    python -m benchmarks.calls [--games 2] [--before COMMIT]

Whole games with 5 dice go through the real app on the simulator, whose voice says 2.7 words a second. Each caller is
new, hears every prompt out, and thinks for 3 to 20 seconds. Words are counted from the deal, for one caller, and a
move is anyone's. The older product is run on this checkout's simulator.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.callers import Callers
from tests.support.world import World

ROOT = Path(__file__).parent.parent
PLAYERS = 4
CALL, TALK = 0.0085, 0.0018  # dollars a minute, in the US
FEWER_WORDS, LONGEST_SILENCE = 0.15, 5
WAYS_TO_A_SEAT = (["{code}#"], ["2", "{code}#"])  # the entries of each, with a wait after any that has no #


def sit_down(person, code):
    """Try each way in on a new call. Gives the entries that got a seat."""
    for way in WAYS_TO_A_SEAT:
        call, entries = person.dial(), [entry.format(code=code) for entry in way]
        for entry in entries:
            call.enter(entry)
        if person.table:
            return entries
        call.hang_up()
    raise RuntimeError("no way in led to a seat")


def play(world, seed, talk):
    host, *guests = people = [world.person(f"Caller {number}", landline=True) for number in range(PLAYERS)]
    host.dial().enter("4")
    world.code = host.table.code
    *_, entries = [sit_down(guest, world.code) for guest in guests]
    line = Callers(world, {each.stored.profile.name: each.phone.call for each in people}, seed)
    for key in ["7", "1"] if talk else []:
        host.phone.call.enter(key)
    for call in line.calls.values():
        call.listen()
    started, bill = world.now, world.twilio.bill
    bill.minutes_in = 0
    host.phone.call.enter("1")
    line.play_out()
    line.wait(3)  # for the last reveal to reach everyone
    words = sum(len(call.listen().split()) for call in line.calls.values()) / PLAYERS
    for call in line.calls.values():
        call.hang_up()
    totals = Counter(words=words, moves=line.moves, minutes=(world.now - started) / 60, stays=bill.stays)
    return totals + Counter(billed=bill.minutes_in), max(line.polling_gaps), entries


def measure(games, talk=False):
    total, silences = Counter(), []
    for seed in range(games):
        with tempfile.TemporaryDirectory() as folder:
            world = World(f"sqlite:///{folder}/perudo.db", seed)
            totals, silence, entries = play(world, seed, talk)
            world.close()
        total += totals
        silences.append(silence)
    return {
        "words heard per move": total["words"] / total["moves"],
        "longest silence while polling, s": max(silences),
        "keys from dialling to a seat": sum(map(len, entries)),
        "waits between those keys": len(entries) - 1,
        "minutes a game": total["minutes"] / games,
        "stays in the conference, per caller a minute": total["stays"] / total["billed"],
        "dollars per caller": (total["billed"] * CALL + total["stays"] * TALK) / games / PLAYERS,
    }


def measure_before(commit, games):
    """Run this file against the product and the test world of that commit."""
    command = ["git", "archive", commit, "perudo", "templates", "tests/support"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    with tempfile.TemporaryDirectory(prefix="perudo-") as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        shutil.copytree(ROOT / "perudo/simulator", f"{folder}/perudo/simulator", dirs_exist_ok=True)
        shutil.copy(ROOT / "tests/support/callers.py", f"{folder}/tests/support")
        shutil.copy(__file__, f"{folder}/calls.py")
        script = f"import calls, json; print(json.dumps(calls.measure({games})))"
        return json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=folder))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--before", default="5f2e79a", help="default: release 1.1.0")
    options = parser.parse_args()
    before, now = measure_before(options.before, options.games), measure(options.games)
    talking = measure(options.games, talk=True)
    print(f"{'':45} {'before':>8} {'now':>8} {'TALK':>8}")
    for name in now:
        print(f"{name:45} {before[name]:8.2f} {now[name]:8.2f} {talking[name]:8.2f}")
    fewer = 1 - now["words heard per move"] / before["words heard per move"]
    print(f"{fewer:.0%} fewer words")
    return fewer < FEWER_WORDS or now["longest silence while polling, s"] > LONGEST_SILENCE


if __name__ == "__main__":
    sys.exit(main())
