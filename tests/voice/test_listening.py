"""What a caller's keys mean on their turn, with no call and no database."""

import pytest

from perudo.dialogue.requests import Play
from perudo.engine.moves import Bid
from perudo.players.profile import Profile
from perudo.tables import commands as c
from perudo.tables.view import view_of
from perudo.voice.call import Call, Caller, Keys, Screen
from perudo.voice.listening import listen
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
