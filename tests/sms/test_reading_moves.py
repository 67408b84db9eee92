"""Bids, Dudo and Exact as phones send them, and the texts that only look like them."""

import pytest

from perudo.dialogue.requests import Ambiguity, Aside, Play, Unclear
from perudo.engine.moves import Bid, Dudo, Exact
from perudo.sms.reading import read, read_speech

FIVE_TWOS = {
    "separators": ["5 2", "52", "5x2", "5 × 2", "5*2", "5,2", "5-2", "5/2", "5.2", "5\n2", "5 of 2s", "52#", "(5, 2)"],
    "plurals": ["5 2s", "5 2'S", "5 2’s", "5 2 s", "52s", "5 twos", "5twos", "Five deuces."],
    "dictation": ["five two", "five to", "5 too", "five 2s"],
    "other digits": ["５２", "٥ ٢", "५ २", "5️⃣2️⃣", "⑤②", "❺ ❷", "𝟓 𝟐", "5 ⚁", "5х2", "5✖️2"],
    "invisible characters": ["\ufeff5\u00a02", "5\u200b 2\u200e", "\u202a5 2\u202c", "5\t2\x00", "fi\u00adve twos"],
    "emoji": ["🎲 5 2s 🎲", "5 2s 👍🏽", "5🎲2", "5 2 :)", "5 2 <3", "5 2 :D", "5 2s 👨‍👩‍👧"],
    "lead-ins": ["BID 5 2", "ok, I'll say five 2s", "Ummm... 5 2", "raise to 5 2s", "let's go with 5 2s", "sorry 5 2"],
    "thanks": ["5 2s please", "5 2, thank you very much!", "5 2 xx", "5 2s lol", "5 2s please and thank you"],
    "signatures": [
        "5 2s - Ana",
        "5 2 ~Ana~",
        "5 2s, Ana",
        "5 2s. Cheers, Ana",
        "5 2 Sent from my iPhone 15",
        "5 2\r\n\r\nEnvoyé de mon iPhone",
        "Hi\n5\n2\n-- \nAna Díaz",
        "5 2\nAna Smith\nAcme Ltd since 1990\n+1 (202) 555-0101",
        "5 2 😎\n“Carpe diem”",
    ],
}


@pytest.mark.parametrize("kind", FIVE_TWOS)
def test_spelling_does_not_change_a_bid(kind):
    assert {text: read(text) for text in FIVE_TWOS[kind]} == dict.fromkeys(FIVE_TWOS[kind], Play(Bid(5, 2)))


@pytest.mark.parametrize(
    ("text", "bid"),
    [
        ("136", (13, 6)),
        ("🔟3️⃣", (10, 3)),
        ("1 1", (1, 1)),
        ("three aces", (3, 1)),
        ("twenty fours", (20, 4)),
        ("twenty four sixes", (24, 6)),
        ("thirty-one 5s", (31, 5)),
        ("for fives", (4, 5)),
    ],
)
def test_the_quantity_comes_first_and_the_face_last(text, bid):
    assert read(text) == Play(Bid(*bid))


@pytest.mark.parametrize(
    ("text", "bid"),
    [("2 9", (2, 9)), ("20", (2, 0)), ("0 5s", (0, 5)), ("−2 5", (-2, 5)), ("9" * 300 + " 2", (999, 2))],
    ids=lambda value: str(value)[:12],
)
def test_an_impossible_bid_is_left_for_the_engine_to_refuse(text, bid):
    assert read(text) == Play(Bid(*bid))


@pytest.mark.parametrize(
    ("move", "texts"),
    [
        (Dudo(), ["dudo", "¡DUDO!", "Dodo.", "duuudo", "dudo dudo", "дудо", "I call bluff", "Liar, Ben!", "ur lying"]),
        (Exact(), ["EXACT", "exactly", "calza!", "Calzone", "spot-on", "I call exact please", "Spot on\nAna"]),
    ],
)
def test_a_call_has_many_names(move, texts):
    assert {text: read(text) for text in texts} == dict.fromkeys(texts, Play(move))


@pytest.mark.parametrize("text", ["5", "5s", "sixes", "bid 5", "twelve", "raise to 5s", "go for fives", "⚄"])
def test_one_number_is_half_a_bid(text):
    assert read(text) == Unclear(Ambiguity.HALF_A_BID)


AMBIGUOUS = {
    "questions": ["5 2s?", "dudo?", "¿exact", "5 2 ❓", "5 2s or 5 3s", "maybe 5 2", "5 2\nis that ok?"],
    "denials": ["no dudo", "don't challenge", "not exactly", "5 2s not", "🚫 dudo", "I'm bluffing"],
    "face first": ["2s 5", "twos five", "2s x5"],
    "times, dates and sums": ["5:02", "5.02", "05/02", "2.5 4s", "$52", "52%", "5+2", "1,000"],
    "two readings": ["twenty four", "5 to 2", "for two", "I call five 2s", "exactly 5 2s", "dudo 5 2", "dude"],
    "our own texts sent back": [
        "You bid five 2s. Ben is next.",
        "Ana bids five 2s (10 dice). Your dice: 2 2 3 5 6. Your turn: raise (5 3s, 6 2s, 3 1s...) or DUDO.",
    ],
    "what leads up to it": ["Ben said, 5 2s", "if she raises, dudo", "no wait, 5 2", "5 2s? Dudo"],
    "agreeing": ["Exactly, that is my point", "Exacto, eso digo"],
    "second thoughts": [
        "5 2\n6",
        "5 2\nno wait, 5 3",
        "5 2\ndudo",
        "dudo\njust kidding",
        "5 2s - whoops",
        "5 2s. Maybe",
        "5 2\nSent from my iPhone\nmake that six",
    ],
}


@pytest.mark.parametrize("kind", AMBIGUOUS)
def test_a_move_in_doubt_is_asked_about(kind):
    assert {text: read(text) for text in AMBIGUOUS[kind]} == dict.fromkeys(
        AMBIGUOUS[kind], Unclear(Ambiguity.WHICH_MOVE)
    )


@pytest.mark.parametrize(
    "text",
    [
        "be there in 5-6 mins",
        "I have 2 5s",
        "½",
        "⑫",
        "列",
        "5 2 sent by mistake",
        "my brother is a liar",
        "Ana bids five 2s",
    ],
)
def test_a_move_inside_a_sentence_is_not_a_move(text):
    assert read(text) is Aside.UNREADABLE


@pytest.mark.parametrize(
    "speech", ["Three fours.", "3:04", "three for", "tree fours", "tree for", "3/4", "3:00 4s", "Three-fourths?", "34"]
)
def test_speech_is_read_through_the_recognisers_spelling(speech):
    assert read_speech(speech) == Bid(3, 4)


@pytest.mark.parametrize(
    ("speech", "move"),
    [("Dude.", Dudo()), ("Liar?", Dudo()), ("Spot on.", Exact()), ("four", None), ("Leave.", None), ("", None)],
)
def test_speech_gives_a_move_or_nothing(speech, move):
    assert read_speech(speech) == move


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_short_cut_for_a_plain_bid_agrees_with_the_whole_reader(language):
    for text in (f"{quantity} {face}" for quantity in (1, 2, 9, 10, 20, 40, 99) for face in ("1", "6", "1s", "6s")):
        assert read(text, language) == read(f"{text} ", language)
