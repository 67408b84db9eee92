"""How well a computer player plays."""

from enum import StrEnum, auto


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
