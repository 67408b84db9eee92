"""Going on after a restore, and making up for lost time.

A gap in the workers' heartbeat is time when none ran, or a leap of the clock.
"""

import logging
from functools import partial

from sqlmodel import Session

from perudo.dialogue.replies import Note
from perudo.service import outages
from perudo.service.context import Service
from perudo.service.isolation import isolated
from perudo.service.transaction import Transaction, transact
from perudo.store import numbers, players, sign_ins, sqlite_file, tables
from perudo.tables.commands import Restore, Shift, StopTimer
from perudo.tables.deadlines import DAY, HOUR, move_due

log = logging.getLogger(__name__)

SHORTEST_GAP = 15  # seconds: three beats, and as long as Twilio goes on trying a webhook
# A game that ended after the backup has shown its secret. So its deal number leaps by an amount that is too large to
# guess, and is shown only when the game is over. JavaScript, which checks the dice, counts exactly up to 9 * 10**15.
DEALS_PASSED = range(10**6, 10**15)


def open_if_backup(service: Service) -> None:
    """Go on from a copy that `perudo backup` made. It is marked as one until it is first served."""
    if service.database.read(sqlite_file.is_marked):
        transact(service, lambda tx: sqlite_file.take_mark(tx.db) and after_restore(tx))


def after_restore(tx: Transaction) -> int:
    """Deal each game's round again, and return the number of games.

    A phone may have opted out since the backup, or signed a browser out. So all their browsers are signed out, and
    they hear nothing from us, not even of the new deal, until they write or call.
    """
    for phone in filter(None, map(tx.player, players.with_phones(tx.db))):
        sign_ins.delete_for(tx.db, phone.id)
        tx.delivery(phone).mute()
    playing = [stored for table_id in tables.playing(tx.db) if (stored := tx.table(table_id))]
    for stored in playing:
        tx.apply(stored, Restore(tx.service.chance.choice(DEALS_PASSED)))
        for seat in stored.table.ready:
            if seat.player and not seat.away and (player := tx.player(seat.player)):
                tx.reply(player, Note.RESTORED)
    log.warning("The database was restored from a backup. Games dealt again: %d", len(playing))
    return len(playing)


def make_up_lost_time(service: Service) -> None:
    """Move each table's deadlines on by any gap in the heartbeat.

    The heartbeat is left as it was until every table is done, so a crash on the way misses none.
    """
    last, now = service.database.read(numbers.heartbeat), service.clock()
    if not last or abs(gap := now - last) <= SHORTEST_GAP:
        return
    service.database.write(partial(_reset_number, last=last, now=now))
    what = "No worker ran, or the clock leapt ahead," if gap > 0 else "The clock went back"
    level = logging.INFO if service.party else logging.WARNING  # a party is stopped between its evenings
    log.log(level, "%s by %d seconds. No player loses that time", what, abs(gap))
    for table_id in service.database.read(lambda db: tables.on_the_clock(db, now, due_by=max(now, last) + HOUR)):
        with isolated(f"Table {table_id} could not be given its time back"):
            transact(service, partial(_shift, table_id=table_id, gap=gap))


def trusted_time(db: Session, now: float) -> float:
    """The time by which to delete things: now, or for a day after a long leap of the clock, the time before it."""
    number = numbers.get(db)
    return min(now, number.jumped_from) if now < number.doubted_until else now


def _reset_number(db: Session, last: float, now: float) -> None:
    """End the number's waits after a gap in the heartbeat. If it was over a day, distrust the clock for a day."""
    number = numbers.locked(db)
    number.free_at = min(number.free_at, now)
    if now - last > DAY:
        number.jumped_from, number.doubted_until = last, now + DAY
    number.doubted_until = min(number.doubted_until, now + DAY)
    outages.end_waits(db, now)


def _shift(tx: Transaction, table_id: int, gap: float) -> None:
    """Move one table's times by the gap."""
    if (stored := tx.table(table_id)) is None:
        return
    tx.apply(stored, Shift(gap))
    table, mover = stored.table, stored.table.mover
    # They may well have moved meanwhile, unheard. So they are asked again, with a whole turn to answer.
    if mover and mover.player and move_due(table) and gap > table.timer / 3 and (player := tx.player(mover.player)):
        tx.apply(stored, StopTimer(table.turn.number))
        tx.delivery(player).take_back_prompt()
