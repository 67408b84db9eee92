"""Deleting what is no longer needed. The privacy page and the docs quote these times."""

from sqlmodel import Session, col, delete, select

from perudo.store import handovers, players, sign_ins
from perudo.store.counts import PERIOD
from perudo.store.players import GUEST
from perudo.store.rows import (
    CallRow,
    ClubRow,
    CountRow,
    EventRow,
    GameRow,
    GuessRow,
    InboxRow,
    OutboxRow,
    PlayerRow,
    SignInRow,
    TableRow,
    TurnedAwayRow,
    WatcherRow,
)
from perudo.tables.deadlines import DAY
from perudo.tables.table import Phase

CALL_DAYS = 1
WATCHER_DAYS = 1  # since their page was last open
MESSAGE_DAYS = 7  # ids and outcomes; the words are never kept
TABLE_DAYS = 30  # a game since it ended, other events, and closed tables since they were last used
PLAYER_DAYS = 365  # since we last heard from them
GUEST_DAYS = 30  # since their last tap
USAGE_DAYS = 31  # the hash and usage of a phone whose number is erased: until its month's share has run out

_IS_GUEST = col(PlayerRow.key).startswith(GUEST)


def prune(db: Session, now: float) -> None:
    """Delete every row that has been kept for long enough. Players are erased first, elsewhere and one by one."""

    def before(days: int) -> float:
        return now - days * DAY

    db.exec(delete(SignInRow).where(col(SignInRow.expires_at) < now))
    handovers.prune(db, now)
    db.exec(delete(CallRow).where(col(CallRow.at) < before(CALL_DAYS)))
    db.exec(delete(TurnedAwayRow).where(col(TurnedAwayRow.at) < before(MESSAGE_DAYS)))
    db.exec(delete(InboxRow).where(col(InboxRow.at) < before(MESSAGE_DAYS)))
    db.exec(delete(OutboxRow).where(col(OutboxRow.at) < before(MESSAGE_DAYS), col(OutboxRow.lease_until).is_(None)))
    db.exec(delete(CountRow).where(col(CountRow.period).between(1, int(before(MESSAGE_DAYS) // PERIOD))))
    _prune_games(db, before(TABLE_DAYS))
    db.exec(delete(WatcherRow).where(col(WatcherRow.seen_at) < before(WATCHER_DAYS)))
    in_use = select(TableRow).where(TableRow.id == GuessRow.table_id, TableRow.active_at >= before(TABLE_DAYS))
    db.exec(delete(GuessRow).where(~in_use.exists()))
    db.exec(
        delete(PlayerRow).where(
            col(PlayerRow.address).is_(None),
            ~_IS_GUEST,
            ~col(PlayerRow.barred),
            col(PlayerRow.seen_at) < before(USAGE_DAYS),
        )
    )


def _prune_games(db: Session, before: float) -> None:
    """Delete old games, tables and events. A game that is kept keeps every event, for its replay and its proof."""
    of_a_club = select(TableRow).where(TableRow.id == GameRow.table_id, TableRow.club).exists()
    db.exec(delete(GameRow).where(col(GameRow.ended_at) < before, ~of_a_club))
    has_replay = select(GameRow).where(GameRow.table_id == TableRow.id, col(GameRow.ended_at).is_not(None)).exists()
    closed = col(TableRow.phase) == Phase.CLOSED.value
    db.exec(delete(TableRow).where(closed, col(TableRow.active_at) < before, ~has_replay))
    db.exec(delete(GameRow).where(~select(TableRow).where(TableRow.id == GameRow.table_id).exists()))
    db.exec(delete(ClubRow).where(~select(TableRow).where(TableRow.id == ClubRow.table_id).exists()))
    kept = select(GameRow).where(GameRow.table_id == EventRow.table_id, GameRow.first_event <= EventRow.number)
    db.exec(delete(EventRow).where(col(EventRow.at) < before, ~kept.exists()))


def long_gone(db: Session, now: float) -> list[int]:
    """The phones that have been silent for so long that they are to be erased."""
    gone = select(PlayerRow.id).where(
        col(PlayerRow.address).is_not(None), col(PlayerRow.seen_at) < now - PLAYER_DAYS * DAY
    )
    return list(db.exec(gone.limit(1000)))


def idle_guests(db: Session, now: float) -> list[int]:
    """Guests who have not played for so long that only a club would keep them."""
    return list(db.exec(select(PlayerRow.id).where(_IS_GUEST, col(PlayerRow.seen_at) < now - GUEST_DAYS * DAY)))


def old_calls(db: Session, now: float) -> list[str]:
    """The calls that are about to be deleted."""
    return list(db.exec(select(CallRow.sid).where(col(CallRow.at) < now - CALL_DAYS * DAY)))


def in_a_club(db: Session, player_id: int) -> bool:
    clubs = player.profile.clubs if (player := players.get(db, player_id)) else []
    return bool(clubs and db.exec(select(TableRow.id).where(col(TableRow.id).in_(clubs), TableRow.club)).first())


def delete_guest(db: Session, player_id: int) -> None:
    """Delete an erased guest's row. A phone's outlasts its erasure, to keep its opt-out and usage."""
    sign_ins.delete_for(db, player_id)  # a blocked guest's outlast their erasure
    db.exec(delete(PlayerRow).where(col(PlayerRow.id) == player_id))
