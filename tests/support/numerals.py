"""Reads back the numbers that a call spells out."""

from perudo.language.numerals import word

NUMBERS = {word(n): n for n in range(100)}
