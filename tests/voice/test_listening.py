"""What a caller's keys mean on their turn, with no call and no database."""

import pytest

from perudo.dialogue.news import News
from perudo.dialogue.requests import Ask, Play
from perudo.engine.moves import Bid, Exact
from perudo.language.speech.cues import Cue
from perudo.players.profile import Profile
from perudo.tables import commands as c
from perudo.tables.events import Absence
from perudo.tables.view import view_of
from perudo.voice.call import Call, Caller, Keys
from perudo.voice.choices import Heard
from perudo.voice.listening import listen
from perudo.voice.screens import Screen
from perudo.voice.speaking import speak
from tests.tables.sitting import Sitting


def heard_on_turn(sitting, digits):
    """What the mover is taken to mean by these digits and #."""
    view = view_of(sitting.table, sitting.mover)
    call = Call(Screen.TURN, "pound", sitting.now, sitting.now, turn=view.turn)
    return listen(call, Keys(digits, finished=True), Caller(Profile(), view), sitting.now)[1]


@pytest.mark.parametrize(("digits", "bid"), [("34", Bid(3, 4)), ("104", Bid(10, 4)), ("3*4", Bid(3, 4))])
def test_the_last_digit_is_the_face(digits, bid):
    assert heard_on_turn(Sitting(5).deal(), digits).request == Play(bid)


@pytest.mark.parametrize(
    ("people", "standing", "digits", "played"),
    [
        (3, None, "134", False),
        (4, None, "114", False),
        (8, Bid(3, 3), "134", False),
        (3, None, "54", True),
        (8, None, "134", True),
        (8, Bid(7, 1), "152", True),
        (3, Bid(3, 3), "64", True),
    ],
)
def test_only_a_bid_far_above_what_is_needed_is_read_back(people, standing, digits, played):
    sitting = Sitting(people).deal()
    if standing:
        sitting.do(c.MakeMove(sitting.mover, standing))
    heard = heard_on_turn(sitting, digits)
    assert (isinstance(heard.request, Play), heard.screen is Screen.CONFIRM) == (played, not played)


def heard_after(view, screen, *entries):
    """What the last of these entries means. One that does not end in # was ended by a pause."""
    call, caller = Call(screen, "pound", 0, 0, turn=view.turn), Caller(Profile(), view)
    for entry in entries:
        call, heard = listen(call, Keys(entry.removesuffix("#"), finished=entry.endswith("#")), caller, 60)
        call, _ = speak(call, heard, [heard.cue] if heard.cue else [], caller, News(), 60)
    return heard


@pytest.mark.parametrize(("keys", "move"), [("9", Exact()), ("13", Bid(1, 3))])
@pytest.mark.parametrize("answer", ["1", "1#"])
def test_1_plays_the_move_that_was_read_back_with_or_without_the_hash(keys, move, answer):
    sitting = Sitting(3).deal(exact=1)
    sitting.bid()
    assert heard_after(view_of(sitting.table, sitting.mover), Screen.TURN, keys, answer).request == Play(move)


def test_two_stars_drop_the_move_that_was_read_back():
    sitting = Sitting(2).deal()
    assert heard_after(view_of(sitting.table, sitting.mover), Screen.TURN, "13", "**") == Heard(cue=Cue.DROPPED)


@pytest.mark.parametrize("face", "123456")
def test_a_slow_bid_of_five_out_of_turn_chooses_nothing_from_the_menu(face):
    sitting = Sitting(2).deal()
    view = view_of(sitting.table, sitting.onlooker)
    assert heard_after(view, Screen.WAIT, "5", f"{face}#") == Heard(screen=Screen.MENU, cue=Cue.MAYBE_A_BID)
    assert heard_after(view, Screen.WAIT, "5", "4#", "4#").request is Ask.RING_ON


def test_any_key_takes_over_from_the_computer_with_no_reproach():
    sitting = Sitting(3).deal()
    sitting.do(c.StepAway(away := sitting.onlooker, Absence.TIMED_OUT))
    assert heard_after(view_of(sitting.table, away), Screen.WAIT, "1") == Heard()
