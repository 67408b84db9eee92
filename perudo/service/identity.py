"""Proving who is on the line. Caller ID can be forged, so a seat opens only on attestation, a PIN, or our own ring."""

from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.urgency import Urgency
from perudo.players.pin import Pin
from perudo.service import costs, ringing
from perudo.service.call_session import Session
from perudo.service.work import Work
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.tables.commands import Excuse
from perudo.tables.refusal import Denied
from perudo.voice.call import Cue, Screen
from perudo.voice.listening import Heard, PinGuess, Proof

RING_BACK_AFTER = 15
"""Seconds for the caller to hear that we will ring, and hang up."""


def challenge(work: Work, player: Player) -> list[Reply | Cue]:
    """Ask a caller who is not vouched for to prove themselves, and hold their timer while they do."""
    if seated := work.seat(player):
        work.apply(seated[0], Excuse(seated[1].id))
    if player.profile.texts and player.profile.pin.hashed is None:
        work.reply(player, Note.PIN)
        return [Cue.PIN_TEXTED]
    return [Cue.LOCKED_OUT] if player.profile.pin.locked(work.now) else []


def check(work: Work, player: Player, session: Session, heard: Heard) -> tuple[Heard, list[Reply | Cue]]:
    """Act on an answer to PICKUP or PIN. What comes back names no screen if the caller is now proven."""
    pin = player.profile.pin
    match heard.request:
        case Proof.PICKED_UP:
            session.vouched = True
            return Heard(), [Note.PIN] if session.new_pin else []
        case PinGuess(digits) if pin.opens(digits, work.service.pin_key(player.id), work.now):
            session.pin_hash = pin.hashed
            # The call was the player's own after all, so its minutes move from the forgers' allowance to theirs.
            month, micros = costs.month_start(work.now), costs.micros(work.settings, Charge.CALL_IN, session.minutes)
            player.standing.spent_unproven.add(month, -micros)
            player.standing.spent.add(month, micros)
            return Heard(), []
        case PinGuess():
            return heard, [Cue.LOCKED_OUT if pin.locked(work.now) else Cue.WRONG_PIN]
        case Proof.PIN_FORGOTTEN if player.profile.texts:
            return heard, [Cue.PIN_BY_TEXT]
        case Proof.PIN_FORGOTTEN if ringing.may_ring(work, player, new_pin=True):
            player.mailbox.queue(Note.PIN)
            player.wake(Urgency.PROMPT, work.now)
            player.busy_until = max(player.busy_until, work.now + RING_BACK_AFTER)
            return Heard(screen=Screen.ENDED), [Cue.RINGING_BACK]
        case Proof.PIN_FORGOTTEN:
            return heard, [Denied.CANNOT_RING]
    return heard, []


def issue_pin(work: Work, player: Player, session: Session) -> None:
    key, session.pin_occasion = work.service.pin_key(player.id), work.service.secret()
    player.profile.pin = Pin(key.hash(key.derive(session.pin_occasion)))
    session.pin_hash = player.profile.pin.hashed
