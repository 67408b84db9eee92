"""A table as one seat, or a spectator, sees it. Wording and pages get this and never the state."""

from dataclasses import dataclass

from perudo.engine.events import Revealed
from perudo.engine.view import View
from perudo.players.level import Level
from perudo.tables import deadlines
from perudo.tables.hall import can_become_hall
from perudo.tables.house import House
from perudo.tables.league_views import ClubView, TournamentView, club_view, tournament_view
from perudo.tables.reactions import Reaction
from perudo.tables.table import Fixture, Pause, Phase, Table


@dataclass(frozen=True, slots=True)
class SeatView:
    id: int
    name: str
    old_names: tuple[str, ...]
    level: Level | None
    ready: bool
    sitting_out: bool
    away: bool
    wins: int
    reaction: Reaction | None


@dataclass(frozen=True, slots=True)
class TableView:
    """A table as one seat or a spectator sees it.

    `game` is there only while one is being played, and `winner` only once it is over.
    """

    code: str
    token: str
    invitation_key: str
    open: bool
    guided: bool
    phase: Phase
    house: House
    timer: int
    odds: bool
    me: int | None
    host: int
    seats: tuple[SeatView, ...]
    names: dict[int, str]
    game: View | None
    covered: tuple[int, ...]
    winner: int | None
    last_reveal: Revealed | None
    turn: int
    dealt_on: int
    prompted: bool  # the mover has been told, so their time runs
    reminded: bool
    move_due: float | None
    computer_due: bool
    pause: Pause | None
    awaited: tuple[int, ...]
    full: bool
    has_phones: bool
    is_guest_among_phones: bool
    asked_again: bool
    can_review: bool
    becomes_hall: bool  # if the viewer opens a tournament, or for a spectator if the host does
    dealt_in: tuple[int, ...]  # the seats of the latest game
    places: dict[int, int]  # those that it has settled, by seat, the best first
    revealing_until: float
    scores: dict[int, int]  # of the people in the latest game, from which their points follow
    talkers: dict[str, bool]  # by name, with whether the host has let each in
    club: ClubView | None
    tournament: TournamentView | None  # if this is its hall
    fixture: Fixture | None  # if this is a heat

    @property
    def mine(self) -> SeatView | None:
        return next((seat for seat in self.seats if seat.id == self.me), None)

    @property
    def paused(self) -> bool:
        return self.pause is not None

    @property
    def away(self) -> bool:
        return bool(self.mine and self.mine.away)

    @property
    def ready(self) -> list[SeatView]:
        return [seat for seat in self.seats if seat.ready]

    @property
    def company(self) -> list[str]:
        """The names of the others who are in the next game, or who played the last and may yet ask to be."""
        return [seat.name for seat in self.seats if seat.id != self.me and (seat.ready or seat.id in self.awaited)]

    @property
    def in_play(self) -> bool:
        """Whether a game is being played here, or a tournament from here."""
        return bool(self.game or (self.tournament and self.tournament.running))

    @property
    def shows_ending(self) -> bool:
        """Whether to show the last game's result: until the next lobby opens, or the viewer has asked to play again."""
        undecided = self.me in self.dealt_in and self.me in self.awaited
        return self.phase is Phase.OVER or (self.phase is Phase.LOBBY and undecided and 1 in self.places.values())

    @property
    def playing(self) -> View | None:
        """The game, if the viewer holds dice in it."""
        return self.game if self.game and self.game.hand else None

    @property
    def my_turn(self) -> bool:
        return bool(self.game and self.game.mover == self.me and not self.away and not self.computer_due)

    @property
    def covering(self) -> bool:
        """Whether the computer is about to move for a person."""
        mover = self.game and self.game.mover
        return self.computer_due and any(seat.id == mover and not seat.level for seat in self.seats)

    @property
    def alone(self) -> bool:
        """Whether no other person is here to play, so that a game would pause if the viewer went away."""
        return all(seat.level or seat.away or seat.id == self.me for seat in self.ready)

    @property
    def waits_for_strangers(self) -> bool:
        """Whether the viewer has the open table to themselves, and so gives up nothing by going to another."""
        return self.open and len(self.seats) == 1

    @property
    def timer_awaits_company(self) -> bool:
        """Whether no timer is set, so that the usual one will apply if a second person sits down before the deal."""
        return self.house.timer is None and not self.timer and self.game is None

    @property
    def may_deal(self) -> bool:
        """Whether the viewer is expected to deal. Someone who could only stand in for a silent host is not."""
        return (self.open and not self.is_guest_among_phones) or self.me == self.host


def view_of(table: Table, seat: int | None) -> TableView:
    """The table as this seat sees it, or with None as a spectator does."""
    game = table.game
    return TableView(
        code=table.code,
        token=table.token,
        invitation_key=table.invitation_key,
        open=table.open,
        guided=table.guided,
        phase=table.phase,
        house=table.house,
        timer=table.timer,
        odds=table.odds,
        me=seat,
        host=table.host,
        seats=tuple(
            SeatView(s.id, s.name, s.old_names, s.level, s.ready, s.sitting_out, s.away, s.wins, s.reaction)
            for s in table.seats
        ),
        names=table.names_by_seat,
        game=game.view(seat) if game and table.phase is Phase.PLAYING else None,
        covered=table.covered,
        winner=game.winner if game and table.phase is not Phase.LOBBY else None,
        last_reveal=table.last_reveal,
        turn=table.turn.number,
        dealt_on=table.dealt_on,
        prompted=table.turn.prompted_at is not None,
        reminded=table.turn.reminded_at is not None,
        move_due=deadlines.move_due(table),
        computer_due=table.computer_due,
        pause=table.pause,
        awaited=tuple(each.id for each in table.awaited),
        full=table.full,
        has_phones=table.has_phones,
        asked_again=any(each.asked_again for each in table.seats if each.id == seat),
        can_review=seat is not None and table.can_review(seat),
        is_guest_among_phones=seat is not None and table.is_guest_among_phones(seat),
        becomes_hall=can_become_hall(table, seat or table.host),
        dealt_in=tuple(game.hands) if game else (),
        places=table.places,
        revealing_until=table.revealing_until,
        scores=table.scores,
        talkers={talker.name: talker.admitted for talker in table.talkers},
        club=club_view(table, table.club, seat) if table.club else None,
        tournament=tournament_view(table, table.tournament) if table.tournament else None,
        fixture=table.fixture,
    )
