"""A club's members and results, in a row apart from its table's, so that a move neither reads nor writes them.

The table's row has a digest of this one, under which each process keeps the clubs that it has decoded.
"""

import hashlib

from sqlmodel import Session

from perudo.clubs.club import Club
from perudo.store.codec import VERSION, Codec
from perudo.store.rows import ClubRow

MOST_DECODED = 64

_STATE = Codec(Club)
_decoded: dict[str, Club] = {}


def get(db: Session, table_id: int, digest: str) -> Club | None:
    """Read a table's club. Unless the table is locked, the club may be newer than `digest`, or just deleted."""
    if club := _decoded.get(digest):
        return club
    if (row := db.get(ClubRow, table_id)) is None:
        return None
    _keep(row.state, club := _STATE.load(row.state, row.version))
    return club


def save(db: Session, table_id: int, club: Club) -> str:
    """Store a table's club, and return its digest."""
    state = _STATE.dump(club)
    db.merge(ClubRow(table_id=table_id, version=VERSION, state=state))
    return _keep(state, club)


def _keep(state: str, club: Club) -> str:
    """Cache a decoded club under the digest of its stored text, and return the digest."""
    if len(_decoded) >= MOST_DECODED:
        _decoded.clear()
    digest = hashlib.sha256(state.encode()).hexdigest()
    _decoded[digest] = club
    return digest
