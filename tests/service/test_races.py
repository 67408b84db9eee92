"""Things that happen at the same moment, in threads of one process and then in two processes."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import func, select

from perudo.engine.moves import Bid
from perudo.service.delivery import dispatch
from perudo.service.play import timers
from perudo.store import numbers, tables
from perudo.store.database import WRITERS, Database
from perudo.store.players import players
from perudo.store.spend import Charge, spend
from perudo.twilio_gateway.urls import RETRIES
from tests.support import tournaments
from tests.support.deployment import Deployment
from tests.support.process import wait_until
from tests.support.world import hasty

pytestmark = pytest.mark.both_databases

LAPS = 4  # either side may win a race, so each is run a few times


def at_once(world, *jobs):
    """On PostgreSQL no job may write until all, or a pool's worth, are waiting on a lock, so they always overlap."""
    start = threading.Barrier(len(jobs))

    def run(job):
        start.wait(60)
        return job()

    def start_and_hold(gate):
        gate.connection().exec_driver_sql("LOCK TABLE line, tables, players IN SHARE MODE")
        running = [pool.submit(run, job) for job in jobs]

        def all_held():
            held = gate.connection().exec_driver_sql("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar_one()
            return held >= min(sum(not job.done() for job in running), WRITERS)

        wait_until(all_held, "the jobs to meet")
        return running

    with ThreadPoolExecutor(len(jobs)) as pool:
        if world.service.database.sqlite:
            return list(pool.map(run, jobs))
        with closing(Database(world.settings.database_url)) as outsider:
            return [job.result() for job in outsider.write(start_and_hold)]


@pytest.fixture(params=["threads", "processes"])
def race(request, world):
    """Runs texts, given as (person, body) or (person, body, sid), and other jobs, all at once.

    With two processes, the first text and every other one after it go to a `perudo serve` on the same database.
    """
    world.now = time.time()
    world.twilio.point_at(world.settings.public_url, RETRIES)  # on a busy machine, a 503 is a fair first answer
    with ExitStack() as stack:
        twilios = [world.twilio]
        if request.param == "processes":
            rival = stack.enter_context(Deployment(world.settings.database_url, worker=False))
            server = rival.serve()
            twilios.insert(0, rival.twilio)

        def text(twilio, person, body, sid=None):
            assert twilio.phone(person.phone.address).text(body, **({"MessageSid": sid} if sid else {})).status == 200

        def run(*entries):
            world.now = max(world.now, time.time())  # the other process has a real clock
            jobs = [
                entry if callable(entry) else partial(text, twilios[place % len(twilios)], *entry)
                for place, entry in enumerate(entries)
            ]
            at_once(world, *jobs)

        yield run
        assert request.param == "threads" or "Traceback" not in server.log


def rows(world, query):
    return world.service.database.read(lambda db: db.execute(query).all())


def seating(world):
    """Each player's table, once it is seen that the tables say the same as the players' own rows."""
    stored = [(table, tables.STATE.load(state)) for table, state in rows(world, select(tables.tables.c["id", "state"]))]
    seats = sorted((seat.player, table_id) for table_id, table in stored for seat in table.people)
    assert seats == sorted(map(tuple, rows(world, select(players.c["id", "table_id"]))))
    return dict(seats)


def test_twenty_joins_at_once_fill_one_open_table_after_another(world, race):
    race(*((world[f"Player {number}"], "JOIN") for number in range(20)))
    assert sorted(Counter(seating(world).values()).values()) == [4, 8, 8]
    assert sorted(rows(world, select(tables.tables.c.phase))) == [("lobby",), ("playing",), ("playing",)]


def test_of_an_exact_out_of_turn_and_a_raise_at_once_one_is_played(world, race):
    people = world.deal(4, "SET CLASSIC")
    for _ in range(LAPS):
        if not world.table.game.bids:
            world.wait(5)  # so that nobody's move is held as meant for the last round
            world.mover.send("1 2")
        before, mover = world.table, world.mover
        (quantity, face), caller = before.game.bids[-1][1], people[(people.index(mover) + 1) % 4]
        world.wait(5)
        race((caller, f"EXACT {quantity} {face}"), (mover, f"{quantity + 1} {face}"))
        after = world.table
        assert after.turn.number == before.turn.number + 1
        if after.game.bids:
            assert after.game.bids == (*before.game.bids, (before.mover.id, Bid(quantity + 1, face)))
        else:
            assert (after.last_reveal.bids, after.mover.name) == (before.game.bids, caller.name)
        world.settle()


def test_of_two_moves_at_once_one_is_played(world, race):
    world.deal(2)
    for lap in range(1, LAPS + 1):
        race((world.mover, f"{lap} 2"), (world.mover, f"{lap} 3"))
        assert [bid.quantity for _, bid in world.table.game.bids] == list(range(1, lap + 1))


def test_the_same_message_at_once_is_acted_on_once(world, race):
    ana = world["Ana"]
    for lap in range(LAPS):
        race(*[(ana, "NEW", f"SM{lap}")] * 4)
    assert len(rows(world, select(tables.tables.c.id))) == LAPS
    assert rows(world, select(func.sum(spend.c.units)).where(spend.c.kind == Charge.TEXT_IN.value)) == [(LAPS,)]


def test_a_move_and_its_timer_never_both_take_the_turn(world, race):
    people = world.deal(2)
    for lap in range(1, LAPS + 1):
        world.service.choose = lambda *_, lap=lap: Bid(lap, 3)
        mover = world.mover
        while not world.table.computer_due:
            world.now += 100
            timers.run_due(world.service)
        race((mover, f"{lap} 2"), partial(timers.run_due, world.service))
        assert [bid.quantity for _, bid in world.table.game.bids] == list(range(1, lap + 1))
        assert world.mover is not mover
        for person in people:
            person.send("BACK")


def test_two_heats_that_end_at_once_start_the_next_round_once(world, race):
    tournaments.enter(world, 6, "SET DICE 1", "SET ROUNDS 2", "GO")
    while unripe := [heat for heat in tournaments.heats(world) if heat.game.round == 1 or not heat.game.bids]:
        tournaments.move(world, unripe[0], hasty)
    race(*((world[heat.mover.name], "DUDO") for heat in tournaments.heats(world)))
    assert sum(rank.points for rank in world.table.tournament.ranks) == 6 * 12
    for _ in range(2):  # the last look, and then the break, each with several workers at it
        world.now += 11
        at_once(world, *[partial(timers.run_due, world.service)] * 3)
    assert [each.table.fixture.round for each in world.tables() if each.table.fixture] == [1, 1, 2, 2]
    assert sorted(Counter(player.table_id for player in world.players()).values()) == [3, 3]


def two_lobbies(world):
    for host in (world["Carla"], world["Dev"]):
        host.send("NEW")
    return [code for (code,) in rows(world, select(tables.tables.c.code))]


def test_a_player_who_joins_two_tables_at_once_ends_with_one_seat(world, race):
    ana, codes = world["Ana"], two_lobbies(world)
    ana.send("STATS")
    race(*((ana, f"JOIN {code}") for code in codes))
    assert sorted(Counter(seating(world).values()).values()) == [1, 2]


def test_two_players_who_swap_tables_at_once_each_end_with_one_seat(world, race):
    ana, ben, codes = world["Ana"], world["Ben"], two_lobbies(world)
    race((ana, f"JOIN {codes[0]}"), (ben, f"JOIN {codes[1]}"))
    before = seating(world)
    race((ana, f"JOIN {codes[1]}"), (ben, f"JOIN {codes[0]}"))
    after = seating(world)
    assert (after[ana.stored.id], after[ben.stored.id]) == (before[ben.stored.id], before[ana.stored.id])


def test_of_many_senders_one_gets_each_slot_of_a_paced_number(make_world):
    world = make_world(segments_per_second=1)
    for number in range(8):
        world[f"Player {number}"].send("STATS", settle=False)
    for _ in range(LAPS):
        (claimed,) = filter(None, at_once(world, *[partial(dispatch.take_next, world.service)] * 4))
        dispatch.send(world.service, claimed)
        world.now += 10


def test_many_senders_never_claim_the_same_text(world):
    people = [world[f"Player {number}"] for number in range(3)]
    for person in people:
        person.send("STATS", settle=False)
    claimed = filter(None, at_once(world, *[partial(dispatch.take_next, world.service)] * 6))
    assert sorted(text.to for text in claimed) == [person.phone.address for person in people]


def test_no_change_to_a_table_is_lost_even_if_it_logs_no_event(world):
    """The event log's key stops a second writer of the same event. Without an event, only the lock does."""
    world.deal(2)
    table_id, before = world.mover.stored.table_id, world.table.active_at

    def add_one(db):
        stored = tables.lock(db, table_id)
        stored.table = replace(stored.table, active_at=stored.table.active_at + 1)
        tables.save(db, stored, world.now)

    at_once(world, *[partial(world.service.database.write, add_one)] * 3)
    assert world.table.active_at == before + 3


def test_no_booking_of_the_line_is_lost(world):
    database = world.service.database
    before = database.read(numbers.free_at)
    at_once(world, *[partial(database.write, lambda db: numbers.occupy(db, numbers.lock(db) + 1))] * 3)
    assert database.read(numbers.free_at) == before + 3
