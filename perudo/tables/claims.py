"""A guest who has lost their cookie asks for their seat by name, and another person at the table agrees."""

from dataclasses import replace
from enum import StrEnum, auto

from perudo.engine import game as engine
from perudo.engine.refusal import Refused
from perudo.players import names
from perudo.tables.events import Event, Reclaimed
from perudo.tables.refusal import Denied
from perudo.tables.table import Seat, Table
from perudo.tables.turns import ROUND_INTERRUPTIONS, Outcome, advance, attend


class Unclaimable(StrEnum):
    NO_SUCH_SEAT = auto()
    A_PHONE_HAS_IT = auto()
    NOBODY_TO_AGREE = auto()
    ALREADY_ASKED = auto()
    CLAIMED_THIS_ROUND = auto()


def named(table: Table, name: str) -> Seat | None:
    return next((seat for seat in table.people if names.same(seat.name, name)), None)


def ask(table: Table, player: int, name: str) -> Table:
    if (seat := named(table, name)) is None:
        raise Refused(Unclaimable.NO_SUCH_SEAT)
    if not seat.guest:
        raise Refused(Unclaimable.A_PHONE_HAS_IT)
    if not any(other is not seat and table.may_vouch(other.id) for other in table.people):
        raise Refused(Unclaimable.NOBODY_TO_AGREE)
    # Or a second claimant could slip in while a friend was agreeing to the first.
    if seat.claim not in (None, player):
        raise Refused(Unclaimable.ALREADY_ASKED)
    # Each fresh deal owes its opener a prompt, which no later text could carry.
    if table.holds_dice(seat.id) and seat.id in table.reclaimed and len(table.reclaimed) >= ROUND_INTERRUPTIONS:
        raise Refused(Unclaimable.CLAIMED_THIS_ROUND)
    return table.with_seat(seat.id, claim=player)


def answerable(table: Table, by: int) -> list[Seat]:
    """The seats whose claims `by` may answer."""
    return [seat for seat in table.people if seat.claim and seat.id != by and table.may_vouch(by)]


def pending(table: Table, by: int, claimant: int | None) -> Seat:
    """The seat whose claim `by` is answering. With no `claimant` named, there must be only one."""
    asked = [seat for seat in answerable(table, by) if claimant in (None, seat.claim)]
    if len(asked) != 1:
        raise Refused(Denied.NO_CLAIM)
    return asked[0]


def grant(table: Table, seat_id: int, now: float) -> Outcome:
    """Give the seat to its claimant. The round is dealt again, so that a false claim shows nobody's dice."""
    table, _ = attend(table.with_seat(seat_id, player=table.seat(seat_id).claim, claim=None), seat_id, now)
    events: list[Event] = [Reclaimed(seat_id, table.holds_dice(seat_id))]
    if table.game and table.holds_dice(seat_id):
        table, dealt = advance(replace(table, reclaimed=(*table.reclaimed, seat_id)), engine.redeal(table.game), now)
        events += dealt
    return table, events
