"""What one person has been told so far, and the replies that wait for them."""

from dataclasses import dataclass, field

from perudo.dialogue.advice import Lesson
from perudo.dialogue.replies import Reply

MOST_REPLIES = 9


@dataclass(frozen=True, slots=True)
class Contents:
    """What a text or a ring carried, which is all that is needed to word it afresh. Turns are 0 when not carried."""

    after: int = 0
    through: int = 0
    turn: int = 0
    deal: int = 0
    replies: tuple[Reply, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    welcome: bool = False
    awaited: bool = True  # False for news that the next text will make up for


@dataclass(slots=True)
class Mailbox:
    replies: list[Reply] = field(default_factory=list)
    cursor: int = 0  # the last of the table's events that they have been told
    told_turn: int = 0  # the last turn whose prompt they were given, by text or on a call
    texted_turn: int = 0
    texted_deal: int = 0
    heard_turn: int = 0  # the last turn that they surely heard of on a call
    rung_turn: int = 0
    lessons: list[Lesson] = field(default_factory=list)
    welcomed: bool = False  # they have had the notice that carriers require
    told_of_thrift: bool = False
    told_of_limit: bool = False
    retries: int = 0  # sends in a row that Twilio did not take
    bounces: int = 0  # texts in a row that it took and could not deliver

    def queue(self, *replies: Reply) -> None:
        self.replies = list(dict.fromkeys([*self.replies, *replies]))[-MOST_REPLIES:]

    def follow(self, cursor: int) -> None:
        """Start on another table's events."""
        self.cursor, self.lessons, self.told_of_thrift = cursor, [], False
        self.told_turn = self.texted_turn = self.texted_deal = self.heard_turn = self.rung_turn = 0

    def owe_prompt(self) -> None:
        self.told_turn = self.texted_turn = 0

    def mark_sent(self, sent: Contents) -> None:
        self.replies = [reply for reply in self.replies if reply not in sent.replies]
        self.cursor = sent.through
        self.told_turn = sent.turn or self.told_turn
        self.texted_turn = sent.turn or self.texted_turn
        self.texted_deal = sent.deal or self.texted_deal
        self.lessons += sent.lessons
        self.welcomed |= sent.welcome

    def mark_lost(self, lost: Contents, same_table: bool) -> None:
        """Undo `mark_sent`, as far as no later text has overtaken this one."""
        waiting, self.replies = self.replies, []
        self.queue(*lost.replies, *waiting)
        self.welcomed &= not lost.welcome
        if not same_table:
            return
        self.lessons = [lesson for lesson in self.lessons if lesson not in lost.lessons]
        if self.cursor == lost.through:
            self.cursor = lost.after
        if lost.turn and self.texted_turn == lost.turn:
            self.owe_prompt()
        if self.texted_deal == lost.deal:
            self.texted_deal = 0
