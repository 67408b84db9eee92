"""Opting out in free words, what is asked about, and the banter that only sounds like it."""

import pytest

from perudo.dialogue.requests import Ambiguity, Aside, Ask, Unclear
from perudo.sms.reading import read

OPT_OUTS = {
    "the word and little else": ["Perudo STOP", "stop stop stop stop stop", "STOP NOW!!!", "omg just stop already"],
    "free words": [
        *["quit sending me these stupid texts", "Please do not contact me anymore", "No further messages please"],
        *["I don't want to receive any more texts", "remove this number from your database", "erase my phone number"],
        *["get me off this list", "I'd like to be unsubscribed", "I am opting out", "enough with the texts"],
        *["I don't want these texts", "I don't want these, stop"],
        *["Do not send me any more of these", "turn off these messages", "delete me from your contacts"],
        *["Please cease and desist", "no me vuelvan a escribir", "Smettila di scrivermi"],
        *["don't ever text me again", "I withdraw my consent", "cease all communication", "stop all text messages"],
    ],
    "the vos, usted and vosotros forms": [
        *["no me mandés nada más", "dejá de escribirme", "deje de enviarme mensajes", "no me contacte más"],
        *["deme de baja", "dadme de baja", "quitadme de la lista", "no volváis a escribirme"],
    ],
    "among other words": [
        *["who are you stop messaging me", "Stop texting me or I will report you", "I'm driving. Stop."],
        *["You have the wrong person, please stop", "This is my son's phone. Don't text this number."],
        *["STOP\nI never asked for this", "i didn't sign up for this stop", "I want you to stop texting me you creep"],
    ],
    "beside an automatic phrase": ["Can't talk. Unsubscribe me.", "In a meeting, do not text me again"],
    "other languages": [
        *["arrêtez de m’envoyer des messages", "por favor, dejá de mandarme mensajes", "no me mandéis más"],
        *["pare de enviar mensagens", "Keine SMS mehr", "ALTO por favor", "ya no me manden más mensajes"],
        *["¿Quién eres? Deja de escribirme", "no quiero seguir recibiendo estos mensajes", "borren mi número ya"],
    ],
}


@pytest.mark.parametrize("kind", OPT_OUTS)
def test_any_reasonable_way_of_saying_stop_opts_out(kind):
    assert {text: read(text) for text in OPT_OUTS[kind]} == dict.fromkeys(OPT_OUTS[kind], Aside.STOP_IN_WORDS)


@pytest.mark.parametrize(
    "text",
    [
        *["Stop - that is unfair", "Stop, Ben!", "stop stop stop lol", "Ben, stop", "ya baja", "go away"],
        *["stop texting me every bid", "you never text me", "don't stop texting me", "no more texts?"],
        *["how do I unsubscribe?", "way too many messages"],
        *["I don't want to opt out", "stpo", "how do I stop these", "why do you keep texting me"],
        *["I never signed up", "end the game", "stop texting Ben", "make it stop"],
        *["don't text me so fast", "no mandé el mensaje", "dejé de recibir mensajes", "bórrenme de aquí"],
    ],
)
def test_what_might_be_an_opt_out_gets_the_question(text):
    assert read(text) == Unclear(Ambiguity.STOP)


@pytest.mark.parametrize(
    "text",
    [
        *[
            "stop lying to us Ben",
            "nobody can stop me",
            "never stop believing",
            "this has to end soon",
            "quit stalling",
        ],
        *["I didn't get the text", "cancel that message", "at the bus stop", "Ben es muy alto", "no me mientas"],
        *["Acme Dental: see you soon. Reply STOP to opt out.", "Don't text and drive"],
    ],
)
def test_banter_and_notices_are_neither(text):
    assert read(text) is Aside.UNREADABLE


@pytest.mark.parametrize("frame", ["Liked “{}”", "赞了“{}”", "Vond ‘{}’ leuk", "Нравится «{}"])
def test_a_reaction_to_our_own_words_about_stopping_is_noise(frame):
    assert read(frame.format("Nothing has changed. No more texts? Unsubscribe.")) is Aside.NOISE


@pytest.mark.parametrize(("text", "ask"), [("stop calling me", Ask.RING_OFF), ("stop the clock", Ask.PAUSE)])
def test_a_command_with_stop_in_it_is_still_that_command(text, ask):
    assert read(text) is ask
