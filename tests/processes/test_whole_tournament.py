"""A tournament of 24 by text, call and browser, with a television, on a server that is killed again and again."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from perudo.clubs.tournament import Stage
from perudo.engine.moves import Bid, Dudo
from perudo.store import tables
from tests.processes.entrants import Caller, Guest, InChromium, Texter
from tests.support.browser import QUICK_REVEALS, TELEVISION, watched_page
from tests.support.deployment import Deployment, address
from tests.support.process import wait_until
from tests.support.tournaments import CROWD

PEOPLE, ROUNDS = 24, 2


class Contest:
    """It reads the database to know whose turn it is, and changes nothing there."""

    def __init__(self, deployment):
        self.deployment, self.server = deployment, deployment.serve()
        self.port = deployment.ports[self.server]
        self.site = f"http://127.0.0.1:{self.port}"

    def gather(self, pages):
        phones, names = (self.deployment.twilio.phone(address(number)) for number in range(PEOPLE)), iter(CROWD)
        host, *others = people = [
            *(Texter(next(names), next(phones), self.until) for _ in range(12)),
            *(Guest(next(names), self.site) for _ in range(8 - len(pages))),
            *(InChromium(next(names), page) for page in pages),
            *(callers := [Caller(next(phones)) for _ in range(4)]),
        ]
        self.callers = callers
        host.send(f"TOURNAMENT {host.name}")
        ((self.code,),) = self.deployment.rows(tables.tables.select().with_only_columns(tables.tables.c.code))
        for person in others:
            person.join(self.code)
        self.people = {person.name: person for person in people}
        return host

    @property
    def hall(self):
        return self.deployment.service.database.read(lambda db: tables.lock_by_code(db, self.code)).table

    def crash(self):
        self.deployment.kill(self.server)
        self.server = self.deployment.serve(port=self.port)

    def until(self, condition, what):
        """A wait of over a moment is for a break or a dead server's lease to run out, so the clock is put on."""

        def met():
            try:
                return wait_until(condition, what, seconds=0.3)
            except TimeoutError:
                self.deployment.hurry()
                for caller in self.callers:
                    caller.hold()

        wait_until(met, what)

    def move_at_each_table(self):
        for heat in self.hall.tournament.playing:
            table = self._table(heat.table)
            move = Dudo() if table.game.bids else Bid(1, 2 + table.turn.number % 5)
            (die,) = table.game.hands[table.mover.id]
            self.people[table.mover.name].play(move, die, f"{table.code}:{table.turn.number}")
            assert self._table(heat.table).turn.number == table.turn.number + 1, f"{table.mover.name}'s move was lost"

    def finish_round(self):
        while self.hall.tournament.playing:
            self.move_at_each_table()

    def _table(self, table_id):
        return self.deployment.service.database.read(lambda db: tables.get(db, table_id)).table


@pytest.mark.both_databases
def test_a_tournament_of_24_on_every_channel_survives_kills_during_and_between_rounds(browser, new_database):
    with Deployment(new_database(), guests="on") as deployment, ExitStack() as stack:
        contest = Contest(deployment)
        television, *seats = pages = [
            stack.enter_context(watched_page(browser, base_url=contest.site, reduced_motion="reduce")) for _ in range(3)
        ]
        for page in pages:
            page.add_init_script(QUICK_REVEALS)
        host = contest.gather(seats)
        television.set_viewport_size(TELEVISION)
        television.goto(f"/t/{contest.hall.token}")
        for command in ("SET DICE 1", f"SET ROUNDS {ROUNDS}", "SET TIMER OFF"):
            host.send(command)
        host.learns(f"{PEOPLE} players are in.*{ROUNDS} rounds.*cost")
        host.send("GO")
        expect(television.locator(".card .who")).to_have_count(PEOPLE)

        contest.move_at_each_table()
        contest.crash()  # with texts on their way
        contest.finish_round()
        contest.until(lambda: contest.hall.tournament.next_at, "the break")
        standings = contest.hall.tournament.ranks
        contest.crash()
        contest.until(lambda: contest.hall.tournament.round == 2, "the second round")
        assert contest.hall.tournament.ranks == standings
        contest.finish_round()
        contest.until(lambda: contest.hall.tournament.stage is Stage.FINAL, "the final")
        contest.finish_round()
        contest.until(lambda: contest.hall.tournament.stage is Stage.OVER, "the end")

        ranks = contest.hall.tournament.ranks
        champion = ranks[0].name
        for name, person in contest.people.items():
            person.learns("You win the tournament" if name == champion else f"{champion} wins the tournament")
        expect(television.locator(".crowning")).to_contain_text(f"{champion} wins the tournament")
        assert sum(rank.points for rank in ranks) == 12 * PEOPLE * ROUNDS
        assert len(deployment.rows(tables.tables.select())) == 1 + ROUNDS * PEOPLE // 4 + 1
        assert deployment.faults_logged() == []
        for page in pages:
            page.errors[:] = [error for error in page.errors if "net::ERR" not in error]
