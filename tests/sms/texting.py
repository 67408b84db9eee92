"""A table and the texts that its people are owed, with no service and no database."""

from collections import defaultdict

from perudo.dialogue.delivery import Delivery
from perudo.dialogue.mailbox import Channel, Mailbox, Recipient
from perudo.language.replies import Addressee
from perudo.players.profile import Profile
from perudo.sms import writing
from perudo.tables.view import view_of
from tests.tables.sitting import Sitting


class Texting(Sitting):
    """A `Sitting` of texters, who have each had their first text. Nothing is sent until a test asks for it."""

    def __init__(self, people, **fields):
        self._log = []
        self._texters = defaultdict(
            lambda: Recipient(profile=Profile(texts=True), mailbox=Mailbox(welcomed=True, told_of_web=True))
        )
        super().__init__(people, **fields)

    def do(self, command, after=0):
        events = super().do(command, after)
        self._log += events
        return events

    def deal(self, **house):
        """Deal, and tell everyone. `order` then has the seats in the order in which they will move."""
        super().deal(**house)
        seats = list(self.table.game.hands)
        self.order = seats[seats.index(self.mover) :] + seats[: seats.index(self.mover)]
        for seat in self.table.people:
            self.text(seat.id)
        return self

    def name(self, seat):
        return self.table.seat(seat).name

    def text(self, seat, *replies):
        """Give the text that carries these replies and whatever news the seat is owed, or None."""
        texter, view = self._texters[seat], view_of(self.table, seat)
        delivery = Delivery(texter, view, self.now)
        delivery.reply(*replies)
        owed = delivery.owed(self._log[texter.mailbox.cursor :], len(self._log))
        if text := writing.write(Addressee(texter.profile, view, "https://perudo.example", "+12025550100"), owed):
            delivery.sending(text.contents, Channel.TEXT, 0)
        return text and text.body
