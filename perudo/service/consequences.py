"""What a change to a table means for other rows: its players' seats, replies and records, and its onlookers."""

from collections.abc import Sequence

from perudo.dialogue.replies import Note
from perudo.dialogue.urgency import Urgency
from perudo.engine.events import GameWon, Revealed
from perudo.service.locked import Locked
from perudo.store import guesses, watchers
from perudo.store.tables import StoredTable
from perudo.tables.deadlines import KEPT_OUT_FOR
from perudo.tables.events import Adjourned, Event, Exit, Founded, GameDealt, HostPassed, Left, Moved
from perudo.tables.table import Phase, Table

_FAREWELLS = {
    Exit.KICKED: Note.KICKED,
    Exit.LAPSED: Note.LAPSED,
    Exit.SHUT_DOWN: Note.SHUT_DOWN,
    Exit.STAYED_OUT: Note.FELL_IDLE,
}


def carry_out(rows: Locked, stored: StoredTable, before: Table, happened: Sequence[Event], cursor: int) -> None:
    """Update other rows after one command. `before` is the table until then, and `cursor` its last event until then."""
    for event in happened:
        _follow_event(rows, stored, before, event, cursor)
    if stored.table.phase is Phase.CLOSED or Adjourned() in happened:
        watchers.clear(rows.db, stored.id)
    for talker in before.talkers:
        dropped = all(each.call != talker.call for each in stored.table.talkers)
        if dropped and (player := rows.player(talker.player)):
            rows.delivery(player).pull()


def _follow_event(rows: Locked, stored: StoredTable, before: Table, event: Event, cursor: int) -> None:
    match event:
        case Left():
            _left(rows, stored, before, event)
        case Moved():
            _moved(rows, stored, before, event, cursor)
        case HostPassed(seat) if stored.table.competing and (player := rows.occupant(stored.table, seat)):
            rows.interrupt(player, Note.HOSTING)
        case Founded():
            _note_club(rows, stored)
        case GameDealt():
            _dealt(rows, stored, before)
        case Revealed():
            _revealed(rows, stored, before, event)
        case GameWon(seat) if player := rows.occupant(before, seat):
            player.profile.record.wins += 1
        case Adjourned():
            for each in before.people:
                if before.holds_dice(each.id) and (player := rows.occupant(before, each.id)):
                    rows.reply(player, Note.GAME_DROPPED)


def _left(rows: Locked, stored: StoredTable, before: Table, left: Left) -> None:
    """Take a player from the table, keep them out if they were removed, and tell them if it was not their doing."""
    if (player := rows.occupant(before, left.seat)) is None or player.table_id != stored.id:
        return
    player.table_id = None
    if left.why is Exit.KICKED:
        out_of = before.fixture.hall if before.fixture else stored.id
        player.usage.kept_out = player.usage.still_kept_out(rows.now) | {out_of: rows.now + KEPT_OUT_FOR}
    lost_a_saved_game = left.why is Exit.STAYED_OUT and before.holds_dice(left.seat)
    told_even_if_away = lost_a_saved_game or left.why is Exit.SHUT_DOWN
    if left.why in _FAREWELLS and (told_even_if_away or not before.seat(left.seat).away):
        rows.reply(player, _FAREWELLS[left.why])


def _moved(rows: Locked, hall: StoredTable, before: Table, moved: Moved, cursor: int) -> None:
    """Move a player from the hall to their heat, or back."""
    if (player := rows.occupant(before, moved.seat)) is None:
        return
    if moved.table is None:
        # On a busy number, the text with their heat's result may not have left yet.
        untold = player.profile.texts and player.queue.urgency != Urgency.NONE and not player.browses
        rows.record_seat(player, hall, cursor)
        if untold:
            rows.reply(player, Note.STATUS)
    elif heat := rows.table(moved.table):
        rows.record_seat(player, heat, cursor=0)


def _dealt(rows: Locked, stored: StoredTable, before: Table) -> None:
    """Count the game in its players' records, tell those whom it left out, and drop the last game's guesses."""
    _note_club(rows, stored)
    for seat in before.awaited:
        if not stored.table.seat(seat.id).ready and (player := rows.occupant(before, seat.id)):
            rows.reply(player, Note.LEFT_OUT)
    for seat in stored.table.ready:
        if player := rows.occupant(stored.table, seat.id):
            player.profile.record.games += 1
    guesses.clear(rows.db, stored.id)


def _revealed(rows: Locked, stored: StoredTable, before: Table, reveal: Revealed) -> None:
    """Count a challenge in the record of a person who made it themselves, and judge the round's guesses."""
    if not reveal.challenge_covered and (player := rows.occupant(before, reveal.caller)):
        player.profile.record.challenges += 1
        player.profile.record.challenges_right += reveal.challenger_was_right
    guesses.judge(rows.db, stored.id, reveal)


def _note_club(rows: Locked, stored: StoredTable) -> None:
    """Note the club in its seated members' profiles, so that STANDINGS, FORGET and pruning can find it."""
    if (club := stored.table.club) is None:
        return
    for seat in stored.table.people:
        if club.number_at(seat.id) is not None and (player := rows.occupant(stored.table, seat.id)):
            player.profile.clubs = [*(each for each in player.profile.clubs if each != stored.id), stored.id]
