"""Seating a player, naming them, and dealing."""

from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Join
from perudo.engine.refusal import Refused
from perudo.language import naming
from perudo.players import names
from perudo.players.level import Level
from perudo.service import addresses
from perudo.service.play import affording, finding
from perudo.service.transaction import Transaction
from perudo.store import watchers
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
from perudo.tables.events import Exit
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase, Table

READING_SECONDS = 3  # the least in which anyone could read a text and answer it


def join(tx: Transaction, player: Player, request: Join) -> list[Reply]:
    """Seat the player at the table with this code, or at the open table. If they are there, count them in again."""
    if seated := tx.seat(player):
        stored, seat = seated
        if request.code == stored.table.join_code or (request.code is None and stored.table.open):
            named = rename(tx, player, request.name) if request.name else []
            if not (seat.ready or stored.table.fixture):
                sit_again(tx, stored, seat.id)
            return [*named, Note.STATUS if stored.table.holds_dice(seat.id) else Note.SEATED]
    require_free(tx, player)
    if request.code is None:
        target = finding.open_table(tx, player)
    else:
        target = finding.by_code(tx, player, request.code)
        require_welcome(tx, player, target)
        if shortfall := affording.shortfall_for_latecomer(tx, player, target):
            return [shortfall]
    return _sit(tx, player, target, request.name) + _start_if_full(tx, player, target)


def open_private(tx: Transaction, player: Player, name: str | None = None) -> list[Reply]:
    """Seat the player as host of a new table, which others join by its code."""
    require_free(tx, player)
    return _sit(tx, player, finding.new_table(tx), name)


def play_alone(tx: Transaction, player: Player, guided: bool) -> list[Reply]:
    """Deal the player a game against the computer at a new table, with lessons if `guided`."""
    require_free(tx, player, even_solo=True)  # LEARN in mid-game is as likely a cry for help
    replies = _sit(tx, player, finding.new_table(tx, guided=guided), None)
    return [*([Note.LEARNING] if guided else []), *replies, *start_game(tx, player)]


def start_game(tx: Transaction, player: Player) -> list[Reply]:
    """Answer GO by dealing. Someone with no seat joins the open table first, and after a game GO also means AGAIN."""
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
    main = tx.hall_or_table(stored)
    tx.apply(main, NameCaller(by, naming.meant(called, main.table.names), name))
    if (seat := main.table.named(name)) and (caller := tx.player(seat.player or 0)):
        caller.profile.name = name
        tx.interrupt(caller, Note.NAMED)
    return [Note.CALLER_NAMED]


def stand(tx: Transaction, player: Player, why: Exit = Exit.LEFT) -> None:
    if seated := tx.seat(player):
        tx.apply(seated.stored, Stand(seated.seat.id, why))


def require_free(tx: Transaction, player: Player, even_solo: bool = False) -> None:
    """Refuse if going to another table would cost the player a game or a tournament."""
    if seated := tx.seat(player):
        permissions.check_free_to_go(seated.table, seated.seat.id, even_solo)


def require_welcome(tx: Transaction, player: Player, stored: StoredTable) -> None:
    """Refuse a player whom this table removed earlier in the evening."""
    if stored.id in player.usage.still_kept_out(tx.now):
        raise Refused(Denied.KEPT_OUT)


def _sit(tx: Transaction, player: Player, target: StoredTable, typed: str | None) -> list[Reply]:
    """Move the player to a new seat at `target`, under the name that they typed, the one that they had, or ours."""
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
    profile.name = wanted or seat.name
    profile.name_given = not chosen and (profile.name_given or not wanted)
    if profile.name_given and not (profile.texts or profile.guest):  # a caller cannot type one, so the host may
        tx.apply(target, Rename(seat.id, seat.name, own_choice=False))
    if seat.name != (chosen if typed else wanted):
        return [Note.GIVEN_A_NAME, Note.SEATED]
    return [Note.SEATED] if names.short(seat.name) else [Note.NAMED_IN_TEXTS, Note.SEATED]


def _start_if_full(tx: Transaction, player: Player, stored: StoredTable) -> list[Reply]:
    """Deal at the open table once it is full. If that cannot be done, make it private and leave it to its host."""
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


def _would_leave_out(tx: Transaction, table: Table) -> bool:
    """Whether a deal would leave people out before the host has had time to read so. A doubled GO is not an answer."""
    if table.phase is not Phase.LOBBY or not table.awaited:
        return False
    return table.last_call_at is None or tx.now - table.last_call_at < min(READING_SECONDS, tx.settings.repeat_seconds)
