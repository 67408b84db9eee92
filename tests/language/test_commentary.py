"""A page's sentences about a reveal."""

from dataclasses import replace

import pytest

from perudo.language.commentary import challenge
from perudo.tables.view import view_of
from tests.tables.sitting import Sitting


@pytest.mark.parametrize("exact", [False, True])
def test_a_challenge_says_you_to_both_of_its_players_and_names_them_to_an_onlooker(exact):
    sitting = Sitting(2).deal(dice=1)
    sitting.play_out()
    reveal = replace(sitting.table.last_reveal, exact=exact)
    to_caller, to_bidder, to_onlooker = (
        challenge(view_of(sitting.table, seat), reveal) for seat in (reveal.caller, reveal.bidder, None)
    )
    assert to_caller.startswith("You call Exact on " if exact else "You doubt ")
    assert " your " in to_bidder
    assert "Ana" in to_onlooker
    assert "Ben" in to_onlooker
