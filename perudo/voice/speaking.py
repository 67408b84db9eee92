"""What a caller hears next: remarks, then news, then the question."""

from collections.abc import Sequence
from dataclasses import replace
from string import digits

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
from perudo.voice import position, questions, telling
from perudo.voice.call import ELSEWHERE, HOMES, IN_PLAY, POLLED, Call, Caller, Prompt, Screen, home
from perudo.voice.choices import Heard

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


def speak(
    call: Call, heard: Heard, said: Sequence[Remark], caller: Caller, news: News, now: float
) -> tuple[Call, Prompt]:
    """Move the call on to its next question, and word all that leads up to it."""
    view, before, turn_before = caller.view, call.screen, call.turn
    moved = call.turn == ELSEWHERE
    astir = moved or telling.stirs_hall(view, news)
    call, closed = _move(call, heard, said, caller)
    screen, repeat = call.screen, Cue.REPEAT in said
    chime = screen is Screen.TURN and call.turn != turn_before
    told = telling.tell(view, news, chime) if view else []
    nudge = telling.nudge(view, news) if view else ""
    if repeat:
        code = [Note.SEATED] if screen is Screen.LOBBY and Note.SEATS_CHANGED not in call.answer else []
        said = list(dict.fromkeys([*said, *call.answer, *code]))
    lead = [*(call.lead if repeat else ()), *told]
    bid_told = bool(news.bids or (repeat and call.lead_has_bid and not news.new_round))
    # Nobody asked and the question stands, so there may be no need to put it again.
    unchanged = screen is before and call.silences > 0 and not (said or told or nudge or astir)

    answer = (*(each for each in _WORTH_REPEATING if each in said), *(e for e in said if isinstance(e, Gathering)))
    if answer or heard.request or news.reveals or (screen is not before and screen not in HOMES):
        call = replace(call, answer=answer)
    if told or astir or heard.request:
        worded = [line for line in lead if isinstance(line, str)]
        call = replace(call, lead=tuple(worded[-MOST_REPEATED:]), lead_has_bid=bid_told)
    if told or nudge or astir:
        call = replace(call, silences=0, stirred_at=now)

    if unchanged and not _time_to_ask_again(call, caller, now):
        asked = []
    elif Cue.SEAT_KEPT in said:  # a limit has ended the call, so they must not be told to call back and move
        asked = [remark(Cue.GOODBYE)]
    elif view and view.game and screen in (Screen.TURN, Screen.WAIT):
        arrived = before not in IN_PLAY or repeat
        recap = bool(said) or closed or news.new_round or not (told or nudge or unchanged)
        given = position.Given(
            bid=bid_told,
            round=news.new_round or not arrived,
            position=not recap,
            mover=bool(told) and (news.new_game or not arrived),
        )
        asked = position.ask(call, caller, view.game, said, given)
        if screen is Screen.WAIT and arrived and not (caller.profile.moves_keyed or view.house.talk):
            asked.append(turns.stay_on_the_line(_(call.hash_word)))
    else:
        asked = [questions.question(call, caller, said, now)]
    if asked and not call.ring_offered and _could_use_a_ring(screen, caller):
        asked.append(turns.ring_offer(_(call.hash_word)))
        call = replace(call, ring_offered=True)

    back = turns.back_from_the_menu(view) if closed and not moved else ""
    if not caller.may_ring:
        said = [Cue.NO_MORE_RINGS if each is Note.RING_ON else each for each in said]
    addressee = Addressee(caller.profile, view, pin=PIN_SLOT, league=caller.league, texts=caller.texts)
    remarks = (remark(each, addressee) for each in dict.fromkeys(said))
    reacted = (
        [words.reaction(view, *each) for each in telling.reactions(call, view.seats, view.me, now)] if view else []
    )
    if reacted:
        call = replace(call, reactions_from=now + BETWEEN_REACTIONS)
    lines = tuple(line for line in (*remarks, back, *lead, nudge, *asked, *reacted) if line)
    listen = questions.how_to_listen(call, caller)
    expected = hints(view.game) if view and view.game and listen and listen.speech else ()
    prompt = Prompt(lines, listen, expected, offers=questions.language_offers(call) if asked else ())
    return replace(call, asked_at=now, spoke_at=now if lines else call.spoke_at), prompt


def _move(call: Call, heard: Heard, said: Sequence[Remark], caller: Caller) -> tuple[Call, bool]:
    """Go to the next question. Also gives whether a menu has closed, which the caller must be told."""
    view, wanted = caller.view, questions.wanted(call, heard, said)
    screen = wanted if wanted and questions.possible(wanted, caller) else home(view)
    closed = questions.is_menu(call.screen) and screen in HOMES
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
    ), closed


def _time_to_ask_again(call: Call, caller: Caller, now: float) -> bool:
    if call.screen in POLLED:
        first_time = call.screen is Screen.WAIT and call.spoke_at <= call.stirred_at
        return now - call.spoke_at > (LONG_WAIT if first_time else REASSURE_EVERY)
    if call.screen is Screen.TURN:  # a beginner's silence may be confusion, where anyone else's is thought
        return call.silences % NUDGE_EVERY == (0 if caller.profile.moves_keyed > len(turns.LESSONS) else 1)
    return call.silences % 2 == 0


def _could_use_a_ring(screen: Screen, caller: Caller) -> bool:
    """Whether to offer them rings.

    Someone who gets no texts has no other way to leave the line while other people think.
    """
    view = caller.view
    if view is None:
        return False
    more_heats = screen is Screen.HALL and view.tournament and view.tournament.stage is Stage.HEATS
    if not (screen is Screen.LOBBY or (screen is Screen.WAIT and view.playing) or more_heats):
        return False
    company = view.open or sum(seat.level is None for seat in view.ready) > 1
    return company and caller.may_ring and not (caller.textable or caller.profile.ring)
