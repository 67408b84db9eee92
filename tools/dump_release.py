"""Prints a database in today's format, for `tests/store/releases`. Add one with each release that changes the format.

python -m tools.dump_release > tests/store/releases/VERSION.sql

Ana to Femi are in a tournament's first round, with one heat over. Grace and Hugo are in mid-round at their club's
second game, with Hugo's prompt still queued. Ines is on a call, in Spanish, and on turn against Gus, a guest.
"""

import re
import sqlite3
import tempfile
from contextlib import closing

from tests.support import tournaments
from tests.support.visitor import Visitor
from tests.support.world import World


def fill(world):
    """Gives the guest's cookie."""
    tournaments.enter(world, 6, "SET DICE 1", "SET ROUNDS 1", "GO")
    tournaments.finish_heat(world, tournaments.heats(world)[0].code)

    grace, hugo, ines = world["Grace"], world["Hugo"], world["Ines"]
    gus = Visitor(world, "Gus")
    ines.send("NUEVA Ines")
    gus.enter(code=ines.table.code)
    ines.send("VAMOS")
    if ines.table.mover.name == "Gus":
        gus.open()
        gus.press("bid", quantity=1, face=2)
    ines.dial()

    world.code = re.search(r"Table (\d+)", grace.ask("NEW Grace"))[1]
    hugo.send(f"JOIN {world.code} Hugo")
    for command in ("CLUB Owls", "SET DICE 1", "GO"):
        grace.send(command)
    world.play_out()
    for person, command in ((grace, "AGAIN"), (hugo, "AGAIN"), (grace, "GO")):
        person.send(command)
    if world.mover is hugo:
        hugo.send("1 2")
    grace.send("1 3", settle=False)
    return gus.cookie


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with closing(World(f"sqlite:///{folder}/db", guests=True)) as world:
            print(f"-- The guest's cookie: {fill(world)}")
        with closing(sqlite3.connect(f"{folder}/db")) as database:
            print(*database.iterdump(), sep="\n")
