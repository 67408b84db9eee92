"""What a seat's page may show. Nothing here locks or writes."""

from dataclasses import dataclass, field, replace
from itertools import islice

from sqlmodel import Session

from perudo.dialogue.offers import Offers, allowed_requests
from perudo.players.profile import Profile
from perudo.service.channels import onlookers
from perudo.service.channels.onlookers import Guessing
from perudo.service.channels.sign_ins import RENEWED_AFTER, Browser, lifetime
from perudo.service.context import Service
from perudo.service.play.claims import able_witnesses
from perudo.store import events, players, tables, watchers
from perudo.store.players import Player
from perudo.store.tables import StoredTable
from perudo.tables import people
from perudo.tables.events import Adjourned, Event, GameDealt
from perudo.tables.table import Phase, Table
from perudo.tables.view import TableView, view_of

RECENT_EVENTS = 20
WITNESSES_NAMED = 7


@dataclass(frozen=True, slots=True)
class OwnClaim:
    """A claim as its claimant sees it: who they say they are, and who can agree."""

    name: str
    code: str
    witnesses: list[str]
    by_text: bool  # a phone could agree
    on_television: bool


@dataclass(frozen=True, slots=True)
class Viewer:
    """A signed-in player, with all that their page may show of the table that they sit at, watch, or claim at."""

    player: Player = field(repr=False)
    view: TableView | None = None
    table_id: int | None = None
    revision: int = field(default=0, repr=False)
    logged: int = 0
    offers: Offers = field(default_factory=Offers)
    own_claim: OwnClaim | None = None
    claims: dict[int, str] = field(default_factory=dict)  # that they may answer: the name that each claimant gives
    claimed: bool = False  # another browser says that it is this player
    guessing: Guessing | None = None
    in_line: int | None = None  # a watcher's place in the line for a seat, from 1
    renewal_due: bool = field(default=False, repr=False)
    report_due: bool = field(default=False, repr=False)  # a watcher has to report in, perhaps to be seated

    @property
    def profile(self) -> Profile:
        return self.player.profile


def look(browser: Browser) -> Viewer | None:
    """Read all that this browser's page may show, or None unless it is signed in."""
    service = browser.service

    def read(db: Session) -> Viewer | None:
        now = service.clock()
        if (found := players.get_by_sign_in(db, browser.key, now)) is None:
            return None
        player, expires_at = found
        if player.profile.guest and not service.settings.guests:
            return None
        viewer = Viewer(player, renewal_due=expires_at + RENEWED_AFTER < now + lifetime(player))
        table_id = player.table_id or player.profile.claiming
        if (stored := tables.get(db, table_id) if table_id else None) is None:
            return _watching(db, viewer, now)
        hall = tables.get(db, stored.table.fixture.hall) if stored.table.fixture else None
        viewer = _at_table(db, viewer, stored, (hall or stored).table, service)
        if viewer.view is None:
            return viewer if viewer.own_claim else _watching(db, viewer, now)
        return replace(viewer, guessing=onlookers.guessing(db, player, stored.id, viewer.view))

    return service.database.read(read)


def recent_events(service: Service, viewer: Viewer) -> list[Event]:
    """Read the table's last few events, and none from before the latest deal or from an earlier evening.

    Computer players finish a game at once, so someone who is out among them gets enough to see how they lost.
    """
    if (view := viewer.view) is None:
        return []
    outrun = not view.playing and any(seat.level for seat in view.seats)
    after = max(0, viewer.logged - (events.LONGEST_CATCH_UP if outrun else RECENT_EVENTS))
    recent = service.database.read(lambda db: events.between(db, viewer.table_id or 0, after, viewer.logged))
    starts = (index for index, event in enumerate(recent) if isinstance(event, GameDealt | Adjourned))
    return recent[max(starts, default=0) :]


def _watching(db: Session, viewer: Viewer, now: float) -> Viewer:
    """Add the table that a player with no seat is watching, if any, as a spectator sees it."""
    watcher = watchers.get(db, viewer.player.id)
    stored = tables.get(db, watcher.table_id) if watcher else None
    if watcher is None or stored is None or stored.table.phase is Phase.CLOSED:
        return viewer
    view, in_line = view_of(stored.table, None), onlookers.place_in_line(db, watcher, now)
    return replace(
        viewer,
        view=view,
        table_id=stored.id,
        revision=stored.revision,
        logged=stored.last_event,
        guessing=onlookers.guessing(db, viewer.player, stored.id, view),
        in_line=in_line,
        report_due=in_line <= onlookers.free_seats(stored.table) or now > watcher.seen_at + onlookers.REPORT_SECONDS,
    )


def _at_table(db: Session, viewer: Viewer, stored: StoredTable, main: Table, service: Service) -> Viewer:
    """Add what the page may show of a table. `main` is a heat's hall, or else the table itself."""
    table, me = stored.table, viewer.player.id
    viewer = replace(viewer, table_id=stored.id, revision=stored.revision, logged=stored.last_event)
    names = people.known(main) if main.claims else {}
    # Nothing is locked, so they may have sat down or left between the two reads.
    if mine := table.find_seat(me):
        offers = allowed_requests(me, table, main if main.club or main.tournament else None, service.clock())
        return replace(
            viewer,
            view=view_of(table, mine.id),
            offers=offers,
            claims={each.claimant: names[each.player] for each in main.claims if each.claimant in offers.claimants},
            claimed=any(each.player == me for each in main.claims),
        )
    if claim := next((each for each in main.claims if each.claimant == me), None):
        able = list(islice(able_witnesses(db, main, claim.player), WITNESSES_NAMED))
        named, by_text = [names[each.id] for each in able], any(not each.profile.guest for each in able)
        return replace(viewer, own_claim=OwnClaim(names[claim.player], main.code, named, by_text, service.party))
    return viewer
