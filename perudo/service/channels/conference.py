"""TALK: when a caller goes into their table's conference, and what their coming out of it means.

The conference carries only conversation. News, dice and keys stay in each caller's own prompts, and whatever goes
wrong, a stay's time limit brings the caller back to those. Their clock starts only when they are told of their turn.
"""

from dataclasses import replace

from perudo.dialogue.mailbox import Stay
from perudo.dialogue.urgency import interrupts_talk
from perudo.service.play.call_session import CallSession
from perudo.service.transaction import Transaction
from perudo.store import players
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.tables.table import Table
from perudo.tables.view import TableView
from perudo.voice.prompt import Listen, Prompt
from perudo.voice.screens import Screen, home

STAY = 50  # seconds at most, so that it is billed as one minute
LATE = 10  # seconds, after which a pull has failed
LINGER = 3  # silences before joining, for a caller who may be about to press a key


def stepped_out(tx: Transaction, player: Player, session: CallSession, join_failed: bool) -> bool:
    """Note how a stay in the conference has ended, and return whether the caller left it by pressing star.

    Twilio does not say, so we take it that they did if the stay ended early and we had not pulled them out.
    """
    if not session.prompt.conference:
        return False
    wanted_at = player.mailbox.stay and player.mailbox.stay.wanted_at
    session.polls = join_failed or bool(wanted_at and tx.now - wanted_at > LATE)
    return not (join_failed or wanted_at) and tx.now - session.call.asked_at < STAY - 1


def is_free(session: CallSession, view: TableView | None) -> bool:
    """Whether a player is only waiting, for their turn or for the host to deal, at a table with TALK."""
    if view is None or not view.house.talk or session.polls or session.call.screen is not home(view):
        return False
    return session.call.screen is Screen.WAIT or (session.call.screen is Screen.LOBBY and view.me != view.host)


def join_if_idle(tx: Transaction, player: Player, session: CallSession) -> bool:
    """Put a silent player into the conference if they have company and no urgent news, and return whether we did."""
    stored, view, call = tx.table(player.table_id), tx.view(player), session.call
    if not (stored and view and stored.id == session.table_id and is_free(session, view)):
        return False
    if call.silences < (LINGER if session.lingers else 1) or not company(tx, player, stored.table):
        return False
    if interrupts_talk(tx.events_after(stored, session.cursor), view):
        return False
    tx.delivery(player).heard(session.cursor)
    stirred_at = max(call.stirred_at, stored.table.turn.began_at)
    session.call = replace(call, stirred_at=stirred_at, lead=(), lead_has_bid=False, answer=())
    join(tx, player, session, stored.table)
    return True


def company(tx: Transaction, player: Player, table: Table) -> list[int]:
    """List the other players who are free to talk. Someone with none keeps polling, since a conference needs two."""
    waiting = {seat.player for seat in table.people if not (seat.guest or seat is table.mover)}
    phones = waiting | {each.player for each in table.talkers}
    others = (players.get(tx.db, each) for each in phones if each and each != player.id)
    return [other.id for other in others if other and other.mailbox.free_to_talk_until > tx.now]


def join(tx: Transaction, player: Player, session: CallSession, table: Table) -> None:
    """Make the call's next prompt a stay in its table's conference, and charge for that."""
    session.call = replace(session.call, asked_at=tx.now)
    session.prompt = Prompt(listen=Listen(STAY), conference=tx.service.key_for(f"talk:{table.token}"))
    tx.ledger.charge(Charge.TALK, 1, player)


def report(tx: Transaction, player: Player, session: CallSession, sid: str, free_until: float) -> None:
    """Tell delivery until when this caller is company for others, and how to pull them out if they are in."""
    if not free_until:
        part(tx, player, session)
    stay = Stay(sid, session.step, session.prompt.language, talk_only=session.talks_at is not None)
    tx.delivery(player).free_to_talk(free_until, stay if session.prompt.conference else None)


def part(tx: Transaction, player: Player, session: CallSession) -> None:
    """Pull out a caller whom this one leaves alone in the conference, where they would hear only silence."""
    if player.mailbox.free_to_talk_until and (stored := tx.table(session.talks_at or player.table_id)):
        match company(tx, player, stored.table):
            case [last] if alone := tx.player(last):
                tx.delivery(alone).pull()
