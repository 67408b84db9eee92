"""Carries out a player's request, the same way whether it came by text, by key or by tap."""

from typing import cast

from perudo.dialogue.offers import Offers, allowed_requests
from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import (
    Admit,
    Ambiguity,
    Ask,
    Bots,
    Explain,
    Found,
    Join,
    Kick,
    Name,
    NameCaller,
    New,
    Play,
    React,
    Request,
    Set,
    Speak,
    Unclear,
    Vouch,
)
from perudo.engine.refusal import Illegal, Refused
from perudo.language import naming
from perudo.service import addresses
from perudo.service.play import affording, clubs, erasure, handing_over, leagues, reviews, seating, tournaments
from perudo.service.transaction import Transaction
from perudo.store import sign_ins, watchers
from perudo.store.players import Player
from perudo.tables import commands, permissions
from perudo.tables.events import Absence
from perudo.tables.refusal import Denied

CONFIRM_WITHIN = 10 * 60

_ANYWHERE = {Ask.COMMANDS: Note.COMMANDS, Ask.TIP: Note.TIP, Ask.STATS: Note.STATS, Ask.STANDINGS: Note.STANDINGS}
_AT_A_TABLE = {
    Ask.STATUS: Note.STATUS,
    Ask.SETTINGS: Note.SETTINGS,
    Ask.BOARD: Note.BOARD,
    Ask.REPLAY: Note.REPLAY,
    Ask.BACK: Note.BACK,
}


def perform(tx: Transaction, player: Player, request: Request | None) -> list[Reply]:
    """Note that the player is here, carry out their request if they made one, and return their replies.

    What happened at the table reaches them as news, like everyone else.
    """
    player.seen_at = tx.now
    came_back = not (request is Ask.AWAY or isinstance(request, React)) and _attend(tx, player)
    try:
        replies = [] if request is None else _perform(tx, player, request)
    except Refused as refused:
        replies = [cast(Illegal | Denied, refused.reason)]
    return [Note.BACK, *replies] if came_back and player.table_id else replies


def allowed(tx: Transaction, player: Player, in_league: bool = True) -> Offers:
    """List what the player may ask for now. Without `in_league`, their hall is not locked and adds nothing."""
    stored, league = tx.table(player.table_id), leagues.table_of(tx, player) if in_league else None
    of_seat = allowed_requests(player.id, stored.table if stored else None, league, tx.now)
    of_phone = [request for request in (Ask.PIN, Ask.RING_ON) if not _why_no_calls(player, request)]
    return Offers((*of_seat.requests, *of_phone))


def erasure_pending(tx: Transaction, player: Player) -> bool:
    """Whether they have just said FORGET, so that ERASE would confirm it."""
    asked_at = player.profile.forget_asked_at
    return asked_at is not None and tx.now - asked_at <= CONFIRM_WITHIN


def _attend(tx: Transaction, player: Player) -> bool:
    """Tell the table that the player is here, and return whether they had been away."""
    if (seated := tx.seat(player)) is None:
        return False
    stored, seat = seated
    tx.apply(stored, commands.Attend(seat.id))
    if seat.away:
        tx.delivery(player).take_back_prompt()
    return seat.away


def _why_no_calls(player: Player, request: Request) -> Denied | None:
    """Why this player cannot have a PIN or rings, or None if they can."""
    if player.address is None or addresses.on_whatsapp(player.address):
        return Denied.NO_CALLS
    return Denied.CANNOT_RING if request is Ask.RING_ON and player.usage.opted_out else None


def _perform(tx: Transaction, player: Player, request: Request) -> list[Reply]:
    """Carry out a request. Those that need a seat are passed to `_at_table`."""
    profile = player.profile
    if request is Ask.GO and (stored := tx.table(player.table_id)) and tx.hall_or_table(stored).table.on_pause:
        request = Ask.UNPAUSE
    if (replies := tournaments.perform(tx, player, request)) is not None:
        return replies
    match request:
        case Join(code, bare=True) if (seated := tx.seat(player)) and seated.table.holds_dice(seated.seat.id):
            return [Note.STATUS if code == seated.table.join_code else Ambiguity.WHICH_MOVE]
        case Join(None, name) if code := clubs.gathered_to(tx, player):
            return seating.join(tx, player, Join(code, name))
        case Ask.GO if not player.table_id and (code := clubs.gathered_to(tx, player)):
            return seating.join(tx, player, Join(code))
        case Ask.AGAIN if not player.table_id and (league := leagues.table_of(tx, player)):
            return seating.join(tx, player, Join(league.code))
        case Ask.LEAVE if not player.table_id:
            return [Note.UNSEATED] if watchers.remove(tx.db, player.id) else clubs.leave(tx, player)
        case Join():
            return seating.join(tx, player, request)
        case Found(name):
            return clubs.found(tx, player, name)
        case Ask.GATHER:
            return clubs.gather(tx, player)
        case Ask.END_ROUND | Ask.END_TOURNAMENT:
            raise Refused(Denied.NO_TOURNAMENT)
        case New(name, tournament=True):
            return tournaments.open_hall(tx, player, name)
        case New(name):
            return seating.open_private(tx, player, name)
        case Ask.SOLO | Ask.LEARN:
            return seating.play_alone(tx, player, guided=request is Ask.LEARN)
        case Ask.GO:
            return seating.start_game(tx, player)
        case Name(name):
            return seating.rename(tx, player, name)
        case Explain(topic):
            return [topic]
        case Unclear(doubt):
            return [doubt]
        case Ask.QUIET | Ask.LOUD:
            profile.quiet = request is Ask.QUIET
            return [Note.QUIET if profile.quiet else Note.LOUD]
        case Ask.PIN | Ask.RING_ON if refusal := _why_no_calls(player, request):
            raise Refused(refusal)
        case Ask.BUDGET:
            return [affording.budget(tx, player)]
        case Ask.REVIEW:
            return [reviews.of_last_game(tx, player)]
        case Ask.PIN:
            return [Note.PIN]
        case Speak(language):
            profile.language = language
            return []
        case Ask.RING_ON | Ask.RING_OFF:
            profile.ring, profile.unanswered = request is Ask.RING_ON, 0
            if profile.ring:
                tx.delivery(player).ring_asked()
            return [Note.RING_ON if profile.ring else Note.RING_OFF]
        case Ask.WEB:
            sign_ins.delete_for(tx.db, player.id)
            return [Note.WEB]
        case Ask.FORGET:
            sign_ins.delete_for(tx.db, player.id)
            profile.forget_asked_at = tx.now
            return [Note.FORGET]
        case Ask.ERASE:
            # Someone who has had no seat has nothing to lose. That makes a second ERASE as good as the first.
            if profile.seats and not erasure_pending(tx, player):
                raise Refused(Denied.NOTHING_TO_CONFIRM)
            erasure.erase(tx, player)
            return [Note.ERASED]
        case Ask() if request in _ANYWHERE:
            return [_ANYWHERE[request]]
    return _at_table(tx, player, request)


def _at_table(
    tx: Transaction, player: Player, request: Ask | Bots | Set | Play | Kick | React | Vouch | Admit | NameCaller
) -> list[Reply]:
    """Carry out a request that needs a seat."""
    if (seated := tx.seat(player)) is None:
        raise Refused(Denied.NOT_SEATED)
    stored, seat = seated
    match request:
        case Play(move):
            tx.apply(stored, commands.MakeMove(seat.id, move))
            player.profile.record.moves += 1
            return []
        case Bots(count, level):
            return seating.add_bots(tx, player, stored, seat.id, count, level)
        case Set(setting, value):
            tx.apply(stored, commands.Configure(seat.id, setting, value))
            return [Note.SETTINGS]
        case Kick(name):
            tx.apply(stored, commands.Remove(seat.id, naming.meant(name, stored.table.names)))
            return [Note.SEATS_CHANGED]
        case Ask.AGAIN:
            seating.sit_again(tx, stored, seat.id)
            return [Note.SEATS_CHANGED]
        case Ask.LEAVE:
            seating.stand(tx, player)
            if (hall := tx.hall(stored)) and hall.table.competing:
                return [Note.WITHDREW]
            member = stored.table.club and stored.table.club.number_at(seat.id) is not None
            return [Note.UNSEATED, *([Note.LEFT_CLUB] if member else [])]
        case Ask.AWAY:
            tx.apply(stored, commands.StepAway(seat.id, Absence.ASKED))
            return [Note.AWAY]
        case Ask.PAUSE:
            tx.apply(tx.hall_or_table(stored), commands.PauseGame(seat.id))
            return [Note.PAUSED]
        case Ask.UNPAUSE:
            if (main := tx.hall_or_table(stored)).table.on_pause:
                tx.apply(main, commands.ResumeGame(seat.id))
            return [Note.UNPAUSED]
        case React(gesture):
            tx.apply(stored, commands.ShowReaction(seat.id, gesture))
            return []
        case Vouch(agreed, claimant):
            return handing_over.answer(tx, player, claimant, agreed)
        case NameCaller(called, name):
            return seating.name_caller(tx, stored, seat.id, called, name)
        case Admit(name, agreed):
            name = naming.meant(name, [talker.name for talker in stored.table.talkers])
            tx.apply(stored, commands.AnswerTalker(seat.id, name, agreed))
            return [Note.TALKER_ADMITTED if agreed else Note.TALKER_DROPPED]
        case Ask.ALLOW if not stored.table.claims and (waiting := [t for t in stored.table.talkers if not t.admitted]):
            return _at_table(tx, player, Admit(waiting[0].name))
        case Ask.ALLOW:
            return handing_over.answer(tx, player, None, agreed=True)
        case Ask.SKIP:
            tx.apply(stored, commands.Skip(seat.id))
            return [Note.SKIPPED]
        case Ask.ODDS:
            permissions.check_odds(stored.table)
            return [Note.ODDS]
    return [_AT_A_TABLE[request]]
