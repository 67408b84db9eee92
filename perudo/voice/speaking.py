"""What a caller hears next: remarks, then news, then the question."""

from collections.abc import Sequence
from dataclasses import replace
from string import digits
from typing import NamedTuple

from perudo.clubs.tournament import Stage
from perudo.dialogue.news import News
from perudo.dialogue.replies import Gathering, Note
from perudo.dialogue.requests import Topic
from perudo.language.catalogue import _
from perudo.language.replies import Addressee
from perudo.language.speech import news as words
from perudo.language.speech import turns
from perudo.language.speech.cues import Cue, Lookup, Remark
from perudo.language.speech.dice import hints
from perudo.language.speech.phone import PIN_SLOT
from perudo.language.speech.remarks import remark
from perudo.tables.view import TableView
from perudo.voice import position, questions, telling
from perudo.voice.call import ELSEWHERE, Call, Caller
from perudo.voice.choices import Heard
from perudo.voice.prompt import Line, Prompt
from perudo.voice.screens import HOMES, IN_PLAY, POLLED, Screen, home

LONG_WAIT = 20  # seconds, after which a caller hears whom we wait for
REASSURE_EVERY = 45
BETWEEN_REACTIONS = 10  # so that nobody can fill a caller's ear with them
MOST_REPEATED = 15
NUDGE_EVERY = 3  # silences on a turn: often enough to help, and seldom enough to let them think

_WORTH_REPEATING = (
    *(Note.GIVEN_A_NAME, Note.SEATED, Note.SEATS_CHANGED, Note.STATUS, Note.SETTINGS, Note.ODDS, Note.PIN),
    *(Note.FOUNDED, Note.STANDINGS, Note.QUOTE),
    *Topic,
    *(Lookup.LAST_REVEAL, Lookup.INVITATION),
)


class _Update(NamedTuple):
    """What a caller is told of their table in one step."""

    fresh: list[Line]  # the news since the last step
    lines: list[Line]  # the same, after any older news that they asked to hear again
    has_bid: bool  # the standing bid is among those lines
    warning: str
    table_changed: bool  # they are at another table, or their tournament stands otherwise

    @property
    def is_news(self) -> bool:
        return bool(self.fresh or self.warning or self.table_changed)


def speak(
    call: Call, heard: Heard, said: Sequence[Remark], caller: Caller, news: News, now: float
) -> tuple[Call, Prompt]:
    """Move the call on to its next question, and word all that leads up to it."""
    view, before = caller.view, call
    call = _move_on(before, heard, said, caller)
    if Cue.REPEAT in said:
        said = _with_last_answer(call, said)
    update = _update(before, call, view, news, repeat=Cue.REPEAT in said)
    call = _keep_for_repeating(before, call, heard, said, news, update)
    if update.is_news:
        call = replace(call, silences=0, stirred_at=now)

    asked = _ask(before, call, said, caller, news, update, now)
    if asked and not call.ring_offered and _could_use_a_ring(call.screen, caller):
        asked.append(turns.ring_offer(_(call.hash_word)))
        call = replace(call, ring_offered=True)
    if reactions := _reactions(call, view, now):
        call = replace(call, reactions_from=now + BETWEEN_REACTIONS)
    back = turns.back_from_the_menu(view) if _menu_closed(before, call.screen) and before.turn != ELSEWHERE else ""
    lines = tuple(filter(None, (*_remarks(said, caller), back, *update.lines, update.warning, *asked, *reactions)))

    listen = questions.how_to_listen(call, caller)
    expected = hints(view.game) if view and view.game and listen and listen.speech else ()
    prompt = Prompt(lines, listen, expected, offers=questions.language_offers(call) if asked else ())
    return replace(call, asked_at=now, spoke_at=now if lines else call.spoke_at), prompt


def _move_on(call: Call, heard: Heard, said: Sequence[Remark], caller: Caller) -> Call:
    """Go to the next question."""
    view, wanted = caller.view, questions.next_screen(call, heard, said)
    screen = wanted if wanted and questions.still_applies(wanted, caller) else home(view)
    closed = _menu_closed(call, screen)
    if closed and (call.silences or wanted):
        stray = digits  # they did not close it, and may not have noticed
    elif closed and call.screen is Screen.MENU and said:
        stray = "9"  # the last reveal there, and Exact here
    else:
        stray = call.stray if call.silences and screen is call.screen else ""
    return replace(
        call,
        screen=screen,
        turn=call.turn if screen is Screen.CONFIRM else view.turn if view else 0,
        silences=call.silences if screen is call.screen else 0,
        pending=heard.pending,
        stray=stray,
    )


def _menu_closed(before: Call, screen: Screen) -> bool:
    return questions.is_menu(before.screen) and screen in HOMES


def _with_last_answer(call: Call, said: Sequence[Remark]) -> list[Remark]:
    """Add what # repeats: the answer to their last request and, in a lobby, the table's code."""
    code = [Note.SEATED] if call.screen is Screen.LOBBY and Note.SEATS_CHANGED not in call.answer else []
    return list(dict.fromkeys([*said, *call.answer, *code]))


def _update(before: Call, call: Call, view: TableView | None, news: News, repeat: bool) -> _Update:
    new_turn = call.screen is Screen.TURN and call.turn != before.turn
    fresh = telling.tell(view, news, chime=new_turn) if view else []
    return _Update(
        fresh=fresh,
        lines=[*(call.lead if repeat else ()), *fresh],
        has_bid=bool(news.bids or (repeat and call.lead_has_bid and not news.new_round)),
        warning=telling.warning(view, news) if view else "",
        table_changed=before.turn == ELSEWHERE or telling.changes_hall(view, news),
    )


def _keep_for_repeating(
    before: Call, call: Call, heard: Heard, said: Sequence[Remark], news: News, update: _Update
) -> Call:
    """Store this step's answer and news for # to repeat, or drop older ones that no longer fit."""
    answer = (*(each for each in _WORTH_REPEATING if each in said), *(e for e in said if isinstance(e, Gathering)))
    if answer or heard.request or news.reveals or (call.screen is not before.screen and call.screen not in HOMES):
        call = replace(call, answer=answer)
    if update.fresh or update.table_changed or heard.request:
        worded = [line for line in update.lines if isinstance(line, str)]
        call = replace(call, lead=tuple(worded[-MOST_REPEATED:]), lead_has_bid=update.has_bid)
    return call


def _ask(
    before: Call, call: Call, said: Sequence[Remark], caller: Caller, news: News, update: _Update, now: float
) -> list[str]:
    """Word the question, or nothing if it stands as it was and it is too soon to put it again."""
    view, screen = caller.view, call.screen
    unchanged = screen is before.screen and call.silences > 0 and not (said or update.is_news)
    if unchanged and not _time_to_ask_again(call, caller, now):
        return []
    if Cue.SEAT_KEPT in said:  # a limit has ended the call, so they must not be told to call back and move
        return [remark(Cue.GOODBYE)]
    if not (view and view.game and screen in (Screen.TURN, Screen.WAIT)):
        return [questions.question(call, caller, said, now)]
    arrived = before.screen not in IN_PLAY or Cue.REPEAT in said
    followed = bool(update.fresh or update.warning or unchanged)
    known = position.AlreadyKnown(
        bid=update.has_bid,
        round=news.new_round or not arrived,
        position=followed and not (said or _menu_closed(before, screen) or news.new_round),
        mover=bool(update.fresh) and (news.new_game or not arrived),
    )
    asked = position.ask(call, caller, view.game, said, known)
    if screen is Screen.WAIT and arrived and not (caller.profile.moves_keyed or view.house.talk):
        asked.append(turns.stay_on_the_line(_(call.hash_word)))
    return asked


def _remarks(said: Sequence[Remark], caller: Caller) -> list[str]:
    if not caller.may_ring:
        said = [Cue.NO_MORE_RINGS if each is Note.RING_ON else each for each in said]
    addressee = Addressee(caller.profile, caller.view, pin=PIN_SLOT, league=caller.league, texts=caller.texts)
    return [remark(each, addressee) for each in dict.fromkeys(said)]


def _reactions(call: Call, view: TableView | None, now: float) -> list[str]:
    return [words.reaction(view, *each) for each in telling.reactions(call, view.seats, view.me, now)] if view else []


def _time_to_ask_again(call: Call, caller: Caller, now: float) -> bool:
    """Whether a silence has lasted long enough to repeat the question."""
    if call.screen in POLLED:
        first_time = call.screen is Screen.WAIT and call.spoke_at <= call.stirred_at
        return now - call.spoke_at > (LONG_WAIT if first_time else REASSURE_EVERY)
    if call.screen is Screen.TURN:  # a beginner's silence may be confusion, where anyone else's is thought
        return call.silences % NUDGE_EVERY == (0 if caller.profile.moves_keyed > len(turns.LESSONS) else 1)
    return call.silences % 2 == 0


def _could_use_a_ring(screen: Screen, caller: Caller) -> bool:
    """Whether to offer rings: the caller waits on other people, and no text could tell them when they are up."""
    view = caller.view
    if view is None:
        return False
    more_heats = screen is Screen.HALL and view.tournament and view.tournament.stage is Stage.HEATS
    if not (screen is Screen.LOBBY or (screen is Screen.WAIT and view.playing) or more_heats):
        return False
    company = view.open or sum(seat.level is None for seat in view.ready) > 1
    return company and caller.may_ring and not (caller.textable or caller.profile.ring)
