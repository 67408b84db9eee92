"""Prints a database in today's format, for `tests/store/releases`. Add one with each release that changes the format.

python -m tools.dump_release > tests/store/releases/VERSION.sql

Each of `SCENES` says what it leaves there. Comments at the top give what a test needs and the rows do not hold:
browsers' cookies, and each open call's next URL.
"""

import sqlite3
import tempfile
from contextlib import closing

from perudo.engine.moves import Bid
from tests.support import tournaments
from tests.support.callers import Callers
from tests.support.visitor import Visitor, seat_guests
from tests.support.world import NAMES, World, hasty

PHONES = (*NAMES, "Ines", "Jo", "Kim", "Lee", "Room", "Mo", "Nia")  # in the order of their numbers


def seat(world, names, *commands):
    """Seat these phones at a private table, which becomes the world's. The first hosts, and sends the commands."""
    host, *others = people = [world[name] for name in names]
    host.send(f"NEW {host.name}")
    world.code = host.table.code
    for person in others:
        person.send(f"JOIN {world.code} {person.name}")
    for command in commands:
        host.send(command)
    return people


def tap(browser, button):
    browser.open()
    browser.press(button)


def callers_who_talk(world, browsers):
    """Jo, Kim and Lee play CLASSIC by call, with TALK on and a bid standing. Room has been let in only to talk."""
    people = seat(world, ("Jo", "Kim", "Lee"), "SET CLASSIC", "SET TALK ON", "SET DICE 2", "GO")
    world.mover.send("1 2")
    calls = {person.name: person.dial() for person in (*people, world["Room"])}
    for person in people:
        calls[person.name].enter("1")
    calls["Room"].enter("7")
    calls["Room"].enter(f"{world.code}#")
    people[0].send("ALLOW")
    Callers(world, calls).wait(45)


def a_tournament(world, browsers):
    """Ana to Femi are in a tournament's first round, with one heat over."""
    tournaments.enter(world, 6, "SET DICE 1", "SET ROUNDS 1", "GO")
    tournaments.finish_heat(world, tournaments.heats(world)[0].code)


def a_full_table_of_guests(world, browsers):
    """Pia, Quin and Rosa Li fill a table with computer players, after Sam was removed.

    Quin has been claimed by a new browser, and a claim on Rosa waits. Tia watches, and has guessed at the bid.
    """
    pia, quin, rosa, sam = seat_guests(world, "Pia", "Quin", "Rosa Li", "Sam")
    pia.open()
    pia.press("kick", player="Sam")
    for button in (*["bot"] * 5, "go"):
        tap(pia, button)
    new_quin, new_rosa, tia = (Visitor(world, name) for name in ("Quin", "Rosa", "Tia"))
    new_quin.enter(code=world.code)
    new_quin.press("claim")
    tap(pia, "allow")
    while not (table := world.table).game.bids or not table.mover.human:
        if mover := {"Pia": pia, "Quin": new_quin, "Rosa Li": rosa}.get(table.mover.name):
            mover.play(Bid(1, 2))
        world.wait(1)
    for browser, button in ((new_rosa, "claim"), (tia, "watch")):
        browser.enter(code=world.code)
        browser.press(button)
    tia.press("believe")
    browsers |= {"Pia": pia, "Quin": new_quin, "old Quin": quin, "new Rosa": new_rosa, "Sam": sam, "Tia": tia}


def a_call_in_spanish(world, browsers):
    """Ines is on a call, and on turn against Gus, a guest."""
    ines, gus = world["Ines"], Visitor(world, "Gus")
    ines.send("NUEVA Ines")
    gus.enter(code=ines.table.code)
    ines.send("VAMOS")
    if ines.table.mover.name == "Gus":
        gus.play(Bid(1, 2))
    ines.dial()
    browsers["Gus"] = gus


def a_held_seat(world, browsers):
    """Mo and Nia are in their second game. Nia has opted out in her own words, so her seat is held."""
    mo, nia = seat(world, ("Mo", "Nia"), "SET DICE 1", "GO")
    world.play_out(hasty)
    for person, command in ((mo, "AGAIN"), (nia, "AGAIN"), (mo, "GO"), (nia, "please stop texting me")):
        person.send(command)


def a_club(world, browsers):
    """Grace and Hugo are in mid-round at their club's second game, with Hugo's prompt still queued."""
    grace, hugo = seat(world, ("Grace", "Hugo"), "CLUB Owls", "SET DICE 1", "GO")
    world.play_out()
    for person, command in ((grace, "AGAIN"), (hugo, "AGAIN"), (grace, "GO")):
        person.send(command)
    if world.mover is hugo:
        hugo.send("1 2")
    grace.send("1 3", settle=False)


def a_queued_review(world, browsers):
    """Those whose heat is over have asked for their reviews, which are still queued."""
    for name in NAMES[:6]:
        if not world[name].table.mover:
            world[name].send("REVIEW", settle=False)


SCENES = (
    callers_who_talk,
    a_full_table_of_guests,
    a_tournament,
    a_call_in_spanish,
    a_held_seat,
    a_club,
    a_queued_review,
)


def fill(world):
    """Play the scenes, and yield the comments."""
    people, browsers = [world[name] for name in PHONES], {}
    for scene in SCENES:
        scene(world, browsers)
    yield f"The time: {world.now}"
    yield f"Phones: {' '.join(PHONES)}"
    for name, browser in browsers.items():
        yield f"{name}'s cookie: {browser.cookie}"
    for person in people:
        if call := person.phone.call:
            yield f"{person.name}'s call: {call.sid} {(call.gather or call.conference)['action']}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with closing(World(f"sqlite:///{folder}/db", guests=True)) as world:
            print(*(f"-- {comment}" for comment in fill(world)), sep="\n")
        with closing(sqlite3.connect(f"{folder}/db")) as database:
            print(*database.iterdump(), sep="\n")
