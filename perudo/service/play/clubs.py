"""Founding a club, gathering it, and leaving it."""

from perudo.clubs.club import Club
from perudo.dialogue.replies import Gathered, Gathering, Note, Reply
from perudo.dialogue.requests import Join
from perudo.engine.refusal import Refused
from perudo.language import naming
from perudo.players import names
from perudo.service import addresses
from perudo.service.money import limits
from perudo.service.play import leagues, ownership, seating
from perudo.service.transaction import Transaction
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables import permissions
from perudo.tables.commands import FoundClub, Gather, LeaveClub
from perudo.tables.deadlines import HOUR, until_bedtime
from perudo.tables.refusal import Denied

GATHERING_LASTS = 3 * HOUR


def found(tx: Transaction, player: Player, typed: str | None) -> list[Reply]:
    """Make a club of the player's table, or rename its club. Someone with no table gets a new one."""
    name = typed and naming.for_club(typed)
    if typed is not None and not name:
        raise Refused(Denied.BAD_CLUB_NAME)
    replies = [] if player.table_id else seating.open_private(tx, player)
    if seated := tx.seat(player):
        tx.apply(
            tx.hall_or_table(seated.stored), FoundClub(seated.seat.id, name or naming.for_club_of(seated.seat.name))
        )
    unspelt = [Note.CLUB_NAMED_IN_TEXTS] if name and not names.folds(name) else []
    return [*(reply for reply in replies if reply is not Note.SEATED), Note.FOUNDED, *unspelt]


def gather(tx: Transaction, player: Player) -> list[Reply]:
    """Tell the members that a game is on, and seat the one who asks if they are elsewhere."""
    if (league := leagues.view_for(tx, player)) is None or league.club is None:
        raise Refused(Denied.IN_TOURNAMENT if league else Denied.NO_CLUB)
    stored, club = _club_at(tx, league.code)
    permissions.check_gather(club, player.id, tx.now)
    already_in = {player.id, *(seat.player for seat in stored.table.ready)}
    wanted = [each for each in club.gatherable if each not in already_in]
    members = [member for each in wanted if (member := tx.player(each)) and _reachable(tx, member)]
    awake = [(member, seconds) for member in members if (seconds := _seconds_to_tell(tx, member))]
    if len(awake) < len(members) and all(member.profile.guest for member, _ in awake):
        raise Refused(Denied.GATHER_AT_NIGHT)
    if player.table_id != stored.id:
        seating.join(tx, player, Join(league.code))
    if awake:  # telling nobody does not use up the day's gathering
        tx.apply(stored, Gather(stored.table.seat_of(player.id).id))
    told = [(member, seconds) for member, seconds in awake if not _at_a_limit(tx, member)]
    for member, seconds in told:
        tx.reply(member, Gathering(club.name, league.code, tx.now + seconds))
        tx.delivery(member).gathered(until=tx.now + seconds)
    contacted = sum(_is_contacted(member) for member, _ in told)
    return [Gathered(contacted, len(told) - contacted, len(members) - len(told))]


def leave(tx: Transaction, player: Player) -> list[Reply]:
    """Stop the latest club of a player who has no seat from gathering them."""
    if (table := leagues.table_of(tx, player)) is None:
        raise Refused(Denied.NOT_SEATED)
    stored, club = _club_at(tx, table.code)
    if (member := club.number_of(player.id)) is not None:
        tx.apply(stored, LeaveClub(member))
    return [Note.LEFT_CLUB]


def gathered_to(tx: Transaction, player: Player) -> str | None:
    """The code of the club that has lately told this player of a game, or None. A bare JOIN then leads there."""
    if (
        player.profile.guest
        or not player.profile.clubs
        or (league := leagues.view_for(tx, player)) is None
        or league.club is None
    ):
        return None
    _, club = _club_at(tx, league.code)
    return league.code if player.id in club.gatherable and club.gathered_within(GATHERING_LASTS, tx.now) else None


def _club_at(tx: Transaction, code: str) -> tuple[StoredTable, Club]:
    stored = tx.table_by_code(code)
    if not (stored and stored.table.club):
        raise Refused(Denied.NO_CLUB)
    return stored, stored.table.club


def _reachable(tx: Transaction, member: Player) -> bool:
    """Whether we may write to them. A number that has long been silent may have a new owner."""
    return not (member.usage.barred or member.mailbox.muted or ownership.long_silent(tx, member))


def _at_a_limit(tx: Transaction, member: Player) -> bool:
    """Whether a spending limit would stop a text to them."""
    return member.profile.texts and any(each.reached for each in limits.on_texts_to(tx.ledger, member))


def _is_contacted(member: Player) -> bool:
    """Whether we would text or ring this member, and not only tell them when they next look or call."""
    return member.profile.texts or (member.profile.ring and not member.profile.ignores_rings)


def _seconds_to_tell(tx: Transaction, member: Player) -> float:
    """For how many seconds a member may be told of a gathering. Texts and rings stop at their bedtime."""
    if not _is_contacted(member):
        return GATHERING_LASTS
    return min(GATHERING_LASTS, until_bedtime(tx.now, addresses.utc_offset(member.address or "", tx.now)))
