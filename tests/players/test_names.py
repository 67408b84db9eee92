import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perudo.dialogue.requests import Name
from perudo.language.naming import chosen, for_club, for_seat, in_texts, meant
from perudo.language.vocabulary import vocabulary
from perudo.players.names import computer, distinct, same, short
from perudo.sms.gsm import is_gsm
from perudo.sms.reading import read


def well_formed(name):
    return name.isalpha() and name[0].isupper() and len(name) <= 10 and is_gsm(name)


@pytest.mark.parametrize(
    "name", ["Sofía", "María del Carmen", "Mª José", "O'Brien", "Anne-Marie", "McKay", "AJ", "عمر", "蓮", "प्रिया", "น้ำ"]
)
def test_a_name_is_kept_as_typed(name):
    assert chosen(read(f"NAME {name}").name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *[("ana", "Ana"), ("JOSÉ", "José"), ("mary jane", "Mary Jane"), ("Jose\u0301", "José"), ("ЮЛЯ", "Юля")],
        *[
            ("😎 Ben😎", "Ben"),
            ("Ben2025550101", "Ben"),
            ("\u202eBen", "Ben"),
            ("Bx" + "\u0316" * 9, "Bx" + "\u0316" * 3),
        ],
        *[("Juan de la Cruz", "Juan"), ("Maximiliano Valenzuela", "Maximiliano")],
    ],
)
def test_a_name_gets_its_capital_and_loses_what_is_no_part_of_one(typed, name):
    assert chosen(typed) == name


@pytest.mark.parametrize(
    ("name", "word"),
    [
        *[("José", "José"), ("María del Carmen", "Maria"), ("Èva", "Eva"), ("Дима", "Dima"), ("Σοφία", "Sofia")],
        *[("O'Brien", "OBrien"), ("Bartholomew", "Bartholome"), ("El Tigre", "ElTigre"), ("Nguyễn", "Nguyen")],
        *[("Mª José", None), ("عمر", None), ("蓮", None), ("דוד", None)],
    ],
)
def test_a_name_folds_to_one_short_gsm_word_unless_that_would_garble_it(name, word):
    assert short(name) == word


def test_texts_tell_everyone_apart_and_each_can_be_named_as_texts_call_them():
    everyone = ["Ana Díaz", "Ana Ruiz", "Ana Rey", "Ana", "Otter", "عمر", "蓮", "Bartholomew", "Bartholomeu"]
    called = in_texts(everyone)
    assert [called[name] for name in everyone[:5]] == ["AnaD", "AnaR", "AnaRB", "Ana", "Otter"]
    assert all(map(well_formed, called.values()))
    assert [meant(called[name], everyone) for name in everyone] == everyone


@pytest.mark.parametrize("typed", ["Wetback", "big WOP", "Wops", "rag head", "Dyke", "Maricón", "Ana Wop-Smith"])
def test_a_slur_names_neither_a_player_nor_a_club(typed):
    assert (chosen(typed), for_club(typed)) == (None, None)


@pytest.mark.parametrize(
    "name", ["Dick Van Dyke", "Kike", "Mick", "Nigel", "Wang", "Fanny", "Dickens", "Spicer", "Gay"]
)
def test_a_real_name_is_no_slur(name):
    assert chosen(name) == name


@pytest.mark.parametrize("typed", ["", "123", "😎", "You", "your", "STOP", "Dúdo", "стоп", "D.U.D.O", "bet", "Jackpot"])
def test_what_would_mislead_is_not_a_name(typed):
    assert chosen(typed) is None


def test_no_move_or_seating_word_is_a_name_and_any_newer_command_stays_one():
    known = vocabulary("en")
    phrases = [*known.challenges, *known.bots, *known.numbers, *known.join, *known.new, *known.name, *known.kick]
    assert [each for each in (*phrases, "set", "timer", "ring", "yes") if " " not in each and chosen(each)] == []
    free = [each for each in (*known.commands, *known.alone) if " " not in each and chosen(each)]
    assert "pause" in free
    assert [each for each in free if read(f"NAME {each}") != Name(each)] == []


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.integers(0x20, 0x24F) | st.integers(0, 0x1FAFF), max_size=14))
def test_any_name_is_kept_as_it_is_and_is_well_formed_in_texts(points):
    name = chosen("".join(map(chr, points)))
    assert name is None or (well_formed(in_texts([name])[name]) and same(chosen(name), name))


def test_a_free_name_is_kept():
    assert distinct("Ana", ["Ben", "Anna"]) == "Ana"


def test_case_and_accents_do_not_make_a_name_distinct():
    assert distinct("José", ["JOSE", "Joseb"]) == "JoséC"


@pytest.mark.parametrize("name", ["Be", "Bartholome"])
def test_any_number_of_namesakes_get_usable_names(name):
    taken = []
    for _ in range(30):
        taken.append(for_seat(name, taken, 0))
    assert len({each.lower() for each in taken}) == 30
    assert all(chosen(each) == each for each in taken)


def test_a_player_can_be_named_as_typed_or_as_shown():
    assert same("jose", "José")
    assert same("Дима", "Dima")
    assert not same("蓮", "連")
    assert not same("Ana", "AnaB")


@pytest.mark.parametrize("give", [computer, lambda taken: for_seat(None, taken, 2**70)])
def test_given_names_never_run_out_or_repeat(give):
    taken = []
    for _ in range(20):
        taken.append(give(taken))
    assert len(set(taken)) == 20
    assert all(well_formed(each) and chosen(each) == (None if give is computer else each) for each in taken)


def test_friendly_names_vary_with_the_seed():
    assert len({for_seat(None, [], seed) for seed in range(8)}) == 8


def test_a_full_table_of_computer_players_all_say_what_they_are():
    taken = []
    for _ in range(7):
        taken.append(computer(taken))
    assert all(each.endswith("Bot") for each in taken)
