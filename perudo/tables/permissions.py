"""Who may do what at a table, and when. `decide` enforces these guards, and every menu is drawn from them.

Whether a value makes sense, such as nine dice or a name that is taken, is checked where it is used.
"""

from perudo.clubs.club import Club
from perudo.clubs.tournament import FEWEST, Stage, Tournament
from perudo.engine import game as engine
from perudo.engine.refusal import Illegal, Refused
from perudo.tables import commands as c
from perudo.tables import deadlines, people, talkers
from perudo.tables.house import Setting
from perudo.tables.refusal import Denied
from perudo.tables.table import Phase, Seat, Table

HOST_PATIENCE = 3 * 60
"""Seconds of silence from the host of a lobby, after which whoever acts as host becomes it."""
LONGEST_OUTAGE = 15 * 60
"""Seconds after which even a player whose prompt never left can be skipped, or one bad route would hold a table."""
PAUSES_PER_TURN = 3
REPEAT_WITHIN = 60  # seconds in which ending another round is taken for a copy of the last


def check(table: Table, command: c.Command, now: float) -> None:
    """Raise `Refused` if it is the wrong time for the command, the wrong person, or the wrong target."""
    if table.tournament:
        _check_stage(table.tournament.stage, command)
    else:
        _check_phase(table, command)
    if by := acting_host(table, command):
        check_host(table, by, now)
    _check_details(table, command, now)


def acting_host(table: Table, command: c.Command) -> int | None:
    """The seat that acts as host by giving this command, or None if it is not one of the host's commands."""
    match command:
        case c.StartGame() if table.open:
            return None
        case c.PauseGame() if table.tournament:
            return command.by
        case c.StartGame() | c.LastCall() | c.AddBots() | c.SetLevel() | c.Configure() | c.Remove() | c.FoundClub():
            return command.by
        case c.AskToStart() | c.EndRound() | c.EndTournament() | c.AnswerTalker() | c.NameCaller():
            return command.by
    return None


def check_host(table: Table, by: int, now: float) -> None:
    """Refuse anyone but the host, unless the host has gone quiet in a lobby or is away from a tournament."""
    if by == table.host:
        return
    host = table.host_seat
    if host and table.tournament and _is_abandoned(table, table.tournament, host, now):
        return
    if table.competing and not (host and host.away):
        raise Refused(Denied.TOURNAMENT_HOST_ONLY)
    # A host who was knocked out early has had no reason to speak until the game ended, or a rematch was asked for.
    silent_since = max(host.seen_at if host else 0, table.turn.began_at, table.reopened_at)
    if not table.competing and (table.phase is Phase.PLAYING or now - silent_since < HOST_PATIENCE):
        raise Refused(Denied.HOST_ONLY)
    if table.is_guest_among_phones(by):
        raise Refused(Denied.PHONES_DECIDE)


def check_free_to_go(table: Table, seat: int, even_solo: bool = False) -> None:
    """Refuse to take a player to another table if that would give up a tournament, or a game with other people."""
    if table.competing:
        raise Refused(Denied.IN_TOURNAMENT)
    if table.holds_dice(seat) and (even_solo or not table.solo):
        raise Refused(Denied.LEAVE_FIRST)


def check_odds(table: Table) -> None:
    """Refuse to give the odds at a table that has them off."""
    if not table.odds:
        raise Refused(Denied.ODDS_OFF)


def check_review(table: Table) -> None:
    """Refuse a review during a game."""
    if table.phase is Phase.PLAYING:
        raise Refused(Denied.REVIEW_IN_PLAY)


def check_gather(club: Club, player: int | None, now: float) -> None:
    """Refuse to gather a club twice in a day, for an outsider, or for a guest if any member has a phone."""
    if (number := club.number_of(player)) is None or (club.has_phones and club.members[number].guest):
        raise Refused(Denied.MEMBERS_GATHER)
    if club.gathered_within(deadlines.DAY, now):
        raise Refused(Denied.GATHERED_TODAY)


def check_has_played(table: Table, by: int) -> None:
    """Refuse anyone who has not played in this club. Whoever has its code can come to host it while it is idle."""
    if not people.has_played(table, table.seat(by).player):
        raise Refused(Denied.NOT_PLAYED_HERE)


def _check_phase(table: Table, command: c.Command) -> None:
    """Refuse a command that does not fit an ordinary table's lobby, game or ending."""
    playing = table.phase is Phase.PLAYING
    match command:
        case c.MakeMove() | c.Skip() | c.PauseGame() if not playing:
            raise Refused(Denied.NOT_DEALT if table.phase is Phase.LOBBY else Illegal.GAME_OVER)
        case c.AskToStart() | c.EndRound() | c.EndTournament() | c.Configure(setting=Setting.ROUNDS):
            raise Refused(Denied.NO_TOURNAMENT)
        case c.Configure(setting=Setting.TIMER | Setting.QUIET | Setting.TALK):
            pass
        case c.StartGame() | c.LastCall() | c.AddBots() | c.SetLevel() | c.Configure() if playing:
            raise Refused(Denied.ALREADY_DEALT)


def _check_stage(stage: Stage, command: c.Command) -> None:
    """Refuse a command that does not fit the stage that a hall's tournament has reached."""
    match command:
        case c.MakeMove() | c.Skip():
            raise Refused(Denied.NOT_DEALT if stage is Stage.ENTRY else Illegal.GAME_OVER)
        case c.FoundClub() | c.Gather():
            raise Refused(Denied.IN_TOURNAMENT)
        case c.PauseGame() | c.EndRound() | c.EndTournament() if stage in (Stage.ENTRY, Stage.OVER):
            raise Refused(Denied.NOT_BEGUN if stage is Stage.ENTRY else Denied.TOURNAMENT_OVER)
        case c.Sit() | c.AskToStart() | c.AddBots() | c.Configure() | c.Remove() if stage is Stage.OVER:
            raise Refused(Denied.TOURNAMENT_OVER)
        case c.Configure(setting=Setting.TIMER):
            pass
        case c.AskToStart() | c.AddBots() | c.Configure() if stage is not Stage.ENTRY:
            raise Refused(Denied.UNDER_WAY)


def _is_abandoned(hall: Table, tournament: Tournament, host: Seat, now: float) -> bool:
    """Whether no clock will end this round, and its host has gone quiet too."""
    if not tournament.playing:
        return False
    silence = now - max(host.seen_at, tournament.drawn_at)
    if all(heat.stalled for heat in tournament.playing):
        return host.away or (silence >= HOST_PATIENCE and tournament.heat_of(host.id) is None)
    return not hall.timer and silence >= deadlines.HOUR


def _check_details(table: Table, command: c.Command, now: float) -> None:
    """Refuse a command for a reason that is its own, such as a full table or an illegal move."""
    match command:
        case c.MakeMove(seat, move) if table.game:
            engine.check(table.game, seat, move)
        case c.Skip(by):
            _check_skip(table, by, now)
        case c.PauseGame() if not table.paused_by and table.turn.pauses >= PAUSES_PER_TURN:
            raise Refused(Denied.PAUSED_ENOUGH)
        case c.Sit() if table.full:
            raise Refused(Denied.TOURNAMENT_FULL if table.tournament else Denied.TABLE_FULL)
        case c.AddBots() if table.full and not table.tournament:
            raise Refused(Denied.TABLE_FULL)
        case c.SitAgain(seat) if table.holds_dice(seat):
            raise Refused(Denied.ALREADY_DEALT)
        case c.SitAgain(seat) | c.StartGame(seat) if table.full and not table.seat(seat).ready:
            raise Refused(Denied.TABLE_FULL)
        case c.StartGame(by) if table.open and table.is_guest_among_phones(by):
            raise Refused(Denied.PHONES_DECIDE)
        case c.Remove(by, name):
            _check_removal(table, by, name)
        case c.FoundClub(by) if table.club:
            check_has_played(table, by)
        case c.Configure(setting=Setting.TALK) | c.AskToTalk() if not _is_among_friends(table):
            raise Refused(Denied.TALK_AMONG_FRIENDS)
        case c.NameCaller(called=called) if not ((named := table.named(called)) and named.nameable):
            raise Refused(Denied.NAME_CHOSEN if named else Denied.NO_SUCH_NAME)
        case c.AskToTalk() if not table.house.talk:
            raise Refused(Denied.TALK_OFF)
        case c.AskToTalk(new) if sum(each.player != new.player for each in table.talkers) >= talkers.MOST:
            raise Refused(Denied.TALKERS_FULL)
        case c.AnswerTalker(name=name) if not table.talker_named(name):
            raise Refused(Denied.NO_SUCH_TALKER)
        case c.Gather(by) if table.club:
            check_gather(table.club, table.seat(by).player, now)
            if table.phase is not Phase.PLAYING:  # it counts them in for the next game
                check(table, c.SitAgain(by), now)
        case c.Gather():
            raise Refused(Denied.NO_CLUB)
        case c.AskToStart() if len(table.people) < FEWEST:
            raise Refused(Denied.TOO_FEW_ENTRANTS)
        case c.EndRound() if table.tournament:
            _check_end_of_round(table.tournament, now)


def _check_skip(table: Table, by: int, now: float) -> None:
    """Refuse to skip oneself, or a player who has not yet had a fair time to move."""
    mover, turn = table.mover, table.turn
    assert mover
    if mover.id == by:
        raise Refused(Denied.SKIP_SELF)
    if turn.prompted_at is None:
        waiting_since = deadlines.waking_time(table, mover, turn.began_at) + LONGEST_OUTAGE
    else:
        waiting_since = deadlines.timer_start(table)
    earliest = max(waiting_since + deadlines.skip_wait(table.timer), turn.excused_until or 0)
    if now < earliest or (table.fixture and table.paused_by):
        raise Refused(Denied.SKIP_TOO_SOON)


def _check_removal(table: Table, by: int, name: str) -> None:
    if (seat := table.named(name)) is None:
        raise Refused(Denied.NO_SUCH_NAME)
    if seat.id == by:
        raise Refused(Denied.KICK_SELF)
    if table.holds_dice(seat.id) and not seat.away:
        raise Refused(Denied.KICK_PRESENT)
    if people.is_member(table, seat.player):
        check_has_played(table, by)


def _check_end_of_round(tournament: Tournament, now: float) -> None:
    if not tournament.playing:
        raise Refused(Denied.BETWEEN_ROUNDS)
    if tournament.hurried_at is not None and 0 <= now - tournament.hurried_at < REPEAT_WITHIN:
        raise Refused(Denied.ROUND_JUST_ENDED)


def _is_among_friends(table: Table) -> bool:
    """Whether everyone came here by the table's code, or has made it their club."""
    return not (table.open or (table.began_open and not table.club) or table.tournament or table.fixture)
