import pytest

from perudo.language.numerals import word


def test_numbers_are_spelt_as_in_english():
    assert [word(n) for n in (0, 4, 13, 20, 21, 40, 99)] == [
        "zero", "four", "thirteen", "twenty", "twenty-one", "forty", "ninety-nine",
    ]  # fmt: skip


def test_no_two_numbers_share_a_word():
    assert len({word(n) for n in range(100)}) == 100


@pytest.mark.parametrize("n", [-1, 100])
def test_a_number_out_of_range_is_an_error_not_a_wrong_word(n):
    with pytest.raises(ValueError, match="no word"):
        word(n)
