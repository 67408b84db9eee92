"""What a caller's entry means, given the question that they were asked.

An entry is read whole, so a bid is never taken for a menu's key, and a wrong one leaves the question as it was.
"""

from dataclasses import replace

from perudo.dialogue.requests import Join, Play
from perudo.engine.moves import Exact, Move
from perudo.engine.rules import FACES
from perudo.engine.view import View
from perudo.language import naming
from perudo.language.speech.cues import Cue, Remark
from perudo.players.pin import DIGITS
from perudo.tables.refusal import Denied
from perudo.tables.view import TableView
from perudo.voice.call import ELSEWHERE, Call, Caller, Keys
from perudo.voice.choices import CONFIRMATIONS, PARENTS, TALK_KEY, Heard, PinGuess, Proof, TalkOnly, choices
from perudo.voice.keypad import is_leap, keys_for, move_for, move_in, name_for
from perudo.voice.screens import CODES, HOMES, IN_PLAY, WAY_IN, Screen, home

UNSEATED_PATIENCE = 2 * 60
IDLE_PATIENCE = 6 * 60  # longer than the usual turn timer, so that one slow rival does not end the call
KEYLESS_PATIENCE = 20 * 60
MENU_PATIENCE = 4  # silences, in the middle of which the question is put again
SHORTEST_CODE = 4
SEAM = 3
"""Seconds within which an entry may be the rest of the last, since Twilio may lose a key between two questions."""


def listen(call: Call, keys: Keys, caller: Caller, now: float) -> tuple[Call, Heard]:
    """Read an entry or a silence. Return the call as that leaves it, and what was meant."""
    if keys.silent:
        fragment = call.fragment if call.silences < MENU_PATIENCE else ""
        call = replace(call, silences=call.silences + 1, fragment=fragment)
        return call, _silence(call, caller.view, now)
    heard = _answer(call, keys, caller, now)
    used = heard.screen not in CONFIRMATIONS and (heard.request or heard.cue is Cue.DROPPED)
    cut_off = not (keys.finished or used)
    return replace(call, silences=0, keyed_at=now, stirred_at=now, fragment=keys.digits if cut_off else ""), heard


def _stay(call: Call, cue: Remark | None = None) -> Heard:
    """Keep the question open."""
    return Heard(screen=None if call.screen in HOMES else call.screen, cue=cue, pending=call.pending)


def _silence(call: Call, view: TableView | None, now: float) -> Heard:
    """Decide what follows a silence: the same question, the home screen, or the end of the call."""
    screen, given_up = call.screen, call.silences >= MENU_PATIENCE
    if screen is Screen.PICKUP and given_up:
        return Heard(screen=Screen.ENDED, cue=Cue.MISSED_YOU)
    if (screen in (Screen.IDLE, Screen.PLAY_OR_TALK) and given_up) or (
        view is None and now - call.keyed_at > UNSEATED_PATIENCE
    ):
        return Heard(screen=Screen.ENDED)
    if screen in (*WAY_IN, *CODES):
        return _stay(call)
    if screen is Screen.IDLE:
        return Heard() if view and view.turn != call.turn else _stay(call)
    if now - call.stirred_at > IDLE_PATIENCE or now - call.keyed_at > KEYLESS_PATIENCE:
        return Heard(screen=Screen.IDLE)
    moved_on = view and view.turn != call.turn and (view.my_turn or screen is Screen.CONFIRM)
    if given_up or moved_on:
        return Heard(cue=Cue.DROPPED if screen is Screen.CONFIRM else None)
    return _stay(call)


def _answer(call: Call, keys: Keys, caller: Caller, now: float) -> Heard:
    """Read keys or speech as an answer to the open question."""
    screen, keyed = call.screen, keys.digits.removesuffix("#")
    entry = keyed.rpartition("**")[2]
    if screen is Screen.PICKUP:
        return Heard(Proof.PICKED_UP)
    if not keyed and not keys.spoke:
        return _stay(call, Cue.REPEAT)
    if keyed == "*":
        if screen is Screen.PIN:
            return Heard(Proof.PIN_FORGOTTEN, screen)
        return _stay(call, Cue.REPEAT) if screen in HOMES else Heard(screen=PARENTS.get(screen))
    if keyed.endswith("*") and (screen is not Screen.NAME or not entry):
        return Heard(cue=Cue.DROPPED) if screen is Screen.CONFIRM else _stay(call, Cue.CLEARED)
    if call.turn == ELSEWHERE:
        return Heard(cue=Cue.MOVED_ON)
    if screen is Screen.WAIT:  # with TALK, they cannot tell whether they need to step out first
        entry = entry.removeprefix("*")
    asked_to_talk = any(each.agreed for each in caller.offers.admissions)
    if screen in (Screen.TURN, Screen.WAIT) and entry == str(TALK_KEY) and asked_to_talk:
        return Heard(screen=Screen.TALK)
    if screen in IN_PLAY:
        return _in_play(call, replace(keys, digits=entry), caller.view, now)
    if screen in HOMES and screen is not home(caller.view):
        return Heard(cue=Cue.MOVED_ON)
    if keys.finished and call.fragment and _ends_a_slow_bid(screen, entry, caller.view):
        return _stay(call, Cue.MAYBE_A_BID)
    alone = screen is Screen.LOBBY and caller.view and caller.view.waits_for_strangers
    takes_code = alone or screen in (Screen.FIRST, Screen.CODE)
    match screen:
        case Screen.PIN if len(entry) == DIGITS and entry.isdecimal():
            return Heard(PinGuess(entry), screen)
        case Screen.PIN:
            return _stay(call, Cue.SHORT_PIN)
        case _ if takes_code and (code := _code(call, entry, keys.finished)):
            return Heard(Join(code))
        case Screen.TALK_CODE if code := _code(call, entry, keys.finished):
            return Heard(TalkOnly(code), screen)
        case Screen.CODE | Screen.TALK_CODE:
            return _stay(call, Cue.SHORT_CODE)
        case _ if takes_code and len(entry) == SHORTEST_CODE - 1:
            return _stay(call, Cue.SHORT_CODE)
        case Screen.NAME if name := naming.chosen(name_for(entry) or ""):
            return Heard(screen=Screen.RENAMING, pending=name)
        case Screen.NAME:
            return _stay(call, Denied.BAD_NAME)
    return choices(call, caller).get(entry) or _stay(call, Cue.BAD_KEY)


def _ends_a_slow_bid(screen: Screen, entry: str, view: TableView | None) -> bool:
    """Whether this key may be the face of a slowly keyed bid, whose number was taken for a menu's key.

    In the menu, 7, a pause and 1# would otherwise confirm a question. On a turn, 5, a pause and 4# would choose from
    the menu.
    """
    if screen is Screen.MENU:
        return bool(view and view.playing) and entry in map(str, FACES)
    return screen in CONFIRMATIONS and entry == "1"


def _code(call: Call, entry: str, finished: bool) -> str | None:
    """Read a table's code. A short entry may be the rest of one that was cut off by a pause."""
    completes = finished and len(call.fragment) > 1 and len(entry) < SHORTEST_CODE
    code = call.fragment + entry if completes else entry
    return code if len(code) >= SHORTEST_CODE and code.isdecimal() else None


def _in_play(call: Call, keys: Keys, view: TableView | None, now: float) -> Heard:
    """Read an entry on a turn, in the wait for one, or after a move has been read back."""
    screen, digits = call.screen, keys.digits
    if digits == "5" and (screen is Screen.WAIT or (screen is Screen.TURN and keys.finished)):
        return Heard(screen=Screen.MENU)
    if view and view.away:  # any key takes over from the computer
        return Heard()
    interrupting = move_for(digits) == Exact() and view and view.playing and view.playing.rules.classic
    if screen is Screen.WAIT and not interrupting:
        return Heard(cue=Cue.NOT_YET)
    if view is None or view.game is None or view.turn != call.turn:
        return Heard(cue=Cue.MOVED_ON)
    if screen is Screen.CONFIRM and digits in ("1", "2"):
        confirmed = move_in(view.game, call.pending) if digits == "1" else None
        return Heard(Play(confirmed)) if confirmed else Heard(cue=Cue.DROPPED)
    if view.me is not None and view.me != view.game.mover:
        return _out_of_turn(view.game, view.me, digits)
    move = keys.spoken if keys.spoke else move_for(digits)
    if screen is Screen.CONFIRM and (fault := view.game.objection(move) if move else Cue.BAD_KEY):
        return _stay(call, fault)
    if move is None:
        return Heard(cue=Cue.NOT_UNDERSTOOD if keys.spoke else Cue.HALF_A_BID)
    # An illegal move needs no reading back: it can only be refused.
    if view.game.objection(move) or _deliberate(call, keys, move, view.game, now):
        return Heard(Play(move))
    return Heard(screen=Screen.CONFIRM, pending=keys_for(move))


def _out_of_turn(game: View, seat: int, digits: str) -> Heard:
    """Read an Exact back with its bid. One that is illegal is played at once, to be refused."""
    if not isinstance(exact := move_in(game, digits), Exact):
        return Heard(cue=Cue.NOT_YET)
    return Heard(Play(exact)) if game.objection_to_exact(seat, exact) else Heard(screen=Screen.CONFIRM, pending=digits)


def _deliberate(call: Call, keys: Keys, move: Move, game: View, now: float) -> bool:
    """Whether a legal move is surely the one that was meant, and so is played without being read back."""
    if keys.spoke or not keys.finished or call.screen is Screen.CONFIRM or keys.digits in set(call.stray):
        return False
    lost = call.fragment or ("1" if call.silences and now - call.asked_at < SEAM else "")
    return not (is_leap(move, game) or _continues(lost, keys.digits, game))


def _continues(start: str, rest: str, game: View) -> bool:
    """Whether `rest` could be the end of a legal move that began with `start`."""
    whole = move_for(start + rest) if start else None
    return whole is not None and not game.objection(whole)
