"""A month on the spending limits: honest groups, and abuses with a newcomer after each.

Segments and minutes are taken from the simulator's bill, and not from our own ledger.
"""

import random
from collections import Counter
from typing import NamedTuple

from sqlmodel import func, select

from perudo.service.money import prices
from perudo.service.transaction import transact
from perudo.store import spend as spending
from perudo.store.spend import Charge, spend
from perudo.tables.deadlines import DAY, HOUR
from tests.support import cost
from tests.support.visitor import Visitor
from tests.support.world import NAMES, typed

PESTERING = ("RULES", "NEW", "GO", "STATUS", "LEARN", "3 4", "DUDO", "PIN", "RING ON", "TIP", "FORGET", "ERASE")
MOVE_SECONDS = 20
USABLE = 0.75  # of the budget, before honest players may be refused
WEB_MONTH = 8  # dollars, for six friends' twelve games


class Bill(NamedTuple):
    """In dollars. The budget cannot prevent what is turned away, so that is outside the total."""

    sent: float
    calls: float
    accepted: float
    turned_away: float

    @property
    def total(self):
        return self.sent + self.calls + self.accepted


class Season(NamedTuple):
    games: int  # played to the end, before the first refusal
    dollars: float
    refused: bool


def bill(world):
    units, price = world.twilio.bill, cost.list_prices(world)
    ignored = select(func.coalesce(func.sum(spend.c.units), 0)).where(spend.c.kind == Charge.TEXT_IGNORED.value)
    turned_away = world.service.database.read(lambda db: db.exec(ignored).one())
    return Bill(
        sent=units.segments_out * price.text_out,
        calls=units.minutes_in * price.call_in + units.minutes_out * price.call_out,
        accepted=(units.segments_in - turned_away) * price.text_in,
        turned_away=turned_away * price.text_in,
    )


def is_all_counted(world):
    """Whether our ledger has at least the simulator's bill, with what was turned away."""
    counted = world.service.database.read(lambda db: db.exec(select(func.sum(spend.c.micros))).one()) or 0
    return counted >= round(sum(bill(world)) * prices.MICROS)


def lose_answers(world, share):
    """Twilio takes every text, but that share of its answers and of its callbacks never reach us."""
    world.twilio.faults.dropped = world.twilio.faults.lost_callbacks = share


def silent_week(world):
    """A game is dealt, and for a week no send is ever confirmed. Gives the most copies that a phone got of one text."""
    people = _gather(world, 2, dice=1)
    lose_answers(world, 1)
    people[0].send("GO")
    world.wait(HOUR, step=5)
    world.wait(7 * DAY - 2 * HOUR, step=HOUR)
    return max(Counter(text.body for text in person.phone.inbox).most_common(1)[0][1] for person in people)


def charge(world, person, dollars):
    """Count texts against a phone, as if it had been sent them, to start a scenario from late in the month."""

    def step(tx):
        player = tx.player_by_key(key) or tx.new_player(key)
        micros = round(dollars * prices.MICROS)
        player.usage.spent.add(prices.month_start(tx.now), micros)
        spending.add(tx.db, prices.day(tx.now), Charge.TEXT_OUT, 0, micros)

    key = world.service.key_for(person.phone.address)
    transact(world.service, step)


def season(world, people, evenings, games, dice=5, web=False):
    """Friends meet on evenings spread over four weeks, until they are refused. One alone plays the computer."""
    chance, played = random.Random(0), 0
    for evening in range(evenings):
        opened = world.now
        group = _gather(world, people, dice)
        pages = {person.name: _take_web(person) for person in group} if web else {}
        for game in range(games):
            for person in group if game else ():
                _say(person, pages, "AGAIN")
            _say(group[0], pages, "GO")
            if not _play_out(world, group, pages, chance):
                return Season(played, bill(world).total, refused=True)
            played += 1
        if evening + 1 < evenings:
            world.wait(opened + 28 // evenings * DAY - world.now, step=12 * HOUR)
    return Season(played, bill(world).total, refused=False)


def newcomer_plays(world, dice=5):
    """Whether a phone that we have never heard from gets a whole game against the computer, by text."""
    newcomer = world[f"Newcomer{len(world.people)}"]
    for body in ("GO",) if dice == 5 else ("NEW", f"SET DICE {dice}", "GO"):
        _say(newcomer, {}, body)
    return _play_out(world, [newcomer], {}, random.Random(0))


def table_of_eight(world):
    """It is left after eleven bids, if the budget lets it be dealt."""
    chance = random.Random(0)
    _say(_gather(world, 8, 5)[0], {}, "GO")
    for _ in range(11 if world.table.mover else 0):
        table = world.table
        _say(world.mover, {}, typed(chance.choice(sorted(table.game.view(table.mover.id).lowest_bids())[-3:])))


def callers_who_hang_up(world):
    """Sixteen press 1, which fills the open table twice."""
    for number in range(16):
        call = world[f"Caller{number}"].dial()
        call.enter("1")
        call.hang_up()
        world.settle()


def long_texts(world, minutes=2):
    _flood(world, minutes, lambda chance: "".join(chance.choices("abcdefg ", k=1600)))


def short_texts(world, minutes=20):
    _flood(world, minutes, lambda chance: chance.choice(PESTERING))


def many_calls(world, at_once=10):
    """Seven phones each hold that many calls for two minutes, again and again, until every one is rejected.

    Only half of the calls are vouched for. The phones have texted, so the other half count as possible forgeries.
    """
    pests = [world[f"Pest{number}"] for number in range(7)]
    for pest in pests:
        pest.send("RULES")
    while True:
        calls = [pest.phone.dial(attested=line % 2 == 0) for pest in pests for line in range(at_once)]
        if all(call.rejected for call in calls):
            return
        for _ in range(2):
            world.wait(59)
            for call in (each for each in calls if not each.ended):
                call.enter("5")
        for call in calls:
            call.hang_up()
        world.settle()


def hostile_month(world, strangers, step, newcomers=30, dice=5):
    """One phone sends a text, and presses a key or dials again, every `step` seconds, while strangers join.

    Gives how each of the newcomers, who are spread over the month, got a game: by "text", on the "web", or None.
    """
    chance = random.Random(0)
    start = world.now = prices.next_month(world.now)
    end = prices.next_month(start) - max(step, HOUR)
    arrivals = sorted((chance.uniform(start, end) for _ in range(strangers)), reverse=True)
    pest, call, games = world["Pest"], None, []
    while world.now < end:
        pest.send(chance.choice(PESTERING), settle=False)
        if call is None or call.ended:
            call = pest.phone.dial(attested=chance.random() < 0.5)
        if not call.ended:
            call.enter(chance.choice("135#"))
        newcomer_due = world.now >= start + (len(games) + 0.5) * (end - start) / newcomers
        if step > 60 or newcomer_due:
            call.hang_up()  # or a long jump of the clock would be billed as time on the line
        while arrivals and arrivals[-1] <= world.now:
            for body in ("JOIN", "GO", "2 4")[: chance.randint(1, 3)]:
                world[f"Stranger{len(arrivals)}"].send(body)
            arrivals.pop()
        if newcomer_due:
            games.append("text" if newcomer_plays(world, dice) else "web" if _plays_on_the_web(world) else None)
        world.wait(step)
    call.hang_up()
    return games


def _plays_on_the_web(world):
    """The latest newcomer does as their refusal says."""
    newcomer = list(world.people.values())[-1]
    if not (page := _take_web(newcomer)):
        return False
    if not (newcomer.table and newcomer.table.mover):
        page.press("go")
    return _play_out(world, [newcomer], {newcomer.name: page}, random.Random(0))


def _flood(world, minutes, words):
    """Seven phones text as fast as they are allowed to."""
    chance = random.Random(0)
    for _ in range(round(minutes * 30)):
        for phone in range(7):
            world[f"Pest{phone}"].send(words(chance), settle=False)
        world.wait(2, step=1)
    world.drain()


def _gather(world, people, dice):
    host, *guests = group = [world[name] for name in NAMES[:people]]
    _say(host, {}, f"NEW {host.name}")
    world.code = host.table.code
    for guest in guests:
        _say(guest, {}, f"JOIN {world.code} {guest.name}")
    if dice != 5:
        _say(host, {}, f"SET DICE {dice}")
    return group


def _take_web(person):
    person.read()
    _say(person, {}, "WEB")
    if "/w/" not in (answer := " ".join(person.read())):
        return None
    page = Visitor(person.world)
    page.follow(answer)
    return page


def _say(person, pages, word):
    if page := pages.get(person.name):
        page.open()
        page.press(word.lower())
    else:
        person.send(word)
        person.world.drain()


def _play_out(world, group, pages, chance):
    """False if there was no deal, or if someone whose turn it is was not told so."""
    if not (group[0].table and group[0].table.mover):
        return False
    while (table := group[0].table).mover:
        for page in pages.values():
            page.poll()
        world.wait(MOVE_SECONDS)
        world.drain()
        if not table.mover.player:
            continue
        (mover,) = (person for person in group if person.stored.id == table.mover.player)
        played = cost.move(table.game.view(table.mover.id), chance)
        if pages:
            pages[mover.name].play(played)
        elif any("Your turn" in text for text in mover.read()) and not any(seat.away for seat in table.seats):
            _say(mover, {}, typed(played))
        else:
            return False
    return True
