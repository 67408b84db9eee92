"""A seat's page asks what there is to see, or sends a tap."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from sqlmodel import Session

from perudo.dialogue.delivery import Delivery
from perudo.dialogue.offers import Offers, allowed_requests
from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Request
from perudo.engine.refusal import Refused
from perudo.players.profile import Profile
from perudo.service.channels.sign_ins import Browser
from perudo.service.context import Service
from perudo.service.play.actions import perform
from perudo.service.transaction import Transaction, transact
from perudo.store import events, players, tables
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables.commands import DropClaim
from perudo.tables.events import Event, GameDealt
from perudo.tables.table import Table
from perudo.tables.view import TableView, view_of

RECENT_EVENTS = 20


@dataclass(frozen=True, slots=True)
class Claim:
    """`open` is false once it has been refused or cancelled. `by_text` is whether a phone could agree to it."""

    name: str
    open: bool
    by_text: bool


@dataclass(frozen=True, slots=True)
class Place:
    """All that one player's page may show. The table is the one that they sit at, or claim a seat at."""

    player: Player = field(repr=False)
    view: TableView | None = None
    claim: Claim | None = None
    table_id: int | None = None
    revision: int = field(default=0, repr=False)
    logged: int = 0
    offers: Offers = field(default_factory=Offers)

    @property
    def profile(self) -> Profile:
        return self.player.profile


@dataclass(frozen=True, slots=True)
class Tap:
    """`table` and `turn` are what the form was drawn for, where that matters."""

    requests: Sequence[Request]
    table: str | None = None
    turn: int | None = None


def look(browser: Browser) -> Place | None:
    """None unless the browser is signed in. It locks and writes nothing."""
    service = browser.service

    def read(db: Session) -> Place | None:
        player = players.get_by_sign_in(db, browser.key, service.clock())
        if player is None or (player.profile.guest and not service.settings.guests):
            return None
        table_id = player.table_id or (player.profile.claiming and player.profile.claiming[0])
        stored = tables.get(db, table_id) if table_id else None
        if stored is None:
            return Place(player)
        hall = tables.get(db, stored.table.fixture.hall) if stored.table.fixture else None
        return _place(player, stored, (hall or stored).table, service.clock())

    return service.database.read(read)


def recent_events(service: Service, place: Place) -> list[Event]:
    """The last few, and none from before the latest deal.

    Computer players finish a game at once, so someone who is out among them gets enough to see how they lost.
    """
    view = place.view
    outrun = view and not view.playing and any(seat.level for seat in view.seats)
    after = max(0, place.logged - (events.LONGEST_CATCH_UP if outrun else RECENT_EVENTS))
    recent = service.database.read(lambda db: events.between(db, place.table_id or 0, after, place.logged))
    return recent[max((index for index, event in enumerate(recent) if isinstance(event, GameDealt)), default=0) :]


def arrive(browser: Browser, place: Place) -> list[Reply] | None:
    """A new request shows that the page is alive, which a held one does not. Gives the replies that waited for it.

    Most requests change nothing, and so write nothing. They get None.
    """
    claimed = place.view and place.view.mine and place.view.mine.claim
    if not (claimed or Delivery(place.player, place.view, browser.service.clock()).page_behind()):
        return None

    def step(tx: Transaction) -> list[Reply]:
        if (player := browser.player(tx)) is None:
            return []
        if seated := tx.seat(player):
            tx.apply(seated[0], DropClaim(seated[1].id))
        return receipt(tx, player)

    return transact(browser.service, step)


def tap(browser: Browser, tap: Tap) -> list[Reply | StrEnum]:
    """The replies. If one request is refused, all are undone."""

    def step(tx: Transaction) -> list[Reply]:
        if (player := browser.player(tx)) is None:
            raise Refused(PageRefusal.STALE)
        view = tx.view(player)
        if tap.table not in (None, view and view.code) or tap.turn not in (None, view and view.turn):
            raise Refused(PageRefusal.STALE)
        replies = [reply for request in tap.requests for reply in perform_or_undo(tx, player, request)]
        return replies + receipt(tx, player)

    try:
        return list(transact(browser.service, step))
    except Refused as refused:
        return [refused.reason]


def perform_or_undo(tx: Transaction, player: Player, request: Request) -> list[Reply]:
    """Perform a request, and raise its refusal so that the transaction is undone."""
    replies = perform(tx, player, request)
    for reply in replies:
        if isinstance(reply, StrEnum) and not isinstance(reply, Note):
            raise Refused(reply)
    return replies


def receipt(tx: Transaction, player: Player) -> list[Reply]:
    stored = tx.table(player.table_id)
    return tx.delivery(player).shown(stored.last_event if stored else 0)


def _place(player: Player, stored: StoredTable, whole: Table, now: float) -> Place:
    """Work out what the page may show. `whole` is the hall of a heat, and otherwise the table itself."""
    table, view, claim, offers = stored.table, None, None, Offers()
    # Nothing is locked, so they may have sat down or left between the two reads.
    if mine := next((seat for seat in table.people if seat.player == player.id), None):
        view = view_of(table, mine.id)
        offers = allowed_requests(player.id, table, whole if whole.club or whole.tournament else None, now)
    elif player.profile.claiming:
        still_open = any(seat.claim == player.id for seat in table.people)
        claim = Claim(player.profile.name or "", still_open, table.has_phones)
    return Place(player, view, claim, stored.id, stored.revision, stored.last_event, offers)
