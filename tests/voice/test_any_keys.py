"""Any keys and silences, from any state, give valid TwiML and no dead end. The simulator rejects invalid TwiML."""

import random
import re

import pytest

from perudo.dialogue.news import News, Raise
from perudo.engine.game import Game
from perudo.engine.moves import Bid
from perudo.engine.rules import Rules
from perudo.language.speech.dice import hand_words
from perudo.players.profile import Profile
from perudo.tables.table import Phase, Seat, Table
from perudo.tables.view import view_of
from perudo.voice.call import Call, Caller
from perudo.voice.choices import Heard
from perudo.voice.keypad import keys_for, move_for
from perudo.voice.screens import CODES, HOMES, Screen
from perudo.voice.speaking import speak
from tests.voice.screens import WAYS_TO, call_at, press, screen


@pytest.mark.parametrize("start", WAYS_TO)
def test_any_keys_and_silences_leave_a_way_home(make_world, start):
    world, chance = make_world(speech=True), random.Random(start.value)
    call = call_at(world, start)
    for _ in range(20):
        if call.ended:
            assert call.heard[-1].endswith("Goodbye.")
            world.now += 60
            call = world["Ana"].dial()
        jumble = "".join(chance.choices("0123456789*#", k=chance.choice([1, 1, 1, 2, 3, 12])))
        press(world, call, chance.choice([jumble, jumble + "#", "-", "5#"]))
    for _ in range(5):
        if not call.ended and screen(world, call) not in HOMES:
            call.wait()
    assert call.ended or screen(world, call) in (*HOMES, *CODES)
    assert not any(re.search(r"[{}]|None|\d{3}(?! minutes)|can't be done", line) for line in call.heard), call.heard


@pytest.mark.parametrize("lone_hash_is_a_digit", [False, True])
def test_silence_and_a_lone_hash_neither_drop_the_call_nor_play_a_move(world, lone_hash_is_a_digit):
    world.twilio.lone_finish_key_is_digit = lone_hash_is_a_digit
    first, second = world.deal(2)
    for call in (first.dial(), second.dial()):
        for _ in range(8):
            call.wait()
        for keys in ("#", "*#"):
            call.listen()
            call.press(keys)
            assert "You have" in call.listen()
    assert world.table.game.bids == ()


def test_dice_are_spoken_as_words_in_groups():
    assert hand_words((1, 4, 4, 6)) == "two fours, a one and a six"


def test_a_practised_players_turn_takes_at_most_25_words_at_the_worst():
    bid = Bid(27, 6)
    game = Game(Rules(exact=True), "secret", dict.fromkeys(range(1, 9), (1, 2, 3, 5, 6)), mover=2, bids=((1, bid),))
    seats = tuple(Seat(seat, "Bartholome", player=seat) for seat in game.hands)
    view = view_of(Table("4821", "token", 0, phase=Phase.PLAYING, seats=seats, host=1, game=game), 2)
    caller = Caller(Profile(moves_keyed=50), view)
    _, prompt = speak(Call(Screen.WAIT, "pound", 0, 0), Heard(), [], caller, News(bids=[Raise(1, bid)]), 0)
    assert prompt.words.startswith("Bartholome bids twenty-seven sixes. ")
    assert 15 < len(re.findall(r"\w+", prompt.words)) <= 25


def test_every_bid_takes_at_most_four_keys():
    for bid in (Bid(quantity, face) for quantity in range(1, 41) for face in range(1, 7)):
        assert move_for(keys_for(bid)) == bid
        assert len(keys_for(bid) + "#") <= 4
