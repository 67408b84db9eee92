"""A text arrives: act on it once, in one transaction, and queue whatever answer it is owed."""

from dataclasses import dataclass

from perudo.dialogue.replies import Note, Reply, SeatLost
from perudo.dialogue.requests import Aside, Ask, Meaning, Request, Speak, Unclear
from perudo.service import addresses
from perudo.service.channels import text_chat, turning_away
from perudo.service.channels import text_guards as guards
from perudo.service.context import Service
from perudo.service.money import limits, prices
from perudo.service.play import consent, ownership
from perudo.service.play.actions import erasure_pending, perform
from perudo.service.play.phones import Phone
from perudo.service.transaction import Transaction, transact
from perudo.sms.reading import LONGEST_TEXT, language_shown, read, signature_digests
from perudo.store import inbox
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.store.turned_away import Reason

_NONSENSE: dict[Request | Aside, int] = {Aside.UNREADABLE: 3, Aside.TOO_LONG: 1}
"""The kinds of text that make no sense, and how far into a run of them each is still answered."""
_OPT_OUTS = (Aside.STOP, Aside.STOP_IN_WORDS, Aside.STOP_OR_FINISH)
_NOTICE_SEGMENTS = 3  # for their text and our answer
_PARTINGS = (*_OPT_OUTS, Ask.FORGET, Ask.ERASE)
_OPT_INS = (Aside.START, Aside.RESUME)


@dataclass(frozen=True, slots=True)
class IncomingText:
    """A text that a phone sent us.

    `answered` is the kind of carrier word that Twilio says it has already answered, if any.
    """

    sid: str
    sender: str
    recipient: str
    body: str
    segments: int = 1
    media: bool = False
    answered: Aside | None = None


def receive(service: Service, text: IncomingText) -> None:
    """Act on a text once, however often it is posted, and charge for it. A text that is turned away is noted."""
    from_anyone = _with_twilios_keyword(read(text.body, service.settings.language), text.answered)
    phone = Phone(service, text.sender)
    units = prices.units(text.sender, prices.MMS_SEGMENTS if text.media else text.segments)

    def step(tx: Transaction) -> None:
        if not inbox.record(tx.db, text.sid, tx.now):
            return
        player = phone.find(tx, leaving=from_anyone in (*_OPT_OUTS, Ask.ERASE))
        if not tx.settings.texts:
            _heed_only_consent(tx, player, from_anyone)
            tx.ledger.charge(Charge.TEXT_IGNORED, units, address=text.sender)
            return
        if player is None and addresses.allowed(text.sender, tx.settings.countries):
            player = phone.add(tx)
        meaning = _read_as_theirs(tx, player, text, from_anyone) if player else None
        # Twilio bills by length, so a few very long texts would use up the month if they counted.
        if player and meaning and _handle(tx, player, text, meaning) and len(text.body) <= LONGEST_TEXT:
            tx.ledger.charge(Charge.TEXT_IN, units, player, text.sender)
        else:
            tx.ledger.charge(Charge.TEXT_IGNORED, units, address=text.sender)
            if (meaning or from_anyone) not in _PARTINGS:
                at_a_limit = player and _at_a_limit(tx, player, text)
                turning_away.note(tx, phone, player, Reason.LIMIT if at_a_limit else Reason.FLOOD)

    transact(service, step)


def _heed_only_consent(tx: Transaction, player: Player | None, meaning: Meaning) -> None:
    """Act only on what stops our rings or allows them again, for a server that has texts off and answers none."""
    if player and meaning in _OPT_OUTS:
        consent.opt_out(tx, player)
    elif player and meaning in _OPT_INS:
        consent.opt_in(tx, player)
    elif player and meaning is Ask.RING_OFF:
        player.profile.ring = False


def _with_twilios_keyword(meaning: Meaning, answered: Aside | None) -> Meaning:
    """Choose between our reading and the keyword that Twilio has answered.

    An operator may give Twilio opt-in words of their own, such as JOIN, and those must still do their job.
    """
    has_a_job = meaning in (Aside.START, Aside.PLAY) or not isinstance(meaning, Aside)
    return meaning if answered is None or (answered is Aside.RESUME and has_a_job) else answered


def _read_as_theirs(tx: Transaction, player: Player, text: IncomingText, from_anyone: Meaning) -> Request | Aside:
    """Read a text as this player means it.

    `from_anyone` is what the text would mean from a stranger. A player who has no language yet takes their command's.
    """
    profile, own, meaning = player.profile, tx.language(player), from_anyone
    if own != tx.settings.language or profile.signed:
        meaning = _with_twilios_keyword(read(text.body, own, profile.signed), text.answered)
    profile.signed = signature_digests(text.body) or profile.signed
    request = text_chat.choose_request(tx, player, meaning, text.body)
    if profile.language is None and not isinstance(request, Unclear):
        profile.language = language_shown(text.body)
        if profile.texts and tx.language(player) != own:
            tx.reply(player, Note.LANGUAGE)
    return request


def _handle(tx: Transaction, player: Player, text: IncomingText, meaning: Request | Aside) -> bool:
    """Act on a player's text, consent first. Return False if it was turned away."""
    usage, seat_lost = player.usage, None
    ownership.heard_from(tx, player)
    guards.end_loop(tx, player)
    player.seen_at = tx.now
    if meaning in _OPT_OUTS:
        _opt_out(tx, player, text, meaning)
    elif meaning in _OPT_INS and usage.opted_out:
        seat_lost, meaning = consent.opt_in(tx, player), Aside.RESUME
    elif text.answered is Aside.RESUME and usage.opted_out:
        consent.opt_in(tx, player)
    if usage.barred or not _within_limits(tx, player, text, meaning):
        # Leaving and being forgotten depend on no limit, though there can be no answer.
        if meaning in (Ask.LEAVE, Ask.FORGET, Ask.ERASE):
            perform(tx, player, meaning)
        return False
    if meaning is Aside.NOISE:
        return True
    return _answer(tx, player, text, meaning, seat_lost)


def _opt_out(tx: Transaction, player: Player, text: IncomingText, meaning: Request | Aside) -> None:
    """Stop their texts, after one that says how to undo it unless Twilio has said so."""
    untold = not player.usage.barred or Note.OPTED_OUT in player.mailbox.replies
    consent.opt_out(tx, player, hold_seat=meaning is Aside.STOP_IN_WORDS)
    if untold and not text.answered:
        player.address, player.via = text.sender, text.recipient
        tx.delivery(player).reply(Note.OPTED_OUT)


def _answer(
    tx: Transaction, player: Player, text: IncomingText, meaning: Request | Aside, seat_lost: SeatLost | None
) -> bool:
    """Carry out a text and queue its replies. Return False if it is part of a loop, and is turned away."""
    profile = player.profile
    notices = ownership.notice_of_silence(player) + ownership.first_text(player)
    _note_texter(tx, player, text)
    profile.nonsense = profile.nonsense + 1 if meaning in _NONSENSE else 0
    if profile.nonsense > _NONSENSE.get(meaning, 0):
        return True
    replies = _respond(tx, player, meaning)
    text_chat.note_question(player, replies)
    if Note.ERASED in replies:
        _note_texter(tx, player, text)  # for the farewell alone: the address and language go as that is sent
        player.profile.language = profile.language
    if meaning in _OPT_INS and seat_lost:
        replies = [seat_lost]
    elif meaning in _OPT_INS and text.answered and not {Note.NOT_ERASED, Note.BACK} & {*replies}:
        replies = []
    if guards.in_a_loop(tx, player, replies):
        return False
    tx.reply(player, *replies, *notices)
    return True


def _within_limits(tx: Transaction, player: Player, text: IncomingText, meaning: Request | Aside) -> bool:
    """Whether their text may be acted on. If a spending limit stops it, queue word of that when we may."""
    if (rate := tx.settings.texts_per_minute) and player.usage.texts.add(int(tx.now // 60)) > rate:
        return False
    if not _at_a_limit(tx, player, text):
        return True
    if not limits.may_notify(tx.ledger, player, text.sender, _NOTICE_SEGMENTS):
        return False
    if meaning is Ask.WEB:  # a browser costs nothing, so the reserve pays for its link
        return True
    if player.address is None and not isinstance(meaning, Aside):
        _note_texter(tx, player, text)
    if player.profile.texts and not (player.mailbox.told_of_limit and limits.notified_today(tx.ledger, player)):
        tx.reply(player, Note.STATUS)  # the dispatcher finds the same limit, and gives notice in its place
    return False


def _at_a_limit(tx: Transaction, player: Player, text: IncomingText) -> bool:
    return any(each.reached for each in (*limits.shares(tx.ledger, player), limits.budget(tx.ledger, text.sender)))


def _note_texter(tx: Transaction, player: Player, text: IncomingText) -> None:
    """Note that this player has texted us, which is their consent to be texted, and from which address."""
    player.profile.texts = True
    player.address, player.via = text.sender, text.recipient
    if addresses.on_whatsapp(text.sender):
        player.profile.wrote_at = tx.now
    tx.delivery(player).wrote()


def _respond(tx: Transaction, player: Player, meaning: Request | Aside) -> list[Reply]:
    """Turn what a text means into a request, carry that out, and return the replies."""
    if held := guards.held_back(tx, player, meaning):
        perform(tx, player, None)
        player.profile.last_act = ""
        tx.delivery(player).take_back_prompt()
        return [held]
    request: Request | None = None
    notes: list[Reply] = []
    match meaning:
        case Aside.RESUME | Aside.UNREADABLE if erasure_pending(tx, player):
            notes = [Note.NOT_ERASED]
        case Aside.START if player.table_id:
            request = Ask.GO
        case Aside.START | Aside.RESUME:
            notes = [Note.STATUS if player.table_id else Note.RESUMED]
        case Aside.HELP:
            notes = [Note.HELP]
        case Aside.TOO_LONG:
            notes = [Note.TOO_LONG]
        case Aside():
            notes = [Note.UNREADABLE]
        case Speak():
            request, notes = meaning, [Note.LANGUAGE, *([Note.STATUS] if player.table_id else [])]
        case _:
            request = meaning
    replies = perform(tx, player, request) + notes
    if all(isinstance(reply, Note) for reply in replies):
        guards.remember_act(tx, player, meaning)
    return replies
