"""Sounds, conferences, and updating a call."""

import wave
from io import BytesIO

import flask
import pytest
from twilio.base.exceptions import TwilioRestException

from perudo.simulator import TwimlError
from tests.simulator.rig import ANA, BEN, SITE

DIAL = '<Dial action="/left" hangupOnStar="true" timeLimit="50"><Conference>{}</Conference></Dial>'


@pytest.fixture
def pair(app, twilio, ana):
    """Two calls in one conference."""
    app.on("/voice", DIAL.format("room"))
    app.on("/left", "<Gather><Say>You left.</Say></Gather>")
    app.on("/pulled", "<Gather><Say>Pulled out.</Say></Gather>")
    return ana.dial(), twilio.phone(BEN).dial()


def test_a_sound_is_fetched_once_and_takes_its_time(app, ana, clock):
    with wave.open(file := BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(24_000))
    app.on("/bell.wav", flask.Response(file.getvalue(), mimetype="audio/wav"))
    app.on("/voice", '<Gather timeout="2"><Play>/bell.wav</Play><Play>/bell.wav</Play></Gather>')
    call = ana.dial()
    assert (call.listen(sounds=True), call.heard) == ("[bell] [bell]", [])
    assert call.timeout_at == clock.now + 1.5 + 1.5 + 2
    assert app.paths.count("/bell.wav") == 1


def test_a_missing_sound_is_an_error(app, ana):
    app.on("/bell.wav", 404)
    app.on("/voice", "<Play>/bell.wav</Play>")
    with pytest.raises(TwimlError, match="not a WAV file"):
        ana.dial()


def test_words_and_keys_reach_the_same_conference_and_nobody_else(app, twilio, pair):
    ana, ben = pair
    app.on("/voice", DIAL.format("another"))
    carla = twilio.phone("+12025550103").dial()
    ana.say("hello")
    ana.press("34#")
    assert (ana.talking_with, ben.talking_with, carla.talking_with) == ([BEN], [ANA], [])
    assert (ana.overheard, ben.overheard, carla.overheard) == ([], ["hello", "34#"], [])
    assert app.forms("/left") == []


def test_star_and_the_time_limit_end_a_stay_alike(app, pair, clock):
    ana, ben = pair
    assert ben.timeout_at == clock.now + 50
    ana.press("*")
    ben.wait()
    assert ana.heard == ben.heard == ["You left."]
    assert [(form["DialCallStatus"], "Digits" in form) for form in app.forms("/left")] == [("answered", False)] * 2


def test_an_update_also_requests_the_dials_action_and_throws_its_answer_away(app, twilio, client, pair):
    ana, ben = pair
    client.calls(ana.sid).update(url=f"{SITE}/pulled")
    twilio.flush()
    assert app.paths[-2:] == ["/left", "/pulled"]
    assert (ana.heard, ben.talking_with) == (["Pulled out."], [])


def test_a_hang_up_requests_the_action_and_no_update_can_follow(app, client, pair):
    ana, ben = pair
    ana.hang_up()
    assert (app.forms("/left")[0]["CallStatus"], ben.talking_with) == ("completed", [])
    with pytest.raises(TwilioRestException) as refusal:
        client.calls(ana.sid).update(url=f"{SITE}/pulled")
    assert refusal.value.code == 21220


def test_a_late_update_drops_half_an_entry(twilio, client, pair, clock):
    ana, _ = pair
    twilio.faults.next_update(delay=60)
    client.calls(ana.sid).update(url=f"{SITE}/pulled")
    twilio.flush()
    ana.wait()
    ana.press("3")
    clock.now += 60
    twilio.flush()
    assert (ana.heard, ana.pending) == (["You left.", "Pulled out."], "")
