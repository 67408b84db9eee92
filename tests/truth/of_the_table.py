"""Checks for what is said of a table: who is at it, who hosts, its timer and settings, and what comes next."""

from perudo.engine.rules import MAX_SEATS
from perudo.tables.commands import Skip
from perudo.tables.deadlines import skip_wait
from perudo.tables.events import (
    CameBack,
    Configured,
    Exit,
    Left,
    Paused,
    Reclaimed,
    Reopened,
    Restored,
    Resumed,
    WentAway,
)
from perudo.tables.house import DEFAULT_TIMER
from perudo.tables.reactions import Gesture
from perudo.tables.table import Pause, Phase


def left(m, why, seat=None):
    seat = seat or m.who
    return seat not in m.seats and m.last(Left, seat).why is why


def all_left(m):
    return all(any(seat not in m.seats and left(m, Exit.LEFT, seat) for seat in m.named(name)) for name in names(m))


def names(m):
    return m.listed(m.said.names)


def others(m):
    return m.names(seat.id for seat in m.seats.values() if seat.id != m.me and (seat.ready or not seat.sitting_out))


def awaited(m):
    return m.names(seat.id for seat in m.seats.values() if not (seat.ready or seat.sitting_out))


def switch(m):
    rule = m.telling.source(m.said.rule).message.lower()
    return {"odds": m.table.odds, "quiet": m.table.house.quiet, "talk": m.table.house.talk}.get(
        rule, getattr(m.rules, rule, None)
    )


def in_the_lobby(m):
    return m.phase is Phase.LOBBY


def hosting(m):
    return m.table.host == m.who


def may_host(m):
    """As the host, or in place of one who has been silent for three minutes between games."""
    silent = all(m.telling.now - seat.seen_at >= 180 for seat in m.seats.values() if seat.id == m.table.host)
    return m.table.host == m.me or (silent and not m.game)


def may_deal(m):
    return in_the_lobby(m) and (may_host(m) or m.table.open)


def timer(m):
    return m.table.timer == m.seconds(getattr(m.said, "time", None) or m.said.duration)


def covered_while_away(m):
    return m.mine.away and m.hand and m.company


def code(m):
    """A hall's board numbers its heats, and a club's members are called to it from wherever they are."""
    if isinstance(m.said.code, int):
        return m.said.code <= len(m.contest.drawn(m.contest.state.round))
    table = m.season.table if hasattr(m.said, "club") else m.table
    return m.digits(m.said.code) in (table.code, table.fixture and table.fixture.code)


def someone_left(*reasons):
    """Whoever is told this has no table any more."""
    return lambda m: any(isinstance(e, Left) and e.why in reasons for step in m.telling.steps for e in step.events)


def reacted(gesture):
    return lambda m: m.seat.reaction.gesture is gesture


def restored(m):
    return any(isinstance(event, Restored) for step in m.steps for event in step.events)


def house_rules(m):
    named = {saying.message.lower().split()[0] for saying in m.telling.sayings(getattr(m.said, "rules", ""))}
    rules = ("wild", "palifico", "exact", "ladder", "classic")
    return m.number(m.said.dice) == m.rules.dice and all((rule in named) == getattr(m.rules, rule) for rule in rules)


def missed_two(m):
    return [made.covered for made in m.moves if made.seat == m.me][-2:] == [True, True]


CHECKS = {
    # Who is here
    "*Table {code}* | *JOIN {code}* | *enter {code} | *key in {code} | *key in {code}# | *JOIN, then {code}": code,
    "<p>Text JOIN</p> *": code,
    "Table {code}": lambda m: m.table,
    "Watch Table {code} live, *": lambda m: m.said.link.endswith(m.table.token),
    "Table {code} with {names} | You're at table {code}, with {names}": lambda m: names(m) == others(m),
    "Table {code}, just you so far | You're at table {code}": lambda m: m.mine and not others(m),
    "Table {code} has {count} players": lambda m: m.said.count == len(m.table.ready),
    "Table {code} is yours | * can make this a tournament | You host now | {name} hosts now": hosting,
    "{name} hosts, and deals *": hosting,
    "Table {code} is waiting to deal | The dice are not dealt yet": lambda m: not m.game,
    "The players are {names}": lambda m: names(m) == m.names(m.seats),
    "Seated: {names}": lambda m: names(m) == m.names(seat.id for seat in m.table.ready),
    "Full | Every seat is taken | The table is full | This table is full": lambda m: len(m.table.ready) == MAX_SEATS,
    "Take a seat | Scan to join* | Friends can * | Friends scan this* | Scan the code, *": lambda m: (
        len(m.table.ready) < MAX_SEATS
    ),
    "{name} laughs": reacted(Gesture.LAUGH),
    "{name} raises an eyebrow": reacted(Gesture.EYEBROW),
    "{name} gasps": reacted(Gesture.GASP),
    "{name} winces": reacted(Gesture.WINCE),
    "{name} winks": reacted(Gesture.WINK),
    "{name} sat down": lambda m: m.seat.ready and in_the_lobby(m),
    "{name} is in for the next game": lambda m: m.seat.ready and m.who not in m.table.game.hands,
    "{name} left | {name} leaves the table, and is out": lambda m: m.who not in m.seats and not left(m, Exit.KICKED),
    "{name} was removed | {name} is removed from *": lambda m: left(m, Exit.KICKED),
    "{names} left | {names} left, so new dice": all_left,
    "{names} left, so new dice": lambda m: m.hand,
    "You no longer have a seat at that table": someone_left(*Exit),
    "You left the table | You left the tournament | Opting out gave up your seat*": someone_left(Exit.LEFT),
    "The host took you off the table": someone_left(Exit.KICKED),
    "No game was dealt, so *": someone_left(Exit.LAPSED),
    "Sorry, the operator closed your table": someone_left(Exit.SHUT_DOWN),
    "Nobody * at your table for a week, so it has closed": someone_left(Exit.STAYED_OUT),
    "{name} is back on another browser*": lambda m: m.last(Reclaimed),
    "Someone on a new browser says they are {name}": lambda m: any(c.player == m.seat.player for c in m.table.claims),
    "Nobody is waiting for you to agree to a seat": lambda m: not m.table.claims,
    "Sorry, a server fault took your game back | The server was restored * | The round is dealt again": restored,
    "The deals go on from number {deal}": lambda m: any(Restored(int(m.said.deal)) in step.events for step in m.steps),
    "Nobody is seated | The first to sit hosts the table | The first to join hosts it": lambda m: not m.table.ready,
    "You are not at a table | AGAIN seats you at {club}": lambda m: m.mine is None,
    "That would give up your seat here": lambda m: m.mine,
    "This table has closed | <h2>Text JOIN for a new game*": lambda m: m.phase is Phase.CLOSED,
    "{old_name} is now {name}": lambda m: m.seat and m.was_called(m.said.old_name) and m.said.old_name != m.said.name,
    "You are now {name} | You are {name} * | You'll play as {name}": lambda m: m.mine is None or m.who == m.me,
    "You give up your dice, and this game | You are in a game | Your game is saved: *": lambda m: m.hand,
    # Absence
    "{name} is away | You are away* | You are marked as away | Text BACK to return": lambda m: m.seat.away,
    "away": lambda m: m.telling.channel == "text" or any(seat.away for seat in m.seats.values()),  # or the command
    "Everyone is away": lambda m: all(seat.away for seat in m.table.people if seat.ready),
    "{name} is back": lambda m: not m.seat.away and isinstance(m.last(WentAway | CameBack), CameBack),
    "Welcome back": lambda m: not (m.mine and m.mine.away),
    "You missed two turns*": lambda m: m.mine.away and missed_two(m),
    "The computer plays for you, * | You are away, so the computer plays for you": covered_while_away,
    "The computer plays your turns": lambda m: m.hand and m.company,
    "You are away until *, and the computer moves for you": covered_while_away,
    "Make a move, or text AWAY and the computer plays * | To hang up and let the computer play *": lambda m: m.company,
    "Let the computer play for me": lambda m: m.hand and m.company,
    "AWAY has the computer play until you are BACK": lambda m: not m.game or m.company,
    "Make a move, or text AWAY to pause | AWAY pauses the game * | Step away, and pause the game": lambda m: (
        not m.company
    ),
    "Text BACK before the next deal, *": lambda m: m.mine.away and m.mine.ready and not m.hand,
    "Text BACK to go on": lambda m: m.table.pause is Pause.DESERTED,
    # Time
    "GO ends the pause": lambda m: m.table.paused_by or m.contest.hall.paused_by,
    "The game is paused | Paused": lambda m: m.game and m.table.pause,
    "The game is paused, on {name}'s turn": lambda m: m.table.pause and m.up,
    "Timer paused | Paused: no timer runs * | No timer runs until the next move | End the pause": lambda m: (
        m.game and m.table.paused_by
    ),
    "A spending limit has paused the game | A spending limit is holding up *": lambda m: m.table.turn.held_up,
    "To end the pause, 4": lambda m: m.table.paused_by,
    "{name} paused the timer": lambda m: m.table.paused_by == m.who and m.last(Paused),
    "{name} ended the pause": lambda m: m.last(Resumed) and not m.table.paused_by,
    "The pause is over | Pause the timer | To pause the timer, 4": lambda m: not (m.game and m.table.paused_by),
    "Timer {time} | {time} a turn | You have {time} to move* | You have {duration} for each turn": timer,
    "Turns last {duration} | No need: the computer moves once * {time} | * set the timer to {time}": timer,
    "Timer {time} with friends | With friends you have {time} to move*": lambda m: (
        m.seconds(m.said.time) == DEFAULT_TIMER
    ),
    "Timer off | There is no timer here | No timer | {name} turned the timer off": lambda m: not m.table.timer,
    '<span class="clock" role="timer"></span> left': lambda m: m.table.timer and not m.table.paused_by,
    "Give them a moment: *had {skip_wait}": lambda m: (
        m.seconds(m.said.skip_wait) == skip_wait(m.table.timer)
        and (m.table.paused_by or not 0 < m.table.timer <= skip_wait(m.table.timer))
    ),
    "Give them a moment: my prompt has not reached them yet": lambda m: m.table.turn.prompted_at is None,
    "No need: the computer is making that move": lambda m: m.table.computer_due,
    "Skipped: the computer makes that move | The computer is making their move": lambda m: (
        Skip(m.me) in m.commands(Skip)
    ),
    # Settings
    "{rule} on | {name} turned {rule} on": switch,
    "{rule} off | {name} turned {rule} off": lambda m: switch(m) is False,
    "{name} turned * | {name} set the *": lambda m: m.last(Configured),
    "{count} dice each | {name} set the dice to {count} each": lambda m: m.said.count == m.rules.dice,
    "{num} dice each": lambda m: m.said.num == m.rules.dice,
    "Now it's {dice} each*": house_rules,
    "Talk is on, *": lambda m: m.table.house.talk,
    "{talker} has called in, *": lambda m: not m.table.talker_named(m.said.talker).admitted,
    "{talker} is on a call, *": lambda m: m.table.talker_named(m.said.talker).admitted,
    "To let {talker} in, * | To drop {talker}, *": lambda m: m.table.talker_named(m.said.talker),
    "Someone called in only to talk, *": lambda m: all(talker.admitted for talker in m.table.talkers),
    "CALLER {caller} IS *": lambda m: m.table.named(m.said.caller).nameable,
    "Who is {called}, on the phone?": lambda m: m.named(m.said.called),
    "Quiet on": lambda m: m.table.house.quiet,
    "Only TIMER, QUIET and TALK can be SET now | This game is under way, * | The game is already under way": lambda m: (
        m.game
    ),
    "To change: SET CLASSIC, SET DICE 3 | GO deals, BOT adds * | Add a computer": lambda m: hosting(m) and not m.game,
    "To add a computer player, 2 | For house rules, 3 | BOT adds a computer player | SET shows house rules": may_host,
    "KICK removes": lambda m: may_host(m) and len(m.seats) > 1,
    "GO deals": lambda m: not m.game and (may_host(m) or m.table.open),
    "Save the rules": lambda m: (
        may_host(m) or m.contest.hall.host == m.me or m.contest.hall.seat(m.contest.hall.host).away
    ),
    "Only {host}, the host, can do that": lambda m: hosting(m) and m.who != m.me,
    "Only the host can do that": lambda m: not hosting(m),
    # The next game
    "That game is over | That's the game": lambda m: not m.game,
    "Text AGAIN for a rematch | To play again, press 1 | Ask for a rematch on your phone": lambda m: (
        m.phase is Phase.OVER
    ),
    "Text AGAIN to sit down * | To sit down for the next game, * | Text AGAIN when you want *": lambda m: (
        not m.mine.ready
    ),
    "A game is under way without you": lambda m: not m.mine.ready,
    "Count me in for the next game": lambda m: not m.mine.ready or not (m.hand or m.mine.asked_again),
    "A game was dealt without you | You keep your seat and your wins*": lambda m: (
        m.mine and m.me not in m.table.game.hands
    ),
    "{name} wants a rematch": lambda m: in_the_lobby(m) and m.seat.ready and m.last(Reopened),
    "{host} will deal | {name} will deal, * | Waiting for {name} to deal | {name} texts GO to deal": lambda m: (
        in_the_lobby(m) and hosting(m)
    ),
    "Waiting for {host}, the host, * | Waiting for {name}, the host, *": lambda m: hosting(m) and not m.seat.ready,
    "{names} have not said AGAIN yet | {names} have not asked * | Not in yet: {names}": lambda m: (
        names(m) == awaited(m)
    ),
    "Anyone seated may deal | Anyone seated texts GO to deal": lambda m: in_the_lobby(m) and m.table.open,
    "The replay, with every hand shown: {link}": lambda m: m.phase is Phase.OVER and m.table.token in m.said.link,
    "Not everyone is in yet": awaited,
    "Text GO once the others have said AGAIN | Some have yet to ask to play again": lambda m: (
        may_deal(m) and awaited(m)
    ),
    "Text GO when everyone is in | Deal when everyone * | To deal, press 1 | GO deals, RULES explains | Deal": may_deal,
    "GO plays the computer, * | To deal against the computer, * | Wait for friends, or deal now *": lambda m: (
        may_deal(m) and not others(m)
    ),
    "GO plays a full one, *": lambda m: m.table.guided,
    "It's your turn now, *": lambda m: m.my_turn,
    # Scores
    "Games won: {wins}": lambda m: m.tallies(
        m.said.wins, {seat.id: seat.wins for seat in m.seats.values() if seat.wins}
    ),
    "{num} wins": lambda m: m.said.num in [seat.wins for seat in m.seats.values()],
    "You have won {wins} of {count} games": lambda m: (
        not m.mine or (m.said.wins, m.said.count) == (m.record["wins"], m.record["games"])
    ),
    "{right} of your {count} calls proved right": lambda m: (
        not m.mine or (m.said.right, m.said.count) == (m.record["right"], m.record["calls"])
    ),
    "This is your first game": lambda m: m.hand and m.record["games"] == 0,
    "You have not played yet": lambda m: not m.mine or (m.record["games"] == 0 and not m.hand),
}
