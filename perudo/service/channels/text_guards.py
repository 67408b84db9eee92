"""Guards against what carriers and phones do to texts: they double them, delay them, and answer ours unasked."""

import zlib

from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Aside, Ask, New, Play, Request
from perudo.engine.moves import Bid, Exact
from perudo.service.play.seating import READING_SECONDS
from perudo.service.transaction import Transaction
from perudo.store.players import Player
from perudo.tables.table import Seat, Table

SAME_ANSWERS = 10
EXCHANGE_OVER_AFTER = 10 * 60


def held_back(tx: Transaction, player: Player, meaning: Request | Aside) -> Note | None:
    """Return the reply for a text that is not to be acted on, as it may be late or doubled. Otherwise None.

    Such a move could cost a die, and such a NEW would close the table whose code has just gone out.
    """
    profile = player.profile
    just_now = abs(tx.now - profile.last_act_at) < tx.settings.repeat_seconds
    repeats = just_now and _repeatable(meaning) == profile.last_act
    if (seated := tx.seat(player)) is None:
        return Note.UNSEATED if meaning is Ask.LEAVE and repeats else None  # or the copy would leave their club
    table, seat, delivery = seated.table, seated.seat, tx.delivery(player)
    if isinstance(meaning, New) and repeats and table.game is None and table.host == seat.id and not table.open:
        return Note.SEATED
    if not isinstance(meaning, Play) or not table.holds_dice(seat.id):
        return None
    prompt_read = delivery.told.at is not None and abs(tx.now - delivery.told.at) >= READING_SECONDS
    if seat.covered and (not prompt_read or abs(tx.now - seat.covered_at) < tx.settings.repeat_seconds):
        return Note.COVERED  # it could be their answer to the prompt that they missed
    if Note.RESTORED in player.mailbox.replies:  # they have yet to see the dice that they now hold
        return Note.RESTORED
    doubled = repeats and not prompt_read
    if isinstance(meaning.move, Exact) and meaning.move.bid:  # it names its bid, so it cannot land on another
        return Note.DOUBLED if doubled else None
    if not prompt_read and _turn_was_taken(table, seat):
        return Note.INTERRUPTED
    if isinstance(meaning.move, Bid):
        # A computer player doubts within a second, so the copy of a bid can arrive in time to open the next round.
        reopens = table.solo and table.mover is seat and table.game and not table.game.bids
        return Note.DOUBLED if doubled and reopens else None
    if doubled:
        return Note.DOUBLED
    unprompted = table.mover is seat and not delivery.prompt_sent
    return Note.EARLY if unprompted and table.game and table.game.bids else None


def remember_act(tx: Transaction, player: Player, meaning: Request | Aside) -> None:
    """Remember a request that was carried out, so that a copy of it can be held back."""
    if act := _repeatable(meaning):
        player.profile.last_act, player.profile.last_act_at = act, tx.now


def in_a_loop(tx: Transaction, player: Player, replies: list[Reply]) -> bool:
    """Whether these replies have gone too often while nothing moved, as they would to an auto-responder.

    Replies are counted, and not texts, since a machine can vary its words for ever and we have only so many answers.
    """
    if not (replies and tx.settings.texts_per_minute):
        return False
    profile, stored = player.profile, tx.table(player.table_id)
    position = stored and (stored.table.turn.number, stored.table.last_seat, stored.table.house)
    if (standstill := _digest(position)) != profile.standstill:
        profile.standstill, profile.answers = standstill, {}
    answer = _digest(replies)
    profile.answers[answer] = profile.answers.get(answer, 0) + 1
    return profile.answers[answer] > SAME_ANSWERS


def end_loop(tx: Transaction, player: Player) -> None:
    """Start answering again if this text came well after we fell silent, since a machine writes only in answer."""
    profile = player.profile
    if tx.now - player.seen_at >= EXCHANGE_OVER_AFTER and max(profile.answers.values(), default=0) > SAME_ANSWERS:
        profile.answers = {}


def _turn_was_taken(table: Table, seat: Seat) -> bool:
    """Whether their last turn was ended by someone else's Exact, so that a move of theirs may be meant for that."""
    shown, bids = table.last_reveal, table.game.bids if table.game else ()
    return bool(shown and shown.mover == seat.id != shown.caller) and all(bidder != seat.id for bidder, _ in bids)


def _repeatable(meaning: Request | Aside) -> str | None:
    """Describe a request that would do harm if a copy of it were carried out: a move, NEW or LEAVE. Otherwise None."""
    if isinstance(meaning, Play):
        return repr(meaning.move)
    if meaning is Ask.LEAVE:
        return "Leave"
    if isinstance(meaning, New):
        return "Tournament" if meaning.tournament else "New"
    return None


def _digest(value: object) -> int:
    return zlib.crc32(repr(value).encode())
