"""The running totals always equal what the rows add up to."""

from collections import Counter

import pytest

from perudo.store import counts, outbox, reports
from perudo.store.outbox import Status
from perudo.tables.deadlines import DAY
from perudo.tables.table import Phase


@pytest.mark.both_databases
def test_the_totals_follow_games_and_failed_sends(world):
    def check():
        read, live = world.service.database.read, [each.table for each in world.tables()]
        live = [table for table in live if table.phase is not Phase.CLOSED]
        sends = read(lambda db: db.execute(outbox.outbox.select()).all())
        assert +Counter(read(reports.tables_by_phase)) == Counter(table.phase for table in live)
        assert read(reports.seated) == sum(player.table_id is not None for player in world.players())
        by_status = read(lambda db: reports.sends_by_status(db, world.now - DAY))
        assert +Counter(by_status) == Counter(Status(row.status) for row in sends)
        by_error = Counter(row.error for row in sends if row.status == Status.FAILED)
        assert read(lambda db: outbox.failures_since(db, world.now - DAY)) == by_error
        unknown = sum(row.segments for row in sends if row.status == Status.UNKNOWN)  # counted, though never billed
        assert read(lambda db: outbox.segments_since(db, world.now - DAY)) == world.twilio.bill.segments_out + unknown

    world["Zoe"].send("NEW")
    world["Zoe"].send("JOIN")
    world.twilio.faults.next_send(status=500)
    world["Zoe"].send("LEAVE")
    world.wait(10, step=1)
    world.deal(2, "SET DICE 1")
    check()
    world.twilio.faults.next_send(fails_with=30003)
    world.twilio.faults.next_send(fails_with=30036)
    world.play_out(between=lambda: world.wait(5))  # a challenge waits for its prompt, which waits to be sent again
    world.wait(20, step=5)
    check()
    world.now += DAY + counts.PERIOD
    assert world.service.database.read(lambda db: outbox.segments_since(db, world.now - DAY)) == 0
