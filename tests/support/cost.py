"""A typical game, and its segments beside the plain way of one to each player still in for every move."""

import random
from collections import Counter

from perudo.engine.moves import Dudo
from perudo.language.catalogue import ENGLISH
from perudo.language.pages import language_name
from tests.support.visitor import Visitor
from tests.support.world import NAMES, typed

TARGETS = {False: 1.2, True: 0.55}  # at 4 and 8 players, loud and quiet
TRANSLATED_TARGET = 1.15  # times the segments of the same game in English
WEB_TARGET = 0.40  # dollars, for four texters who all take WEB
THINKING_SECONDS = 25  # longer than a page has to fetch a turn


def move(view, chance):
    """A round takes 3 to 7 bids, so five on average, unless the raises run out first."""
    raises = sorted(bid for bid in view.lowest_bids() if bid.face != 1 or not view.wild) or view.lowest_bids()
    length = random.Random(f"{view.deal}:{view.dice_in_play}:{view.bids[:1]}").randint(3, 7)
    return chance.choice(raises[:3]) if raises and len(view.bids) < length else Dudo()


def play(world, players, quiet, chance, language=ENGLISH):
    people = world.seat(players, *["SET QUIET ON"] * quiet)
    for person in people if language != ENGLISH else ():
        person.send(language_name(language))
    bill, tally = world.twilio.bill, Counter()
    before = bill.segments_out
    people[0].send("GO")
    while (table := world.table).mover:
        view = table.game.view(table.mover.id)
        played = move(view, chance)
        tally.update(moves=1, plain=sum(map(bool, view.counts.values())), rounds=isinstance(played, Dudo))
        world.mover.send(typed(played))
    return tally + Counter(segments=bill.segments_out - before)


def play_on_pages(world, players, chance, *commands):
    """Texters who all take WEB. The dollars for every text both ways, from the first NEW to well after the result."""
    (host,) = world.seat(1)
    for name in NAMES[1:players]:  # one by one, since each arrival costs texts
        world[name].send(f"JOIN {world.code} {name}")
    for command in commands:
        host.send(command)
    pages = {name: Visitor(world) for name in NAMES[:players]}
    for name, page in pages.items():
        page.follow(world[name].ask("WEB"))
    next(iter(pages.values())).press("go")
    while True:
        for page in pages.values():
            page.poll()
        world.wait(THINKING_SECONDS)
        if (table := world.table).mover is None:
            break
        pages[table.mover.name].play(move(table.game.view(table.mover.id), chance))
    bill, settings = world.twilio.bill, world.settings
    return bill.segments_out * settings.price_text_out + bill.segments_in * settings.price_text_in
