"""Prices, billing periods, and what a game is likely to take."""

from datetime import UTC, datetime
from math import ceil
from typing import NamedTuple

from perudo.service import addresses
from perudo.settings import Settings
from perudo.store.spend import Charge
from perudo.tables.deadlines import DAY
from perudo.tables.table import Phase, Table

MICROS = 1_000_000
MOVES_PER_ROUND = 6  # five bids and a Dudo
_PRICES = {
    Charge.TEXT_OUT: "price_text_out",
    Charge.TEXT_IN: "price_text_in",
    Charge.TEXT_IGNORED: "price_text_in",
    Charge.CALL_IN: "price_call_in",
    Charge.CALL_OUT: "price_call_out",
    Charge.SPEECH: "price_speech",
    Charge.WHATSAPP: "price_whatsapp",
}


class Estimate(NamedTuple):
    """For each person at the table."""

    segments: int
    texts_in: int

    def micros(self, settings: Settings, address: str | None = None) -> int:
        if addresses.on_whatsapp(address):
            return micros(settings, Charge.WHATSAPP, self.segments + self.texts_in)
        return micros(settings, Charge.TEXT_OUT, self.segments) + micros(settings, Charge.TEXT_IN, self.texts_in)


def micros(settings: Settings, kind: Charge, units: int) -> int:
    return units * round(float(getattr(settings, _PRICES[kind])) * MICROS)


def billed_as(address: str | None, kind: Charge, segments: int) -> tuple[Charge, int]:
    """What a text to or from this address is charged as, and how many units. WhatsApp has no segments."""
    return (Charge.WHATSAPP, 1) if addresses.on_whatsapp(address) else (kind, segments)


def day(now: float) -> int:
    return int(now // DAY)


def month_start(now: float) -> int:
    """The day on which this calendar month began, in UTC."""
    return day(now) - datetime.fromtimestamp(now, UTC).day + 1


def next_month(now: float) -> float:
    return month_start((month_start(now) + 31) * DAY) * DAY


def estimate(people: int, seats: int, dice_in_play: int, quiet: bool, moves: float = MOVES_PER_ROUND) -> Estimate:
    """A round costs one die, and the winner keeps about half of theirs. The segments benchmark checks this."""
    rounds = dice_in_play - (dice_in_play / seats + 1) / 2
    share_still_in = 1 if seats == 2 else 0.85
    own_moves = moves / (seats * share_still_in)
    long_reveals = min(1, seats / 6)
    # Computer players' moves ride with the last person's.
    loud = max(1, moves * people / seats) + long_reveals
    texts = min(loud, own_moves + 0.5 + long_reveals) if quiet else loud
    return Estimate(ceil(rounds * share_still_in * texts) + 2, ceil(rounds * share_still_in * own_moves))


def rest_of_game(table: Table) -> tuple[int, Estimate]:
    """How many people are still in, and what each has yet to take if rounds stay as long as they have been."""
    if table.game is None or table.phase is not Phase.PLAYING:
        return 0, Estimate(0, 0)
    hands = [hand for hand in table.game.hands.values() if hand]
    people = sum(bool(table.game.hands.get(seat.id)) for seat in table.people)
    return people, estimate(people, len(hands), sum(map(len, hands)), table.house.quiet)
