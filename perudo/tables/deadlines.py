"""When a table next needs attention, though nobody has written."""

from perudo.tables.table import Phase, Seat, Table

HOUR = 3600
DAY = 24 * HOUR
LOBBY_PATIENCE = 15 * 60
IDLE_LIMIT = 7 * DAY
EVENING_OVER = 3 * DAY  # after which a club frees its seats
KEPT_OUT_FOR = 8 * HOUR  # how long someone who was removed may not come back: the rest of the evening
CLAIM_WAITS = 12 * HOUR  # for an answer
CLUB_LIFE = 365 * DAY
EMPTY_CLUB_LIFE = 30 * DAY
STILL_AWAKE = 15 * 60  # after we last heard from someone, whatever the hour
# How long people have a bid to themselves, for an Exact out of turn.
CHANCE_BEFORE_A_COMPUTER, CHANCE_ON_PAGES, CHANCE_WITH_PHONES = 4, 8, 30
BEDTIME, MORNING = 22 * HOUR, 8 * HOUR


def next_deadline(table: Table) -> float | None:
    """When the worker must next look at this table, or None if it is closed."""
    if table.phase is Phase.CLOSED:
        return None
    if table.computer_due:
        return computer_exact_due(table) or table.turn.began_at
    deadlines = [closing_time(table), *(seat.held_until for seat in table.seats if seat.held_until)]
    deadlines += [claim.lapses_at for claim in table.claims]
    if table.open:
        deadlines += [seat.seen_at + LOBBY_PATIENCE for seat in table.people]
    tournament = table.tournament and table.tournament.deadline(paused=bool(table.paused_by))
    others = (reminder_due(table) or move_due(table), computer_exact_due(table), adjournment(table), tournament)
    return min(deadlines + [due for due in others if due])


def closing_time(table: Table) -> float:
    """When the table closes if nothing more happens at it."""
    if table.club:
        lapse = table.club.played_at + CLUB_LIFE
        return lapse if table.people or table.club.wanted else min(lapse, table.active_at + EMPTY_CLUB_LIFE)
    return max(table.active_at, table.kept_until) + IDLE_LIMIT


def adjournment(table: Table) -> float | None:
    """When an idle club's seats are freed, or None if it is no club or that has been done.

    An idle club does not close. A game in progress is kept for as long as at any other table.
    """
    if table.club is None or table.adjourned_at > table.active_at:
        return None
    return max(table.active_at, table.kept_until) + (IDLE_LIMIT if table.phase is Phase.PLAYING else EVENING_OVER)


def timer_start(table: Table) -> float:
    """When the time of a mover who has been prompted begins to run, which is not before the last reveal has played."""
    return max(table.turn.prompted_at or 0, table.revealing_until)


def reminder_due(table: Table) -> float | None:
    """When to remind the mover: two thirds into the turn. None once that is done, or while no timer is running."""
    mover, turn = table.mover, table.turn
    if mover is None or not _timed(table, mover) or turn.prompted_at is None or turn.reminded_at is not None:
        return None
    return waking_time(table, mover, timer_start(table) + table.timer * 2 / 3)


def move_due(table: Table) -> float | None:
    """When the computer moves for the player on turn, or None if no timer is running.

    A reminder that came late, or waited for morning, still leaves them a third of their time.
    """
    mover, turn = table.mover, table.turn
    reminder = turn.reminded_at or reminder_due(table)
    if mover is None or not _timed(table, mover) or reminder is None:
        return None
    return max(timer_start(table) + table.timer, reminder + table.timer / 3, turn.excused_until or 0)


def computer_exact_due(table: Table) -> float | None:
    """When computer players may call Exact out of turn on this bid, which is once people have had their chance.

    A computer player on turn waits for that too, unless there are phones, which would each be sent one more text.
    """
    mover, turn = table.mover, table.turn
    if mover is None or table.game is None or table.pause or turn.exact_passed or turn.overdue:
        return None
    if not (challengers := [table.seat(seat) for seat in table.game.view(None).out_of_turn_challengers]):
        return None
    if table.computer_due:
        if not any(seat.human and not seat.away for seat in challengers):
            return turn.began_at
        return None if table.has_phones else max(turn.began_at, table.revealing_until) + CHANCE_BEFORE_A_COMPUTER
    if turn.prompted_at is None or all(seat.human for seat in challengers):
        return None
    chance = max(CHANCE_WITH_PHONES, table.timer / 10) if table.has_phones else CHANCE_ON_PAGES
    return waking_time(table, mover, turn.prompted_at + chance)


def skip_wait(timer: int) -> int:
    """How long a player may think before anyone can have the computer move for them."""
    return max(60, timer // 3)


def waking_time(table: Table, seat: Seat, moment: float) -> float:
    """The first time from `moment` on at which this seat may be disturbed.

    That is at once, unless turns last an hour or more and it is night where they are.
    """
    if table.timer < HOUR or moment < seat.seen_at + STILL_AWAKE or until_bedtime(moment, seat.utc_offset):
        return moment
    return moment + (MORNING - moment - seat.utc_offset) % DAY


def until_bedtime(moment: float, utc_offset: int) -> float:
    """Seconds until bedtime at this offset from UTC, or 0 if it is night there."""
    time_of_day = (moment + utc_offset) % DAY
    return BEDTIME - time_of_day if MORNING <= time_of_day < BEDTIME else 0


def _timed(table: Table, mover: Seat) -> bool:
    """Whether this mover's turn has a time limit that applies now."""
    return bool(table.timer) and not (mover.away or table.paused_by)
