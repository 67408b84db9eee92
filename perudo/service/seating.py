"""Finding or making a table for a player, moving them to it, and dealing."""

import base64
from dataclasses import replace

from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Join
from perudo.engine.refusal import Refused
from perudo.engine.rules import Rules
from perudo.players import names
from perudo.players.level import Level
from perudo.service import limits, phones
from perudo.service.work import Work
from perudo.store import tables
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables.commands import AddBots, Deal, MakePrivate, Rename, Sit, SitAgain, Stand
from perudo.tables.deadlines import HOUR
from perudo.tables.decide import decide
from perudo.tables.house import House
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase, Table

WRONG_CODES_PER_HOUR = 5
SEATS_REMEMBERED = 100
GUIDED = House(Rules(palifico=False, dice=3))


def join(work: Work, player: Player, request: Join) -> list[Reply]:
    if seated := work.seat(player):
        stored, seat = seated
        if request.code == stored.table.code or (request.code is None and stored.table.open):
            named = rename(work, player, request.name) if request.name else []
            if not seat.ready:
                work.apply(stored, SitAgain(seat.id))
            return [*named, Note.STATUS if stored.table.holds_dice(seat.id) else Note.SEATED]
    _require_free(work, player)
    if request.code is None:
        target = work.adopt(tables.lock_open(work.db)) or _new_table(work, open=True)
    else:
        target = _find(work, player, request.code)
    return _sit(work, player, target, request.name) + _deal_if_full(work, player, target)


def open_private(work: Work, player: Player, name: str | None = None) -> list[Reply]:
    _require_free(work, player)
    return _sit(work, player, _new_table(work), name)


def play_alone(work: Work, player: Player, guided: bool) -> list[Reply]:
    _require_free(work, player)
    replies = _sit(work, player, _new_table(work, guided=guided), None)
    return [Note.LEARNING] * guided + replies + deal(work, player)


def deal(work: Work, player: Player) -> list[Reply]:
    if (seated := work.seat(player)) is None:
        replies = join(work, player, Join())
        stored = work.table(player.table_id)
        return replies + deal(work, player) if stored and stored.table.phase is Phase.LOBBY else replies
    stored, seat = seated
    if (not seat.ready or stored.table.phase is Phase.OVER) and len(stored.table.people) > 1:
        # Dealing at once would leave out everyone who has yet to ask for the rematch.
        work.apply(stored, SitAgain(seat.id))
        return [Note.SEATS_CHANGED]
    command = Deal(seat.id, work.service.secret())
    if shortfall := limits.shortfall(work, decide(stored.table, command, work.now)[0]):
        return [shortfall]
    work.apply(stored, command)
    return []


def add_bots(work: Work, player: Player, stored: StoredTable, seat_id: int, count: int, level: Level) -> list[Reply]:
    work.apply(stored, AddBots(seat_id, count, level))
    return [Note.SEATS_CHANGED, *_deal_if_full(work, player, stored)]


def rename(work: Work, player: Player, typed: str) -> list[Reply]:
    if (name := names.fold(typed)) is None:
        raise Refused(Denied.BAD_NAME)
    if seated := work.seat(player):
        work.apply(seated[0], Rename(seated[1].id, name))
    player.profile.name = name
    return [Note.NAMED]


def stand(work: Work, player: Player) -> None:
    if seated := work.seat(player):
        work.apply(seated[0], Stand(seated[1].id))


def _require_free(work: Work, player: Player) -> None:
    if (seated := work.seat(player)) and seated[0].table.holds_dice(seated[1].id) and not seated[0].table.solo:
        raise Refused(Denied.LEAVE_FIRST)


def _find(work: Work, player: Player, code: str) -> StoredTable:
    guesses, hour = player.standing.wrong_codes, int(work.now // HOUR)
    if guesses.during(hour) >= WRONG_CODES_PER_HOUR:
        raise Refused(Denied.TOO_MANY_GUESSES)
    if (stored := work.adopt(tables.lock_by_code(work.db, code))) is None:
        guesses.add(hour)
        raise Refused(Denied.NO_SUCH_TABLE)
    return stored


def _sit(work: Work, player: Player, target: StoredTable, typed: str | None) -> list[Reply]:
    profile, cursor = player.profile, target.last_event
    folded = names.fold(typed) if typed else None
    wanted = folded or profile.name
    # The new seat comes first: if it is refused, the old one is still theirs.
    work.apply(target, Sit(player.id, wanted, phones.utc_offset(player.address or "", work.now)))
    stand(work, player)
    seat = target.table.seat_of(player.id)
    player.table_id = target.id
    player.mailbox.follow(cursor)
    profile.name = wanted or seat.name
    profile.seats = [*profile.seats, (target.id, seat.id)][-SEATS_REMEMBERED:]
    as_asked = seat.name == (folded if typed else wanted)
    return [Note.SEATED] if as_asked else [Note.GIVEN_A_NAME, Note.SEATED]


def _deal_if_full(work: Work, player: Player, stored: StoredTable) -> list[Reply]:
    if not (stored.table.open and stored.table.full):
        return []
    if shortfall := deal(work, player):
        # Only the host can make the game smaller, and meanwhile nobody else must find the open table full.
        work.apply(stored, MakePrivate())
        host = work.player(stored.table.seat(stored.table.host).player or 0)
        if host and host is not player:
            work.reply(host, *shortfall)
            return []
    return shortfall


def _new_table(work: Work, open: bool = False, guided: bool = False) -> StoredTable:
    chance, digits = work.service.chance, 4
    in_use = tables.codes_in_use(work.db)
    while (in_use + 1) * 100 >= 9 * 10 ** (digits - 1):  # so that under 1% of guesses find a table
        digits += 1
    while tables.code_taken(work.db, code := str(chance.randrange(10 ** (digits - 1), 10**digits))):
        pass
    token = base64.b32encode(chance.randbytes(15)).decode().lower()
    table = Table(code, token, work.now, open=open, guided=guided)
    stored = tables.create(work.db, replace(table, house=GUIDED) if guided else table)
    return work.tables.setdefault(stored.id, stored)
