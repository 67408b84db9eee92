"""Finding the table that a player asks for, or making a new one."""

import base64
from dataclasses import replace

from perudo.engine.refusal import Refused
from perudo.engine.rules import Rules
from perudo.service.transaction import Transaction
from perudo.store import tables
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables.commands import (
    MakePrivate,
)
from perudo.tables.deadlines import HOUR
from perudo.tables.house import House
from perudo.tables.refusal import Denied
from perudo.tables.table import Table

WRONG_CODES_PER_HOUR = 5
GUIDED = House(Rules(palifico=False, dice=3))


def by_code(tx: Transaction, player: Player, code: str) -> StoredTable:
    """Lock the table or tournament with this code. Wrong guesses are counted, and too many are refused."""
    guesses, hour = player.usage.wrong_codes, int(tx.now // HOUR)
    if guesses.during(hour) >= WRONG_CODES_PER_HOUR:
        raise Refused(Denied.TOO_MANY_GUESSES)
    if (stored := tx.table_by_code(code)) is None:
        guesses.add(hour)
        raise Refused(Denied.NO_SUCH_TABLE)
    return tx.hall_or_table(stored)


def open_table(tx: Transaction, player: Player) -> StoredTable:
    """Find or make the open table. One that has removed this player turns private, so that they can have another."""
    stored = tx.open_table()
    if stored and stored.id in player.usage.still_kept_out(tx.now):
        tx.apply(stored, MakePrivate())
        tables.give_up_open(tx.db, stored.id)
        stored = None
    return stored or new_table(tx, open=True)


def new_table(tx: Transaction, open: bool = False, guided: bool = False) -> StoredTable:
    """Make an empty table, with a code that no other has and a token for its links."""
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
