"""The owner of delivery: where a player is, what they are owed, how soon, and whether their turn's timer runs.

Channels and the dispatcher ask it and report to it. Nothing else writes a `Mailbox` or a `Queue`, or starts a timer.
docs/architecture.md lists what each channel is sent.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from perudo.dialogue.advice import Lesson
from perudo.dialogue.mailbox import Channel, Contents, Mailbox, Recipient, Stay, Told
from perudo.dialogue.replies import Gathering, Note, Reply
from perudo.dialogue.urgency import Boundary, Progress, Urgency, interrupts_talk, urgency
from perudo.engine.events import GameWon
from perudo.tables.commands import StartTimer, StopTimer
from perudo.tables.events import Crowned, Event, Reminded
from perudo.tables.turns import ROUND_INTERRUPTIONS
from perudo.tables.view import TableView

MOST_REPLIES = 9
COMPUTER_WAIT = 5  # the longest that news waits for a computer player's move to ride with it
HANG_UP_WAIT = 15  # for a caller to hear that we will ring, and hang up
PAGE_WAIT = 20  # how long a page has to fetch a prompt before it is texted
PAGE_CLOSED_AFTER = 35  # with no request from it. An open page makes one every 25 seconds at least
PAGE_NOTED_EVERY = 5  # so that a page which asks every second does not cost a write each time
LOBBY_INTERRUPTIONS = 8  # so that a host hears of a whole table's arrivals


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


class Delivery:
    """One player at one moment. `view` is None if they have no seat."""

    def __init__(self, player: Recipient, view: TableView | None, now: float) -> None:
        self._player, self.view, self.now = player, view, now
        self.profile, self.mailbox, self.queue = player.profile, player.mailbox, player.queue
        self.mailbox.replies = [r for r in self.mailbox.replies if not (isinstance(r, Gathering) and r.until < now)]

    # What can be asked.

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
    def prompt_left(self) -> bool:
        """Whether the position has been put to them this turn. A ring says nothing of it."""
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

    def asked_for(self) -> bool:
        """Whether they are waiting for what is due, so that it goes even at night."""
        return bool(self.profile.texts and self.mailbox.replies) or self.pin_ring_due() or self.told.wants_ring

    def result_ring_due(self, unspoken: Sequence[Event]) -> bool:
        """Whether to ring them with the result.

        Someone who waits for a ring has no other way to learn that no turn will come.
        """
        return self.channel is Channel.RING and any(isinstance(event, GameWon | Crowned) for event in unspoken)

    def page_behind(self) -> bool:
        """Whether `shown` would change anything that matters. An answer to a text is left to go by text."""
        mailbox = self.mailbox
        if self.profile.guest:
            return bool(mailbox.replies)
        if not mailbox.on_page:
            return not mailbox.replies
        if self._page_watched:
            return self.now >= self.told.shown_at + PAGE_NOTED_EVERY
        untold = self.turn and Channel.PAGE not in self.told.by
        return bool(untold or self.queue.urgency != Urgency.NONE)

    def timer(self) -> StartTimer | StopTimer | None:
        """The command that starts or stops their turn's timer, if one is needed.

        It runs only once they have been told.
        """
        if not (self.turn and self.view) or self.view.prompted == (self.told.at is not None):
            return None
        return (
            StopTimer(self.turn)
            if self.view.prompted
            else StartTimer(self.turn, max(0, (self.told.at or 0) - self.now))
        )

    # What the game reports.

    def reply(self, *replies: Reply) -> None:
        self._add_replies(*replies)
        self._wake(Urgency.PROMPT)
        self._pull_for_news()

    def interrupt(self, reply: Reply) -> None:
        """Queue a reply that someone else caused. Past their interruptions, it waits for a text that is due anyway."""
        self._add_replies(reply)
        if self._take_interruption():
            self._wake(Urgency.PROMPT)
            self._pull_for_news()

    def sat_down(self, cursor: int) -> None:
        """Note that they have sat down at another table, whose events they are owed from after `cursor`."""
        mailbox = self.mailbox
        mailbox.cursor, mailbox.told, mailbox.dealt_on, mailbox.ring_until = cursor, Told(), 0, 0
        mailbox.lessons, mailbox.told_of_thrift, mailbox.spoken, mailbox.interruptions = [], False, 0, 0

    def table_moved(self, events: Sequence[Event]) -> None:
        """Queue them if these events, which a transaction has just added, are worth a text of their own."""
        if any(isinstance(event, Boundary) for event in events):
            self.mailbox.interruptions = 0
        if self.profile.guest:
            self._tell(Channel.PAGE)  # nothing else could tell them
        elif events:
            need = self._urgency(events, self.quiet)
            if need is not Urgency.NONE and (self._due_anyway(events) or self._take_interruption()):
                self._wake(need)
        waiting = self.queue.urgency != Urgency.NONE and Note.OPTED_OUT not in self.mailbox.replies
        if waiting and self.view and self.view.computer_due:
            self.queue.ready_at = max(self.queue.ready_at, self.now + COMPUTER_WAIT)
        if self.mailbox.stay and self.view and interrupts_talk(events, self.view):
            self._pull_for_news()

    def pull(self) -> None:
        """Have them taken out of the conference at once, if they are in it."""
        if (stay := self.mailbox.stay) and not stay.pulled:
            self.mailbox.stay = replace(stay, wanted_at=stay.wanted_at or self.now)
            self._wake(Urgency.PROMPT)
            self.queue.ready_at = 0

    def repeat_prompt(self) -> None:
        """Queue their prompt again, on the timer that is running."""
        self.mailbox.told = replace(self.told, by=())
        self._wake(Urgency.PROMPT)

    def take_back_prompt(self) -> None:
        """Count a prompt that they did not get, or could not answer, as never given. The timer waits for another."""
        self.mailbox.told = Told()
        if self.turn:
            self._wake(Urgency.PROMPT)

    def ring_asked(self) -> None:
        if self.turn:
            others = tuple(channel for channel in self.told.by if channel is not Channel.RING)
            self.mailbox.told = replace(self.told, by=others, wants_ring=True)
            self._ring_soon(on_a_call=self.channel is Channel.CALL)

    def gathered(self, until: float) -> None:
        """Note that their club has called them to a game, for which they may be rung until `until`."""
        self.mailbox.ring_until = until

    def fell_silent(self) -> None:
        """Drop all that they are owed, because they opted out, or were blocked or erased."""
        self.mailbox = self._player.mailbox = Mailbox()
        self.queue.urgency = Urgency.NONE

    def mute(self) -> None:
        """Hold every text and ring, and have them leave their page, until `unmute`."""
        self.mailbox.muted, self.mailbox.on_page = True, False

    # What the channels report.

    def unmute(self) -> None:
        self.mailbox.muted = False
        self._wake(Urgency.PROMPT)

    def wrote(self) -> None:
        self.mailbox.retries, self.mailbox.bounces, self.mailbox.on_page = 0, 0, False

    def on_the_line(self, until: float, prompted: bool, heard: bool, speech: float) -> None:
        """Note that they are on a call, hearing `speech` seconds of words that end with their prompt if `prompted`."""
        self.queue.on_call_until, self.mailbox.ring_until = until, 0
        if prompted:
            self._tell(Channel.CALL, after=speech)
            self.mailbox.told = replace(self.told, heard=heard or self.told.heard)

    def free_to_talk(self, until: float, stay: Stay | None) -> None:
        """Note that they are company for other callers until `until`. With a `stay`, they are in the conference."""
        self.mailbox.free_to_talk_until, self.mailbox.stay = until, stay

    def spoken(self, through: int) -> None:
        self.mailbox.spoken = through

    def heard(self, through: int) -> None:
        self.mailbox.cursor = max(self.mailbox.cursor, through)

    def hung_up(self) -> None:
        self.queue.on_call_until = 0
        self.free_to_talk(0, None)
        self._wake(Urgency.PROMPT if self.turn else Urgency.DICE)

    def ring_back(self) -> None:
        self.mailbox.pin_by_ring = True
        self._ring_soon(on_a_call=True)

    def shown(self, through: int) -> list[Reply]:
        """Note that a page shows the table up to event `through`, and return the replies that waited for it."""
        mailbox = self.mailbox
        waiting, mailbox.replies, mailbox.on_page = mailbox.replies, [], True
        mailbox.cursor, mailbox.dealt_on = through, self.view.dealt_on if self.view else 0
        self.queue.urgency = Urgency.NONE
        self._tell(Channel.PAGE)
        if self._page_watched:
            mailbox.told = replace(self.told, shown_at=self.now)
            self._wake(Urgency.PROMPT)
        return waiting

    def left_page(self) -> None:
        self.mailbox.on_page, self.mailbox.dealt_on = False, 0
        self.repeat_prompt()

    # What the dispatcher reports.

    def dequeue(self) -> int:
        """Take them out of the queue, and return the urgency that they had."""
        need, self.queue.urgency = self.queue.urgency, Urgency.NONE
        return need

    def take_pull(self) -> Stay | None:
        """Take the conference stay that is to be ended now, if any.

        It is tried once, as its time limit ends it anyway.
        """
        if (stay := self.mailbox.stay) is None or stay.wanted_at is None or stay.pulled:
            return None
        self.mailbox.stay = replace(stay, pulled=True)
        return stay

    def hold(self, need: int, until: float) -> None:
        self.queue.urgency, self.queue.ready_at = need, max(self.queue.ready_at, until)

    def sending(self, sent: Contents, by: Channel, lease_until: float) -> None:
        """Count as told what a send carries. No other goes until its lease ends, so that texts leave in order."""
        mailbox = self.mailbox
        mailbox.replies = [reply for reply in mailbox.replies if reply not in sent.replies]
        mailbox.cursor, mailbox.dealt_on = sent.through, sent.dealt_on or mailbox.dealt_on
        mailbox.lessons += sent.lessons
        mailbox.welcomed |= sent.welcome
        mailbox.told_of_web |= sent.web
        if sent.turn:
            reminded = bool(self.view and self.view.reminded and not self.view.paused)
            mailbox.told = replace(self.told, by=(*self.told.by, by), reminded=reminded)
        self.queue.busy_until = lease_until
        if mailbox.replies or self.ring_due() or self.gathering_ring_due():
            self.queue.urgency = Urgency.PROMPT

    def released(self, lease_until: float | None, until: float) -> None:
        """Note that the send with this lease is no longer in flight, so that the next may go at `until`."""
        if self.queue.busy_until == lease_until:
            self.queue.busy_until = until

    def arrived(self, sent: Contents, same_table: bool, delivered: bool) -> None:
        """Note that Twilio took the send or, if `delivered`, that it reached the phone."""
        self.mailbox.retries = self.mailbox.unconfirmed = 0
        if delivered:
            self.mailbox.bounces = 0
        if same_table and sent.turn == self.turn:
            self._tell()

    def ring_settled(self, through: int) -> None:
        """Clear the ring that was due up to event `through`, whether it is being placed or cannot be."""
        self.mailbox.pin_by_ring, self.mailbox.spoken, self.mailbox.ring_until = False, through, 0
        if not self.profile.texts:
            self.mailbox.replies = [reply for reply in self.mailbox.replies if reply is not Note.PIN]

    def unprompted(self) -> None:
        """Count them as told of their turn, since no text can go to them and they will get no better prompt."""
        self._tell()

    def unconfirmed(self) -> int:
        """Count a text whose fate is unknown. Gives how many in a row came before it."""
        self.mailbox.unconfirmed += 1
        return self.mailbox.unconfirmed - 1

    def bounced(self) -> None:
        self.mailbox.bounces += 1

    def lost(self, sent: Contents, by: Channel, same_table: bool) -> None:
        """Undo `sending`, as far as nothing later has overtaken this send."""
        mailbox = self.mailbox
        if by is Channel.RING:
            mailbox.pin_by_ring, mailbox.spoken, mailbox.ring_until = Note.PIN in sent.replies, 0, sent.ring_until
        else:
            mailbox.replies = list(dict.fromkeys([*sent.replies, *mailbox.replies]))[-MOST_REPLIES:]
        mailbox.welcomed &= not sent.welcome
        if not same_table:
            return
        mailbox.lessons = [lesson for lesson in mailbox.lessons if lesson not in sent.lessons]
        if mailbox.cursor == sent.through:
            mailbox.cursor = sent.after
        if mailbox.dealt_on == sent.dealt_on:
            mailbox.dealt_on = 0
        if sent.turn == self.turn and by in self.told.by:
            rest = tuple(channel for channel in self.told.by if channel is not by)
            knows = self.channel is Channel.CALL or Channel.TEXT in rest or Channel.PAGE in rest
            rung = tuple(channel for channel in rest if channel is Channel.RING)  # once a turn, even if texts fail
            mailbox.told = replace(self.told, by=rest) if knows else Told(self.turn, rung)

    def retry(self, sent: Contents, wait: float) -> None:
        """Queue them again after a failed send, to be told afresh in `wait` seconds. No words are kept to resend."""
        self.queue.busy_until = max(self.queue.busy_until, self.now + wait)
        self.mailbox.retries += 1
        self._wake(Urgency.PROMPT if sent.turn or sent.replies else Urgency.DICE if sent.awaited else Urgency.ONLOOKER)

    def drop_replies(self) -> None:
        self.mailbox.replies = []

    def warn_of_thrift(self) -> None:
        """Tell them that their game has gone quiet to keep within a limit. That is said once a table, with a prompt."""
        if self.turn and self.channel is Channel.TEXT and not (self.quiet or self.mailbox.told_of_thrift):
            self.mailbox.told_of_thrift = True
            self.mailbox.replies.append(Note.GONE_QUIET)

    def at_limit(self, reached: bool = True) -> bool:
        """Whether to tell them of a limit. It is said once, until they have been within the limits again."""
        news, self.mailbox.told_of_limit = reached and not self.mailbox.told_of_limit, reached
        return news

    @property
    def _page_watched(self) -> bool:
        """Whether only their page has told them of their turn, which is then texted if the page falls silent."""
        return self.channel is Channel.PAGE and self.profile.texts and self.told.by == (Channel.PAGE,)

    @property
    def _owed_prompt(self) -> bool:
        told = self.told
        if self._page_watched:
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
        news = self._news(events, quiet)
        return min(news, Urgency.DICE) if self._owed_dice else news

    def _news(self, events: Sequence[Event], quiet: bool) -> Urgency:
        return urgency(events, self.view, quiet, self.channel is Channel.PAGE) if self.view else Urgency.NONE

    def _due_anyway(self, events: Sequence[Event]) -> bool:
        """Whether play itself calls for a text: a move, a round's first deal, their prompt or its one reminder."""
        play = Progress if self.told.reminded else Progress | Reminded
        news = self._news([event for event in events if isinstance(event, play)], self.quiet)
        return self._owed_prompt or news is not Urgency.NONE

    def _take_interruption(self) -> bool:
        """Whether other news may cause a text. It is counted, unless a text is already waiting to carry it."""
        most = ROUND_INTERRUPTIONS if self.view and self.view.game else LOBBY_INTERRUPTIONS
        if allowed := self.mailbox.interruptions < most:
            self.mailbox.interruptions += self.queue.urgency == Urgency.NONE
        return allowed

    def _pull_for_news(self) -> None:
        if self.mailbox.stay and not self.mailbox.stay.talk_only:
            self.pull()

    def _add_replies(self, *replies: Reply) -> None:
        self.mailbox.replies = list(dict.fromkeys([*self.mailbox.replies, *replies]))[-MOST_REPLIES:]

    def _tell(self, *by: Channel, after: float = 0) -> None:
        if self.turn:
            told = self.told
            at = self.now + after if told.at is None else told.at
            self.mailbox.told = replace(told, by=tuple(dict.fromkeys((*told.by, *by))), at=at)

    def _ring_soon(self, on_a_call: bool) -> None:
        self._wake(Urgency.PROMPT)
        if on_a_call:
            self.queue.busy_until = max(self.queue.busy_until, self.now + HANG_UP_WAIT)

    def _wake(self, need: int) -> None:
        """Take a place in the queue, or a better one, and end any hold."""
        queue = self.queue
        if self.profile.guest or min(queue.urgency, need) == Urgency.NONE:
            return
        if queue.urgency == Urgency.NONE:
            queue.waiting_since = self.now
        queue.urgency = min(queue.urgency, need)
        if self._page_watched:
            queue.ready_at = self.told.shown_at + PAGE_CLOSED_AFTER
        else:
            queue.ready_at = queue.waiting_since + PAGE_WAIT if self.channel is Channel.PAGE else 0
