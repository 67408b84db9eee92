"""Every change to what a player is owed. The game, the channels and the dispatcher each report to a `Delivery`.

Nothing else writes a `Mailbox` or a `Queue`. The questions that can be asked of them are in `dues`.
"""

from collections.abc import Sequence
from dataclasses import replace

from perudo.dialogue.dues import PAGE_CLOSED_AFTER, Dues
from perudo.dialogue.mailbox import Channel, Contents, Mailbox, Recipient, Stay, Told
from perudo.dialogue.replies import Gathering, Note, Reply
from perudo.dialogue.urgency import Boundary, Urgency, interrupts_talk
from perudo.tables.events import Event
from perudo.tables.turns import ROUND_INTERRUPTIONS
from perudo.tables.view import TableView

MOST_REPLIES = 9
COMPUTER_WAIT = 5  # the longest that news waits for a computer player's move to ride with it
HANG_UP_WAIT = 15  # for a caller to hear that we will ring, and hang up
PAGE_WAIT = 20  # how long a page has to fetch a prompt before it is texted
LOBBY_INTERRUPTIONS = 8  # so that a host hears of a whole table's arrivals


class Delivery(Dues):
    """Records what happens to one player at one moment, and queues them when that calls for a text or a ring."""

    def __init__(self, player: Recipient, view: TableView | None, now: float) -> None:
        super().__init__(player, view, now)
        self._player = player
        self.mailbox.replies = [r for r in self.mailbox.replies if not (isinstance(r, Gathering) and r.until < now)]

    # What the game reports.

    def reply(self, *replies: Reply) -> None:
        self._set_replies(*self.mailbox.replies, *replies)
        self._enqueue(Urgency.PROMPT)
        self._pull_for_news()

    def interrupt(self, reply: Reply) -> None:
        """Queue a reply that someone else caused. After too many, it waits for a text that is due anyway."""
        self._set_replies(*self.mailbox.replies, reply)
        if self._take_interruption():
            self._enqueue(Urgency.PROMPT)
            self._pull_for_news()

    def sat_down(self, cursor: int) -> None:
        """Note that they have sat down at another table, whose events they are owed from after `cursor`."""
        mailbox = self.mailbox
        mailbox.cursor, mailbox.told, mailbox.dealt_on, mailbox.ring_until = cursor, Told(), 0, 0
        mailbox.lessons, mailbox.told_of_thrift, mailbox.spoken, mailbox.interruptions = [], False, 0, 0

    def table_moved(self, events: Sequence[Event]) -> None:
        """Queue them if the events that a transaction has just added at their table are worth a text."""
        if any(isinstance(event, Boundary) for event in events):
            self.mailbox.interruptions = 0
        if self.profile.guest:
            self._note_told(Channel.PAGE)  # nothing else could tell them
        elif events:
            need = self._urgency(events, self.quiet)
            if need is not Urgency.NONE and (self._due_anyway(events) or self._take_interruption()):
                self._enqueue(need)
        waiting = self.queue.urgency != Urgency.NONE and Note.OPTED_OUT not in self.mailbox.replies
        if waiting and self.view and self.view.computer_due and not self.view.away:
            self.queue.ready_at = max(self.queue.ready_at, self.now + COMPUTER_WAIT)
        if self.mailbox.stay and self.view and interrupts_talk(events, self.view):
            self._pull_for_news()

    def pull(self) -> None:
        """Have them taken out of the conference at once, if they are in it."""
        if (stay := self.mailbox.stay) and not stay.pulled:
            self.mailbox.stay = replace(stay, wanted_at=stay.wanted_at or self.now)
            self._enqueue(Urgency.PROMPT)
            self.queue.ready_at = 0

    def repeat_prompt(self) -> None:
        """Queue their prompt again, leaving their timer to run."""
        self.mailbox.told = replace(self.told, by=())
        self._enqueue(Urgency.PROMPT)

    def take_back_prompt(self) -> None:
        """Count a prompt that they did not get, or could not answer, as never given. The timer waits for another."""
        self.mailbox.told = Told()
        if self.turn:
            self._enqueue(Urgency.PROMPT)

    def ring_asked(self) -> None:
        """Note that they have asked to be rung, which holds for this turn too if it is theirs."""
        if self.turn:
            others = tuple(channel for channel in self.told.by if channel is not Channel.RING)
            self.mailbox.told = replace(self.told, by=others, wants_ring=True)
            self._ring_soon(on_a_call=self.channel is Channel.CALL)

    def gathered(self, until: float) -> None:
        """Note that their club has called them to a game, for which they may be rung until `until`."""
        self.mailbox.ring_until = until

    def club_renamed(self, code: str, name: str) -> None:
        """Give the club at this table its new name, in any word of a gathering that still waits."""
        self.mailbox.replies = [
            replace(each, club=name) if isinstance(each, Gathering) and each.table == code else each
            for each in self.mailbox.replies
        ]

    def drop_everything(self) -> None:
        """Drop all that they are owed, because they opted out, or were blocked or erased. End any stay too."""
        stay, told_of_limit = self.mailbox.stay, self.mailbox.told_of_limit  # or each erasure would buy another notice
        stay = stay if stay and not stay.pulled else None
        self.mailbox = self._player.mailbox = Mailbox(stay=stay, told_of_limit=told_of_limit)
        self.queue.urgency = Urgency.NONE
        self.pull()

    def cut_off(self) -> None:
        """Note that we have ended their call, and take it out of any conference so that it learns so at once."""
        self.queue.on_call_until = self.mailbox.free_to_talk_until = 0
        self.pull()

    def mute(self) -> None:
        """Hold every text and ring, and have them leave their page, until `unmute`."""
        self.mailbox.muted, self.mailbox.on_page = True, False

    # What the channels report.

    def unmute(self) -> None:
        self.mailbox.muted = False
        self._enqueue(Urgency.PROMPT)

    def wrote(self) -> None:
        """Note that they have texted us, which shows that texts work and takes them off their page."""
        self.mailbox.retries, self.mailbox.bounces, self.mailbox.on_page = 0, 0, False

    def on_the_line(self, until: float, prompted: bool, heard: bool, speech: float) -> None:
        """Note that they are on a call, hearing `speech` seconds of words that end with their prompt if `prompted`."""
        self.queue.on_call_until, self.mailbox.ring_until = until, 0
        if prompted:
            self._note_told(Channel.CALL, after=speech)
            self.mailbox.told = replace(self.told, heard=heard or self.told.heard)

    def free_to_talk(self, until: float, stay: Stay | None) -> None:
        """Note that they are company for other callers until `until`. With a `stay`, they are in the conference."""
        self.mailbox.free_to_talk_until, self.mailbox.stay = until, stay

    def spoken(self, through: int) -> None:
        """Note that a call has read them the events up to `through`, though they may have hung up before the end."""
        self.mailbox.spoken = through

    def heard(self, through: int) -> None:
        """Note that they stayed on the line for the events up to `through`, which no text need then repeat."""
        self.mailbox.cursor = max(self.mailbox.cursor, through)

    def hung_up(self) -> None:
        """Note that their call is over, and queue them for whatever it left untold."""
        self.queue.on_call_until = 0
        self.free_to_talk(0, None)
        self._enqueue(Urgency.PROMPT if self.turn else Urgency.DICE)

    def ring_back(self) -> None:
        """Have them rung with a new PIN, once they have had time to hang up."""
        self.mailbox.pin_by_ring = True
        self._ring_soon(on_a_call=True)

    def shown(self, through: int) -> list[Reply]:
        """Note that a page shows the table up to event `through`, and return the replies that waited for it."""
        mailbox = self.mailbox
        waiting, mailbox.replies, mailbox.on_page = mailbox.replies, [], True
        mailbox.cursor, mailbox.dealt_on = through, self.view.dealt_on if self.view else 0
        self.queue.urgency = Urgency.NONE
        self._note_told(Channel.PAGE)
        if self._told_only_by_page:
            mailbox.told = replace(self.told, shown_at=self.now)
            self._enqueue(Urgency.PROMPT)
        return waiting

    def left_page(self) -> None:
        """Note that their last browser has signed out, so that their dice and any prompt go by text again."""
        self.mailbox.on_page, self.mailbox.dealt_on = False, 0
        self.repeat_prompt()

    # What the dispatcher reports.

    def dequeue(self) -> int:
        """Take them out of the queue, and return the urgency that they had."""
        need, self.queue.urgency = self.queue.urgency, Urgency.NONE
        return need

    def take_pull(self) -> Stay | None:
        """Return the stay in a conference that is to be ended now, if any.

        Each is returned only once. If the pull fails, the stay's time limit ends it anyway.
        """
        if (stay := self.mailbox.stay) is None or stay.wanted_at is None or stay.pulled:
            return None
        # Nothing is kept of a call that we have ended, since its player may have been erased.
        self.mailbox.stay = replace(stay, pulled=True) if self.queue.on_call_until else None
        return stay

    def hold(self, need: int, until: float) -> None:
        """Put them back in the queue with urgency `need`, to wait until `until` or until there is more news."""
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
            self._note_told()

    def ring_settled(self, through: int) -> None:
        """Clear the ring that was due up to event `through`, whether it is being placed or cannot be."""
        self.mailbox.pin_by_ring, self.mailbox.spoken, self.mailbox.ring_until = False, through, 0
        if not self.profile.texts:
            self.mailbox.replies = [reply for reply in self.mailbox.replies if reply is not Note.PIN]

    def count_as_told(self) -> None:
        """Count them as told of their turn, since no text can go to them and they will get no better prompt."""
        self._note_told()

    def count_unconfirmed(self) -> int:
        """Count a text whose fate is unknown, and return how many in a row came before it."""
        self.mailbox.unconfirmed += 1
        return self.mailbox.unconfirmed - 1

    def bounced(self) -> None:
        self.mailbox.bounces += 1

    def lost(self, sent: Contents, by: Channel, same_table: bool) -> None:
        """Undo `sending` for a send that failed, so that what it carried is owed again unless told since."""
        mailbox = self.mailbox
        if by is Channel.RING:
            mailbox.pin_by_ring, mailbox.spoken, mailbox.ring_until = Note.PIN in sent.replies, 0, sent.ring_until
        else:
            self._set_replies(*sent.replies, *mailbox.replies)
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
        if sent.turn or sent.replies:
            self._enqueue(Urgency.PROMPT)
        else:
            self._enqueue(Urgency.DICE if sent.awaited else Urgency.ONLOOKER)

    def drop_replies(self) -> None:
        self.mailbox.replies = []

    def warn_of_thrift(self) -> None:
        """Tell them that their texts have gone QUIET to keep within a limit: once a table, with a prompt."""
        if self.turn and self.channel is Channel.TEXT and not (self.quiet or self.mailbox.told_of_thrift):
            self.mailbox.told_of_thrift = True
            self.mailbox.replies.append(Note.GONE_QUIET)

    def reached_limit(self) -> bool:
        """Note that a limit stops them, and return whether they are to be told. That is once, until `within_limits`."""
        already_told, self.mailbox.told_of_limit = self.mailbox.told_of_limit, True
        return not already_told

    def within_limits(self) -> None:
        self.mailbox.told_of_limit = False

    def _take_interruption(self) -> bool:
        """Use up one of the few texts that news other than play may cause, or return False if none is left.

        It is not counted if a text is already waiting, since that will carry the news.
        """
        most = ROUND_INTERRUPTIONS if self.view and self.view.game else LOBBY_INTERRUPTIONS
        if allowed := self.mailbox.interruptions < most:
            self.mailbox.interruptions += self.queue.urgency == Urgency.NONE
        return allowed

    def _pull_for_news(self) -> None:
        """Have them taken out of the conference to hear something, unless they called only to talk."""
        if self.mailbox.stay and not self.mailbox.stay.talk_only:
            self.pull()

    def _set_replies(self, *replies: Reply) -> None:
        """Make these the replies that wait, each once, and only the last few if there are many."""
        self.mailbox.replies = list(dict.fromkeys(replies))[-MOST_REPLIES:]

    def _note_told(self, *by: Channel, after: float = 0) -> None:
        """Note that they have been told of their turn, if it is theirs. Their time starts `after` seconds on."""
        if self.turn:
            told = self.told
            at = self.now + after if told.at is None else told.at
            self.mailbox.told = replace(told, by=tuple(dict.fromkeys((*told.by, *by))), at=at)

    def _ring_soon(self, on_a_call: bool) -> None:
        self._enqueue(Urgency.PROMPT)
        if on_a_call:
            self.queue.busy_until = max(self.queue.busy_until, self.now + HANG_UP_WAIT)

    def _enqueue(self, need: int) -> None:
        """Put them in the queue, or move them up it, and end any hold. A page first gets time to fetch news."""
        queue = self.queue
        if self.profile.guest or min(queue.urgency, need) == Urgency.NONE:
            return
        if queue.urgency == Urgency.NONE:
            queue.waiting_since = self.now
        queue.urgency = min(queue.urgency, need)
        if self._told_only_by_page:
            queue.ready_at = self.told.shown_at + PAGE_CLOSED_AFTER
        else:
            queue.ready_at = queue.waiting_since + PAGE_WAIT if self.channel is Channel.PAGE else 0
