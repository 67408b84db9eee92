"""Connection overrides: the timeouts and retries that ride in a webhook URL's fragment, as in `#rc=2&rp=ct,5xx`."""

from dataclasses import dataclass
from functools import lru_cache

RANGES = {"ct": range(100, 10_001), "rt": range(100, 15_001), "tt": range(100, 15_001), "rc": range(6)}
FAILURES = frozenset({"ct", "rt", "4xx", "5xx"})


@dataclass(frozen=True)
class Overrides:
    connect_seconds: float
    read_seconds: float
    total_seconds: float
    retries: int
    retried: frozenset[str]


@lru_cache(maxsize=64)
def parse_overrides(fragment: str) -> Overrides:
    """Read a fragment, or raise ValueError. By default only a failure to connect is retried, once."""
    numbers = {"ct": 5000, "rt": 15_000, "tt": 15_000, "rc": 1}
    retried = frozenset({"ct"})
    for pair in filter(None, fragment.split("&")):
        key, _, value = pair.partition("=")
        if key in RANGES and value.isdecimal() and int(value) in RANGES[key]:
            numbers[key] = int(value)
        elif key == "rp" and (named := frozenset(value.split(","))) <= FAILURES | {"all"}:
            retried = FAILURES if "all" in named else named
        else:
            raise ValueError(f"{pair!r} is not a valid connection override")
    return Overrides(numbers["ct"] / 1000, numbers["rt"] / 1000, numbers["tt"] / 1000, numbers["rc"], retried)
