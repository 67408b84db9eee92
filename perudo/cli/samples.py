"""Sample texts for carriers. A round is played through the game's own wording, so that they cannot drift from it."""

from dataclasses import dataclass

from perudo.dialogue.delivery import Delivery
from perudo.dialogue.mailbox import Channel, Recipient
from perudo.dialogue.replies import Note
from perudo.engine.moves import Bid, Dudo
from perudo.language.replies import Addressee
from perudo.players.profile import Profile
from perudo.settings import Settings
from perudo.sms import writing
from perudo.tables.commands import Command, MakeMove, Sit, StartGame
from perudo.tables.decide import decide
from perudo.tables.events import Event
from perudo.tables.table import Table
from perudo.tables.view import view_of

CODE = "4821"
SECRET = "0" * 32
OPENING_BID = Bid(3, 4)


@dataclass(frozen=True, slots=True)
class Samples:
    welcome: str
    help: str
    prompt: str
    reveal: str
    invitation: str


def samples(settings: Settings) -> Samples:
    """Play the start of a game, and return five of its texts."""
    private = _SampleTable(settings, open_table=False)
    private.play(Sit(1, "Ana"))
    table = _SampleTable(settings, open_table=True)
    table.play(Sit(1, "Ana"))
    welcome, help_text = table.text(1, Note.SEATED), table.text(1, Note.HELP)
    table.play(Sit(2, "Ben"))
    table.text(2, Note.SEATED)
    table.play(StartGame(1, SECRET))
    opener = table.mover
    prompt = table.text(opener)
    table.play(MakeMove(opener, OPENING_BID))
    table.text(opener)
    table.play(MakeMove(table.mover, Dudo()))
    return Samples(welcome, help_text, prompt, table.text(opener), private.text(1, Note.SEATED))


class _SampleTable:
    """A table and its players' mailboxes, with no database and no phones."""

    def __init__(self, settings: Settings, open_table: bool) -> None:
        self._settings = settings
        self._table = Table(CODE, token="", active_at=0, open=open_table)
        self._events: list[Event] = []
        self._players: dict[int, Recipient] = {}

    @property
    def mover(self) -> int:
        assert self._table.mover
        return self._table.mover.id

    def play(self, command: Command) -> None:
        self._table, happened = decide(self._table, command, now=0)
        self._events += happened

    def text(self, seat: int, *replies: Note) -> str:
        """Word the text that this seat is owed now, and count it as sent."""
        player = self._players.setdefault(seat, Recipient(profile=Profile(texts=True)))
        delivery, settings = Delivery(player, view_of(self._table, seat), now=0), self._settings
        delivery.reply(*replies)
        owed = delivery.owed(self._events[player.mailbox.cursor :], len(self._events))
        text = writing.write(Addressee(player.profile, delivery.view, settings.public_url, settings.phone_number), owed)
        assert text
        delivery.sending(text.contents, Channel.TEXT, lease_until=0)
        return text.body
