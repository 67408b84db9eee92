"""What must outlive FORGET: an opt-out, a block, and how much this phone has used."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Tally:
    """A count that starts again with each period. Periods are numbered by the caller: minutes, days or months."""

    period: int = 0
    amount: int = 0

    def during(self, period: int) -> int:
        return self.amount if period == self.period else 0

    def add(self, period: int, amount: int = 1) -> int:
        self.period, self.amount = period, self.during(period) + amount
        return self.amount


@dataclass(slots=True)
class LatestCalls:
    """The ids of a phone's newest calls."""

    proven: str = ""
    unproven: str = ""
    replaced: int = 0  # proven calls in a row that came while another was open


@dataclass(slots=True)
class Usage:
    """What one phone has used, and whether it is barred."""

    opted_out: bool = False
    blocked: bool = False
    blocked_as: str | None = None  # the masked number, for a phone that was blocked before it ever wrote
    spent: Tally = field(default_factory=Tally)  # millionths of a dollar, by month
    spent_unproven: Tally = field(default_factory=Tally)  # the same, by callers who may have forged this number
    segments: Tally = field(default_factory=Tally)  # by day
    refusals: Tally = field(default_factory=Tally)  # texts about a limit, by day
    refusals_in_month: Tally = field(default_factory=Tally)
    rings: Tally = field(default_factory=Tally)  # by day
    texts: Tally = field(default_factory=Tally)  # by minute
    wrong_codes: Tally = field(default_factory=Tally)  # by hour
    kept_out: dict[int, float] = field(default_factory=dict)  # until when, by each table that removed them
    line: LatestCalls = field(default_factory=LatestCalls)

    def still_kept_out(self, now: float) -> dict[int, float]:
        """The tables that have removed them and still keep them out, each with until when."""
        return {table: until for table, until in self.kept_out.items() if until > now}

    @property
    def barred(self) -> bool:
        return self.opted_out or self.blocked
