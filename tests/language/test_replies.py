"""Every reply has its words on every channel, at any kind of table."""

import itertools
import re
from collections import Counter
from enum import StrEnum, auto
from typing import get_args

import pytest

from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Budget, Gathered, Gathering, Note, Reply, Reviewed, SeatLost, Shortfall
from perudo.dialogue.requests import Ambiguity, Topic
from perudo.language.catalogue import LANGUAGES, speaking
from perudo.language.replies import Addressee, by_text, by_voice, on_page
from perudo.language.speech.cues import Lookup
from perudo.players.profile import Profile
from perudo.tables import commands as c
from perudo.tables.claims import Unclaimable
from perudo.tables.refusal import Denied
from perudo.tables.view import view_of
from tests.tables.sitting import ANA, BEN, Sitting

REVIEWED = Reviewed("token", 1, 1, 90, None)
EXAMPLES = [
    REVIEWED,
    Shortfall(2),
    Budget(1, 2, 3),
    Gathering("Fridays", "4821", 0),
    Gathered(0),
    Gathered(2),
    SeatLost("4821"),
]
REPLIES = [*EXAMPLES, *(reply for kind in get_args(Reply) if issubclass(kind, StrEnum) for reply in kind)]

# A reply may be silent on a channel only by being listed here.
ANSWERS_ONLY_A_TEXT = {
    Note.CLUB_NAMED_IN_TEXTS,
    *Ambiguity,
    Note.OPTED_OUT,
    SeatLost("4821"),
    *(Note.LEARNING, Note.LEVEL_CHANGED, Note.COMMANDS, Note.TIP, Note.STATS, Note.BOARD, Note.REPLAY, Note.QUIET),
    *(Note.LOUD, Note.RINGS_VOIDED, Note.PIN_VOIDED, Note.WEB, Note.NOT_ERASED, Note.LANGUAGE, Note.HELP),
    *(
        Note.RESUMED,
        Note.UNREADABLE,
        Note.TOO_LONG,
        Note.DOUBLED,
        Note.EARLY,
        Note.INTERRUPTED,
        Note.COVERED,
        Note.WINDOW_CLOSING,
    ),
    *(Note.GONE_QUIET, Note.FORGET),  # on a call, the question that follows says what would be erased
}
SEEN_ON_THE_PAGE_ITSELF = {
    REVIEWED,
    *Topic,
    *(Note.SEATED, Note.SEATS_CHANGED, Note.STATUS, Note.STANDINGS, Note.PAUSED, Note.UNPAUSED, Note.AWAY),
    *(Note.TIMED_OUT, Note.BACK, Note.ODDS, Note.PIN, Note.RING_ON, Note.LONG_SILENT, Note.ASKS_TO_TALK),
}


def addressees():
    lobby, playing, over, club, hall = Sitting(2), Sitting(2).deal(), Sitting(2).deal(dice=1), Sitting(2), Sitting(6)
    playing.bid()
    over.play_out()
    club.do(c.FoundClub(ANA, "Fridays"))
    hall.do(c.OpenHall())
    tables = [each.table for each in (lobby, playing, over, club, hall)]
    over.do(c.SitAgain(ANA))
    views = [None, *(view_of(table, seat) for table in (*tables, over.table) for seat in (ANA, BEN))]
    leagues = [view if view and (view.club or view.tournament) else None for view in views]
    return [Addressee(Profile(name="Ana"), view, league=league) for view, league in zip(views, leagues, strict=True)]


@pytest.mark.parametrize(
    ("channel", "silent"),
    [(by_text, set()), (by_voice, ANSWERS_ONLY_A_TEXT), (on_page, ANSWERS_ONLY_A_TEXT | SEEN_ON_THE_PAGE_ITSELF)],
)
def test_every_reply_has_words_on_every_channel_that_needs_them(channel, silent):
    everyone = addressees()
    assert {reply for reply in REPLIES if not "".join(channel(reply, to) for to in everyone)} == silent


def test_every_reply_that_carries_facts_has_an_example():
    assert {type(reply) for reply in REPLIES} == set(get_args(Reply))


def test_no_two_replies_are_equal():
    """Members of different StrEnums are equal if they have one value, and one would then take the other's words."""
    counts = Counter([*REPLIES, *PageRefusal, *Unclaimable, *Lookup])
    assert [reply for reply, count in counts.items() if count > 1] == []


def test_a_host_who_mistypes_a_name_is_told_the_names():
    host = Addressee(view=view_of(Sitting(2).table, ANA))
    assert by_text(Denied.NO_SUCH_NAME, host) == "Nobody here has that name. The players are Ana and Ben."


def test_a_reply_with_no_wording_is_an_error():
    class Later(StrEnum):
        UNWORDED = auto()

    with pytest.raises(KeyError):
        on_page(Later.UNWORDED, Addressee())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_call_or_a_page_never_teaches_a_word_to_text_in_place_of_a_key_or_a_button(language):
    with speaking(language):
        said = {by_voice(reply, to) for reply, to in itertools.product(REPLIES, addressees())}
        shown = {on_page(r, to) for r, to in itertools.product([*REPLIES, *PageRefusal, *Unclaimable], addressees())}
    assert [words for words in said | shown if re.search(r"\b(?!WEB|PIN|SMS)[A-Z]{3,}|\bGO\b|[{}]", words)] == []
