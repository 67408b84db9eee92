"""A text arrives: act on it once, in one transaction, and queue whatever answer it is owed."""

import zlib
from dataclasses import dataclass
from functools import lru_cache

from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Aside, Ask, New, Play, Request
from perudo.dialogue.urgency import Urgency
from perudo.engine.moves import Bid
from perudo.players.pin import Pin
from perudo.service import consent, limits, phones
from perudo.service.context import Service
from perudo.service.play import attend, perform
from perudo.service.work import Work, transact
from perudo.sms.reading import read
from perudo.store import inbox
from perudo.store.players import Player
from perudo.store.spend import Charge
from perudo.tables.deadlines import HOUR

NONSENSE_ANSWERED = 3
ECHOES_ANSWERED = 10
_OPT_INS = (Aside.START, Aside.RESUME)
# Most texts are one of a few hundred moves, and reading one is a tenth of its cost.
_read_short = lru_cache(maxsize=1024)(read)


@dataclass(frozen=True, slots=True)
class IncomingText:
    """`answered` is the kind of carrier word that Twilio says it has already answered, if any."""

    sid: str
    sender: str
    recipient: str
    body: str
    segments: int = 1
    answered: Aside | None = None


def receive(service: Service, text: IncomingText) -> None:
    meaning = _read_short(text.body) if len(text.body) <= len("12 6s") else read(text.body)
    if text.answered and not (text.answered is Aside.RESUME and meaning is Aside.START):
        meaning = text.answered
    key = service.key_for(text.sender)

    def step(work: Work) -> None:
        if not inbox.record(work.db, text.sid, work.now):
            return
        player = work.player_by_key(key)
        if player is None and phones.allowed(text.sender, work.settings.countries):
            player = work.new_player(key)
        if player and _handle(work, player, text, meaning):
            work.charge(Charge.TEXT_IN, text.segments, player)
        else:
            work.charge(Charge.TEXT_IGNORED, text.segments)

    transact(service, step)


def _handle(work: Work, player: Player, text: IncomingText, meaning: Request | Aside) -> bool:
    """False if the text was turned away."""
    standing = player.standing
    player.seen_at = work.now
    if meaning is Aside.STOP:
        consent.opt_out(work, player)
    elif meaning in _OPT_INS and standing.opted_out:
        standing.opted_out, meaning = False, Aside.RESUME
    if standing.barred or not _within_limits(work, player, text):
        # Leaving and being forgotten depend on no limit, though there can be no answer.
        if meaning in (Ask.LEAVE, Ask.FORGET, Ask.ERASE) and Note.ERASED in perform(work, player, meaning):
            consent.erase(work, player)
        return False
    if meaning is Aside.NOISE:
        return True
    _hear_from(player, text)
    player.profile.nonsense = player.profile.nonsense + 1 if meaning is Aside.UNREADABLE else 0
    if player.profile.nonsense <= NONSENSE_ANSWERED:
        replies = _respond(work, player, meaning)
        if Note.ERASED in replies:
            consent.erase(work, player)
            _hear_from(player, text)  # for the farewell alone: the address goes as that is sent
            player.mailbox.welcomed = True
        work.reply(player, *(() if text.answered else replies))
    return True


def _within_limits(work: Work, player: Player, text: IncomingText) -> bool:
    if rate := work.settings.texts_per_minute:
        if player.standing.texts.add(int(work.now // 60)) > rate:
            return False
        # The same words again and again, while nothing moves, are an auto-responder answering us.
        stored = work.table(player.table_id)
        moment = f"{work.now // HOUR}:{stored.table.turn.number if stored else 0}:{text.body}"
        if player.profile.echoes.add(zlib.crc32(moment.encode(errors="replace"))) > ECHOES_ANSWERED:
            return False
    if not any(allowance.reached for allowance in (*limits.shares(work, player), limits.budget(work))):
        return True
    if player.profile.texts and not player.mailbox.told_of_limit:
        work.reply(player, Note.STATUS)  # the dispatcher finds the same limit, and gives notice in its place
    return False


def _hear_from(player: Player, text: IncomingText) -> None:
    profile = player.profile
    if not profile.texts:
        # Whoever set these by voice may have forged the number. Its owner is writing now.
        profile.texts, profile.pin, profile.ring = True, Pin(), False
    player.address, player.via = text.sender, text.recipient
    player.mailbox.bounces = 0


def _respond(work: Work, player: Player, meaning: Request | Aside) -> list[Reply]:
    if held := _held_back(work, player, meaning):
        attend(work, player)
        player.profile.last_act = ""
        player.mailbox.owe_prompt()
        player.wake(Urgency.PROMPT, work.now)
        return [held]
    welcome = [] if meaning is Ask.AWAY else attend(work, player)
    match meaning:
        case Aside.START if player.table_id:
            replies = perform(work, player, Ask.GO)
        case Aside.START | Aside.RESUME:
            replies = [Note.STATUS if player.table_id else Note.RESUMED]
        case Aside.HELP:
            replies = [Note.HELP]
        case Aside():
            replies = [Note.UNREADABLE]
        case _:
            replies = perform(work, player, meaning)
    if (act := _act(meaning)) and all(isinstance(reply, Note) for reply in replies):
        player.profile.last_act, player.profile.last_act_at = act, work.now
    return welcome + replies if player.table_id else replies


def _held_back(work: Work, player: Player, meaning: Request | Aside) -> Note | None:
    """A late or doubled text must not cost a die, nor void an invitation that has just been forwarded."""
    if (seated := work.seat(player)) is None:
        return None
    (stored, seat), profile = seated, player.profile
    table = stored.table
    doubled = _act(meaning) == profile.last_act and work.now - profile.last_act_at < work.settings.repeat_seconds
    if isinstance(meaning, New) and doubled and table.game is None and table.host == seat.id and not table.open:
        return Note.SEATED
    if not isinstance(meaning, Play) or not table.holds_dice(seat.id):
        return None
    if seat.covered:
        return Note.COVERED
    if isinstance(meaning.move, Bid):
        # A computer player doubts within a second, so the copy of a bid can arrive in time to open the next round.
        reopens = table.solo and table.mover is seat and table.game and not table.game.bids
        return Note.DOUBLED if doubled and reopens else None
    if doubled:
        return Note.DOUBLED
    unprompted = table.mover is seat and player.mailbox.told_turn != table.turn.number
    return Note.EARLY if unprompted and table.game and table.game.bids else None


def _act(meaning: Request | Aside) -> str | None:
    if isinstance(meaning, Play):
        return repr(meaning.move)
    return "New" if isinstance(meaning, New) else None
