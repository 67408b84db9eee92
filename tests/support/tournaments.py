"""A tournament in a `World`, entered and played by text."""

import re

from perudo.bots.binomial import binomial
from perudo.clubs.tournament import Stage
from tests.support.world import NAMES, typed

CROWD = tuple(name + suffix for suffix in ("", "la", "no", "ri", "ta", "vo", "ko", "mi") for name in NAMES)


def enter(world, count, *commands):
    """The first hosts, and sends the commands. The hall becomes the world's table, and all that was said is read."""
    host, *others = people = [world[name] for name in CROWD[:count]]
    world.code = re.search(r"Tournament (\d+)", host.ask(f"TOURNAMENT {host.name}"))[1]
    for person in others:
        person.send(f"JOIN {world.code} {person.name}", settle=False)  # so that one text tells of them all
    world.settle()
    for command in commands:
        host.send(command)
    for person in people:
        person.read()
    return people


def heats(world):
    """Those that are being played."""
    return [each.table for each in world.tables() if each.table.fixture and each.table.mover]


def move(world, table, choose=binomial):
    world[table.mover.name].send(typed(choose(table.game.view(table.mover.id))))


def finish_heat(world, code, choose=binomial):
    for _ in range(500):
        if not (table := next((table for table in heats(world) if table.code == code), None)):
            return
        move(world, table, choose)
    raise AssertionError(f"heat {code} does not end")


def play_round(world, choose=binomial):
    """To the end of every heat, and through the break to the next draw."""
    for table in heats(world):
        finish_heat(world, table.code, choose)
    world.wait(20, step=10)


def play_to_the_end(world, choose=binomial):
    while world.table.tournament.stage is not Stage.OVER:
        play_round(world, choose)
