"""Guests who play, lose their cookies and come back."""

import re

from tests.support.visitor import Visitor, seat_guests
from tests.support.world import hasty


def tap(visitor, button, **fields):
    visitor.open()
    return visitor.press(button, **fields)


def play_game(world, guests):
    """Deal everyone in, and play to the end."""
    by_name = {guest.name: guest for guest in guests}
    for guest in guests:
        guest.open()
        if guest.page.form("again"):
            guest.press("again")
    tap(by_name[world.table.seat(world.table.host).name], "go")
    while (table := world.table).mover:
        by_name[table.mover.name].play(hasty(table.game.view(table.mover.id)))


def found_club(world, *names):
    """The Owls, after their first game."""
    guests = seat_guests(world, *names)
    tap(guests[0], "set", set_dice=1)
    guests[0].press("club", club="Owls")
    play_game(world, guests)
    return guests


def claim(world, name):
    """A new browser gives this name, and says that it is them."""
    browser = Visitor(world, name)
    assert "Is it you?" in browser.enter(code=world.code)
    browser.press("claim")
    return browser


def come_back(world, name, witness):
    browser = claim(world, name)
    tap(witness, "allow")
    browser.open()
    return browser


def can_agree(visitor):
    visitor.open()
    return visitor.page.form("allow") is not None


def invitation(visitor):
    visitor.open()
    return next(link for link in visitor.page.links if "/play?" in link).removeprefix("https://perudo.example")


def record(visitor):
    return re.search(r"You (.*?) Your name", visitor.open().rpartition("All the rules")[2])[1]


def seated(world):
    return [seat.name for seat in world.table.people]


def standings(world):
    """Each member's name, with their games in all seasons."""
    club = world.table.club
    games = [sum(each.results[n].games for each in club.seasons if n in each.results) for n in range(len(club.members))]
    return [(member.name, count) for member, count in zip(club.members, games, strict=True)]
