"""A typical game, and its segments beside the plain way of one to each player still in for every move."""

import random
from collections import Counter
from typing import NamedTuple

from perudo.engine.moves import Dudo
from perudo.language.catalogue import ENGLISH
from perudo.language.pages import language_name
from tests.support.visitor import Visitor
from tests.support.world import NAMES, typed

TARGETS = {False: 1.2, True: 0.55}  # at 4 and 8 players, loud and quiet
TRANSLATED_TARGET = 1.15  # times the segments of the same game in English
WEB_TARGET = 0.40  # dollars, for four texters who all take WEB
THINKING_SECONDS = 25  # longer than a page has to fetch a turn


class ListPrices(NamedTuple):
    text_out: float
    text_in: float
    call_out: float
    call_in: float


# Written out again, so that the product's own table is what is checked. Mexico's inbound prices were not found.
US = ListPrices(0.0128, 0.0108, 0.014, 0.0085)
_BY_CODE = {"+1": US, "+44": ListPrices(0.056, 0.0075, 0.0305, 0.01), "+52": ListPrices(0.1819, 0.0108, 0.0473, 0.01)}


def list_prices(world):
    """What Twilio would charge this world's number, in dollars. A price that its operator set is believed."""
    (listed,) = (prices for code, prices in _BY_CODE.items() if world.settings.phone_number.startswith(code))
    chosen = {name: getattr(world.settings, f"price_{name}") for name in ListPrices._fields}
    return listed._replace(**{name: price for name, price in chosen.items() if price is not None})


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
    bill, price = world.twilio.bill, list_prices(world)
    return bill.segments_out * price.text_out + bill.segments_in * price.text_in
