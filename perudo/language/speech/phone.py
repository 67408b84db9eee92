"""The telephone's own words: the # key's name, and digits read one by one."""

from perudo.language.catalogue import N_
from perudo.language.numerals import word

PIN_SLOT = "{pin}"
"""Stands for a new PIN in a prompt, because prompts are stored and PINs never are."""


def hash_word(phone: str) -> str:
    """The # key's name in this phone's country. It is left in English, since a call stores it."""
    # Translators: the # key. The first is for North America, and the second for everywhere else.
    return N_("pound") if phone.startswith("+1") else N_("hash")


def digit_words(digits: str) -> str:
    return ", ".join(word(int(digit)) for digit in digits)
