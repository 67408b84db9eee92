"""Writes the one text that a player is owed now: their replies, then their news."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from perudo.dialogue.advice import Lesson, lessons_due
from perudo.dialogue.dues import Owed
from perudo.dialogue.mailbox import Channel, Contents
from perudo.dialogue.news import News, news_from
from perudo.dialogue.replies import Limit, Note, Reply
from perudo.dialogue.urgency import Urgency
from perudo.engine.events import GameWon
from perudo.language.catalogue import _
from perudo.language.grammar import sentences
from perudo.language.replies import Addressee, by_text
from perudo.language.replies.money import limit_reached
from perudo.language.texts.game import Style, heading
from perudo.language.texts.notes import BACK_TO_PAGE, BRAND, NOTICE, REVIEW_OFFER, WEB_OFFER
from perudo.language.texts.phrases import your_dice
from perudo.language.texts.teaching import LESSONS
from perudo.language.tournament import headline
from perudo.sms.fitting import fit, styles_for
from perudo.sms.gsm import fold, segments
from perudo.sms.short_names import shorten_names
from perudo.tables.table import Phase
from perudo.tables.view import TableView

REPLIES_PER_TEXT = 3
HELD = (Note.DOUBLED, Note.EARLY, Note.INTERRUPTED, Note.COVERED)
VITAL = (Note.WEB, Note.KICKED, Note.SHUT_DOWN, Note.ERASED)
ABSENCES = (Note.AWAY, Note.TIMED_OUT)
RECAPS = (Note.SEATED, Note.SEATS_CHANGED)
"""Replies that describe a lobby as it is, and so leave no need to say who came and went."""


class Text(NamedTuple):
    body: str
    contents: Contents


def write(addressee: Addressee, owed: Owed) -> Text | None:
    """Write the text that a player is owed, or return None if nothing is worth one."""
    addressee = shorten_names(addressee)
    text = _write(addressee, owed)
    if text and owed.web:
        text = _offer_web(text, addressee, owed)
    return text and _offer_review(text, addressee, owed)


def _offer_review(text: Text, addressee: Addressee, owed: Owed) -> Text:
    """Add the offer of a review to a game's result, if that takes no more segments."""
    view = addressee.view
    told_result = text.contents.through > text.contents.after and any(isinstance(e, GameWon) for e in owed.events)
    if not (view and view.can_review and told_result):
        return text
    body = sentences(text.body, fold(_(REVIEW_OFFER)))
    return Text(body, text.contents) if segments(body) == segments(text.body) else text


def _offer_web(text: Text, addressee: Addressee, owed: Owed) -> Text:
    """Add the one offer to play in a browser: in a lobby if it takes no more segments, or else with a result."""
    view, told = addressee.view, replace(text.contents, web=True)
    if Note.WEB in told.replies:
        return Text(text.body, told)
    body = sentences(text.body, fold(_(WEB_OFFER)))
    waiting = (
        view
        and view.phase is Phase.LOBBY
        and len(view.seats) > 1
        and not view.tournament
        and segments(body) == segments(text.body)
    )
    finished = view and view.phase is Phase.OVER and told.through > told.after and segments(body) <= 2
    return Text(body, told) if waiting or finished else text


def _write(addressee: Addressee, owed: Owed) -> Text | None:
    """Choose the kind of text by where the player is, and write it."""
    view, replies, need = addressee.view, owed.replies[:REPLIES_PER_TEXT], owed.urgency
    if view is None:
        return _replies_alone(addressee, owed, replies, owed.after)
    if owed.channel is Channel.CALL:
        return _to_caller(addressee, owed, replies)
    if view.tournament:
        return _in_hall(addressee, view, owed, replies)
    if view.away:
        return _to_absentee(addressee, view, owed, replies)
    if view.playing is None and need >= Urgency.ONLOOKER and any(reply in RECAPS for reply in replies):
        return _replies_alone(addressee, owed, replies, owed.through)
    if need is Urgency.NONE and not any(reply in (*HELD, Note.BACK, Note.STATUS) for reply in replies):
        return _replies_alone(addressee, owed, replies, owed.after)

    return _with_news(addressee, view, owed, replies)


def _with_news(addressee: Addressee, view: TableView, owed: Owed, replies: tuple[Reply, ...]) -> Text:
    """Write the usual text: replies, the news and the prompt, and any lesson for which there is room."""
    news = news_from(owed.events, view.me)
    news.new_round |= owed.dice
    styles = styles_for(addressee.profile, view, news)
    headlines = sentences(*(headline(view, event) for event in news.headlines))

    def with_lessons(lessons: Sequence[Lesson]) -> str:
        frame = _frame(addressee, owed, replies, lessons)
        if Note.STATUS in replies:
            return frame(headlines)
        return fit(view, news, styles, owed.quiet, lambda told: frame(sentences(headlines, told)))

    lessons = lessons_due(view, news, owed.taught)
    # What would make a long text longer waits for the next, while the game has a next to give.
    while lessons and view.playing and segments(with_lessons(lessons)) > max(2, segments(with_lessons(()))):
        lessons = lessons[:-1]
    return Text(
        with_lessons(lessons),
        Contents(
            after=owed.after,
            through=owed.through,
            turn=view.turn if view.my_turn else 0,
            dealt_on=view.dealt_on if owed.dice else 0,
            replies=replies,
            lessons=lessons,
            welcome=owed.welcome,
            awaited=bool(replies) or owed.urgency < Urgency.ONLOOKER,
        ),
    )


def write_notice(addressee: Addressee, owed: Owed, limit: Limit) -> Text:
    """Write the notice that a limit is reached. It is not queued, and not sent again if it is lost."""
    addressee = shorten_names(addressee)
    contents = Contents(owed.after, owed.after, welcome=owed.welcome, awaited=False)
    return Text(_frame(addressee, owed, ())(limit_reached(limit, addressee.view)), contents)


def write_vital(addressee: Addressee, owed: Owed) -> Text | None:
    """Write the replies that go out even at a limit, since they say that a seat is gone or give a way to play on."""
    return _replies_alone(addressee, owed, tuple(reply for reply in owed.replies if reply in VITAL), owed.after)


def write_last(addressee: Addressee) -> Text:
    """Write the confirmation of an opt-out, with no news and no notice."""
    return Text(fold(sentences(_(BRAND), by_text(Note.OPTED_OUT, addressee))), Contents(awaited=False))


def _in_hall(addressee: Addressee, view: TableView, owed: Owed, replies: tuple[Reply, ...]) -> Text | None:
    """Write to someone in a hall: the tournament's headlines and its status, which sums up all other news."""
    if owed.urgency is Urgency.NONE and Note.STATUS not in replies:
        return _replies_alone(addressee, owed, replies, owed.through)
    others = [reply for reply in replies if reply is not Note.STATUS]
    told = [headline(view, event) for event in news_from(owed.events, view.me).headlines]
    status = "" if any(reply in (*RECAPS, Note.QUOTE) for reply in replies) else by_text(Note.STATUS, addressee)
    contents = Contents(owed.after, owed.through, replies=replies, welcome=owed.welcome)
    return Text(_frame(addressee, owed, others)(sentences(*told, status)), contents)


def _to_absentee(addressee: Addressee, view: TableView, owed: Owed, replies: tuple[Reply, ...]) -> Text | None:
    """Write to someone who is away. They are told that they are, and then nothing but how the game ended."""
    news = news_from(owed.events, view.me)
    if news.winner is None:
        timed_out = () if owed.urgency is Urgency.NONE else (Note.TIMED_OUT,)
        return _replies_alone(addressee, owed, replies or timed_out, owed.through)
    ending = News(reveals=news.reveals[-1:], leavers=news.leavers, winner=news.winner, covered=news.covered)
    frame = _frame(addressee, owed, [reply for reply in replies if reply not in ABSENCES or view.game])
    contents = Contents(owed.after, owed.through, replies=replies, welcome=owed.welcome)
    return Text(fit(view, ending, (Style.PLAIN, Style.TERSE), False, frame), contents)


def _to_caller(addressee: Addressee, owed: Owed, replies: tuple[Reply, ...]) -> Text | None:
    """Write to someone on a call. They hear the news, so they get only what they asked for, and each round's dice."""
    view = addressee.view
    if not (view and view.playing and owed.dice):
        return _replies_alone(addressee, owed, replies, owed.after)
    dice = sentences(heading(view, view.playing, False, Style.PLAIN), your_dice(view.playing.hand))
    contents = Contents(owed.after, owed.after, dealt_on=view.dealt_on, replies=replies, welcome=owed.welcome)
    return Text(_frame(addressee, owed, replies)(dice), contents)


def _replies_alone(addressee: Addressee, owed: Owed, replies: tuple[Reply, ...], through: int) -> Text | None:
    """Write replies with no news. The events up to `through` count as told."""
    if not replies:
        return None
    contents = Contents(owed.after, through, replies=replies, welcome=owed.welcome)
    return Text(_frame(addressee, owed, replies)(""), contents)


def _frame(
    addressee: Addressee, owed: Owed, replies: Sequence[Reply], lessons: Sequence[Lesson] = ()
) -> Callable[[str], str]:
    """Make the function that puts replies, lessons and the notice round the news.

    These are never cut, so a first text carries the notice however long the news is.
    """
    view = addressee.view
    lead = list(dict.fromkeys(by_text(reply, addressee) for reply in replies))
    tail = [_(LESSONS[lesson]) for lesson in lessons]
    if owed.channel is Channel.PAGE:
        tail.append(_(BACK_TO_PAGE, link=f"{addressee.site}/seat"))
    # Whoever changes language may not have been able to read the notice.
    if owed.welcome or Note.HELP in replies or (Note.LANGUAGE in replies and not (view and view.playing)):
        lead, tail = [_(BRAND), *lead], [*tail, _(NOTICE)]
    return lambda news: fold(sentences(*lead, news, *tail))
