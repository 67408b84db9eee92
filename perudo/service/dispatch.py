"""Chooses who is written to next, and words their text at that moment.

Claiming is one transaction: it stores what the text carries and moves the player's cursor. The send happens outside
any transaction, and `outcomes` writes back what became of it.
"""

import logging
from functools import partial

from sqlalchemy import Connection

from perudo.dialogue.replies import Note
from perudo.dialogue.urgency import Urgency
from perudo.players.pin import Pin
from perudo.service import consent, limits, outcomes, ringing
from perudo.service.carrier import OutgoingRing, OutgoingText
from perudo.service.context import Service
from perudo.service.timers import RETRY_AFTER_FAULT
from perudo.service.work import Work, transact
from perudo.sms import writing
from perudo.sms.answers import Reader
from perudo.sms.gsm import segments
from perudo.sms.writing import Text
from perudo.store import line, players
from perudo.store.database import Unavailable
from perudo.store.players import Player
from perudo.store.spend import Charge

log = logging.getLogger(__name__)

Outgoing = OutgoingText | OutgoingRing


def claim(service: Service) -> Outgoing | None:
    """The most urgent thing to send, if the number is free. An idle look only reads."""

    def first_due(db: Connection) -> int | None:
        now = service.clock()
        player_id = players.next_in_queue(db, now)
        return player_id if player_id and line.free_at(db) <= now else None

    while player_id := service.database.read(first_due):
        try:
            if outgoing := transact(service, _claim_next):
                return outgoing
        except Unavailable:
            raise
        except Exception:
            # One broken text must not stay at the head of the queue, with every other behind it.
            log.exception("Player %d could not be written to", player_id)
            until = service.clock() + RETRY_AFTER_FAULT
            service.database.write(partial(players.postpone, player_id=player_id, until=until))
    return None


def send(service: Service, outgoing: Outgoing) -> None:
    carrier = service.carrier
    outcome = carrier.text(outgoing) if isinstance(outgoing, OutgoingText) else carrier.ring(outgoing)
    outcomes.settle(service, outgoing.id, outcome)


def _claim_next(work: Work) -> Outgoing | None:
    free_at = line.lock(work.db)
    work.now = work.service.clock()  # the wait for the lock must not count towards the pace
    player_id = players.next_in_queue(work.db, work.now) if free_at <= work.now else None
    if player_id is None or (player := work.player(player_id)) is None:
        return None
    need, player.urgency = player.urgency, Urgency.NONE
    if player.address is None or player.standing.barred:
        return None
    farewell = player.mailbox.replies == [Note.ERASED]
    text = _text(work, player, need) if player.profile.texts else None
    if farewell:
        consent.erase(work, player)
    elif player.profile.texts and player.mailbox.replies:
        player.urgency = Urgency.PROMPT
    elif player.on_call_until > work.now:
        # Come back when the line goes quiet, since a hang-up may never be reported.
        player.urgency, player.ready_at = need, max(player.ready_at, player.on_call_until)
    elif text is None:
        return ringing.claim(work, player)
    return text


def _text(work: Work, player: Player, need: int) -> OutgoingText | None:
    shared, own = (limits.budget(work), limits.daily_cap(work)), limits.shares(work, player)
    pin = work.service.pin_key(player.id).derive(work.service.secret()) if Note.PIN in player.mailbox.replies else ""
    reader = Reader(player.profile, work.view(player), work.settings.public_url, work.settings.phone_number, pin)
    if (text := _write(work, player, reader, limits.running_short(work, player, shared))) is None:
        return None
    size = segments(text.body)
    in_the_way = next((each for each in (*own, *shared) if each.reached or not each.covers(size)), None)
    if in_the_way is None:
        player.mailbox.told_of_limit = False
        return _post(work, player, text, pin)
    own_share = any(in_the_way is each for each in own)
    if own_share:
        outcomes.give_up(work, player)
    else:
        player.mailbox.replies = []
        outcomes.pause(work, player, need, in_the_way.monthly)
    if player.mailbox.told_of_limit:
        return None
    player.mailbox.told_of_limit = True
    text = writing.write_notice(reader, player.mailbox, own_share, in_the_way.monthly)
    return _post(work, player, text) if all(each.covers(segments(text.body)) for each in (*own, *shared)) else None


def _write(work: Work, player: Player, reader: Reader, thrifty: bool) -> Text | None:
    mailbox, stored = player.mailbox, work.table(player.table_id)
    if player.on_call_until > work.now:
        return writing.write_to_caller(reader, mailbox)
    quiet = player.profile.quiet or bool(stored and stored.table.house.quiet)
    if thrifty and not (quiet or mailbox.told_of_thrift) and reader.view and reader.view.my_turn:
        mailbox.told_of_thrift = True
        mailbox.queue(Note.GONE_QUIET)
    events = work.events_after(stored, mailbox.cursor) if stored else []
    return writing.write(reader, mailbox, events, stored.last_event if stored else 0, quiet or thrifty)


def _post(work: Work, player: Player, text: Text, pin: str = "") -> OutgoingText:
    size, contents = segments(text.body), text.contents
    player.mailbox.mark_sent(contents)
    if Note.PIN in contents.replies:
        player.profile.pin = Pin(work.service.pin_key(player.id).hash(pin))
    work.charge(Charge.TEXT_OUT, size, player)
    if rate := work.settings.segments_per_second:
        line.occupy(work.db, work.now + size / rate)
    if contents.turn and player.profile.ring:
        player.wake(Urgency.PROMPT, work.now)
    row = outcomes.lease(work, player, contents, size)
    return OutgoingText(row, player.address or "", player.via or work.settings.phone_number, text.body)
