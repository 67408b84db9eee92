"""Finding a phone's player, whichever form of its address it comes in."""

from perudo.players.usage import Usage
from perudo.service import addresses
from perudo.service.context import Service
from perudo.service.play import consent, erasure
from perudo.service.transaction import Transaction
from perudo.store import players
from perudo.store.players import Player


class Phone:
    """An address, with the keys under which its player may be stored.

    Make it outside a transaction: the first hash needs a connection of its own, to read the salt.
    """

    def __init__(self, service: Service, address: str) -> None:
        self.address = address
        self.key, *self._other_keys = map(service.key_for, addresses.forms(address))

    def find(self, tx: Transaction, leaving: bool = False) -> Player | None:
        """Find and lock the phone's player.

        An old database may have a row under another form too. It is an erased number's opt-out or block, whose hash no
        migration could pair, or a second seat, which plays on until the phone is `leaving`.
        """
        player = tx.player_by_key(self.key)
        for other in (tx.player_by_key(key) for key in self._other_keys if players.get_by_key(tx.db, key)):
            if other and (other.usage.barred or leaving):
                player = player or self.add(tx)
                if other.usage.opted_out:
                    consent.opt_out(tx, player)
                if other.usage.blocked:
                    consent.block(tx, player)
                erasure.erase(tx, other)
                other.usage = Usage()
            elif other and other.table_id and other.address == self.address:
                return other
        return player

    def add(self, tx: Transaction) -> Player:
        return tx.new_player(self.key)
