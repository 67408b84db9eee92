"""Compares an old club with a young one: ten times the past visitors, and ten times the games.

Each club has four guests who play every week, ten games an evening, and visitors who play one game each. That past
is written straight to the database. Then the four play whole games of five dice at both clubs in turn. A move is the
tap, and one poll by each seat and the board, in process. The exit status is 1 if a move's CPU or any page's
size grows by over 1.3 times.
"""

import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from statistics import mean

from benchmarks.harness import command
from perudo.bots.binomial import binomial
from perudo.clubs.club import Member
from perudo.dialogue.requests import Ask, Found, Join, New, Play, Set
from perudo.engine.moves import Bid
from perudo.service.channels.sign_ins import Browser
from perudo.service.play.actions import perform
from perudo.service.transaction import transact
from perudo.store import events
from perudo.store import games as stored_games
from perudo.store.rows import GameRow
from perudo.tables.deadlines import DAY
from perudo.tables.house import Setting
from tests.support.visitor import Visitor
from tests.support.world import NAMES, World, hasty

TARGET = 1.3
REGULARS = NAMES[:4]
GAMES_AN_EVENING, WEEK = 10, 7 * DAY


class Club:
    def __init__(self, world, visitors, games):
        self.world, self.tags = world, {}
        self.regulars = {name: Visitor(world, name) for name in REGULARS}
        for guest in self.regulars.values():
            guest.cookie = guest.name
        transact(world.service, self._first_game)
        transact(world.service, partial(self._invent_past, visitors, games))
        transact(world.service, partial(self._deal, dice=5))

    def play(self):
        """Play one game, and deal the next. Gives each move's CPU seconds."""
        spent = []
        while (table := self.world.table).mover:
            move = binomial(table.game.view(table.mover.id))
            guest = self.regulars[table.mover.name]
            guest.open()
            action = "bid" if isinstance(move, Bid) else "dudo"
            fields = guest.page.form(action).fields | {"action": action} | (move._asdict() if action == "bid" else {})
            started = time.process_time()
            guest.request("POST", "/seat", data=fields, headers={"Accept": "application/json"})
            for watcher in self.regulars.values():
                self._poll(watcher, "/seat/live")
            self._poll(guest, f"/t/{table.token}/live", "board")
            spent.append(time.process_time() - started)
            assert self.world.table.turn.number > table.turn.number, "a move was not played"
        transact(self.world.service, partial(self._deal, dice=5))
        return spent

    def page_sizes(self):
        guest, board = self.regulars[REGULARS[0]], f"/t/{self.world.table.token}"
        stranger = Visitor(self.world)
        stranger.open(f"{board}/club")
        invitation = next(link for link in stranger.page.links if "/play?" in link)
        pages = {
            "a seat": guest.request("GET", "/seat"),
            "the board": stranger.request("GET", board),
            "the page of entry": stranger.request("GET", invitation),
            "the club's page": stranger.request("GET", f"{board}/club"),
            "the first replay": stranger.request("GET", f"{board}/replay?game=1"),
        }
        assert {answer.status_code for answer in pages.values()} == {200}
        return {name: len(answer.data) for name, answer in pages.items()}

    def _poll(self, guest, path, page=None):
        page = page or guest.name
        answer = guest.request("GET", path, headers={"If-None-Match": self.tags.get(page, "")})
        self.tags[page] = answer.headers["ETag"]

    def _deal(self, tx, dice):
        for name in REGULARS:
            player = _guest(tx, name)
            perform(tx, player, Join(self.world.code, name))
        stored = tx.table(player.table_id)
        for request in (Set(Setting.DICE, dice), Ask.GO):
            perform(tx, _guest(tx, stored.table.seat(stored.table.host).name), request)
        assert stored.table.mover, "no game was dealt"
        return stored

    def _first_game(self, tx):
        founder = _guest(tx, REGULARS[0])
        for request in (New(REGULARS[0]), Found("Friday Dice")):
            perform(tx, founder, request)
        self.world.code = tx.table(founder.table_id).table.code
        stored = self._deal(tx, dice=1)
        while mover := stored.table.mover:
            perform(tx, tx.player(mover.player), Play(hasty(stored.table.game.view(mover.id))))

    def _invent_past(self, visitors, games, tx):
        """Store the other games as copies of the first, and score each as a random order of its players."""
        stored = tx.table_by_code(self.world.code)
        first, chance = stored_games.latest(tx.db, stored.id, stored.logged), Random(0)
        log = events.span(tx.db, stored.id, first.first_event, first.last_event)
        club, logged, regulars = stored.table.club, stored.logged, [seat.id for seat in stored.table.seats]
        names = ("Vi" + "".join(letters) for letters in product("aeiou", "lmnrsv", "aeiou", "lmnrsv", "aeiou"))
        for number in range(2, games + 1):
            at, seats = tx.now - (games - number) // GAMES_AN_EVENING * WEEK, list(regulars)
            while len(club.members) - len(regulars) < number * visitors // games:
                seats.append(len(club.members) + 1)
                visitor = Member(_guest(tx, name := next(names)).id, name, (seats[-1],), guest=True)
                club = replace(club, members=(*club.members, visitor))
            chance.shuffle(seats)
            club = club.after_game({seat: -place for place, seat in enumerate(seats)}, seats[0], at)
            events.append(tx.db, stored.id, logged, log, at)
            span = {"first_event": logged + 1, "last_event": (logged := logged + len(log))}
            tx.db.add(GameRow(table_id=stored.id, number=number, ended_at=at, names=first.names, **span))
        stored.logged = logged
        stored.table = replace(stored.table, club=club, last_seat=len(club.members))


def _guest(tx, name):
    """Find or make the guest whose cookie is their name."""
    browser = Browser.holding(tx.service, name)
    player = browser.player(tx) or browser.become_guest(tx)
    browser.sign_in(tx, player)
    return player


def measure(new_database, visitors, games, rounds):
    with closing(World(new_database(), phones=False)) as one, closing(World(new_database(), phones=False)) as other:
        clubs = Club(one, visitors // 10, games // 10), Club(other, visitors, games)
        assert [len(club.world.table.club.members) - len(REGULARS) for club in clubs] == [visitors // 10, visitors]
        played = defaultdict(list)
        for club in clubs * (rounds + 1):
            played[club].append(club.play())
        sides = [
            {
                "a move, CPU ms": 1000 * mean(move for game in played[club][1:] for move in game),  # after a warm-up
                **{f"{page}, bytes": size for page, size in club.page_sizes().items()},
                "a game's last move, CPU ms": 1000 * mean(game[-1] for game in played[club][1:]),
            }
            for club in clubs
        ]
    figures, misses = {}, []
    for name, young, old in ((name, sides[0][name], sides[1][name]) for name in sides[0]):
        figures |= {f"{name}, young": young, f"{name}, old": old, f"{name}, ratio": old / young}
        if old / young > TARGET and "last move" not in name:
            misses.append(f"{name} grows {old / young:.2f} times, over {TARGET}")
    return figures, misses


if __name__ == "__main__":
    command.run(__doc__, measure, visitors=3000, games=4680, rounds=2)
