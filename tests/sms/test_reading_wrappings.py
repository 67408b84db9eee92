"""A message among things that are no part of it: excuses, tags, labels and fixed signatures."""

import pytest

from perudo.dialogue.requests import Ambiguity, Aside, Ask, Join, Play, Unclear
from perudo.engine.moves import Bid, Dudo
from perudo.sms.reading import read, signature_digests

WRAPPINGS = [
    *["Sorry, can't talk right now. {}", "driving {}", "I'm in a meeting with my boss, {}", "cant talk but {}"],
    *["{}, on my way", "{} sorry im driving", "at work - {}", "Estoy manejando, {}", "{}. I'll call you later"],
    *["{} [XYZ]", "{} (via Textly)", "[External] {}", "(MMS) [Acme] {}", "Re: Fwd: {}", "<No Subject> {}"],
    *["Subject: No Subject\n{}", "RE: on my way, {} [XYZ]", "Busy. {}", "{} #blessed"],
    *["Can I call you later? {}", "{} sorry for the wait", "{} via TextNow", "estoy ocupada, {}", "{} brb"],
    *["sorry, was in the shower, {}", "No signal here. {}", "{}, beat that!", "how are you? {}", "qué frío, {}"],
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_move_is_read_through_its_wrapping(wrapping):
    assert [read(wrapping.format(move)) for move in ("5 2", "Dudo")] == [Play(Bid(5, 2)), Play(Dudo())]


@pytest.mark.parametrize("text", ["Fw: join 7305", "[SMS] JOIN 7305", "JOIN 7305 [XYZ]", "(no subject) join 7305"])
def test_a_tag_is_not_a_name(text):
    assert read(text) == Join("7305")


@pytest.mark.parametrize(
    "text", ["5 2 (kidding)", "(not) dudo", "5 2 [6]", "on my way, 2-3", "on my way, 15", "driving, 5 2 or 5 3"]
)
def test_a_wrapping_that_may_change_the_move_is_asked_about(text):
    assert read(text) == Unclear(Ambiguity.WHICH_MOVE)


@pytest.mark.parametrize(
    "text",
    [
        *["Will call back soon", "Busy, I'll text you later", "Driving, call me back", "[Auto-Reply] Back"],
        *["In a meeting until 3 or 4", "on my way, 10 mins", "A adoré une photo", "Curtiu uma imagem"],
    ],
)
def test_an_excuse_or_a_reaction_with_no_move_gets_silence(text):
    assert read(text) is Aside.NOISE


@pytest.mark.parametrize("signature", ["\nIt is what it is, folks", "\n*Dad of 3*", " ~Nana to 4~", "\nJo\nJohn 3:16"])
def test_any_signature_is_known_the_second_time(signature):
    signed = signature_digests("hello" + signature)
    assert read("5 2" + signature) != Play(Bid(5, 2))
    assert read("5 2" + signature, signed=signed) == Play(Bid(5, 2))
    assert read("status" + signature, signed=signed) is Ask.STATUS


@pytest.mark.parametrize("text", ["5 2\nno wait, 5 3", "dudo\njust kidding", "5 2\n6"])
def test_second_thoughts_never_become_a_signature(text):
    assert read(text, signed=signature_digests(text)) == Unclear(Ambiguity.WHICH_MOVE)
