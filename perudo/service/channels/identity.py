"""Proving who is on the line. Caller ID can be forged, so a seat opens only on attestation, a PIN, or our own ring."""

from perudo.dialogue.replies import Note
from perudo.language.speech.cues import Cue, Remark
from perudo.players.pin import Pin
from perudo.service import outages
from perudo.service.delivery import rings
from perudo.service.money import prices
from perudo.service.play.call_session import CallSession
from perudo.service.transaction import Transaction
from perudo.store.players import Player
from perudo.tables.commands import Excuse
from perudo.tables.refusal import Denied
from perudo.voice.choices import Heard, PinGuess, Proof
from perudo.voice.screens import Screen


def textable(tx: Transaction, player: Player) -> bool:
    """Whether a text would reach them, as far as we know."""
    return player.profile.texts and not (player.mailbox.bounces or outages.texts_failing(tx))


def ask_for_proof(tx: Transaction, player: Player) -> list[Remark]:
    """Ask a caller who is not vouched for to prove themselves, and hold their timer while they do."""
    if seated := tx.seat(player):
        tx.apply(seated.stored, Excuse(seated.seat.id))
    if player.profile.pin.hashed is None and textable(tx, player):
        tx.reply(player, Note.PIN)
        return [Cue.PIN_TEXTED]
    return []


def ring_instead(tx: Transaction, player: Player, session: CallSession) -> bool:
    """Ring back a seated caller whom texts do not reach, and return whether we will.

    Forgers can use up a phone's allowance for unproven calls. Its owner then gets in by picking up our ring.
    """
    stranded = player.table_id is not None and not (session.outbound or textable(tx, player))
    if rung := stranded and rings.may_ring(tx, player, new_pin=True):
        tx.delivery(player).ring_back()
    return rung


def check(tx: Transaction, player: Player, session: CallSession, heard: Heard) -> tuple[Heard, list[Remark]]:
    """Act on an answer to the PICKUP or PIN screen. If the caller is now proven, the `Heard` returned is empty."""
    pin = player.profile.pin
    match heard.request:
        case Proof.PICKED_UP:
            session.vouched = True
            return Heard(), [Note.PIN] if session.new_pin else []
        case PinGuess(digits) if pin.opens(digits, tx.service.pin_key(player.id), tx.now):
            session.pin_hash = pin.hashed
            # The call was the player's own after all, so its minutes move from the forgers' allowance to theirs.
            month = prices.month_start(tx.now)
            micros = session.minutes * prices.for_phone(tx.settings, player.address).call_in
            player.usage.spent_unproven.add(month, -micros)
            player.usage.spent.add(month, micros)
            return Heard(), []
        case PinGuess():
            return heard, [] if pin.locked(tx.now) else [Cue.WRONG_PIN]
        case Proof.PIN_FORGOTTEN if textable(tx, player):
            return heard, [Cue.PIN_BY_TEXT]
        case Proof.PIN_FORGOTTEN if rings.may_ring(tx, player, new_pin=True):
            tx.delivery(player).ring_back()
            return Heard(screen=Screen.ENDED), [Cue.RINGING_BACK]
        case Proof.PIN_FORGOTTEN:
            return heard, [Denied.CANNOT_RING]
    return heard, []


def issue_pin(tx: Transaction, player: Player, session: CallSession) -> None:
    """Give the caller a new PIN. Only its hash is stored, with what is needed to say it again on this call."""
    key, session.pin_occasion = tx.service.pin_key(player.id), tx.service.secret()
    player.profile.pin = Pin(key.hash(key.derive(session.pin_occasion)))
    session.pin_hash = player.profile.pin.hashed
