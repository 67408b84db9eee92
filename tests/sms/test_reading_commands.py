"""Every text that is not a move: commands, carrier words and noise."""

import pytest

from perudo.dialogue.requests import (
    Ambiguity,
    Aside,
    Ask,
    Bots,
    Explain,
    Join,
    Kick,
    Name,
    New,
    Offhand,
    Play,
    Set,
    Topic,
    Unclear,
)
from perudo.engine.moves import Dudo
from perudo.language.vocabulary import vocabulary
from perudo.players.level import Level
from perudo.sms.reading import read
from perudo.tables.house import DEFAULT_TIMER, Setting

SPELLINGS = {
    Ask.GO: ["GO", "deal", "Begin.", "ok let's gooo", "start the game", "go\nSent from my Pixel"],
    Ask.LEARN: ["learn", "learn to play please"],
    Ask.AGAIN: ["AGAIN!", "rematch", "lets play again"],
    Ask.LEAVE: ["leave", "I want to leave the table", "quit game"],
    Ask.AWAY: ["away", "brb", "brb 5 min", "sorry, afk for a bit"],
    Ask.BACK: ["back", "I’m back!"],
    Ask.SKIP: ["skip", "skip her turn"],
    Ask.STATUS: [
        "status",
        "DICE",
        "what are my dice?",
        "whose turn is it",
        "what's the bid?",
        "how many dice do I have left",
        "who else is playing?",
        "who bid last",
    ],
    Ask.SETTINGS: ["SET", "house rules"],
    Ask.COMMANDS: ["commands", "?", " ？？ ", "rematch?", "can we play again", "exact on?", "Erase?"],
    Ask.TIP: ["tip", "give me a hint"],
    Ask.ODDS: ["odds", "what are the odds?"],
    Ask.STATS: ["stats", "score"],
    Ask.BOARD: ["board", "send me the link"],
    Ask.REPLAY: ["replay", "show me the replay"],
    Ask.QUIET: ["quiet", "quiet on"],
    Ask.LOUD: ["LOUD", "quiet off"],
    Ask.PIN: ["pin", "new PIN"],
    Ask.RING_ON: ["ring on", "ring me"],
    Ask.RING_OFF: ["RING OFF", "stop calling me"],
    Ask.FORGET: ["forget", "delete my data"],
    Ask.ERASE: ["ERASE"],
    Explain(): ["rules", "how do I play?", "rules banana"],
    Explain(Topic.PALIFICO): ["rules palifico", "Palifico?", "what does “palifico” mean?"],
    Explain(Topic.WILD): ["rules 1s", "help wild"],
    Explain(Topic.DUDO): ["what's dudo?", "RULES DUDO"],
    Join(): ["join", "Hi, join the game please", "ＪＯＩＮ", "join\nSent from my iPhone"],
    Join("7305"): ["JOIN 7305", "join7305", "join table #7305", "join 73 05", "join ٧٣٠٥", "JOIN\n7305"],
    Join("0042", "Ben"): ["join 0042 Ben", "JOIN Ben 0042", "join 0042 as Ben, thanks", "JOIN [0042] [Ben]"],
    Join(name="Anne-Marie"): ["join Anne-Marie", 'JOIN "Anne-Marie"', "join Anne-Marie\nAcme Widgets Ltd"],
    Join(name="Ben99"): ["join Ben99"],
    Join(name="Дима"): ["join Дима 😎"],
    Join("7305", bare=True): ["7305", "Table 7305."],
    Join("73051", "ben", bare=True): ["73051 ben", "ben 73051"],
    New(): ["NEW", "ok new please"],
    New("Ben"): ["NEW Ben", "NEW table as Ben"],
    Name("José"): ["NAME José", "name: José", "my name is José", "set name to José"],
    Kick("Ben"): ["kick Ben", "kick Ben out", "remove Ben please"],
    Bots(): ["bot", "add a computer player"],
    Bots(2, Level.HARD): ["bot 2 hard", "BOT HARD 2", "bot2 hard", "two hard bots"],
    Bots(None, Level.EASY): ["bot easy", "easy bots"],
    Bots(1, Level.EASY): ["another easy bot", "bot 1 easy"],
    Bots(3, Level.EASY): ["add 3 easy bots"],
    Set(Setting.WILD, 0): ["set wild off", "wild off", "turn wild ones off", "SET WILD=no"],
    Set(Setting.EXACT, 1): ["exact on", "calza on"],
    Set(Setting.PALIFICO, 0): ["palifico: off"],
    Set(Setting.LADDER, 1): ["set ladder to on"],
    Set(Setting.ODDS, 1): ["odds on"],
    Set(Setting.QUIET, 1): ["SET QUIET ON"],
    Set(Setting.DICE, 3): ["set dice 3", "dice=three"],
    Set(Setting.DICE, 9): ["set dice 9"],
    Set(Setting.TIMER, 0): ["timer off", "set timer 0"],
    Set(Setting.TIMER, 90): ["set timer 90s", "timer 90", "timer 1m30s", "timer 1.5 min", "timer ninety seconds"],
    Set(Setting.TIMER, 120): ["timer 2", "set the timer to two minutes"],
    Set(Setting.TIMER, 43200): ["set timer 12h"],
    Set(Setting.TIMER, DEFAULT_TIMER): ["timer on"],
    Unclear(Ambiguity.SET): [
        "no timer",
        "set dice",
        "set banana on",
        "timer",
        "set timer 5 weeks",
        "set dice 2.5",
        "set dice -1",
    ],
    Unclear(Ambiguity.BOT): ["bot banana", "bot easy hard", "bot -1", "BOT 0"],
    Unclear(Ambiguity.JOIN): ["join 7305 Ben 4821", "join me for dinner"],
    Unclear(Ambiguity.KICK): ["kick", "kick him"],
    Unclear(Ambiguity.NAME): ["name"],
    Unclear(Ambiguity.RING): ["ring", "ring loudly"],
    Unclear(Ambiguity.LEAVE): ["leave?", "just leave", "could you leave", "Leave, Ben!"],
    Unclear(Ambiguity.RENAME): ["call me José", "Hi, I'm José", "name José?"],
    Unclear(Ambiguity.LANGUAGE): ["Spanish?", "don't text me in Spanish", "do you speak English"],
    Unclear(Ambiguity.FINISH): ["FINISH"],
    Ask.END_ROUND: ["FINISH ROUND", "END ROUND"],
    Ask.END_TOURNAMENT: ["FINISH TOURNAMENT", "END TOURNAMENT"],
    Offhand(Ask.LEAVE): ["I give up"],
    Offhand(Ask.LEARN): ["teach me please", "practice"],
    Offhand(Join()): ["Hi, I want to play", "count me in", "play", "join us"],
    Offhand(New()): ["new game", "start a private table"],
    Offhand(New("Ben")): ["new Ben", "new table as Ben"],
    Aside.STOP: [
        *["STOP", "StopAll", "unsubscribe", "Cancel", "end.", " quit ", "revoke", "OPTOUT", "opt-out", "stop all"],
        *["ＳＴＯＰ", "stop - Ana", "stop\nSent from my iPhone", "Arrêtez", "Abmelden", "退订", "стоп"],
    ],
    Aside.START: ["START", "start!"],
    Aside.RESUME: ["unstop", "Yes."],
    Aside.HELP: ["HELP", "info", "help me please"],
}


@pytest.mark.parametrize("meaning", SPELLINGS, ids=str)
def test_a_command_has_many_spellings(meaning):
    assert {text: read(text) for text in SPELLINGS[meaning]} == dict.fromkeys(SPELLINGS[meaning], meaning)


def test_no_listed_phrase_is_hidden_by_another_reading():
    listed = vocabulary("en").commands | vocabulary("en").alone
    assert {text: read(text) for text in listed if read(text) != listed[text]} == {}


@pytest.mark.parametrize(
    "text",
    [
        *["", "👍", "ok", "yes please", "don't stop", "stop cheating", "the end"],
        *["new phone who dis", "I'm tired", "I'm in Spain", "forget it", "set the table for me and your dad"],
        *["PIN 1234", "I don‘t know", 'why did you say "no"', "Loved it", "Text JOIN 7305 to play Perudo with Ana"],
    ],
)
def test_a_command_is_the_whole_message(text):
    assert read(text) is Aside.UNREADABLE


def test_cancelling_a_bid_does_not_unsubscribe():
    assert read("cancel\nI meant 5 3") == Unclear(Ambiguity.STOP)


NOISE = {
    "tapbacks": [
        "Loved “You bid five 2s.”",
        'Disliked "STOP"',
        "Emphasised ‘DUDO’",
        "Questioned “Ana bids five 2s (10 di",
        "Reacted 🎲 to “5 2”",
        "Removed an exclamation from “JOIN 7305”",
        "Laughed at an image",
    ],
    "Google Messages": ["\u200a\u200b😂\u200b to “\u200a5 2\u200a”\u200a", "\u200a\u200c👍\u200c dudo", '👍 to "5s"'],
    "other languages": [
        "Le encanta “DUDO”",
        "A ajouté un « J’aime » à « 5 2 ».",
        "„5 2“ – gefällt mir",
        "Vond ‘5 2’ leuk",
        "赞了“5 2”",
        "「5 2」にいいねしました",
        "Нравится «Ana bids five 2s (10 di…",
    ],
    "automatic replies": [
        "I’m driving with Do Not Disturb While Driving turned on.",
        "(I’m not receiving notifications. If this is urgent, reply “urgent”.)",
        "Driving, can't text. Sent from MY ROGUE",
        "Sorry, I can't talk right now.",
        "Auto-Reply: back in 5 - 6 days",
        "Can I call you later?",
    ],
}


@pytest.mark.parametrize("kind", NOISE)
def test_reactions_and_automatic_replies_are_noise(kind):
    assert {text: read(text) for text in NOISE[kind]} == dict.fromkeys(NOISE[kind], Aside.NOISE)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("skip Ana", Aside.UNREADABLE),
        ("I'll call you a liar", Play(Dudo())),
        ("I'll call you right back.", Aside.NOISE),
        ("new round", Aside.UNREADABLE),
        ("I'm lost", Aside.UNREADABLE),
    ],
)
def test_table_news_is_not_taken_for_more_than_it_says(text, meaning):
    assert read(text) == meaning
