"""Where a player is, what they are owed, how soon, and whether their turn's timer should run.

These are only questions. `delivery` has every change. docs/architecture.md lists what each channel is sent.
"""

from collections.abc import Sequence
from typing import NamedTuple

from perudo.dialogue.advice import Lesson
from perudo.dialogue.mailbox import Channel, Recipient, Told
from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.urgency import Progress, Urgency, urgency
from perudo.engine.events import GameWon
from perudo.tables.commands import StartTimer, StopTimer
from perudo.tables.events import Crowned, Event, Reminded
from perudo.tables.view import TableView

PAGE_CLOSED_AFTER = 35  # with no request from it. An open page makes one every 25 seconds at least
PAGE_NOTED_EVERY = 5  # so that a page which asks every second does not cost a write each time


class Owed(NamedTuple):
    """All that a text may carry now. `events` are those numbered from `after` + 1 to `through`."""

    channel: Channel
    urgency: Urgency
    replies: tuple[Reply, ...]
    dice: bool
    events: Sequence[Event]
    after: int
    through: int
    quiet: bool
    taught: tuple[Lesson, ...]
    welcome: bool
    web: bool  # they have yet to hear that they can play in a browser


class Dues:
    """What is due to one player at one moment. `view` is None if they have no seat."""

    def __init__(self, player: Recipient, view: TableView | None, now: float) -> None:
        self.view, self.now = view, now
        self.profile, self.mailbox, self.queue = player.profile, player.mailbox, player.queue

    @property
    def channel(self) -> Channel:
        if self.queue.on_call_until > self.now:
            return Channel.CALL
        if self.profile.guest or self.mailbox.on_page:
            return Channel.PAGE
        if self.profile.texts:
            return Channel.TEXT
        return Channel.RING if self.profile.ring else Channel.NOWHERE

    @property
    def turn(self) -> int:
        """The number of the table's turn if it is theirs, or 0."""
        return self.view.turn if self.view and self.view.my_turn else 0

    @property
    def told(self) -> Told:
        """How they have been told of the turn that is theirs now."""
        return self.mailbox.told if self.mailbox.told.turn == self.turn != 0 else Told(self.turn)

    @property
    def prompt_sent(self) -> bool:
        """Whether their prompt has gone out this turn, by text, call or page. A ring carries none."""
        return bool(set(self.told.by) - {Channel.RING})

    @property
    def quiet(self) -> bool:
        return self.profile.quiet or bool(self.view and self.view.house.quiet)

    def owed(self, events: Sequence[Event], through: int, thrifty: bool = False) -> Owed:
        """Collect all that their next text may carry. `thrifty` has them treated as QUIET, to keep within a limit."""
        mailbox, quiet = self.mailbox, self.quiet or thrifty
        return Owed(
            channel=self.channel,
            urgency=self._urgency(events, quiet),
            replies=tuple(mailbox.replies),
            dice=self._owed_dice,
            events=events,
            after=mailbox.cursor,
            through=through,
            quiet=quiet,
            taught=tuple(mailbox.lessons),
            web=not mailbox.told_of_web,
            welcome=not mailbox.welcomed and Note.ERASED not in mailbox.replies,
        )

    def ring_due(self) -> bool:
        """Whether to ring them for their turn, which happens once a turn.

        Someone who knows that it is their turn is left alone until the reminder, unless they ask.
        """
        wanted = self.told.wants_ring or (self.view and self.view.reminded)
        knows = (self.told.heard or Channel.PAGE in self.told.by) and not wanted
        return bool(self.turn) and self.profile.ring and Channel.RING not in self.told.by and not knows

    def pin_ring_due(self) -> bool:
        """Whether to ring them with a new PIN, which is the only way to give one to someone whom texts do not reach."""
        return self.mailbox.pin_by_ring or (not self.profile.texts and Note.PIN in self.mailbox.replies)

    def gathering_ring_due(self) -> bool:
        return self.profile.ring and self.mailbox.ring_until > self.now

    def result_ring_due(self, unspoken: Sequence[Event]) -> bool:
        """Whether to ring them with a result among these events, as they would otherwise wait for a turn for ever."""
        return self.channel is Channel.RING and any(isinstance(event, GameWon | Crowned) for event in unspoken)

    def asked_for(self) -> bool:
        """Whether they asked for what is due, so that it goes even at night."""
        return bool(self.profile.texts and self.mailbox.replies) or self.pin_ring_due() or self.told.wants_ring

    def page_behind(self) -> bool:
        """Whether a request from their page needs recording, with `Delivery.shown`. Most change nothing.

        A texter who is owed an answer does not move to their page until it has gone by text.
        """
        mailbox = self.mailbox
        if self.profile.guest:
            return bool(mailbox.replies)
        if not mailbox.on_page:
            return not mailbox.replies
        if self._told_only_by_page:
            return self.now >= self.told.shown_at + PAGE_NOTED_EVERY
        untold = self.turn and Channel.PAGE not in self.told.by
        return bool(untold or self.queue.urgency != Urgency.NONE)

    def timer(self) -> StartTimer | StopTimer | None:
        """The command that makes their turn's timer run exactly while they count as told, or None if it does."""
        if not (self.turn and self.view):
            return None
        if (told_at := self.told.at) is None:
            return StopTimer(self.turn) if self.view.prompted else None
        return None if self.view.prompted else StartTimer(self.turn, after=max(0, told_at - self.now))

    @property
    def _told_only_by_page(self) -> bool:
        """Whether only their page has told them of their turn, which is then texted if the page falls silent."""
        return self.channel is Channel.PAGE and self.profile.texts and self.told.by == (Channel.PAGE,)

    @property
    def _owed_prompt(self) -> bool:
        told = self.told
        if self._told_only_by_page:
            return self.now >= told.shown_at + PAGE_CLOSED_AFTER
        # A call leaves nothing to look at, so someone who takes texts gets the prompt in writing too.
        prompted = {Channel.TEXT, Channel.PAGE} & set(told.by) if self.profile.texts else told.at is not None
        return bool(self.turn) and not prompted

    @property
    def _owed_dice(self) -> bool:
        view = self.view
        if not (view and view.playing and self.profile.texts) or view.away or self.channel is Channel.PAGE:
            return False
        return self.mailbox.dealt_on != view.dealt_on

    def _urgency(self, events: Sequence[Event], quiet: bool) -> Urgency:
        if self._owed_prompt:
            return Urgency.PROMPT
        news = self._urgency_of_news(events, quiet)
        return min(news, Urgency.DICE) if self._owed_dice else news

    def _urgency_of_news(self, events: Sequence[Event], quiet: bool) -> Urgency:
        """How urgent these events are to them."""
        return urgency(events, self.view, quiet, self.channel is Channel.PAGE) if self.view else Urgency.NONE

    def _due_anyway(self, events: Sequence[Event]) -> bool:
        """Whether play itself calls for a text: a move, a round's first deal, their prompt or its one reminder."""
        play = Progress if self.told.reminded else Progress | Reminded
        news = self._urgency_of_news([event for event in events if isinstance(event, play)], self.quiet)
        return self._owed_prompt or news is not Urgency.NONE
