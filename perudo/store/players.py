"""Reading, locking and saving players, and the queue of those who are owed a text."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, cast

from sqlalchemy import Executable, bindparam, literal_column
from sqlmodel import Session, col, insert, select, update

from perudo.dialogue.mailbox import Mailbox, Queue, Recipient
from perudo.players.profile import Profile
from perudo.players.usage import Usage
from perudo.store.codec import VERSION, Codec
from perudo.store.rows import NOTHING_WAITING, PlayerRow, SignInRow, core
from perudo.store.sign_ins import IS_VALID

players, _sign_ins = core(PlayerRow), core(SignInRow)

GUEST = "guest:"
"""The start of a guest's key. A guest has no address to hash."""


@dataclass(slots=True)
class _State:
    profile: Profile = field(default_factory=Profile)
    usage: Usage = field(default_factory=Usage)
    mailbox: Mailbox = field(default_factory=Mailbox)


_STATE = Codec(_State)
_PLAIN = ("address", "via", "table_id", "seen_at")
_QUEUE = tuple(each.name for each in fields(Queue))


@dataclass(slots=True, kw_only=True)
class Player(Recipient):
    """A phone or a guest, as it is read from its row and changed."""

    id: int = 0
    usage: Usage = field(default_factory=Usage)
    address: str | None = None
    via: str | None = None
    table_id: int | None = None
    seen_at: float = 0
    saved: dict[str, object] = field(default_factory=dict, repr=False)  # its columns as the database has them


_SELECT = select(*(players.c[name] for name in ("id", "version", "state", *_PLAIN, *_QUEUE)))
_BY_ID = _SELECT.where(players.c.id == bindparam("value"))
_LOCK_BY_ID = _BY_ID.with_for_update()
_BY_KEY = _SELECT.where(players.c.key == bindparam("value"))
_LOCK_BY_KEY = _BY_KEY.with_for_update()
_BY_SIGN_IN = _SELECT.add_columns(_sign_ins.c.expires_at).where(players.c.id == _sign_ins.c.player_id, IS_VALID)
_LOCK_ALL = _SELECT.where(players.c.id.in_(bindparam("ids"))).order_by(players.c.id).with_for_update()
_TABLE_OF = select(players.c.table_id).where(players.c.id == bindparam("player"))
_UPDATE = update(players).where(players.c.id == bindparam("player"))
# A literal, or the planner could not tell that the queue's partial index applies.
WAITING = players.c.urgency < literal_column(str(NOTHING_WAITING))
_NEXT = (
    select(players.c.id)
    .where(WAITING, players.c.ready_at <= bindparam("now"), players.c.busy_until <= bindparam("now"))
    .order_by(players.c.urgency, players.c.waiting_since, players.c.id)
    .limit(1)
)
_ON_WHATSAPP = players.c.address.startswith("whatsapp:")
_NEXT_ON_WHATSAPP = _NEXT.where(_ON_WHATSAPP)
_SEATED_ON_WHATSAPP = _SELECT.where(_ON_WHATSAPP, players.c.table_id.is_not(None))


def get(db: Session, player_id: int) -> Player | None:
    return _one(db, _BY_ID, player_id)


def get_by_key(db: Session, key: str) -> Player | None:
    return _one(db, _BY_KEY, key)


def get_by_sign_in(db: Session, key: str, now: float) -> tuple[Player, float] | None:
    """Find the player whom a browser is signed in as, and when that sign-in expires."""
    found = db.connection().execute(_BY_SIGN_IN, {"key": key, "now": now}).first()
    return (_player(found[:-1]), found[-1]) if found else None


def lock(db: Session, player_id: int) -> Player | None:
    return _one(db, _LOCK_BY_ID, player_id)


def lock_by_key(db: Session, key: str) -> Player | None:
    return _one(db, _LOCK_BY_KEY, key)


def lock_all(db: Session, ids: Collection[int]) -> list[Player]:
    return [_player(row) for row in db.connection().execute(_LOCK_ALL, {"ids": list(ids)})]


def table_of(db: Session, player_id: int) -> int | None:
    return cast(int | None, db.connection().scalar(_TABLE_OF, {"player": player_id}))


def create(db: Session, key: str, now: float) -> Player:
    player = Player(seen_at=now)
    player.id = db.exec(insert(PlayerRow).values(key=key, **_columns(player)).returning(col(PlayerRow.id))).scalar_one()
    return player


def save(db: Session, tracked: Iterable[Player]) -> None:
    """Write the players that have changed."""
    changed = [columns | {"player": each.id} for each in tracked if (columns := _columns(each)) != each.saved]
    if changed:
        db.connection().execute(_UPDATE, changed)


def key_of(db: Session, player_id: int) -> str:
    return db.exec(select(PlayerRow.key).where(PlayerRow.id == player_id)).one()


def next_in_queue(db: Session, now: float, number_free: bool = True) -> int | None:
    """The most urgent player who is due a send. While the number is busy only WhatsApp can go, as it is not paced."""
    return cast(int | None, db.connection().scalar(_NEXT if number_free else _NEXT_ON_WHATSAPP, {"now": now}))


def seated_on_whatsapp(db: Session) -> list[Player]:
    return [_player(row) for row in db.connection().execute(_SEATED_ON_WHATSAPP)]


def with_phones(db: Session) -> list[int]:
    return list(db.exec(select(PlayerRow.id).where(col(PlayerRow.address).is_not(None))))


def postpone(db: Session, player_id: int, until: float) -> None:
    db.exec(update(PlayerRow).where(col(PlayerRow.id) == player_id).values(busy_until=until))


def release_held(db: Session) -> None:
    """Let everyone whose send was being held until later go now."""
    db.exec(update(PlayerRow).where(WAITING, col(PlayerRow.ready_at) > 0).values(ready_at=0))


def cut_waits(db: Session, latest: float) -> None:
    """End by `latest` every wait that should be short, whatever the clock said when it began."""
    for column in (players.c.busy_until, players.c.on_call_until, players.c.waiting_since):
        db.exec(update(players).where(column > latest).values({column: latest}))


def _one(db: Session, query: Executable, value: object) -> Player | None:
    found = db.connection().execute(query, {"value": value}).first()
    return _player(found) if found else None


def _player(row: Sequence[Any]) -> Player:
    player_id, version, stored, *rest = row
    state, columns = _STATE.load(stored, version), dict(zip((*_PLAIN, *_QUEUE), rest, strict=True))
    return Player(
        id=player_id,
        profile=state.profile,
        usage=state.usage,
        mailbox=state.mailbox,
        queue=Queue(**{name: columns[name] for name in _QUEUE}),
        saved=columns | _searchable(state.usage) | {"version": version, "state": stored},
        **{name: columns[name] for name in _PLAIN},
    )


def _columns(player: Player) -> dict[str, object]:
    return {
        **{name: getattr(player, name) for name in _PLAIN},
        **{name: getattr(player.queue, name) for name in _QUEUE},
        "urgency": int(player.queue.urgency),
        **_searchable(player.usage),
        "version": VERSION,
        "state": _STATE.dump(_State(player.profile, player.usage, player.mailbox)),
    }


def _searchable(usage: Usage) -> dict[str, object]:
    """The parts of a player's usage that are copied to columns, so that they can be searched on."""
    return {"barred": usage.barred, "texted_day": usage.segments.period, "texted_segments": usage.segments.amount}
