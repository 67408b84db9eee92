"""A tournament's hall: the table whose code people join, and where they wait between heats. It never deals.

Everyone keeps their seat here throughout, and has the same seat number at each of their heats.
"""

from collections.abc import Sequence
from dataclasses import replace

from perudo.clubs.tournament import (
    BREAK,
    LAST_LOOK,
    MOST_ROUNDS,
    Entrant,
    Heat,
    Stage,
    Tournament,
)
from perudo.engine.refusal import Refused
from perudo.engine.rules import Rules
from perudo.tables import commands as c
from perudo.tables import seating
from perudo.tables.events import (
    Configured,
    Crowned,
    Event,
    Exit,
    FinalDrawn,
    Moved,
    Resumed,
    Sat,
    TimeCalled,
    TournamentOpened,
)
from perudo.tables.house import House, Setting
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase, Table, Turn
from perudo.tables.turns import Outcome

HOUSE = House(Rules(dice=3), timer=60, quiet=True)


def can_become_hall(table: Table, seat_id: int) -> bool:
    """Whether a tournament that this seat opened would be held at this table, taking its people along.

    Once a game has been played here, that is so only if they are all guests, who cost no texts.
    """
    between_games = table.game is None or (table.phase is not Phase.PLAYING and not table.has_phones)
    ordinary = not (table.open or table.guided or table.club or table.tournament or table.fixture)
    return seat_id == table.host and between_games and ordinary


def open_hall(table: Table) -> Outcome:
    """Make a hall of a table between games. Its people come along, and so do its rules of play but the dice."""
    house = replace(HOUSE, rules=replace(table.house.rules, dice=HOUSE.rules.dice))
    seats = tuple(replace(seat, ready=True, sitting_out=False, wins=0) for seat in table.people)
    cleared = replace(table, phase=Phase.LOBBY, game=None, last_reveal=None, last_call_at=None, seats=seats)
    hall = replace(cleared, tournament=Tournament(), house=house, revealing_until=0)
    return hall, [TournamentOpened()] if seats else []


def apply(table: Table, tournament: Tournament, command: c.Command, now: float) -> Outcome | None:
    """Carry out a command as a hall does, or return None for one that means the same here as at any table."""
    match command:
        case c.Sit(player, name, utc_offset, guest):
            return _sit(replace(table, active_at=now), tournament, player, name, utc_offset, guest, now)
        case c.AddBots(level=level):
            return replace(table, tournament=replace(tournament, filler=level)), []
        case c.Configure(by, Setting.ROUNDS, rounds):
            if not 1 <= rounds <= MOST_ROUNDS:
                raise Refused(Denied.ROUNDS_RANGE)
            table = replace(table, tournament=replace(tournament, rounds=rounds))
            return table, [Configured(by, Setting.ROUNDS, rounds)]
        case c.SetQuote(quote, told):
            tournament = replace(tournament, quoted_to=table.host, cents_told=quote.cents) if told else tournament
            return replace(table, tournament=replace(tournament, quote=quote)), []
        case c.AskToStart():
            return table, []
        case c.BeginRound(heats):
            return _begin_round(table, tournament, heats, now)
        case c.ReportHeat():
            return _take_report(replace(table, active_at=now), tournament, command, now)
        case c.ResumeGame(by):
            return replace(table, paused_by=None, tournament=tournament.with_waits_restarted(now)), [Resumed(by)]
        case c.EndRound():
            return _stop_heats(replace(table, paused_by=None), replace(tournament, hurried_at=now), now)
        case c.EndTournament() if tournament.stage is Stage.FINAL and tournament.playing:
            return _stop_heats(table, tournament, now)
        case c.EndTournament():
            return _finish(table, tournament)
    return None


def run_clock(table: Table, tournament: Tournament, now: float) -> Outcome:
    """Act on a hall's deadlines. The draw needs new tables, and so is left to the service: see `draw_due`."""
    if tournament.call_at and tournament.call_at <= now and not table.paused_by:
        return _stop_heats(table, tournament, now)
    seen = [heat for heat in tournament.heats if heat.ended_at is not None and heat.ended_at + LAST_LOOK <= now]
    return _dismiss(table, tournament, [heat for heat in seen if not heat.dismissed], now)


def draw_due(table: Table, now: float) -> bool:
    """Whether the break is over, so that the next round is to be drawn."""
    tournament = table.tournament
    return bool(tournament and tournament.next_at and tournament.next_at <= now and not table.paused_by)


def follow(table: Table, events: list[Event]) -> Outcome:
    """Update the entrants from the hall's seats, and end the tournament if too few are left for its next round.

    Someone who leaves stays in the standings only if they have played.
    """
    if (tournament := table.tournament) is None:
        return table, events
    seats = {seat.id: seat for seat in table.seats}
    over = table.tournament_over  # someone who goes home after the end has not withdrawn
    entrants = {
        seat: each if over else replace(each, left=True)
        for seat, each in tournament.entrants.items()
        if seat not in seats and _played(tournament, seat)
    }
    for seat in seats.values():
        entrants[seat.id] = tournament.entrants.get(seat.id) or Entrant(None, None)
        if (each := entrants[seat.id]).player != seat.player or each.name != seat.name or each.left:
            entrants[seat.id] = replace(each, player=seat.player, name=seat.name, left=False)
    if entrants != tournament.entrants:
        table = replace(table, tournament=(tournament := replace(tournament, entrants=entrants)))
    if tournament.next_at and len(tournament.contenders if tournament.final_next else seats) <= 1:
        table, ended = _finish(table, tournament)
        events += ended
    return table, events


def forget(tournament: Tournament, seat: int) -> Tournament:
    return tournament.with_entrant(seat, player=None, name=None) if seat in tournament.entrants else tournament


def _played(tournament: Tournament, seat: int) -> bool:
    return bool(tournament.entrants[seat].met) or any(seat in heat.dice for heat in tournament.heats)


def _sit(
    table: Table, tournament: Tournament, player: int, name: str, utc_offset: int, guest: bool, now: float
) -> Outcome:
    """Seat an entrant. Someone who left and comes back gets their seat's number again, and with it their points."""
    seated, events = seating.sit(table, player, name, utc_offset, guest, now)
    earlier = next((seat for seat, each in tournament.entrants.items() if each.player == player), None)
    if earlier is None:
        return seated, events
    return seated.with_seat(seated.last_seat, id=earlier), [Sat(earlier)]


def _begin_round(table: Table, tournament: Tournament, heats: Sequence[Heat], now: float) -> Outcome:
    tournament = tournament.with_round_begun(heats, now)
    events: list[Event] = [Moved(seat, heat.table) for heat in heats for seat in heat.dice]
    if tournament.stage is Stage.FINAL:
        events.append(FinalDrawn())
    return replace(table, tournament=tournament, turn=Turn(table.turn.number + 1, now), active_at=now), events


def _take_report(table: Table, tournament: Tournament, report: c.ReportHeat, now: float) -> Outcome:
    """Update the hall from a heat's report: who has left or is away, how the dice stand, and whether it has ended."""
    news = report.heat
    heat = next((heat for heat in tournament.heats if heat.table == news.table and not heat.dismissed), None)
    if heat is None:
        return table, []
    table = replace(table, revealing_until=max(table.revealing_until, now + report.verdict_in))
    events: list[Event] = []
    for seat in {seat.id for seat in table.seats} & set(heat.seated) - set(news.seated):
        table, left = seating.leave(table, seat, Exit.LEFT, now)
        events += left
    for seat, player, away in report.people:
        table = table.with_seat(seat, player=player, away=away)
    tournament = tournament.with_heat(heat.table, seated=news.seated, stalled=news.stalled)
    if heat.ended_at is None:
        tournament = tournament.with_heat(heat.table, dice=news.dice, fallen=news.fallen, no_shows=news.no_shows)
        tournament = tournament.with_heat_ended(heat.table, now) if report.ended else tournament
    return replace(table, tournament=tournament.with_time_limit(table.timer, now)), events


def _stop_heats(table: Table, tournament: Tournament, now: float) -> Outcome:
    """End the heats that are still being played, score them as they stand, and bring their players back."""
    stopped = tournament.playing
    for heat in stopped:
        tournament = tournament.with_heat_ended(heat.table, now, called=True)
    table, events = _dismiss(table, replace(tournament, call_at=None), stopped, now)
    return table, [TimeCalled(tuple(seat for heat in stopped for seat in heat.seated)), *events]


def _dismiss(table: Table, tournament: Tournament, heats: Sequence[Heat], now: float) -> Outcome:
    """Bring these heats' players back to the hall. Once all are back, start the break or end the tournament."""
    events: list[Event] = [Moved(seat, None) for heat in heats for seat in heat.seated]
    for heat in heats:
        tournament = tournament.with_heat(heat.table, dismissed=True)
    if not heats or not all(heat.dismissed for heat in tournament.heats):
        return replace(table, tournament=tournament), events
    if tournament.stage is Stage.FINAL:
        table, ended = _finish(table, tournament)
        return table, events + ended
    return replace(table, tournament=replace(tournament, next_at=now + BREAK)), events


def _finish(table: Table, tournament: Tournament) -> Outcome:
    """End the tournament. With no final, the leading contender is champion, if any heat has been scored."""
    events: list[Event] = [Moved(seat, None) for heat in tournament.heats if not heat.dismissed for seat in heat.seated]
    scored = any(each.met for each in tournament.entrants.values())
    champion = tournament.champion or (tournament.contenders[0] if scored and tournament.contenders else None)
    heats = tuple(replace(heat, dismissed=True) for heat in tournament.heats)
    tournament = replace(tournament, stage=Stage.OVER, heats=heats, call_at=None, next_at=None, champion=champion)
    return replace(table, tournament=tournament, paused_by=None), [*events, Crowned()]
