"""What a text asks for, where that depends on who sent it and what they have to lose."""

from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Ambiguity, Aside, Ask, Join, Meaning, Name, New, Offhand, Request, Unclear
from perudo.players import names
from perudo.service.play import clubs
from perudo.service.transaction import Transaction
from perudo.sms.reading import read_name
from perudo.store.players import Player
from perudo.tables.deadlines import HOUR
from perudo.tables.hall import can_become_hall
from perudo.tables.refusal import Denied
from perudo.tables.table import Seat, Table

_ASK_FOR_A_NAME = (Note.GIVEN_A_NAME, Ambiguity.NAME, Denied.BAD_NAME, Denied.NAME_TAKEN)
_STILL_THERE = 6 * HOUR  # after a game, for a friend who has not asked for another


def choose_request(tx: Transaction, player: Player, meaning: Meaning, body: str) -> Request | Aside:
    """Choose the request to carry out. One that would cost a seat that they may mean to keep becomes a question."""
    seated = tx.seat(player)
    # Don and Pato are faces too, but only to someone who could bid.
    bidding = seated and seated.table.holds_dice(seated.seat.id)
    unread = meaning is Aside.UNREADABLE or (meaning == Unclear(Ambiguity.HALF_A_BID) and not bidding)
    if player.profile.name_asked and unread and (name := read_name(body)):
        return Name(name)
    request, offhand = (meaning.request, True) if isinstance(meaning, Offhand) else (meaning, False)
    if seated is None:
        return Join() if request is Aside.PLAY else request
    if isinstance(request, Join) and not request.code and (club := clubs.gathered_to(tx, player)):
        return Join(club, None if offhand else request.name)
    if request is Aside.PLAY and (club := clubs.gathered_to(tx, player)) not in (None, seated.table.code):
        return Join(club)
    return _from_a_seat(seated.table, seated.seat, request, offhand, tx.now)


def note_question(player: Player, replies: list[Reply]) -> None:
    """Remember whether our answer invites a name, so that a word on its own can be taken for one."""
    player.profile.name_asked = any(reply in _ASK_FOR_A_NAME for reply in replies)


def _from_a_seat(table: Table, seat: Seat, request: Request | Aside, offhand: bool, now: float) -> Request | Aside:
    """Choose a seated player's request. `offhand` is whether their words may have been only chat."""
    here = table.fixture or table  # a heat goes by its tournament's code and host
    match request:
        case Aside.STOP_OR_FINISH if here.host == seat.id and (table.fixture or table.tournament):
            return Unclear(Ambiguity.FINISH)
        case Aside.PLAY if here.host == seat.id and not (table.open and table.solo):
            return Ask.GO
        case Aside.PLAY:
            return Join(here.code)
        case Join(code=None) if offhand:
            return Join(here.code)
        case Ask.LEAVE if offhand:
            return Unclear(Ambiguity.LEAVE)
        case New(str(name)) if offhand and not names.same(name, seat.name):
            return Unclear(Ambiguity.LEAVE)
        case New(tournament=True) if table.tournament or can_become_hall(table, seat.id):
            return request  # their friends come along
        case Join(code=None) | New() | Ask.LEARN:
            # In a game the keyword is refused anyway, unless the game is against the computer.
            playing = table.holds_dice(seat.id) or table.competing
            if (playing and offhand) or (not playing and _is_expected(table, seat, now)):
                return Unclear(Ambiguity.ANOTHER_TABLE)
    return request


def _is_expected(table: Table, seat: Seat, now: float) -> bool:
    """Whether other people expect to play with them here. The open table's people are strangers."""
    if table.open or table.tournament_over:
        return False
    return any(other.ready or now - other.seen_at < _STILL_THERE for other in table.people if other.id != seat.id)
