"""Spanish is read as forgivingly as English, and as carefully. All examples are model-written and model-labelled."""

import re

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
    Speak,
    Topic,
    Unclear,
)
from perudo.engine.moves import Bid, Dudo, Exact
from perudo.language import naming
from perudo.language.catalogue import LANGUAGES, speaking
from perudo.language.speech import dice
from perudo.language.texts import phrases
from perudo.language.vocabulary import vocabulary
from perudo.players.level import Level
from perudo.sms.gsm import fold
from perudo.sms.reading import language_shown, read, read_speech
from perudo.tables.house import Setting
from tests.support.deployment import ROOT

WHICH_MOVE, MAYBE_STOP = Unclear(Ambiguity.WHICH_MOVE), Unclear(Ambiguity.STOP)

COMMANDS = {
    Join(): ["ENTRAR", "unirme"],
    Aside.PLAY: ["Jugar"],
    Offhand(Join()): ["hola, quiero jugar"],
    Join("4821"): ["entrar 4821", "jugar 4821", "ENTRAR 4821 please"],
    Join("4821", bare=True): ["Mesa 4821"],
    Join("4821", "José"): ["ENTRAR 4821 José", "(Sin asunto) ENTRAR 4821 José", "Unirme a la mesa 4821, soy José"],
    New(): ["NUEVA", "nueva porfa"],
    New("Don"): ["NUEVA Don"],
    Name("Pato"): ["NOMBRE Pato", "me llamo Pato"],
    Offhand(Ask.LEAVE): ["me voy"],
    Kick("Pato"): ["saca a Pato de la mesa"],
    Ask.GO: ["¡Vamos!", "empezar", "empezá", "empiece", "empezad"],
    Ask.AGAIN: ["revancha", "jugar otra vez"],
    Ask.STATUS: ["ESTADO", "¿a quién le toca?", "a quien le toca"],
    Ask.LEAVE: ["SALIR", "me retiro, gracias"],
    Ask.COMMANDS: ["comandos"],
    Ask.RING_ON: ["LLAMAR SI"],
    Ask.RING_OFF: ["LLAMAR NO", "no me llames más"],
    Explain(): ["REGLAS", "¿Cómo se juega?"],
    Explain(Topic.PALIFICO): ["obligo", "qué es el obligo"],
    Bots(2, Level.EASY): ["BOT 2 NOVATO", "agrega dos bots fáciles"],
    Set(Setting.DICE, 3): ["AJUSTAR DADOS 3", "SET DADOS 3"],
    Set(Setting.WILD, 0): ["AJUSTAR COMODIN NO"],
    Set(Setting.TIMER, 3600): ["ajustar tiempo una hora", "TIEMPO 60 min"],
    Aside.HELP: ["AYUDA"],
    Aside.STOP: ["ALTO", "baja"],
    Aside.STOP_OR_FINISH: ["TERMINAR"],
    Aside.STOP_IN_WORDS: ["Parar por favor", "quiero darme de baja", "No me manden más mensajes"],
}
THE_REST = {
    Play(Bid(3, 4)): [
        *("tres cuadras", "3 cuatros", "3 de 4", "sale, tres cuadras", "creo que hay 3 cuadras po"),
        *("3 4 - Pato", "3 4s - Don", "3 4s\nEl Paso, TX", "tres cuadras\nUn abrazo", "3 4\n\nEnviado desde mi iPhone"),
    ],
    Play(Bid(1, 1)): ["un as"],
    Play(Bid(2, 2)): ["dos dones", "dos tontos", "2 patos", "dos doses", "dos dos", "dos 2s"],
    Play(Bid(11, 6)): ["once sextas", "once cenas", "11 seises"],
    Play(Dudo()): ["te dudo", "no te creo", "¡Mentira!"],
    Play(Exact()): ["calzo", "lo calzo"],
    WHICH_MOVE: [
        *("no, 3 trenes", "3 trenes o 4 ases", "¿3 trenes?", "no dudo", "no calzo", "veinte cuatro"),
        *("3 4\nespera", "3 4\nwait", "three fours\nmejor no", "tres cuadras\nliar", "3 4\ncuatro quinas"),
    ],
    Unclear(Ambiguity.HALF_A_BID): ["cuadras", "veintidós"],
    MAYBE_STOP: ["jaja alto", "uy, alto", "ya basta", "número equivocado", "haha stop"],
    Unclear(Ambiguity.RENAME): ["Soy Pato"],
    Unclear(Ambiguity.LEAVE): ["¿salir?"],
    Aside.RESUME: ["sí"],
    Aside.NOISE: [
        *("Le gustó “Ana dice tres cuadras”", "Le encanta “3 4”", "Se rió de una imagen"),
        *("Estoy manejando, te llamo luego", "Lo siento, no puedo hablar ahora.", "Respuesta automática: vuelvo el 3"),
    ],
    Aside.UNREADABLE: [
        *("sale", "dale", "hola", "muy alto", "baja a 3 4", "tengo dos ases", "nos vemos a las 3", "ya voy"),
        *("clave 1234", "Done 4821", "hoy 4821", "soy nuevo", "3 4 enviado desde mi iPhone por error"),
    ],
    Speak("es"): ["ESPAÑOL", "espanol por favor", "Spanish", "en castellano"],
    Speak("en"): ["ENGLISH", "inglés"],
}


def texts(meanings):
    return {text: meaning for meaning, examples in meanings.items() for text in examples}


@pytest.mark.parametrize("own", ["en", "es"])
def test_spanish_is_understood_from_a_player_of_either_language(own):
    expected = texts(COMMANDS) | texts(THE_REST)
    assert {text: read(text, own) for text in expected} == expected


def test_each_documented_word_means_what_its_english_does():
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    rows = [
        [re.findall("`(.*?)`", cell) for cell in cells]
        for cells in re.findall(r"^\| (`.*?`) \| (`.*?`) \|", reference.partition("## Commands")[0], re.MULTILINE)
    ]
    documented = {read(each) for english, _ in rows for each in english}
    assert documented >= set(vocabulary("en").commands.values()) & set(Ask)
    assert not [meaning for meaning in documented if meaning is Aside.UNREADABLE or isinstance(meaning, Unclear)]
    for english, spanish in rows:
        for own in ("en", "es"):
            assert {read(each, own) for each in spanish} == {read(each) for each in english}, english


def test_only_a_command_that_english_lacks_shows_spanish():
    def showing(examples):
        return {text for text in examples if language_shown(text) == "es"}

    assert showing(texts(COMMANDS)) == set(texts(COMMANDS))
    old_words = ["DUDO", "lo dudo", "CALZA", "exacto", "hola JOIN por favor", "SET CALZO ON", "BOT NORMAL", "4821 Pato"]
    old_words += ["borrar?", "¿estado?", "va a jugar?", "qué hay en la mesa"]
    assert showing([*texts(THE_REST), *old_words]) == set()


@pytest.mark.parametrize(
    ("text", "in_english", "in_spanish"),
    [
        ("once 4s", Aside.UNREADABLE, Play(Bid(11, 4))),
        ("3 once", Play(Bid(3, 1)), Play(Bid(3, 11))),
        ("2 as", Aside.UNREADABLE, Play(Bid(2, 1))),
        ("3, Don", Aside.UNREADABLE, Play(Bid(3, 2))),
        ("sale 3 4", Aside.UNREADABLE, Play(Bid(3, 4))),
    ],
)
def test_a_word_of_both_languages_means_what_it_does_in_the_players_own(text, in_english, in_spanish):
    assert (read(text, "en"), read(text, "es")) == (in_english, in_spanish)


@pytest.mark.parametrize("own", ["en", "es"])
@pytest.mark.parametrize(
    "name", ["Don", "Pato", "Web", "Alto", "Baja", "Salir", "Vamos", "Mesa", "Once", "Dos", "Vale"]
)
def test_a_spanish_word_is_still_a_name(name, own):
    assert naming.chosen(name) == name
    assert [read(f"{verb} {name}", own) for verb in ("JOIN 4821", "JOIN", "NEW", "NAME")] == [
        Join("4821", name), Join(name=name), New(name), Name(name),
    ]  # fmt: skip


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_bid_that_we_write_or_say_reads_back(code):
    bids = [Bid(quantity, face) for quantity in range(1, 41) for face in range(1, 7)]
    with speaking(code):
        assert [read(fold(phrases.bid_words(bid)), code) for bid in bids] == [Play(bid) for bid in bids]
        assert [read_speech(dice.bid_words(bid), code) for bid in bids] == bids


def test_a_number_agrees_with_its_face():
    with speaking("es"):
        said = [phrases.bid_words(Bid(quantity, face)) for quantity in (1, 21, 31) for face in (1, 4)]
    assert said == [
        "un as", "una cuadra", "veintiún ases", "veintiuna cuadras", "treinta y un ases", "treinta y una cuadras",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("speech", "move"),
    [("Dos haces.", Bid(2, 1)), ("tres kinas", Bid(3, 5)), ("Dudó.", Dudo()), ("duro", Dudo()), ("Calzó", Exact())],
)
def test_what_a_recogniser_may_make_of_a_move_is_heard(speech, move):
    assert read_speech(speech, "es") == move


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_a_word_for_all_that_english_does(code):
    def meanings(known):
        tables = (known.commands, known.settings, known.levels, known.challenges, known.seconds, known.switches)
        return {meaning for table in tables for meaning in table.values()}

    english, known = vocabulary("en"), vocabulary(code)
    assert meanings(english) | {Speak(code)} <= meanings(known)
    empty = {name for name, words in vars(english).items() if words and not getattr(known, name)}
    english_alone = {"reserved", "reserved_beginnings", "not_slurs", "surnames", "one", "before_challenge"}
    assert empty <= english_alone
    assert all(naming.chosen(name) == name for name in known.given_names)


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_every_word_that_a_translation_teaches_is_understood(code):
    known = vocabulary(code)
    understood = {word for words in vars(known).values() if isinstance(words, frozenset | dict) for word in words}
    understood |= {"help"}  # which carriers require in English
    translated = (LANGUAGES[code].folder / "texts.po").read_text(encoding="utf-8")
    strings = " ".join(re.findall(r'(?m)^msgstr.*(?:\n".*)*', translated.partition("\n\n")[2]))
    taught = {fold(word).lower().replace("ñ", "n") for word in re.findall(r"\b[A-ZÑÁÉÍÓÚ]{3,}\b", strings)}
    assert len(taught) > 30
    assert taught - {word for each in understood for word in each.split()} == set()
