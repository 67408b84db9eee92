"""A call's webhooks. Each carries a step number: the current one acts once, and any other gets the last answer."""

from dataclasses import dataclass, replace

from sqlmodel import Session

from perudo.language.catalogue import speaking
from perudo.language.speech.cues import Cue
from perudo.language.speech.phone import PIN_SLOT, digit_words, hash_word
from perudo.service import addresses
from perudo.service.channels import call_line, call_steps, conference, identity, turning_away
from perudo.service.context import Service
from perudo.service.money import limits
from perudo.service.play import call_session, ownership
from perudo.service.play.call_session import Answer, CallSession, last_words
from perudo.service.play.phones import Phone
from perudo.service.transaction import Transaction, transact
from perudo.sms.reading import read_speech
from perudo.store import players, tables
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.store.turned_away import Reason
from perudo.voice import telling
from perudo.voice.call import Call, Keys
from perudo.voice.prompt import Prompt
from perudo.voice.screens import POLLED, Screen

RENEW_WITHIN = 10
"""Seconds left of a caller's heartbeat, below which a poll writes to renew it."""

REJECT = Answer(Prompt(), 0)


@dataclass(frozen=True, slots=True)
class IncomingCall:
    """A call that Twilio has connected. `phone` is the player's number, whichever of us dialled."""

    sid: str
    phone: str
    attested: bool = False
    outbound: bool = False
    new_pin: bool = False


def begin(service: Service, incoming: IncomingCall) -> Answer:
    """Answer a call's first webhook, or reject the call. A repeat of the webhook gets the call's latest answer."""
    withheld = addresses.withheld(incoming.phone)
    phone = Phone(service, "withheld" if withheld else incoming.phone)

    def step(tx: Transaction) -> Answer:
        player = phone.find(tx)
        if withheld:
            return _tell_withheld(tx, player or phone.add(tx))
        if player and (session := call_session.load(tx.db, incoming.sid)):
            return _answer(tx, player, session)
        if not addresses.allowed(incoming.phone, tx.settings.countries) or (player and player.usage.blocked):
            turning_away.note(tx, phone, player, Reason.BLOCKED)
            return REJECT
        player = player or phone.add(tx)
        ownership.heard_from(tx, player)
        screen = Screen.PICKUP if incoming.outbound else Screen.PIN
        call = Call(screen, hash_word(incoming.phone), tx.now, tx.now)
        vouched = incoming.attested and not incoming.outbound
        session = CallSession(player.id, call, tx.now, incoming.outbound, incoming.new_pin, vouched)
        within = limits.may_call(tx.ledger, player, session.proven(player.profile))
        if not within and (identity.ring_instead(tx, player, session) or not _tell_of_limit(tx, player)):
            turning_away.note(tx, phone, None, Reason.LIMIT)
            return REJECT
        if not call_line.may_answer(tx, player, session, incoming.sid):
            turning_away.note(tx, phone, None, Reason.FLOOD)
            return REJECT
        if not (player.address and player.profile.texts):  # texts go to the form that they write from
            player.address = incoming.phone
        call_steps.advance(tx, player, session, incoming.sid, None)
        return _answer(tx, player, session)

    return transact(service, step)


def proceed(
    service: Service, sid: str, step: int, digits: str, finished: bool, speech: str = "", join_failed: bool = False
) -> Answer:
    """Answer the webhook that brings a caller's entry, or their silence, for this step of their call."""
    spoke = bool(speech.strip()) and not digits and service.settings.speech
    keys = Keys(digits, finished, spoke)
    if keys.silent and (quiet := service.database.read(lambda db: _idle_poll(service, db, sid, step))):
        return quiet

    def act(tx: Transaction) -> Answer:
        player, session = _lock(tx, sid)
        if player is None or session is None:
            return Answer(last_words(Cue.GOODBYE, tx.settings.language), 0)
        if session.step == step and session.call.screen is not Screen.ENDED:
            move = read_speech(speech, tx.language(player)) if spoke else None
            entry = (
                Keys("*") if conference.stepped_out(tx, player, session, join_failed) else replace(keys, spoken=move)
            )
            call_steps.advance(tx, player, session, sid, entry)
        return _answer(tx, player, session)

    return transact(service, act)


def hang_up(service: Service, sid: str, seconds: int) -> None:
    """Record that a call has ended after this many seconds, and charge for its true length."""

    def step(tx: Transaction) -> None:
        player, session = _lock(tx, sid)
        if player and session:
            call_line.charge(tx, player, session, seconds)
            call_session.stop_talking(tx, session, sid)
            was_open = session.call.screen is not Screen.ENDED
            if was_open and session.proven(player.profile) and call_line.is_current(player, sid):
                conference.part(tx, player, session)
                tx.delivery(player).hung_up()
            session.call = replace(session.call, screen=Screen.ENDED)
            session.prompt = last_words(Cue.GOODBYE, tx.language(player))
            call_session.save(tx.db, sid, session, tx.now)

    transact(service, step)


def _tell_of_limit(tx: Transaction, player: Player) -> bool:
    """Whether to answer a seated caller at a limit, so that they hear why. That is done once."""
    budget = limits.budget(tx.ledger, player.address)
    return bool(player.table_id) and budget.left >= 2 * budget.segment and tx.delivery(player).reached_limit()


def _lock(tx: Transaction, sid: str) -> tuple[Player | None, CallSession | None]:
    """Lock a call's player, and return them and the call, which is read again once their lock is held."""
    session = call_session.load(tx.db, sid)
    return (tx.player(session.player_id), call_session.load(tx.db, sid)) if session else (None, None)


def _idle_poll(service: Service, db: Session, sid: str, step: int) -> Answer | None:
    """Answer a poll that finds nothing new, as most do, without a write. None if it needs a whole step."""
    session = call_session.load(db, sid)
    if session is None or session.step != step or session.call.screen not in POLLED or session.prompt.lines:
        return None
    player = players.get(db, session.player_id)
    if player is None or player.table_id != session.table_id or not call_line.is_current(player, sid):
        return None
    if call_steps.unspoken(player) or player.queue.on_call_until < service.clock() + RENEW_WITHIN:
        return None
    stored = tables.get(db, session.table_id or 0)
    if stored is None or stored.logged != session.cursor or session.prompt.conference:
        return None
    if stored.table.house.talk and not session.polls:  # they may have company by now
        return None
    reacted = telling.reactions(session.call, stored.table.seats, stored.table.seat_of(player.id).id, service.clock())
    return None if reacted else Answer(session.prompt, step)


def _tell_withheld(tx: Transaction, nobody: Player) -> Answer:
    """Ask a caller with a hidden number to show it. Such callers cannot be told apart, so they share one allowance."""
    if not limits.may_call(tx.ledger, nobody, proven=True):
        return REJECT
    nobody.seen_at = tx.now
    tx.ledger.charge(Charge.CALL_IN, 1, nobody)
    return Answer(last_words(Cue.WITHHELD, tx.settings.language), 0)


def _answer(tx: Transaction, player: Player, session: CallSession) -> Answer:
    """The call's current prompt, with any PIN filled in. That is derived each time, so that it is never stored."""
    prompt = session.prompt
    if PIN_SLOT in prompt.words:
        with speaking(tx.language(player)):
            pin = digit_words(tx.service.pin_key(player.id).derive(session.pin_occasion))
        lines = (line.replace(PIN_SLOT, pin) if isinstance(line, str) else line for line in prompt.lines)
        prompt = replace(prompt, lines=tuple(lines))
    return Answer(prompt, session.step)
