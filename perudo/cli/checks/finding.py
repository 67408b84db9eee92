"""What a check reports."""

from dataclasses import dataclass
from enum import Enum


class Grade(Enum):
    OK = "ok"
    WARN = "warn"  # games can be played
    FAIL = "FAIL"
    SKIP = "skip"  # an earlier failure is in the way


@dataclass(frozen=True, slots=True)
class Finding:
    grade: Grade
    fact: str
    remedy: str = ""


def ok(fact: str) -> Finding:
    return Finding(Grade.OK, fact)


def warn(fact: str, remedy: str) -> Finding:
    return Finding(Grade.WARN, fact, remedy)


def fail(fact: str, remedy: str) -> Finding:
    return Finding(Grade.FAIL, fact, remedy)
