"""Checks for what is said of a game: its bids, its reveals, whose turn it is, and its rules."""

from collections import Counter

from perudo.engine.moves import Bid, Exact
from perudo.tables.table import Pause
from tests.truth.moment import Reveal, counting, percent

TOPICS = {"Wild:": "wild", "Palifico is": "palifico", "Text EXACT": "exact", "Ladder:": "ladder", "Classic:": "classic"}


def challenge(m, exact=False, covered=False, bid_covered=None, bidders=None):
    def told(shown):
        return (
            (shown.call.seat, shown.exact, shown.call.covered, shown.bid.move) == (m.who, exact, covered, m.bid())
            and bid_covered in (None, shown.bid.covered)
            and (bidders is None or shown.bid.seat in bidders)
        )

    return m.challenged(told)


def challenge_of(m, exact=False, covered=False, bid_covered=False):
    return challenge(m, exact, covered, bid_covered, m.named(m.said.bidder))


def entry(m):
    """In a run of bids, or among a reveal's hands. Other lists are checked whole."""
    value = m.said.value
    if isinstance(value, str) and value.isdigit():
        return m.revealed(lambda shown: shown.hands.get(m.who) == tuple(map(int, value)))
    return m.bid_lately(bid) if (bid := m.bid(value)) else True


def dice_held(m):
    def held(value):
        saying = m.telling.source(value) if isinstance(value, str) else None
        return (m.number(saying.variables["dice"]), True) if saying and saying.variables else (m.number(value), False)

    dealt_in = [seat for seat in m.seats.values() if seat.id in m.game.hands]
    truth = sorted((seat.name, (m.game.counts[seat.id], seat.away)) for seat in dealt_in)
    return [(name, held(value)) for name, value in m.entries(m.said.counts)] == truth


def this_round(m, number):
    if m.telling.channel == "replay":
        return any(made.game.round >= number - 1 for made in m.moves) or number == 1
    return m.game.round == number


def bluff(m, challenged):
    return any(
        (made.seat, made.move, made.game.round, made.covered) == (m.who, m.bid(), m.said.round, False)
        and abs(percent(made.game, made.seat, made.move) - m.said.percent) <= 1
        and any(shown.bid == made for shown in m.reveals) == challenged
        for made in m.moves
    )


def finishing_order(m):
    """The seats of the latest game, the best first. Of those still in, any may come first."""
    games = [step.after.game for step in m.steps if step.after.game and step.after.game.secret == m.table.game.secret]
    return sorted(games[-1].hands, key=lambda seat: -sum(bool(game.hands[seat]) for game in games))


def last_reveals(m):
    return [shown for shown in m.reveals if shown.call.game.secret == m.table.game.secret]


def right_challenges(m):
    return [shown.call for shown in last_reveals(m) if shown.right and not shown.call.covered]


def rounds_on_one_die(m):
    alone = ((shown, seat) for shown in last_reveals(m) for seat, hand in shown.hands.items() if len(hand) == 1)
    return Counter(seat for shown, seat in alone if shown.change(seat) >= 0)


def expectation(m, sixths):
    return len(counting(m.game, m.standing.face if m.standing else 6)) == sixths


def topic_is_on(m):
    topics = (rule for message in reversed(m.earlier) for start, rule in TOPICS.items() if message.startswith(start))
    return getattr(m.rules, next(topics))


def may_call_exact(m, bid):
    return m.hand and m.game.view(m.me).objection_to_exact(m.me, Exact(bid)) is None


def the_computer_moves(m):
    return m.up and m.seat.human and (m.seat.away or m.table.turn.overdue) and m.table.pause is not Pause.DESERTED


def any_face_will_do(m):
    """Advice to raise the number on any face, given to someone who is about to try it."""
    if not (m.my_turn and m.standing) or m.standing.quantity == m.dice:
        return True
    return all(Bid(m.standing.quantity + 1, face) in m.legal for face in range(1, 7))


CHECKS = {
    # The round
    "Round {number}, {dice}": lambda m: this_round(m, m.number(m.said.number)) and m.number(m.said.dice) == m.dice,
    "Round {number}": lambda m: this_round(m, m.said.number),
    "Round {round} of {rounds}": lambda m: (
        m.said.round <= m.said.rounds and m.table.game.round - m.said.rounds in (0, 1)
    ),
    "Round {round} | Round {round}, *": lambda m: this_round(m, m.said.round),
    "{count} dice | {count} dice in play | {bids} ({count} dice* | Round {round}, {count} dice": lambda m: (
        m.said.count == m.dice
    ),
    "{bids} ({count} dice)": lambda m: not m.palifico,
    "{bids} ({count} dice, Palifico) | Palifico! | Palifico: * | This round is Palifico*": lambda m: m.palifico,
    "Palifico: *face locked | Palifico: *the face is locked": lambda m: m.locked,
    "In Palifico the face is locked*": lambda m: m.locked,
    "This round is Palifico: keep the face*": lambda m: len(m.hand) != 1,
    "With one die, you may change the face": lambda m: len(m.hand) == 1,
    "{num} hidden dice": lambda m: any(
        m.said.num in table.game.counts.values() for table in (m.contest.playing if m.table.tournament else [m.table])
    ),
    "{num} dice": lambda m: m.said.num == m.dice,
    "There are only {dice} dice in play": lambda m: m.said.dice == m.dice,
    "Dice held: {counts}": dice_held,
    "{dice} in play: {counts}": lambda m: (
        m.number(m.said.dice) == m.dice and m.tallies(m.said.counts, {s: n for s, n in m.game.counts.items() if n})
    ),
    "Your dice: {dice}": lambda m: m.hand and m.said.dice.split() == [*map(str, m.hand)],
    "You have {hand}": lambda m: m.hand and m.spoken_hand(m.said.hand) == m.hand,
    "You hold no dice | You have no dice in this game | With no dice to go by*": lambda m: m.game and not m.hand,
    "You are out of this game": lambda m: m.game.hands[m.me] == (),
    "Stay and watch, and play in the rematch": lambda m: m.game.hands[m.me] == (),
    "You are watching this game* | A game is under way*": lambda m: m.me not in m.game.hands,
    "*you are in the next one | *and will be dealt into the next": lambda m: m.mine.ready and not m.table.fixture,
    "You are in the next game": lambda m: m.mine.ready and not m.game,
    "Higher is more dice, *": lambda m: not m.rules.ladder,
    "I'll text you the result": lambda m: m.me in m.game.hands,
    "Everyone has rolled in secret | New dice": lambda m: m.game and (m.telling.channel != "seat" or not m.standing),
    # Bids
    "You bid {bid} | {name} bids {bid}": lambda m: m.bid_lately(m.bid()),
    "The computer bids {bid} for *": lambda m: m.bid_lately(m.bid(), covered=True),
    "{name} bids": lambda m: (m.moves[-1].seat, m.moves[-1].covered) == (m.who, False),
    "The computer bids for {name}": lambda m: (m.moves[-1].seat, m.moves[-1].covered) == (m.who, True),
    "Computer for {name}": lambda m: m.bid_lately(covered=True),
    "you {value} | {name} {value}": entry,
    "The computer moved for you*": lambda m: any(made.covered and made.seat == m.me for made in m.moves),
    "No bid stands* | Nobody has bid yet*": lambda m: m.standing is None,
    "* at odds of {percent}%, and was challenged": lambda m: bluff(m, challenged=True),
    "* at odds of {percent}%, and got away with it": lambda m: bluff(m, challenged=False),
    # Reveals
    "You doubt {bid} | {name} doubts {bid}": challenge,
    "You call Exact on {bid} | {name} calls Exact on {bid}": lambda m: challenge(m, exact=True),
    "The computer doubts {bid} for *": lambda m: challenge(m, covered=True),
    "The computer calls Exact on {bid} for *": lambda m: challenge(m, exact=True, covered=True),
    "{name} doubts your {bid}": lambda m: challenge(m, bid_covered=False, bidders=[m.me]),
    "{name} calls Exact on your {bid}": lambda m: challenge(m, exact=True, bid_covered=False, bidders=[m.me]),
    "You doubt {bidder}'s {bid} | {name} doubts {bidder}'s {bid}": challenge_of,
    "You call Exact on {bidder}'s {bid} | {name} calls Exact on {bidder}'s {bid}": lambda m: challenge_of(m, True),
    "{name} doubts the {bid} that the computer bid for {bidder}": lambda m: challenge_of(m, False, False, True),
    "{name} calls Exact on the {bid} that the computer bid for *": lambda m: challenge_of(m, True, False, True),
    "For {name}, the computer doubts {bidder}'s {bid}": lambda m: challenge_of(m, False, True),
    "For {name}, the computer calls Exact on {bidder}'s {bid}": lambda m: challenge_of(m, True, True),
    "For {name}, the computer doubts the {bid} that it bid for *": lambda m: challenge_of(m, False, True, True),
    "For {name}, the computer calls Exact on the {bid} that it bid *": lambda m: challenge_of(m, True, True, True),
    "The computer bid that for *": lambda m: m.revealed(lambda shown: shown.bid.covered and shown.bid.seat == m.who),
    "Last reveal: {reveal} | Last round": lambda m: m.reveals[-1].call.game.secret == m.table.game.secret,
    "No dice have been shown yet": lambda m: not any(s.call.game.secret == m.table.game.secret for s in m.reveals),
    "{name} had {hand}": lambda m: m.revealed(lambda shown: shown.hands.get(m.who) == m.spoken_hand(m.said.hand)),
    "Counting {faces}: {counts}": lambda m: m.revealed(
        lambda shown: (
            m.face(m.said.faces) == shown.bid.move.face
            and m.tallies(m.said.counts, {seat: shown.counted(seat) for seat in shown.hands})
        )
    ),
    "{count} found | There are {found}* | There are {dice}*": lambda m: m.revealed(lambda s: s.count == m.said.count),
    "There are {dice}*": lambda m: m.revealed(lambda shown: m.bid(m.said.dice) == (shown.count, shown.bid.move.face)),
    "*counting {wild} wild*": lambda m: m.revealed(lambda shown: shown.wilds == m.number(m.said.wild)),
    "{count} wild": lambda m: m.revealed(lambda shown: shown.wilds == m.said.count),
    "none found | There are none | There are no {faces}: *": lambda m: m.revealed(lambda shown: shown.count == 0),
    "it holds": lambda m: m.revealed(lambda shown: not shown.exact and not shown.right),
    "it fails": lambda m: m.revealed(lambda shown: not shown.exact and shown.right),
    "not exact": lambda m: m.revealed(lambda shown: shown.exact and not shown.right),
    "spot on | {name} is spot on | No dice change": lambda m: m.revealed(lambda shown: shown.exact and shown.right),
    "No dice change | {name} is spot on": lambda m: m.revealed(lambda shown: not any(map(shown.change, shown.hands))),
    "You gain a die | {name} gains a die": lambda m: m.revealed(lambda shown: shown.change(m.who) == 1),
    "You lose a die | {name} loses a die": lambda m: m.revealed(lambda s: s.change(m.who) < 0 and s.hands[m.who][1:]),
    "You are out | {name} is out": lambda m: any(s.change(m.who) < 0 and not s.hands[m.who][1:] for s in m.reveals),
    "You win | {name} wins | {name} won at table {code}": lambda m: m.winner == m.who,
    "{name} won": lambda m: any(step.after.game and step.after.game.winner == m.who for step in m.steps),
    "Your place: {place} of {among}": lambda m: (
        (finishing_order(m).index(m.me) + 1, len(m.table.game.hands)) == (m.said.place, m.said.among)
    ),
    "Then {names}": lambda m: len(m.listed(m.said.names)) == len(m.table.game.hands) - 1,
    "In for the next game: {names}": lambda m: m.listed(m.said.names) == m.names(seat.id for seat in m.table.ready),
    # Awards
    "Bid {bid}, at odds of {number}%": lambda m: any(
        made.move == m.bid() and abs(percent(made.game, made.seat, made.move) - m.said.number) <= 1 for made in m.moves
    ),
    "Challenged rightly {number} times": lambda m: (
        m.said.number == max(Counter(call.seat for call in right_challenges(m)).values())
    ),
    "Was doubted on {bid}, with none to spare": lambda m: any(
        shown.bid.move == m.bid() and shown.count == m.bid().quantity for shown in last_reveals(m)
    ),
    "Survived {number} rounds on one die": lambda m: m.said.number == max(rounds_on_one_die(m).values()),
    "Made the highest true bid: {bid}": lambda m: any(
        made.move == m.bid() and Reveal(made, made).count >= made.move.quantity for made in m.moves
    ),
    "Made the first right challenge, in round {number}": lambda m: m.said.number == right_challenges(m)[0].game.round,
    # Whose turn
    "Your turn* | The table is waiting for you | Send your move again | Still there?": lambda m: m.my_turn,
    "{name} to move | {name} is next | You are next | Waiting for {name} | {name} is thinking…": lambda m: m.up,
    "{name} is next | You are next | Waiting for {name} | {name} is thinking…": lambda m: not the_computer_moves(m),
    "{name} opens | You open | Your turn to open | Your turn: open* | Your turn: bid how*": lambda m: (
        m.up and not m.standing
    ),
    "The computer is moving for *": the_computer_moves,
    "The computer moves for you soon": lambda m: m.my_turn and m.table.timer and not m.table.paused_by,
    "Not yet | You weren't up, so I played nothing": lambda m: m.telling.channel == "call" or not m.my_turn,
    # What would be legal
    "Your turn: raise* | Raise, or zero* | Bid higher, or tap Dudo* | A risky raise can*": lambda m: (
        m.standing and m.legal
    ),
    "*no raise is left* | No raise is left, so text DUDO | No higher bid is possible": lambda m: not m.legal,
    "Your turn: raise the {faces}*": lambda m: m.locked and m.face(m.said.faces) == m.standing.face,
    "Your turn: raise ({bids}* | Your turn: raise or* | Your turn: raise, *": lambda m: not m.locked,
    "Your turn: *({bids}...)* | Try {bids}*": lambda m: m.my_turn and set() < {*m.examples(m.said.bids)} <= {*m.legal},
    "{typed} means {bid}": lambda m: m.examples(m.said.typed) == [m.bid()] and m.bid() in m.legal,
    "Press {keys}, {hash} for {bid}*": lambda m: (
        m.digits(m.said.keys) == "{}{}".format(*m.bid()) and m.bid() in m.legal
    ),
    "Try {bids} or DUDO* | Press *zero, {hash} for Dudo* | Tap Dudo if *": lambda m: m.my_turn and m.standing,
    "Your turn*EXACT | Try *EXACT | No raise *EXACT | Press *for Exact | It is spot on": lambda m: (
        m.game.view(m.me).objection(Exact()) is None
    ),
    "I doubt {bid} | To beat {bid}* | *: to beat {bid}* | To move from {bid} *": lambda m: m.bid() == m.standing,
    "That does not beat {bid} | *may not fall from {bid}*": lambda m: m.bid() == m.standing,
    "To beat {bid}, bid more dice, * | How to raise: bid more dice of any face*": any_face_will_do,
    "To move from {bid} to 1s* | To move to ones* | *except to 1s | *except to ones": lambda m: (
        m.wild and m.standing.face != 1
    ),
    "To move from {bid} to another face* | To move off ones* | To beat {bid}, bid more 1s*": lambda m: (
        m.wild and m.standing.face == 1
    ),
    # Odds and tips
    "*{bid} has a {chance}* chance*": lambda m: (
        m.bid() == m.standing and abs(percent(m.game, m.me, m.bid()) - m.said.chance) <= 1
    ),
    "Going by your dice*": lambda m: m.hand,
    "With none seen, *": lambda m: not m.hand,
    "Tip: there are {count} dice you can't see": lambda m: m.said.count == m.dice - len(m.hand),
    "Tip: *you hold {held} toward *": lambda m: (
        m.table.odds and m.said.held == sum(die == m.bid().face or (m.wild and die == 1) for die in m.hand)
    ),
    "*an opening with odds of {chance}% | Your likeliest raise is {bid}, at {chance}%": lambda m: (
        m.bid() in m.legal and abs(percent(m.game, m.me, m.bid()) - m.said.chance) <= 1
    ),
    "Your likeliest raise is *": lambda m: max(percent(m.game, m.me, bid) for bid in m.legal) <= m.said.chance + 1,
    "Costliest move, Round {round}: * | Your costliest move was {move} in round {round}, *": lambda m: any(
        (made.seat, made.game.round, made.covered) == (m.me, m.number(m.said.round), False) for made in m.moves
    ),
    "REVIEW rates your play": lambda m: m.table.game.winner and any(made.seat == m.me for made in m.moves),
    "A review comes once this game is over | Reviews return once the game *": lambda m: m.game,
    "Each has a 1 in 3 chance *": lambda m: expectation(m, sixths=2),
    "Each has a 1 in 6 chance *": lambda m: expectation(m, sixths=1),
    "Open low, on a face that you hold": lambda m: m.my_turn and not m.standing,
    "Odds are off at this table": lambda m: not m.table.odds,
    # The rules in force
    "1s wild | 1s are wild: * | Ones are wild | 1s count as any face | Ones count as any face": lambda m: m.wild,
    "Wild: 1s count as any face | Wild 1s are the exception* | Tip: *a third of the others*": lambda m: m.wild,
    "To bid 1s, halve* | To bid ones, halve* | To leave 1s, * | To leave ones, * | To leave them, *": lambda m: m.wild,
    "1s not wild | Ones are not wild | nothing wild | nothing is wild | Tip: *a sixth of the others*": lambda m: (
        not m.wild
    ),
    "Wild is off here*": lambda m: not m.rules.wild,
    "When someone falls to one die, * | After someone falls to one die, *": lambda m: m.rules.palifico,
    "*9# is Exact, *": lambda m: m.rules.exact or m.table is None,
    "Exact on | Exact is on | You may also call Exact* | Exact says that *": lambda m: m.rules.exact,
    "Exact is off at this table": lambda m: not m.rules.exact,
    "Classic on | Classic is on | With Classic on, *": lambda m: m.rules.classic,
    "Anyone but the bidder may * | To call Exact out of turn, *": lambda m: m.rules.classic and m.rules.exact,
    "You may call Exact out of turn": lambda m: not m.my_turn and may_call_exact(m, m.standing),
    "If that is spot on, text EXACT {typed}": lambda m: may_call_exact(m, *m.examples(m.said.typed)),
    "Exact on {bid}": lambda m: may_call_exact(m, m.bid()),
    "An Exact ended the last round before your move, *": lambda m: m.reveals[-1].exact,
    "Ladder on | Ladder is on | With Ladder* | To raise, neither *": lambda m: m.rules.ladder,
    "To raise, bid more * | In turn, bid more dice of any face*": lambda m: not m.rules.ladder,
    "It's on here | It's on by default": topic_is_on,
    "It's off here | It's off by default": lambda m: not topic_is_on(m),
}
