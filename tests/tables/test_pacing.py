from perudo.engine.events import Revealed
from perudo.engine.moves import Bid
from perudo.tables.pacing import BeatKind, beats, seconds_for

HANDS = dict.fromkeys(range(1, 9), (2, 3, 4, 4, 6))


def doubted(quantity, hands=HANDS):
    """Seat 4 doubts seat 3's bid on 4s, of which there are sixteen."""
    return Revealed(1, 1, 4, False, ((3, Bid(quantity, 4)),), hands, True, False, 4, -1)


def test_the_cups_lift_round_the_table_to_the_bidder_and_every_die_is_counted_before_the_verdict():
    *counting, last = beats(doubted(15))
    assert [beat.seat for beat in counting if beat.cue is BeatKind.LIFT] == [4, 5, 6, 7, 8, 1, 2, 3]
    assert sum(beat.cue is BeatKind.COUNT for beat in counting) == 16
    assert last.cue is BeatKind.VERDICT
    assert last.at > counting[-1].at


def test_a_close_count_takes_longer():
    assert seconds_for(doubted(15)) > 1.3 * max(seconds_for(doubted(3)), seconds_for(doubted(38)))


def test_the_pace_says_nothing_of_a_cup_until_it_is_lifted():
    holds, fails = (beats(doubted(15, HANDS | {3: hand})) for hand in ((4, 4, 4, 4, 4), (2, 2, 2, 2, 2)))
    assert fails[-2].cue is BeatKind.LIFT
    assert fails[:-1] == holds[: len(fails) - 1]
