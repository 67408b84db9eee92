"""A server with PERUDO_TEXTS=off, which takes calls and browsers."""

import re

import pytest

from perudo.settings import Settings
from tests.support.visitor import Visitor, seat_guests
from tests.voice.screens import heard_after
from tests.web.reading import public_paths, words

ASKS_FOR_A_TEXT = r"\b(Text|text (the|this|WEB|it|me)|by text|texts GO|Friends text|Fewer texts|quiet texts)\b|sms:"


@pytest.fixture
def world(make_world):
    return make_world(texts=False)


def test_guests_are_on_and_cannot_be_turned_off(world):
    assert world.settings.guests
    with pytest.raises(ValueError, match="only way to a seat's page"):
        world.restart(guests=False)
    assert not Settings(phones=False).texts


def test_pages_give_the_number_and_the_code_and_none_asks_for_a_text(world):
    ana, _ = seat_guests(world, "Ana", "Ben")
    call = world.person("Rosa", landline=True).dial()
    call.enter(f"{world.code}#")
    invitation = f"Or call (202) 555-0100 and key in {world.code}#."
    assert invitation in " ".join(ana.open().split())
    assert invitation in " ".join(words(world.client.get(f"/t/{world.table.token}").text).split())
    stranger = Visitor(world, world["Rosa"].stored.profile.name)
    pages = [ana.open(), stranger.enter(code=world.code), stranger.enter("claim", world.code), ana.press("go")]
    assert "call again from that phone" in pages[1] + pages[2]
    for path in (*public_paths(world), "/privacy", "/terms", "/tv", "/play", "/nowhere"):
        pages.append(words(world.client.get(path).text))
    assert re.findall(ASKS_FOR_A_TEXT, " ".join(pages)) == []


def test_no_voice_asks_for_a_text(world):
    call = world.person("Ana", landline=True).dial()
    heard_after(call, "9", "5", "4", "4", "3", "*", "5", "0", "1", "5", "0", "5", "5", "5", "1")
    assert "Friends can call this number" in " ".join(call.heard)
    assert "text" not in " ".join(call.heard).lower()


def test_a_text_gets_no_answer_but_can_stop_the_rings(world):
    ana = world["Ana"]
    heard_after(ana.dial(), "3", "5#", "4")
    ana.send("JOIN")
    assert ana.stored.profile.ring
    ana.send("please stop calling me")
    assert (ana.stored.profile.ring, ana.read(), world.twilio.bill.segments_out) == (False, [], 0)


def test_a_texter_plays_on_by_call_and_is_texted_again_once_texts_are_back(make_world):
    world = make_world()
    first, second = world.deal(2, "SET DICE 1")
    world.restart(texts=False)
    forged = world["Eve"].dial(caller_id=second.phone.address)
    assert "You have" not in forged.listen()
    first.dial().enter("16#")
    world.wait(60, step=20)
    assert first.read() == second.read() == []
    world.restart(texts=True)
    assert "Your turn" in second.ask("STATUS")
    assert "PIN" not in " ".join(second.read())
