"""A claim is a browser saying that it is a guest whom the table knows. Someone who can tell then agrees or refuses.

No seat, member or entrant ever changes hands: agreeing signs the browser in as that guest. A tournament's claims are
kept in its hall.
"""

from dataclasses import replace
from enum import StrEnum, auto

from perudo.engine import game as engine
from perudo.engine.refusal import Refused
from perudo.tables import people
from perudo.tables.events import Reclaimed
from perudo.tables.refusal import Denied
from perudo.tables.table import Claim, Table
from perudo.tables.turns import ROUND_INTERRUPTIONS, Outcome, advance, attend


class Unclaimable(StrEnum):
    NOBODY_OF_THAT_NAME = auto()
    A_PHONE_HAS_IT = auto()
    NOBODY_TO_AGREE = auto()
    ALREADY_ASKED = auto()


def witnesses(table: Table, player: int) -> dict[int, str]:
    """List who may agree to a claim on this person, with their names. Those who are seated come first.

    They must have been dealt into a game together, so that nobody can walk in and agree with themselves. For someone
    who has not played yet it is the host, or for the host whoever has sat there longest. A club's member needs a
    witness who has played in the club.
    """
    if company := people.dealt_with(table, player):
        return {other: name for other, name in people.known(table).items() if other in company and other != player}
    member = people.is_member(table, player)
    in_order = sorted(table.people, key=lambda seat: (seat.id != table.host, seat.id))
    for seat in in_order:
        if seat.player and seat.player != player and (not member or people.has_played(table, seat.player)):
            return {seat.player: seat.name}
    return {}


def answerable(table: Table, by: int) -> list[Claim]:
    """The claims that this player may agree to or refuse."""
    return [claim for claim in table.claims if by != claim.claimant and by in witnesses(table, claim.player)]


def check_new_deal(table: Table, seat_id: int) -> None:
    """Refuse a claim on a seat whose round cannot be dealt again, since the claimant would see its dice."""
    if table.holds_dice(seat_id) and not _may_deal_again(table, seat_id):
        raise Refused(Denied.CLAIMED_THIS_ROUND)


def drop(table: Table, player: int) -> Table:
    return replace(table, claims=tuple(claim for claim in table.claims if claim.player != player))


def follow(table: Table, now: float) -> Table:
    """Drop the claims that have lapsed, and those on anyone whom the table no longer knows."""
    for claim in table.claims:
        if claim.lapses_at <= now or claim.player not in people.known(table):
            table = drop(table, claim.player)
    return table


def change_browser(table: Table, seat_id: int, now: float) -> Outcome:
    """Tell the table that a seat has another browser, and deal again so that neither browser knows the other's dice."""
    table, _ = attend(replace(table, active_at=now), seat_id, now)
    if not (table.game and table.holds_dice(seat_id) and _may_deal_again(table, seat_id)):
        return table, [Reclaimed(seat_id, had_dice=False)]
    table, dealt = advance(replace(table, reclaimed=(*table.reclaimed, seat_id)), engine.redeal(table.game), now)
    return table, [Reclaimed(seat_id, had_dice=True), *dealt]


def _may_deal_again(table: Table, seat_id: int) -> bool:
    """Whether this seat may cause another deal this round. Each costs its opener a text, so they are limited."""
    return seat_id not in table.reclaimed or len(table.reclaimed) < ROUND_INTERRUPTIONS
