"""The requests that a player may make now. Keypad menus, page buttons, COMMANDS and the demo only draw this list."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ParamSpec

from perudo.dialogue.requests import (
    Admit,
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
    Request,
    Set,
    Vouch,
)
from perudo.engine.moves import Dudo, Exact, Move
from perudo.engine.refusal import Refused
from perudo.players.level import Level
from perudo.tables import claims, permissions
from perudo.tables import commands as c
from perudo.tables.decide import decide
from perudo.tables.house import Setting
from perudo.tables.table import Phase, Seat, Table

P = ParamSpec("P")

RENAME = Name("")
"""Stands for any new name, as `Bots()` does for any computer player and `Found()` for any name of a club."""

_ANYWHERE: tuple[Request, ...] = (
    Explain(),
    RENAME,
    Ask.TIP,
    Ask.STATS,
    Ask.BUDGET,
    Ask.QUIET,
    Ask.LOUD,
    Ask.WEB,
    Ask.FORGET,
)
_WITH_NO_SEAT: tuple[Request, ...] = (Join(), New(), New(tournament=True), Found(), Ask.GO, Ask.LEARN)
_AT_ANY_TABLE = (Ask.STATUS, Ask.SETTINGS, Ask.BOARD, Ask.REPLAY, Ask.LEAVE)


@dataclass(frozen=True, slots=True)
class Offers:
    """The requests that a player may make now.

    A bid stands for every higher one on its face, and a `Set` carries its rule's present value.
    """

    requests: tuple[Request, ...] = ()

    def __contains__(self, request: Request) -> bool:
        return request in self.requests

    @property
    def settings(self) -> dict[Setting, int]:
        return {each.setting: each.value for each in self.requests if isinstance(each, Set)}

    @property
    def admissions(self) -> list[Admit]:
        return [each for each in self.requests if isinstance(each, Admit)]

    @property
    def nameable(self) -> list[str]:
        return [each.called for each in self.requests if isinstance(each, NameCaller)]

    @property
    def removable(self) -> list[str]:
        return [each.name for each in self.requests if isinstance(each, Kick)]

    @property
    def claimants(self) -> list[int]:
        return [each.claimant for each in self.requests if isinstance(each, Vouch)]


def allowed_requests(player: int, table: Table | None, league: Table | None, now: float) -> Offers:
    """List the requests that this player may make now, leaving out those that would do nothing.

    `table` is where they sit. `league` is their tournament's hall or their club's table, which may be the same one.
    """
    seat = table.seat_of(player) if table else None
    requests = [*_ANYWHERE, *(_of_a_seat(table, seat, league, now) if table and seat else _WITH_NO_SEAT)]
    if league:
        requests.append(Ask.STANDINGS)
    can_get_there = (table and table.club) or New() in requests
    if league and league.club and can_get_there and _passes(permissions.check_gather, league.club, player, now):
        requests.append(Ask.GATHER)
    return Offers(tuple(requests))


def _of_a_seat(table: Table, seat: Seat, league: Table | None, now: float) -> Iterator[Request]:
    """Yield what a seated player may ask for: for themselves, in their game, and as or for the host."""
    yield from _AT_ANY_TABLE
    if _passes(permissions.check_odds, table):
        yield Ask.ODDS
    if table.can_review(seat.id):
        yield Ask.REVIEW
    if _passes(permissions.check_free_to_go, table, seat.id):
        yield from (New(), New(tournament=True))
    if _passes(permissions.check_free_to_go, table, seat.id, even_solo=True):
        yield Ask.LEARN
    yield from _guarded(table, _in_a_game(table, seat), now)
    yield Ask.BACK if seat.away else Ask.AWAY
    if seat.away or seat.sitting_out:  # asking for anything brings them back, perhaps to host a table that all had left
        table, _ = decide(table, c.Attend(seat.id), now)
    if main := league if table.fixture else table:  # a heat is run from its hall
        yield from (Vouch(True, claim.claimant) for claim in claims.answerable(main, seat.player or 0))
        if _passes(permissions.check_host, main, seat.id, now):
            yield from _guarded(main, _of_a_host(main, seat.id), now)
        yield from _guarded(main, _of_the_whole_table(main, seat), now)


def _in_a_game(table: Table, seat: Seat) -> dict[Request, c.Command]:
    """Requests within a game, each with the command that it gives."""
    moves: list[Move] = []
    if table.game and table.mover is seat and not (table.computer_due or seat.away):
        moves = [*table.game.view(seat.id).lowest_bids(), Dudo(), Exact()]
    elif table.game and table.game.bids and table.mover is not seat and not seat.away:
        moves = [Exact(table.game.bids[-1][1])]
    return {Ask.SKIP: c.Skip(seat.id), **{Play(move): c.MakeMove(seat.id, move) for move in moves}}


def _of_a_host(table: Table, me: int) -> dict[Request, c.Command]:
    """Requests that only a host, or their stand-in, may ever make, each with the command that it gives."""
    return {
        Bots(): c.AddBots(me, 1, Level.NORMAL),
        Found(): c.FoundClub(me, ""),
        Ask.END_ROUND: c.EndRound(me),
        Ask.END_TOURNAMENT: c.EndTournament(me),
        **{Set(setting, value): c.Configure(me, setting, value) for setting, value in table.settings.items()},
        **{Admit(each.name): c.AnswerTalker(me, each.name, True) for each in table.talkers if not each.admitted},
        **{Admit(each.name, agreed=False): c.AnswerTalker(me, each.name, False) for each in table.talkers},
        **{NameCaller(other.name): c.NameCaller(me, other.name, "") for other in table.seats if other.nameable},
        **{Kick(other.name): c.Remove(me, other.name) for other in table.seats},
    }


def _of_the_whole_table(table: Table, seat: Seat) -> dict[Request, c.Command]:
    """Requests for the table, or for the whole tournament if this is its hall, each with the command that it gives."""
    me = seat.id
    commands: dict[Request, c.Command] = {}
    if table.on_pause:
        commands[Ask.UNPAUSE] = c.ResumeGame(me)
    else:
        commands[Ask.PAUSE] = c.PauseGame(me)
    if table.tournament:
        return commands | {Ask.GO: c.AskToStart(me)}
    is_in = seat.ready and table.phase is not Phase.OVER
    if not is_in or (table.is_out(me) and not seat.asked_again):
        commands[Ask.AGAIN] = c.SitAgain(me)
    if is_in or me == table.host:
        commands[Ask.GO] = c.StartGame(me, secret="")
    return commands


def _guarded(table: Table, commands: dict[Request, c.Command], now: float) -> list[Request]:
    """The requests whose commands the guards would let through."""
    return [request for request, command in commands.items() if _passes(permissions.check, table, command, now)]


def _passes(guard: Callable[P, None], *arguments: P.args, **options: P.kwargs) -> bool:
    try:
        guard(*arguments, **options)
    except Refused:
        return False
    return True
