"""Segments and dollars per game, against the plain way of one segment to each player still in for every move.

    python -m benchmarks.segments [games per row]

Whole games with 5 dice go through the real app on the simulator, counted from the deal. Every player is new, so the
longer prompts that teach are in the count. The last columns compare the same games' segments in each other language.
The last line is a game of texters who all take WEB, with sitting down.
"""

import random
import sys
import tempfile
from collections import Counter

from perudo.language.catalogue import ENGLISH, LANGUAGES
from perudo.service.money.estimate import estimate
from tests.support.cost import TARGETS, TRANSLATED_TARGET, US, WEB_TARGET, play, play_on_pages
from tests.support.world import World

TRANSLATED = sorted(LANGUAGES.keys() - {ENGLISH})


def _games(games, players, quiet, language):
    total = Counter()
    for seed in range(games):
        with tempfile.TemporaryDirectory() as folder:
            world = World(f"sqlite:///{folder}/perudo.db", seed)
            total += play(world, players, quiet, random.Random(seed), language)
            world.close()
    return total


def main(games):
    print(
        "players  texts  bids/round  plain  segments  ratio  estimate  dollars"
        + "".join(f"  {code}/en" for code in TRANSLATED)
    )
    missed = False
    for players in (2, 4, 8):
        for quiet in (False, True):
            total = _games(games, players, quiet, ENGLISH)
            ratio = total["segments"] / total["plain"]
            others = [_games(games, players, quiet, code)["segments"] / total["segments"] for code in TRANSLATED]
            dollars = (total["segments"] * US.text_out + total["moves"] * US.text_in) / games
            expected = players * estimate(players, players, 5 * players, quiet).segments
            print(
                f"{players:7}  {'quiet' if quiet else 'loud':5}  {total['moves'] / total['rounds'] - 1:10.1f}  "
                f"{total['plain'] / games:5.0f}  {total['segments'] / games:8.0f}  {ratio:5.2f}  {expected:8}  "
                f"{dollars:7.2f}" + "".join(f"  {other:5.2f}" for other in others)
            )
            missed |= players > 2 and ratio > TARGETS[quiet]
            missed |= any(other > TRANSLATED_TARGET for other in others)
    with tempfile.TemporaryDirectory() as folder:
        world = World(f"sqlite:///{folder}/perudo.db")
        dollars, bill = play_on_pages(world, 4, random.Random(0)), world.twilio.bill
        world.close()
    print(f"4 on WEB: {bill.segments_out} segments out, {bill.segments_in} in, {dollars:.2f} dollars")
    return missed or dollars >= WEB_TARGET


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 5))
