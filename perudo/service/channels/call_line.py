"""A phone has one call at a time, and each call's minutes are counted before they are used.

The newest call wins, since a dropped one may never be reported. But a caller ID can be forged, so a call that is not
proven can replace only another such call, and that one still has time to give the PIN.
"""

from math import ceil

from perudo.service.money import prices
from perudo.service.play import call_session
from perudo.service.play.call_session import CallSession
from perudo.service.transaction import Transaction
from perudo.store.players import Player
from perudo.store.spend import Charge

MOST_REPLACED = 4  # in a row. A replaced call is billed until it next asks us something
PIN_GRACE = 30  # seconds, out of a first minute that is billed anyway


def may_answer(tx: Transaction, player: Player, session: CallSession, sid: str) -> bool:
    """Whether to answer a new call, given any other that this phone has open."""
    line = player.usage.line
    if session.outbound:
        return True
    if not session.proven(player.profile):
        line.unproven = sid
        return True
    rival = call_session.load(tx.db, line.proven) if player.queue.on_call_until > tx.now else None
    if rival is None or (session.vouched and not rival.vouched):
        line.replaced = 0
        return True
    line.replaced += 1
    return line.replaced <= MOST_REPLACED and (session.vouched or not rival.vouched)


def is_current(player: Player, sid: str) -> bool:
    """Whether this is still the phone's call: no proven one has come after it."""
    return player.usage.line.proven in ("", sid)


def keep(tx: Transaction, player: Player, session: CallSession, sid: str, silent: bool) -> bool:
    """Give the line to a proven call, and return whether the call goes on. One that still needs the PIN may not."""
    if session.proven(player.profile):
        player.usage.line.proven = sid
        return True
    newest = session.outbound or player.usage.line.unproven in ("", sid)
    return newest or (silent and tx.now - session.started_at < PIN_GRACE)


def charge(tx: Transaction, player: Player, session: CallSession, seconds: float) -> None:
    """Charge a call for this many seconds in all, which may give back some of what was counted ahead."""
    if (minutes := max(1, ceil(seconds / 60)) - session.minutes) == 0:
        return
    session.minutes += minutes
    kind = Charge.CALL_OUT if session.outbound else Charge.CALL_IN
    if session.outbound or session.proven(player.profile):
        tx.ledger.charge(kind, minutes, player)
    else:
        micros = tx.ledger.charge(kind, minutes, address=player.address)
        player.usage.spent_unproven.add(prices.month_start(tx.now), micros)
