import html
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from perudo.engine.events import BidMade, GameWon, Revealed, RoundDealt
from perudo.engine.moves import Bid
from perudo.engine.rules import Rules
from perudo.tables.events import GameDealt
from perudo.web.replay import replay_of
from tests.support.world import hasty
from tests.web.reading import board_path, live, words

SCRIPT = Path(__file__).parents[2] / "templates" / "board" / "check.py.txt"  # the reference links to it


def one_round(*bids):
    """Seat 1 holds 2 4 and seat 2 holds 1 5. They bid by turns, and the last bid is doubted."""
    made = tuple((1 + number % 2, Bid(*bid)) for number, bid in enumerate(bids))
    reveal = Revealed(1, 1, 3 - made[-1][0], False, made, {1: (2, 4), 2: (1, 5)}, True, False, 1, -1)
    played = [RoundDealt(1, 1, {1: 2, 2: 2}, 1, False), *(BidMade(*each) for each in made), reveal]
    return replay_of([GameDealt(Rules(), "hash"), *played, GameWon(2, "secret")])


def check(tmp_path, snippet, proof, noted_hash):
    """Run the page's own lines, as a reader would."""
    (tmp_path / "dice.json").write_text(json.dumps(proof))
    command = [sys.executable, "-I", "-S", "-c", snippet, tmp_path / "dice.json", noted_hash]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_bids_odds_come_from_its_bidders_own_dice():
    bids = one_round((1, 4), (2, 4), (3, 4)).rounds[0].bids
    # Certain; one of two unseen dice at a third each; both of them.
    assert [bid.chance for bid in bids] == pytest.approx([1, 5 / 9, 1 / 9])
    assert [(bid.percent, bid.held) for bid in bids] == [(100, True), (56, True), (11, False)]


def test_the_boldest_bluff_is_the_false_bid_with_the_worst_odds():
    boldest = one_round((2, 6), (3, 3), (4, 2)).boldest_bluff
    assert (boldest.bid, boldest.percent, boldest.challenged) == (Bid(4, 2), 0, True)


def test_of_two_bluffs_equally_bold_the_one_that_got_through_is_boldest():
    boldest = one_round((2, 6), (3, 3)).boldest_bluff
    assert (boldest.bid, boldest.challenged) == (Bid(2, 6), False)


def test_a_fair_bid_that_happened_to_be_false_is_no_bluff():
    assert one_round((1, 2), (2, 3)).boldest_bluff is None


def test_the_board_replays_every_round_and_names_the_boldest_bluff(world):
    first, second = world.deal(2, "SET DICE 2", "SET WILD OFF")
    face = min({2, 3, 4, 5, 6} - set(world.table.game.hands[world.table.mover.id]))
    first.send(f"4 {face}")
    second.send("DUDO")
    world.play_out()
    news = live(world)
    assert len(news["replay"]) == world.table.last_reveal.round
    bluff = f"{first.name} bid four {face}s in round 1, at odds of 0%, and was challenged."
    assert f"Boldest bluff {first.name} Bid four {face}s, at odds of 0%" in words(news["now"]["felt"])
    assert bluff in words(news["replay"][0]["sidebar"])
    assert bluff in words(world.client.get(f"{board_path(world)}/replay").text)


def test_the_pages_lines_recompute_every_roll_of_a_real_game_and_catch_a_changed_one(world, tmp_path):
    leaver, *stayers = world.deal(3, "SET DICE 3")
    noted_hash = re.search(r"[0-9a-f]{64}", live(world)["now"]["sidebar"])[0]
    leaver.send("LEAVE")  # so that the count of deals parts from the count of rounds
    held = set()

    def note_hands():
        if world.table.mover:
            game = world.table.game
            held.update((game.round, seat, hand) for seat, hand in game.hands.items() if hand)

    note_hands()
    world.play_out(hasty, between=note_hands)
    # The proof outlasts a rematch that is dealt at once.
    for person in stayers:
        person.send("AGAIN")
    stayers[0].send("GO")
    assert world.table.mover
    proof = world.client.get(f"{board_path(world)}/dice.json").json

    page = world.client.get(f"{board_path(world)}/replay").text
    snippet = html.unescape(re.search(r"<pre[^>]*><code>(.*?)</code>", page, re.DOTALL)[1])
    assert snippet in SCRIPT.read_text()
    expected = [f"Round {number}, seat {seat}: {' '.join(map(str, hand))}" for number, seat, hand in sorted(held)]
    assert check(tmp_path, snippet, proof, noted_hash).stdout.splitlines() == expected
    assert "not the secret" in check(tmp_path, snippet, proof | {"secret": "another"}, noted_hash).stderr
    proof["rolls"][0]["dice"][0] = proof["rolls"][0]["dice"][0] % 6 + 1
    assert "round 1 does not match" in check(tmp_path, snippet, proof, noted_hash).stderr
