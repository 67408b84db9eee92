"""What the demo's handsets know of their owners' seats, so that they can suggest what to send."""

from typing import NamedTuple

from sqlmodel import Session

from perudo.dialogue.offers import Offers, allowed_requests
from perudo.service.context import Service
from perudo.store import players, tables
from perudo.store.players import Player
from perudo.tables.view import TableView, view_of


class OwnView(NamedTuple):
    language: str
    view: TableView | None
    offers: Offers


def own_view(service: Service, address: str) -> OwnView:
    """Read the table as this phone's owner sees it, dice included, and what they may ask for."""
    key = service.key_for(address)

    def look(db: Session) -> OwnView:
        player = players.get_by_key(db, key) or Player()
        stored = tables.get(db, player.table_id or 0)
        # Nothing is locked, so they may have left between the two reads.
        seat = stored.table.find_seat(player.id) if stored else None
        table = stored.table if stored and seat else None
        return OwnView(
            player.profile.language or service.settings.language,
            view_of(table, seat.id) if table and seat else None,
            allowed_requests(player.id, table, None, service.clock()),
        )

    return service.database.read(look)
