"""Friends lose cookies, leave and agree to anything, while a newcomer claims their names and presses any button."""

import random
from collections import Counter

import pytest

from perudo.clubs.tournament import BREAK, LAST_LOOK
from perudo.engine.moves import Bid
from perudo.service.channels import viewing
from perudo.service.channels.sign_ins import Browser
from perudo.service.operator import housekeeping
from perudo.tables.deadlines import DAY, KEPT_OUT_FOR
from tests.support.visitor import Visitor, seat_guests
from tests.support.world import NAMES, hasty

HARMS = ("erase", "name", "leave")
MISCHIEF = (*HARMS, "sign_out", "kick", "club", "allow", "refuse", "take_back", "go", "end_round")
MILESTONES = {"true claim", "take_back", "results", *(f"{harm} as a friend" for harm in HARMS)}


class Guests:
    """`friends` has the browser that each one uses, and `newer` any in which they are waiting to be agreed to."""

    def __init__(self, world, league, chance, reached):
        self.world, self.league, self.chance, self.reached = world, league, chance, reached
        self.newer, self.eves, self.best = {}, [], {}
        guests = seat_guests(world, *NAMES[: 6 if league == "tournament" else 3])
        self.friends = {guest.name: guest for guest in guests}
        self.players = {name: self.player_in(browser) for name, browser in self.friends.items()}
        self.press(guests[0], self.league, club="Owls")
        self.press(guests[0], "set", set_dice=1)

    def a_friend_loses_their_cookie(self):
        name = self.come_home(self.any_friend())
        self.newer[name] = browser = Visitor(self.world, name)
        if "Is it you?" in browser.enter(code=self.world.code):
            browser.press("claim")
        else:  # the table has forgotten them, or nobody could agree, so they find their old browser
            self.press(self.newer.pop(name), "erase")
        self.perhaps_answer()

    def a_friend_leaves_and_comes_back(self):
        name = self.come_home(self.any_friend())
        self.press(self.friends[name], "leave")
        self.perhaps_answer()
        self.friends[name].enter(code=self.world.code)

    def the_newcomer_sits_down(self):
        self.eves.append(browser := Visitor(self.world, "Eve"))
        if "Someone of that name" in browser.enter(code=self.world.code) or "Is it you?" in browser.page.text:
            browser.press("join")

    def the_newcomer_claims_a_friend(self):
        self.eves.append(browser := Visitor(self.world, self.any_friend()))
        browser.enter("claim", self.world.code)
        self.perhaps_answer()
        if self.player_in(browser) in self.players.values():
            harm = min(HARMS, key=lambda each: self.reached[f"{each} as a friend"])
            self.reached[f"{harm} as a friend"] += self.make_mischief(browser, harm)

    def the_newcomer_presses_anything(self):
        for browser in self.eves[-3:]:
            self.make_mischief(browser, self.chance.choice(MISCHIEF))

    def play_on(self):
        """Deal, or play every table out and let the next round be drawn."""
        browsers = {self.player_in(each): each for each in (*self.eves, *self.friends.values())}
        table = self.world.table
        if not (table.mover or table.competing):
            for seat in sorted(table.people, key=lambda seat: seat.id == table.host):
                self.press(browsers.get(seat.player), "again")
            for _ in range(2):  # the second deals without anyone who is still awaited
                self.press(next((browsers.get(s.player) for s in table.people if s.id == table.host), None), "go")
            return
        for _ in range(12):
            for table in (stored.table for stored in self.world.tables() if stored.table.mover):
                if browser := browsers.get(table.mover.player):
                    move = hasty(table.game.view(table.mover.id))
                    self.press(browser, "bid", **move._asdict()) if isinstance(move, Bid) else self.press(
                        browser, "dudo"
                    )
        self.world.wait(LAST_LOOK + BREAK, step=LAST_LOOK)

    def check(self):
        """Everyone has one seat and one line in the standings, and no friend has lost a point."""
        people = self.world.players()
        seats = Counter((seat.player, stored.id) for stored in self.world.tables() for seat in stored.table.here)
        assert seats == Counter((person.id, person.table_id) for person in people if person.table_id)

        lines = self.standings()
        assert len({player for player, _, _ in lines}) == len({name for _, name, _ in lines}) == len(lines)
        friends = {player: points for player, _, points in lines if player in self.players.values()}
        assert [name for player, name, _ in lines if name[:-1] in self.friends and player not in friends] == []
        assert all(friends.get(player, 0) >= points for player, points in self.best.items())
        self.best = friends
        self.reached["results"] += any(friends.values())

    def check_the_end(self):
        """Every friend is themselves again by the old browser's button alone, and no erasure strikes later."""
        self.world.wait(KEPT_OUT_FOR)
        for name in self.friends:
            self.come_home(name)
        self.check()
        assert not {self.player_in(each) for each in self.eves} & set(self.players.values())
        if self.league == "club":
            self.world.now += 31 * DAY
            housekeeping.prune(self.world.service)
            self.check()

    def standings(self):
        """The player, name and points of each line that has not been forgotten."""
        table = self.world.table
        if table.tournament:
            return [(each.player, each.name, each.points) for each in table.tournament.entrants.values() if each.player]
        points = Counter()
        for season in table.club.seasons:
            points.update({number: each.points for number, each in season.results.items()})
        return [(each.player, each.name, points[n]) for n, each in enumerate(table.club.members) if each.player]

    def any_friend(self):
        return self.chance.choice(sorted(self.friends))

    def perhaps_answer(self):
        """Friends never ask who is claiming. One who is agreed to in a new browser has no old one any more."""
        claimed = {claim.player for claim in self.world.table.claims}
        button = self.chance.choice(("allow", "allow", "allow", "refuse", None))
        for name, browser in self.friends.items():
            if button and self.players[name] not in claimed and self.press(browser, button):
                break
        self.notice_true_claims()

    def notice_true_claims(self):
        for name, browser in list(self.newer.items()):
            if self.player_in(browser) == self.players[name]:
                self.friends[name] = self.newer.pop(name)
                self.reached["true claim"] += 1

    def make_mischief(self, browser, button):
        pressed = self.press(browser, button, name="Mallory", club="Mine", player=self.any_friend())
        self.notice_true_claims()
        return pressed

    def come_home(self, name):
        """They take back whatever was taken, after which their browser must be them, under their own name."""
        browser = self.friends[name]
        if newer := self.newer.pop(name, None):
            self.press(newer, "sign_out")
        self.press(browser, "take_back")
        place = viewing.look(Browser.holding(self.world.service, browser.cookie))
        assert (place.player.id, place.profile.name) == (self.players[name], name)
        return name

    def player_in(self, browser):
        place = viewing.look(Browser.holding(self.world.service, browser.cookie))
        return place and place.player.id

    def press(self, browser, button, **fields):
        """Press a button if there is a browser and its page has one. Nothing may be answered with a fault."""
        if browser is None:
            return False
        browser.open()
        if pressed := browser.page.form(button) is not None:
            browser.press(button, **fields)
            self.reached[button] += 1
        assert browser.status < 500
        return pressed


def run(guests):
    """Take the steps in a random order, checking after each."""
    steps = [
        *[guests.a_friend_loses_their_cookie, guests.the_newcomer_claims_a_friend, guests.play_on] * 4,
        *[guests.a_friend_leaves_and_comes_back, guests.the_newcomer_sits_down, guests.the_newcomer_presses_anything]
        * 2,
    ]
    guests.chance.shuffle(steps)
    for step in steps:
        step()
        guests.check()
    guests.check_the_end()


@pytest.mark.parametrize("league", ["club", "tournament"])
def test_nobody_is_counted_twice_and_a_newcomer_takes_nothing_for_good(make_world, league):
    reached = Counter()
    # One run is nearly always enough, but any change to the product changes what a seed leads to.
    for seed in range(1, 6):
        run(Guests(make_world(guests=True, seed=seed), league, random.Random(seed), reached))
        if set(+reached) >= MILESTONES:
            break
    assert MILESTONES - set(+reached) == set(), "the runs no longer get this far"
