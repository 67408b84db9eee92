"""One-time links that sign a browser in as a player."""

import base64

from perudo.service.context import Service
from perudo.service.transaction import Transaction
from perudo.store import sign_ins
from perudo.store.players import Player

LINK_SECONDS = 15 * 60


def new_link(tx: Transaction, player: Player) -> str:
    """Make a one-time sign-in link, and return its path. It takes the place of any link that they had."""
    token = base64.b32encode(tx.service.chance.randbytes(10)).decode().lower()
    sign_ins.delete_links(tx.db, player.id)
    sign_ins.save(tx.db, link_key(tx.service, token), player.id, tx.now + LINK_SECONDS, link=True)
    return f"/w/{token}"


def link_key(service: Service, token: str) -> str:
    """The hash under which a one-time link is stored."""
    return service.key_for(f"link:{token}")
