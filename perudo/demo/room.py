"""The demo's phones, and what they have cost. They are kept in the server, so a reload loses nothing."""

import threading

from perudo.demo import suggestions
from perudo.demo.handset import DemoPhone
from perudo.dialogue.offers import Offers
from perudo.language.catalogue import speaking
from perudo.service.channels.handsets import own_view
from perudo.service.context import Service
from perudo.service.money import prices
from perudo.service.transaction import Transaction, transact
from perudo.simulator import Twilio
from perudo.tables.table import Phase
from perudo.tables.view import TableView

NAMES = ("Ana", "Ben", "Carla", "Dev", "Elena", "Femi", "Grace", "Hugo")
PHONES_AT_FIRST = 2


class Room:
    def __init__(self, service: Service, twilio: Twilio) -> None:
        self.handsets: list[DemoPhone] = []
        self._service, self._twilio = service, twilio
        self._adding = threading.Lock()
        for _ in range(PHONES_AT_FIRST):
            self.add_phone()

    def add_phone(self) -> bool:
        """Add a simulated phone. Return False if there is already one for every seat of a table."""
        with self._adding:
            count = len(self.handsets)
            if count < len(NAMES):
                phone = self._twilio.phone(f"+120255501{count + 1:02}")  # 555-01xx is kept for fiction
                self._introduce(phone.address, NAMES[count])
                self.handsets.append(DemoPhone(phone, NAMES[count], self._service.clock))
            return count < len(NAMES)

    def _introduce(self, address: str, name: str) -> None:
        """Store the owner's name for this phone, so that the game does not pick another for them."""
        key = self._service.key_for(address)

        def step(tx: Transaction) -> None:
            (tx.player_by_key(key) or tx.new_player(key)).profile.name = name

        transact(self._service, step)

    def pass_time(self) -> None:
        for handset in self.handsets:
            handset.pass_time()

    def snapshot(self) -> dict[str, object]:
        seen = {handset: own_view(self._service, handset.phone.address) for handset in list(self.handsets)}
        lobby = next((view for _, view, _ in seen.values() if view and view.phase is Phase.LOBBY), None)
        names = {handset.phone.address: handset.name for handset in seen}
        return {
            "phones": [handset.screen(names) | _seat(handset, *own, lobby) for handset, own in seen.items()],
            "full": len(seen) == len(NAMES),
            "bill": self._bill(),
        }

    def _bill(self) -> dict[str, float]:
        """What the simulator has billed so far, at the prices that the app assumes. A call is counted when it ends."""
        bill, price = self._twilio.bill, prices.for_phone(self._service.settings)
        micros = bill.segments_out * price.text_out + bill.segments_in * price.text_in
        micros += bill.minutes_out * price.call_out + bill.minutes_in * price.call_in + bill.stays * price.talk
        return {
            "sent": bill.segments_out,
            "received": bill.segments_in,
            "minutes": bill.minutes_in + bill.minutes_out,
            "dollars": micros / prices.MICROS,
        }


def _seat(
    handset: DemoPhone, language: str, view: TableView | None, offers: Offers, lobby: TableView | None
) -> dict[str, object]:
    """What the page shows of a phone's player: their name, dice and table, and the texts to suggest."""
    if handset.phone.blocked:
        suggested = suggestions.RESUME
    else:
        with speaking(language):
            usual = suggestions.for_seat(view, offers) if view else suggestions.for_newcomer(handset.name, lobby)
        latest = handset.phone.inbox[-1].body if handset.phone.inbox else ""
        suggested = suggestions.put_named_first(latest, usual, offers, on_turn=bool(view and view.my_turn))
    return {
        "name": handset.name,
        "playing_as": view.mine.name if view and view.mine else handset.name,
        "dice": view.playing.hand if view and view.playing else (),
        "on_turn": bool(view and view.my_turn),
        "table": view and view.code,
        "token": view and view.token,
        "suggestions": [each._asdict() for each in suggested],
    }
