"""What texts and calls share: the account, the clock, the switches, and the webhook sender."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from perudo.simulator.account import Account
from perudo.simulator.backlog import Backlog
from perudo.simulator.bill import Bill
from perudo.simulator.conferences import Conferences
from perudo.simulator.faults import Faults
from perudo.simulator.webhooks import Webhook, Webhooks


class Switches:
    """Behaviour that differs between accounts, or that Twilio's documents leave open. Set these at any time."""

    advanced_opt_out = False  # keywords come with OptOutType, and HELP is always forwarded
    opt_in_words: tuple[str, ...] = ()  # the operator's own, under Advanced Opt-Out
    forwards_help = False  # HELP reaches the application as well as getting Twilio's own reply
    loop_guard = False  # a 31st brisk text to one phone fails with 14107
    lone_finish_key_is_digit = False  # a lone # arrives as Digits=# instead of counting as silence


@dataclass(frozen=True)
class Exchange:
    account: Account
    clock: Callable[[], float]
    switches: Switches
    faults: Faults
    bill: Bill
    webhooks: Webhooks
    backlog: Backlog
    calls: dict[str, Callable[[str], None]] = field(default_factory=dict)  # how to redirect each that is under way
    conferences: Conferences = field(default_factory=Conferences)

    @property
    def full_of_calls(self) -> bool:
        return self.account.most_calls is not None and len(self.calls) >= self.account.most_calls

    def report(self, callback: Webhook, *, final: bool) -> None:
        """Queue a status callback. They are best effort: one may come twice, never, or after the final one."""
        faults = self.faults
        if faults.happens(faults.lost_callbacks):
            return
        lagging = not final and faults.happens(faults.reordered_callbacks)
        for _ in range(2 if faults.happens(faults.repeated_callbacks) else 1):
            self.backlog.add(partial(self.webhooks.send, callback), lagging=lagging)
