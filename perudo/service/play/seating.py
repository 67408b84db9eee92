"""Finding or making a table for a player, moving them to it, and dealing."""

import base64
from dataclasses import replace

from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Join
from perudo.engine.refusal import Refused
from perudo.engine.rules import Rules
from perudo.language import naming
from perudo.players import names
from perudo.players.level import Level
from perudo.service import addresses
from perudo.service.play import affording
from perudo.service.transaction import Transaction
from perudo.store import tables, watchers
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables import hosting, people, permissions
from perudo.tables.commands import (
    AddBots,
    LastCall,
    MakePrivate,
    NameCaller,
    Rename,
    SetLevel,
    Sit,
    SitAgain,
    Stand,
    StartGame,
)
from perudo.tables.deadlines import HOUR
from perudo.tables.events import Exit
from perudo.tables.house import House
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase, Table

WRONG_CODES_PER_HOUR = 5
READING_SECONDS = 3
GUIDED = House(Rules(palifico=False, dice=3))


def join(tx: Transaction, player: Player, request: Join) -> list[Reply]:
    if seated := tx.seat(player):
        stored, seat = seated
        if request.code == stored.table.join_code or (request.code is None and stored.table.open):
            named = rename(tx, player, request.name) if request.name else []
            if not (seat.ready or stored.table.fixture):
                sit_again(tx, stored, seat.id)
            return [*named, Note.STATUS if stored.table.holds_dice(seat.id) else Note.SEATED]
    require_free(tx, player)
    if request.code is None:
        target = _open_table(tx, player)
    else:
        target = find(tx, player, request.code)
        require_welcome(tx, player, target)
        if shortfall := affording.shortfall_for_latecomer(tx, player, target):
            return [shortfall]
    return _sit(tx, player, target, request.name) + _start_if_full(tx, player, target)


def open_private(tx: Transaction, player: Player, name: str | None = None) -> list[Reply]:
    require_free(tx, player)
    return _sit(tx, player, new_table(tx), name)


def play_alone(tx: Transaction, player: Player, guided: bool) -> list[Reply]:
    require_free(tx, player, even_solo=True)  # LEARN in mid-game is as likely a cry for help
    replies = _sit(tx, player, new_table(tx, guided=guided), None)
    return [*([Note.LEARNING] if guided else []), *replies, *start_game(tx, player)]


def start_game(tx: Transaction, player: Player) -> list[Reply]:
    if (seated := tx.seat(player)) is None:
        replies = join(tx, player, Join())
        stored = tx.table(player.table_id)
        return replies + start_game(tx, player) if stored and stored.table.phase is Phase.LOBBY else replies
    stored, seat = seated
    if not seat.ready or stored.table.phase is Phase.OVER:
        sit_again(tx, stored, seat.id)
        if seat.id != stored.table.host or stored.table.mover:
            return [Note.SEATS_CHANGED]
    if _would_leave_out(tx, stored.table):
        tx.apply(stored, LastCall(seat.id))
        return [Note.STILL_AWAITED]
    shortfall = affording.start(tx, player, stored, StartGame(seat.id, tx.service.secret()))
    return [shortfall] if shortfall else []


def sit_again(tx: Transaction, stored: StoredTable, seat_id: int) -> None:
    tx.apply(stored, SitAgain(seat_id))
    affording.warn_host(tx, stored, seat_id)


def add_bots(
    tx: Transaction, player: Player, stored: StoredTable, seat_id: int, count: int | None, level: Level
) -> list[Reply]:
    if count is None and level is not Level.NORMAL and hosting.newest_computers(stored.table):
        tx.apply(stored, SetLevel(seat_id, level))
        return [Note.LEVEL_CHANGED]
    tx.apply(stored, AddBots(seat_id, count or 1, level))
    return [Note.SEATS_CHANGED, *_start_if_full(tx, player, stored)]


def rename(tx: Transaction, player: Player, typed: str) -> list[Reply]:
    if (name := naming.chosen(typed)) is None:
        raise Refused(Denied.BAD_NAME)
    if seated := tx.seat(player):
        tx.apply(tx.hall_or_table(seated.stored), Rename(seated.seat.id, name))
    player.profile.name, player.profile.name_given = name, False
    return [Note.NAMED if names.short(name) else Note.NAMED_IN_TEXTS]


def name_caller(tx: Transaction, stored: StoredTable, by: int, called: str, typed: str) -> list[Reply]:
    """Give a caller the host's name for them. They keep it at other tables, until they choose their own."""
    if (name := naming.chosen(typed)) is None:
        raise Refused(Denied.BAD_NAME)
    whole = tx.hall_or_table(stored)
    tx.apply(whole, NameCaller(by, naming.meant(called, whole.table.names), name))
    if (seat := whole.table.named(name)) and (caller := tx.player(seat.player or 0)):
        caller.profile.name = name
        tx.interrupt(caller, Note.NAMED)
    return [Note.CALLER_NAMED]


def stand(tx: Transaction, player: Player, why: Exit = Exit.LEFT) -> None:
    if seated := tx.seat(player):
        tx.apply(seated.stored, Stand(seated.seat.id, why))


def require_free(tx: Transaction, player: Player, even_solo: bool = False) -> None:
    if seated := tx.seat(player):
        permissions.check_free_to_go(seated.table, seated.seat.id, even_solo)


def require_welcome(tx: Transaction, player: Player, stored: StoredTable) -> None:
    """Refuse a player whom this table removed earlier in the evening."""
    if stored.id in player.usage.still_kept_out(tx.now):
        raise Refused(Denied.KEPT_OUT)


def _open_table(tx: Transaction, player: Player) -> StoredTable:
    """Find or make the open table. One that has removed this player turns private, so that they can have another."""
    stored = tx.open_table()
    if stored and stored.id in player.usage.still_kept_out(tx.now):
        tx.apply(stored, MakePrivate())
        tables.give_up_open(tx.db, stored.id)
        stored = None
    return stored or new_table(tx, open=True)


def find(tx: Transaction, player: Player, code: str) -> StoredTable:
    """The table or tournament with that code. Wrong guesses are counted, and too many are refused."""
    guesses, hour = player.usage.wrong_codes, int(tx.now // HOUR)
    if guesses.during(hour) >= WRONG_CODES_PER_HOUR:
        raise Refused(Denied.TOO_MANY_GUESSES)
    if (stored := tx.table_by_code(code)) is None:
        guesses.add(hour)
        raise Refused(Denied.NO_SUCH_TABLE)
    return tx.hall_or_table(stored)


def _sit(tx: Transaction, player: Player, target: StoredTable, typed: str | None) -> list[Reply]:
    profile, cursor = player.profile, target.last_event
    chosen = naming.chosen(typed) if typed else None
    wanted = chosen or profile.name
    name = naming.for_seat(wanted, people.names_taken(target.table, player.id), player.id, tx.language(player))
    # The new seat comes first: if it is refused, the old one is still theirs.
    tx.apply(target, Sit(player.id, name, addresses.utc_offset(player.address or "", tx.now), profile.guest))
    stand(tx, player, Exit.WENT_ELSEWHERE)
    seat = target.table.seat_of(player.id)
    tx.record_seat(player, target, cursor)
    watchers.remove(tx.db, player.id)
    affording.warn_host(tx, target, seat.id)
    profile.name, profile.name_given = wanted or seat.name, not chosen and (profile.name_given or not wanted)
    if profile.name_given and not (profile.texts or profile.guest):
        tx.apply(target, Rename(seat.id, seat.name, own_choice=False))
    if seat.name != (chosen if typed else wanted):
        return [Note.GIVEN_A_NAME, Note.SEATED]
    return [Note.SEATED] if names.short(seat.name) else [Note.NAMED_IN_TEXTS, Note.SEATED]


def _start_if_full(tx: Transaction, player: Player, stored: StoredTable) -> list[Reply]:
    if not (stored.table.open and stored.table.full):
        return []
    if stored.table.is_guest_among_phones(stored.table.seat_of(player.id).id):
        tx.apply(stored, MakePrivate())  # its host deals, and meanwhile nobody must find the open table full
        return []
    if shortfall := start_game(tx, player):
        # Only the host can make the game smaller, and meanwhile nobody else must find the open table full.
        tx.apply(stored, MakePrivate())
        host = tx.host(stored.table)
        if host and host is not player:
            tx.reply(host, *shortfall)
            return []
    return shortfall


def new_table(tx: Transaction, open: bool = False, guided: bool = False) -> StoredTable:
    chance, digits = tx.service.chance, 4
    in_use = tables.codes_in_use(tx.db)
    while (in_use + 1) * 100 >= 9 * 10 ** (digits - 1):  # so that under 1% of guesses find a table
        digits += 1
    while tables.code_taken(tx.db, code := str(chance.randrange(10 ** (digits - 1), 10**digits))):
        pass
    token = base64.b32encode(chance.randbytes(15)).decode().lower()
    invitation_key = tx.service.key_for(f"table:{token}")[:10]
    table = Table(code, token, tx.now, invitation_key, open=open, began_open=open, guided=guided)
    return tx.new_table(replace(table, house=GUIDED) if guided else table)


def _would_leave_out(tx: Transaction, table: Table) -> bool:
    """Whether a deal would leave people out before the host has had time to read so. A doubled GO is not an answer."""
    if table.phase is not Phase.LOBBY or not table.awaited:
        return False
    return table.last_call_at is None or tx.now - table.last_call_at < min(READING_SECONDS, tx.settings.repeat_seconds)
