"""A game at a table: dealing it, making its moves, and keeping it going when people wander off."""

from dataclasses import replace

from perudo.engine import game as engine
from perudo.engine.dice import commitment
from perudo.engine.events import GameWon, Revealed, RoundDealt
from perudo.engine.moves import Exact, Move
from perudo.tables import deadlines, pacing
from perudo.tables.events import (
    Absence,
    CameBack,
    Covered,
    Event,
    GameDealt,
    HeldUp,
    Paused,
    Reminded,
    Resumed,
    WentAway,
)
from perudo.tables.table import Phase, Table, Turn

Outcome = tuple[Table, list[Event]]

MISSES_UNTIL_AWAY = 2
ROUND_INTERRUPTIONS = 4  # the texts that pauses, fresh deals and the like may cause a phone in one round
TIME_TO_PROVE = 90


def start(table: Table, secret: str, now: float) -> Outcome:
    """Deal a game to the seats that are ready. The others sit it out."""
    company = [seat.player for seat in table.ready if seat.player]
    for seat in table.people:
        if seat.ready:
            table = table.with_seat(seat.id, dealt_with=tuple(sorted({*seat.dealt_with, *company})))
    seats = tuple(
        replace(seat, missed=0, covered=False, asked_again=False, sitting_out=not seat.ready) for seat in table.seats
    )
    table = replace(
        table,
        phase=Phase.PLAYING,
        open=False,
        paused_by=None,
        reclaimed=(),
        seats=seats,
        last_reveal=None,
        fallen=(),
        yet_to_move=tuple(seat.id for seat in table.ready),
        no_shows=tuple(seat.id for seat in table.ready if seat.away),
    )
    rules = table.house.rules
    table, events = advance(table, engine.start(rules, [seat.id for seat in table.ready], secret), now)
    return table, [GameDealt(rules, commitment(secret)), *events]


def make_move(table: Table, seat_id: int, move: Move, now: float) -> Outcome:
    """Play a person's own move, which also ends a pause unless the table is a heat."""
    outcome = engine.play(_game(table), seat_id, move)
    if table.seat(seat_id).missed:
        table = table.with_seat(seat_id, missed=0)
    table = replace(
        table,
        paused_by=table.paused_by if table.fixture else None,  # a heat's pause is its tournament's
        yet_to_move=tuple(seat for seat in table.yet_to_move if seat != seat_id),
        no_shows=tuple(seat for seat in table.no_shows if seat != seat_id),
    )
    return advance(table, outcome, now)


def make_computer_move(table: Table, move: Move, now: float) -> Outcome:
    """Play the computer's move, if one is still due. A person for whom it moves twice running is marked away."""
    mover = table.mover
    if mover is None or not table.computer_due:
        return table, []
    outcome = engine.play(_game(table), mover.id, move)
    events: list[Event] = []
    if mover.human:
        table = table.with_seat(mover.id, covered=True, covered_at=now, missed=mover.missed + 1)
        table = replace(table, covered=(*table.covered, len(_game(table).bids)))
        table = note_absence(table, mover.id)
        if mover.missed + 1 >= MISSES_UNTIL_AWAY:
            table, events = step_away(table, mover.id, Absence.TIMED_OUT)
        events.append(Covered(mover.id))
    table, played = advance(table, outcome, now)
    return table, events + played


def computer_exact(table: Table, seat_id: int | None, now: float) -> Outcome:
    """Play a computer player's Exact out of turn, or with no seat note that none of them calls it."""
    if (due := deadlines.computer_exact_due(table)) is None or now < due:
        return table, []
    if seat_id is None:
        return table.with_turn(exact_passed=True), []
    game = _game(table)
    return advance(table, engine.play(game, seat_id, Exact(game.bids[-1][1])), now)


def advance(table: Table, outcome: engine.Outcome, now: float) -> Outcome:
    """Put the engine's new game on the table, and begin a new turn, as every change to a game does."""
    game, game_events = outcome
    fallen = dict.fromkeys((*table.fallen, *(seat for seat, hand in game.hands.items() if not hand)))
    table = replace(table, game=game, fallen=tuple(fallen), turn=Turn(table.turn.number + 1, began_at=now))
    game_events = [replace(e, covered=table.covered) if isinstance(e, Revealed) else e for e in game_events]
    events: list[Event] = list(game_events)
    for event in game_events:
        match event:
            case Revealed():
                until = pacing.ends_at(event, now, table.revealing_until)
                table = replace(table, last_reveal=event, revealing_until=until, reclaimed=())
            case RoundDealt():
                table = replace(table, dealt_on=table.turn.number, covered=())
            case GameWon(seat=winner):
                table = _end_game(table, winner)
    return table, events


def _end_game(table: Table, winner: int) -> Table:
    """Count the win. Of the people who played, only those who have already asked are in for the next game."""
    for seat in table.seats:
        if seat.id in _game(table).hands:
            wins = seat.wins + (seat.id == winner)
            table = table.with_seat(seat.id, wins=wins, ready=seat.asked_again or not seat.human)
    return replace(table, phase=Phase.OVER)


def attend(table: Table, seat_id: int, now: float) -> Outcome:
    """Note that we have heard from this seat, and bring them back if they were away."""
    away = table.seat(seat_id).away
    table = table.with_seat(seat_id, seen_at=now, covered=False, sitting_out=False)
    return (table.with_seat(seat_id, away=False, missed=0), [CameBack(seat_id)]) if away else (table, [])


def step_away(table: Table, seat_id: int, why: Absence) -> Outcome:
    if table.seat(seat_id).away:
        return table, []
    if table.mover and table.mover.id == seat_id:
        table = stop_timer(table)
    return note_absence(table, seat_id).with_seat(seat_id, away=True), [WentAway(seat_id, why)]


def pause(table: Table, by: int) -> Outcome:
    if table.paused_by:
        return table, []
    return replace(table, paused_by=by).with_turn(pauses=table.turn.pauses + 1), [Paused(by)]


def resume(table: Table, by: int, now: float) -> Outcome:
    return restart_timer(replace(table, paused_by=None), now), [Resumed(by)]


def hold_up(table: Table, seat_id: int | None) -> Outcome:
    """Mark the turn as held up by a spending limit, if this seat is on turn. The mark goes when their timer starts."""
    if table.mover is None or table.mover.id != seat_id or table.turn.held_up:
        return table, []
    return table.with_turn(held_up=True), [HeldUp(table.mover.id)]


def restart_timer(table: Table, now: float) -> Table:
    """Give the mover their whole time again, if the timer was running."""
    return table if table.turn.prompted_at is None else start_timer(stop_timer(table), now)


def start_timer(table: Table, now: float) -> Table:
    return table.with_turn(prompted_at=now, held_up=False) if table.turn.prompted_at is None else table


def stop_timer(table: Table) -> Table:
    return table.with_turn(prompted_at=None, reminded_at=None, overdue=False)


def excuse(table: Table, seat_id: int, now: float) -> Table:
    """Give the mover time to prove who they are. It works once a turn, or a forged caller could stall for ever."""
    if table.mover and table.mover.id == seat_id and table.turn.excused_until is None:
        return table.with_turn(excused_until=now + TIME_TO_PROVE)
    return table


def remind(table: Table, now: float, early: float = 0) -> Outcome:
    """Remind the player on turn, if that is due now or within `early` seconds."""
    if table.mover and (due := deadlines.reminder_due(table)) and due <= now + early:
        return table.with_turn(reminded_at=now), [Reminded(table.mover.id)]
    return table, []


def run_timer(table: Table, now: float) -> Outcome:
    """Remind the player on turn, or mark their turn as overdue, if the time for that has come."""
    if deadlines.reminder_due(table):
        return remind(table, now)
    if (due := deadlines.move_due(table)) and due <= now:
        return table.with_turn(overdue=True), []
    return table, []


def note_absence(table: Table, seat_id: int) -> Table:
    """Count someone who is missing before their first move as a no-show, until they make one."""
    missing = table.mover and seat_id in table.yet_to_move and seat_id not in table.no_shows
    return replace(table, no_shows=(*table.no_shows, seat_id)) if missing else table


def _game(table: Table) -> engine.Game:
    assert table.game
    return table.game
