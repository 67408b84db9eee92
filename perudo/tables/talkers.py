"""Those who call in only to talk: asking, being let in by the host, and going."""

from dataclasses import replace

from perudo.players import names
from perudo.tables.table import Phase, Table, Talker

MOST = 3


def ask(table: Table, talker: Talker) -> Table:
    """Add someone who waits to be let in, in place of any earlier call from their phone."""
    others = tuple(each for each in table.talkers if each.player != talker.player)
    taken = [each.name for each in others] + [seat.name for seat in table.seats if seat.player != talker.player]
    newcomer = replace(talker, name=names.distinct(talker.name, taken))
    return replace(table, talkers=(*others, newcomer))


def answer(table: Table, name: str, admitted: bool) -> Table:
    """Let someone in, or drop them."""
    talker = table.talker_named(name)
    assert talker
    if not admitted:
        return without(table, talker.call)
    return replace(table, talkers=tuple(replace(t, admitted=True) if t is talker else t for t in table.talkers))


def without(table: Table, call: str) -> Table:
    return replace(table, talkers=tuple(each for each in table.talkers if each.call != call))


def follow(table: Table) -> Table:
    """Drop them all once TALK is off, or the table has closed."""
    over = table.phase is Phase.CLOSED or not table.house.talk
    return replace(table, talkers=()) if table.talkers and over else table
