"""Everything that the service needs from outside, gathered in one place."""

import hmac
import random
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from perudo.bots import levels
from perudo.engine.events import Revealed
from perudo.engine.moves import Move
from perudo.engine.view import View
from perudo.players.level import Level
from perudo.players.pin import Key
from perudo.service.gateway import Gateway
from perudo.service.waiting import WaitingPages
from perudo.settings import Settings
from perudo.store import numbers
from perudo.store.database import Database

Choose = Callable[[Level, View, Sequence[Revealed], random.Random], Move]


@dataclass
class Service:
    """The settings, database, gateway, clock and chance that one process runs on."""

    settings: Settings
    database: Database
    gateway: Gateway
    clock: Callable[[], float] = time.time
    chance: random.Random = field(default_factory=random.SystemRandom)
    choose: Choose = levels.choose
    party: bool = False  # run by `perudo party`, for one room and its television
    # Set after a commit, so that a worker in this process need not wait for its next look at the database.
    texts_due: threading.Event = field(default_factory=threading.Event)
    computer_due: threading.Event = field(default_factory=threading.Event)

    def __post_init__(self) -> None:
        self.started_at = self.clock()
        self.waiting_pages = WaitingPages(self.database, self.settings.waiting_pages or 0)

    def key_for(self, address: str) -> str:
        """Hash an address, or any other name, with this database's salt."""
        return hmac.digest(self._salt, address.encode(), "sha256").hex()[:32]

    def pin_key(self, player_id: int) -> Key:
        return Key(self.settings.auth_token.get_secret_value(), player_id)

    def secret(self) -> str:
        return self.chance.randbytes(16).hex()

    @cached_property
    def _salt(self) -> bytes:
        return self.database.read(numbers.salt).encode()
