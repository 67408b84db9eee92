"""The one function that changes a table."""

from dataclasses import replace

from perudo.engine.refusal import Refused
from perudo.tables import (
    claims,
    clubbing,
    deadlines,
    evenings,
    hall,
    heats,
    held_seats,
    hosting,
    permissions,
    recovery,
    seating,
    talkers,
    turns,
)
from perudo.tables import commands as c
from perudo.tables.events import Event, Exit
from perudo.tables.refusal import Denied
from perudo.tables.table import Table
from perudo.tables.turns import Outcome


def decide(table: Table, command: c.Command, now: float) -> Outcome:
    """Carry out a command, and return the new table and what happened. Raises `Refused` if it is not allowed."""
    before = table
    permissions.check(table, command, now)
    table, taken_over = hosting.take_over(table, permissions.acting_host(table, command))
    in_hall = table.tournament and hall.apply(table, table.tournament, command, now)
    table, events = in_hall or _apply(table, command, now)

    # Whatever the command was, each part of the table now catches up with it.
    table, events = hall.follow(table, events)
    table, freed = evenings.free_seats(before, table, now) if events else (table, [])
    table = clubbing.follow(table, events, now)
    table = held_seats.follow(table, events, now)
    table, passed = hosting.pass_on(table)
    table = claims.follow(table, now)
    table = talkers.follow(table)
    return table, taken_over + events + freed + passed


def _apply(table: Table, command: c.Command, now: float) -> Outcome:
    """Carry out a command that the guards have allowed, as an ordinary table does."""
    match command:
        # Meant for a turn that has passed
        case c.MakeComputerMove() | c.ComputerExact() | c.StartTimer() | c.StopTimer() if (
            command.turn != table.turn.number
        ):
            return table, []

        # Seats and names
        case c.Sit(player, name, utc_offset, guest):
            return seating.sit(replace(table, active_at=now), player, name, utc_offset, guest, now)
        case c.SitAgain(seat):
            return seating.sit_again(table, seat, now)
        case c.Stand(seat, why):
            return seating.leave(table, seat, why, now)
        case c.HoldSeat(seat):
            return held_seats.hold(table, seat, now)
        case c.Forget(seat):
            return _forget(table, seat), []
        case c.Rename(seat, name, own_choice):
            return seating.rename(table.with_seat(seat, nameable=not own_choice), seat, name)
        case c.NameCaller(_, called, name):
            return hosting.name_caller(table, called, name)
        case c.ShowReaction(seat, gesture):
            return seating.react(table, seat, gesture, now), []

        # Setting up a game
        case c.AddBots(_, count, level):
            return hosting.add_bots(table, count, level)
        case c.SetLevel(_, level):
            return hosting.set_level(table, level), []
        case c.Remove(_, name):
            return hosting.remove(table, name, now)
        case c.Configure(by, setting, value):
            return hosting.configure(table, by, setting, value, now)
        case c.GoQuiet():
            return replace(table, house=replace(table.house, quiet=True)), []
        case c.LastCall():
            return replace(table, last_call_at=table.last_call_at or now), []
        case c.StartGame(by, secret):
            return hosting.start_game(table, by, secret, now)
        case c.MakePrivate():
            return replace(table, open=False), []

        # Moves
        case c.MakeMove(seat, move):
            return turns.make_move(table, seat, move, now)
        case c.MakeComputerMove(_, move):
            return turns.make_computer_move(table, move, now)
        case c.ComputerExact(_, seat):
            return turns.computer_exact(table, seat, now)
        case c.Skip():
            return replace(table, paused_by=None).with_turn(overdue=True), []

        # Who is here, and the turn's timer
        case c.Attend(seat):
            return turns.attend(replace(table, active_at=now), seat, now)
        case c.Linger(seat):
            return table.with_seat(seat, seen_at=now), []
        case c.StepAway(seat, why):
            return turns.step_away(table, seat, why)
        case c.PauseGame(by):
            return turns.pause(table, by)
        case c.ResumeGame(by):
            return turns.resume(table, by, now)
        case c.StartTimer(after=after):
            return turns.start_timer(table, now + after), []
        case c.StopTimer():
            return turns.stop_timer(table), []
        case c.RemindEarly(seconds):
            return turns.remind(table, now, early=seconds)
        case c.Excuse(seat):
            return turns.excuse(table, seat, now), []

        # Callers who only talk
        case c.AskToTalk(talker):
            return talkers.ask(table, talker), []
        case c.AnswerTalker(_, name, admitted):
            return talkers.answer(table, name, admitted), []
        case c.StopTalking(call):
            return talkers.without(table, call), []

        # Claims
        case c.MakeClaim(claim):
            return replace(table, claims=(*table.claims, claim)), []
        case c.DropClaim(player):
            return claims.drop(table, player), []
        case c.ChangeBrowser(seat):
            return claims.change_browser(table, seat, now)
        case c.RestoreHost(seat):
            return hosting.take_over(table, seat)

        # Clubs
        case c.FoundClub(by, name):
            return clubbing.found(table, by, name, now)
        case c.Gather(by):
            return clubbing.gather(table, by, now)
        case c.LeaveClub(member):
            return clubbing.leave(table, member, now), []

        # Tournaments: what only a hall understands
        case c.SetQuote() | c.AskToStart() | c.BeginRound() | c.ReportHeat() | c.EndRound() | c.EndTournament():
            raise Refused(Denied.NO_TOURNAMENT)

        # Tournaments: opening a hall, and running its heats
        case c.OpenHall():
            return hall.open_hall(table)
        case c.DealHeat():
            return heats.deal(table, command, now)
        case c.FollowHall():
            return heats.follow_hall(table, command, now)
        case c.Dismiss():
            return heats.dismiss(table), []

        # Time passing, and the operator
        case c.Tick():
            return _tick(table, now)
        case c.KeepUntil(moment, seat):
            return turns.hold_up(replace(table, kept_until=moment), seat)
        case c.Adjourn():
            return evenings.adjourn(replace(table, active_at=now), now) if evenings.is_over(table, now) else (table, [])
        case c.Shift(seconds):
            return recovery.shift(table, seconds, now), []
        case c.Restore(deals):
            return recovery.restore(table, deals, now)
        case c.Close(why):
            return seating.close(table, why)


def _forget(table: Table, seat: int) -> Table:
    """Erase a seat's name from the table, and from its club or tournament."""
    club = table.club and clubbing.forget(table.club, seat, table.code)
    tournament = table.tournament and hall.forget(table.tournament, seat)
    return replace(seating.forget(table, seat), club=club, tournament=tournament)


def _tick(table: Table, now: float) -> Outcome:
    """Act on the first of the table's deadlines that has passed, if any."""
    if lapsed := next((seat for seat in table.seats if seat.held_until and seat.held_until <= now), None):
        return seating.leave(table, lapsed.id, Exit.LEFT, now)
    if now >= deadlines.closing_time(table):
        return seating.close(table, Exit.EXPIRED if table.club or table.tournament_over else Exit.STAYED_OUT)
    if (evening_ends := deadlines.adjournment(table)) and evening_ends <= now:
        return evenings.adjourn(table, now)
    if table.tournament:
        return hall.run_clock(table, table.tournament, now)
    return _unseat_the_silent(table, now) if table.open else turns.run_timer(table, now)


def _unseat_the_silent(table: Table, now: float) -> Outcome:
    """Free the seats of those who have waited at the open table for too long without a word."""
    events: list[Event] = []
    for seat in table.people:
        if now >= seat.seen_at + deadlines.LOBBY_PATIENCE:
            table, left = seating.leave(table, seat.id, Exit.LAPSED, now)
            events += left
    return table, events
