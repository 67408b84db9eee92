"""Each phrase that the reader acts on, put inside a question, a denial or a longer clause, changes nothing."""

import itertools

import pytest

from perudo.dialogue.requests import Aside, Ask, Explain, Unclear
from perudo.language.vocabulary import vocabularies, vocabulary
from perudo.sms.reading import language_shown, read, read_name

FRAMES = {
    "en": {
        "question": ["{}?", "is Ben {}?", "did you say {}", "can I {}?", "why {}?", "what if I {}"],
        "denial": ["don't {}", "not {}", "no {}", "I never said {}", "I don't want to {}", "please do not {}"],
        "clause": ["Ben told me to {} once", "my sister likes {}", "{} is what Ben sent", "I think she said {}"],
    },
    "es": {
        "question": ["¿{}?", "Ben está {}?", "¿puedo {}?", "por qué {}", "¿dijiste {}?", "va a {}?", "¿y si {}?"],
        "denial": ["no {}", "nunca dije {}", "no quiero {}", "no es {}", "tampoco {}", "mejor no {}"],
        "clause": ["Ben me dijo {} ayer", "a mi hermana le encanta {}", "{} es lo que mandó Ben", "ella puso {}"],
    },
}
ONLY_ANSWERS = (
    *(Ask.STATUS, Ask.SETTINGS, Ask.COMMANDS, Ask.TIP, Ask.ODDS, Ask.STATS, Ask.STANDINGS, Ask.BOARD, Ask.REPLAY),
    *(Ask.REVIEW, Ask.BUDGET, Aside.HELP, Aside.UNREADABLE, Aside.NOISE),
)


def only_answered(meaning):
    return meaning in ONLY_ANSWERS or isinstance(meaning, Unclear | Explain)


def acting_phrases(known):
    """Every listed phrase that does something, and every keyword with a value after it."""
    one = min(known.switches)
    return sorted(
        {
            *(each for each, meaning in known.commands.items() if not only_answered(meaning)),
            *known.alone,
            *known.challenges,
            *known.demands,
            *known.bots,
            *(f"{cease} sms" for cease in known.cease),
            *(f"stop {contact}" for contact in known.contact),
            *(f"3 {face}" for face in known.faces),
            *(
                f"{verb} Ana"
                for verb in known.join | known.new | known.tournament | known.club | known.name | known.kick
            ),
            *(f"set {setting} {one}" for setting in known.settings),
        }
    )


def sentences(code, kind):
    """Each phrase once, taking the frames in turn. A frame that makes another listed phrase of it is left out."""
    listed = {phrase for known in vocabularies() for phrase in known.commands}
    for phrase, frame in zip(acting_phrases(vocabulary(code)), itertools.cycle(FRAMES[code][kind])):
        if (text := frame.format(phrase)).replace("'", "").removeprefix("please ") not in listed:
            yield text


@pytest.mark.parametrize("kind", ["question", "denial", "clause"])
@pytest.mark.parametrize("code", FRAMES)
def test_a_phrase_inside_a_sentence_changes_nothing(code, kind):
    readings = {text: read(text, code) for text in sentences(code, kind)}
    assert len(readings) > 400
    assert {text: meaning for text, meaning in readings.items() if not only_answered(meaning)} == {}
    assert [text for text in readings if read_name(text) or (code != "en" and language_shown(text))] == []


def test_none_of_those_answers_changes_a_table(world):
    """One sentence for each answer that the reader gives, from a player on turn who has just been given a name."""
    texts = {read(text): text for code in FRAMES for text in itertools.islice(sentences(code, "question"), 0, None, 5)}
    world.seat(1)
    mover = world["Ben"]
    mover.send(f"JOIN {world.code}")
    world["Ana"].send("GO")
    if world.table.mover.name == "Ana":
        world["Ana"].send("1 2")
    before = world.table
    assert len(texts) > 5
    for text in texts.values():
        mover.send(text)
        assert (text, world.table, mover.stored.profile.language) == (text, before, None)
