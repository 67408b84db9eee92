"""What must be true of every text, over many more games than could go through the database."""

import itertools
import random
import re
from typing import get_args

import pytest

from perudo.dialogue.delivery import Delivery
from perudo.dialogue.mailbox import Channel, Mailbox, Recipient, Told
from perudo.dialogue.replies import Budget, Limit, Note, Reply, SeatLost, Shortfall
from perudo.engine.moves import Dudo, Exact
from perudo.engine.rules import Rules
from perudo.language.replies import Addressee
from perudo.language.texts.notes import NOTICE
from perudo.language.texts.phrases import bid_words
from perudo.players.profile import Profile, Record
from perudo.simulator import count_segments
from perudo.sms import writing
from perudo.sms.gsm import is_gsm, segments
from perudo.tables import commands
from perudo.tables.decide import decide
from perudo.tables.house import House
from perudo.tables.table import Table
from perudo.tables.view import view_of

LONG_NAMES = [first + "artholome" for first in "BCDFGHJK"]
REPLIES = [
    SeatLost("48213"),
    SeatLost("48213", tournament=True),
    SeatLost(None),
    *(Shortfall(3, limit, mine) for limit in Limit for mine in (False, True)),
    Budget(12, 1, 40),
    Shortfall(0),
    *(r for kind in get_args(Reply) if issubclass(kind, str) for r in kind),
]


def moments(seats, rules, chance):
    """A random game with high bids, whose numbers are long words: each table in turn, with its whole log."""
    table, log = Table("48213", "t" * 24, 0, house=House(rules)), []
    script = [commands.Sit(seat, name) for seat, name in enumerate(LONG_NAMES[:seats], start=1)]
    script.append(commands.StartGame(1, str(chance.random())))
    while script:
        table, events = decide(table, script.pop(0), 0)
        log += events
        yield table, log
        if mover := table.mover:
            view = table.game.view(mover.id)
            calls = [Dudo(), Exact()][: bool(view.bids) + view.can_exact]
            bids = view.lowest_bids() + view.legal_bids()[-view.dice_in_play * 2 :][:2]
            move = chance.choice(bids + calls)
            if chance.random() < 0.8:
                script.append(commands.MakeMove(mover.id, move))
            else:
                table = table.with_seat(mover.id, missed=0).with_turn(overdue=True)
                script.append(commands.MakeComputerMove(table.turn.number, move))


def reader(table, seat, moves=0):
    profile = Profile(texts=True, name="Bartholome", record=Record(games=2, moves=moves))
    return Addressee(profile, table and view_of(table, seat), "https://perudo.example", "+12025550100", "0042")


def write(addressee, mailbox, events, through, quiet):
    delivery = Delivery(Recipient(profile=addressee.profile, mailbox=mailbox), addressee.view, 0)
    if text := writing.write(addressee, delivery.owed(events, through, thrifty=bool(quiet))):
        delivery.sending(text.contents, Channel.TEXT, 0)
    return text


@pytest.mark.parametrize("switches", list(itertools.product((True, False), repeat=4)))
def test_a_bid_or_prompt_is_one_segment_and_a_reveal_two_however_far_behind_the_reader_is(switches):
    chance = random.Random(str(switches))
    seats = 8 if switches[3] else chance.randint(2, 8)
    mailboxes = {seat: Mailbox(welcomed=True) for seat in range(1, seats + 1)}
    for table, log in moments(seats, Rules(*switches), chance):
        for seat, mailbox in mailboxes.items():
            # The last seats are on a slow number, and get much of the game in one text.
            if table.game is None or chance.random() > (1, 1, 1, 1, 0.5, 0.3, 0.1, 0.03)[seat - 1]:
                continue
            who, news = reader(table, seat, moves=seat % 3 * 4), log[mailbox.cursor :]
            if (text := write(who, mailbox, news, len(log), quiet=seat % 2)) is None:
                continue
            body, view = text.body, who.view
            reveals = [event for event in news if seat in getattr(event, "hands", ())]
            assert is_gsm(body)
            assert count_segments(body) <= segments(body) <= (2 if reveals else 1), body
            assert ("Your turn" in body) == view.my_turn
            for hand in reveals[-1].hands.values() if reveals else ():
                assert re.search(rf"[a-z] {''.join(map(str, hand))}\b", body)
            if (game := view.playing) and (view.my_turn or reveals):
                assert f"Your dice: {' '.join(map(str, game.hand))}." in body
            if game and reveals:
                assert f"Round {game.round}" in body
                assert ("Palifico" in body) == game.palifico
            if game and game.standing:
                assert bid_words(game.standing) in body


def test_every_reply_has_plain_words_at_every_moment():
    sample = [table for table, _ in moments(3, Rules(exact=True, dice=2), random.Random(1))]
    for table, reply, seat in itertools.product([None, *sample[2:]], REPLIES, (1, 2)):
        told = table.turn.number if table else 0
        mailbox = Mailbox(
            [reply], welcomed=True, told=Told(told, (Channel.TEXT,)), dealt_on=table.dealt_on if table else 0
        )
        who = reader(table, seat)
        body = write(who, mailbox, [], 0, quiet=False).body
        assert is_gsm(body), body
        assert 0 < segments(body) <= (3 if reply is Note.STATUS else 2), body
        assert not re.search(r"\b(?i:bet|wager|stake|prize)s?\b|[{}]|\bNone\b", body), body
        assert not re.search(r"\b(STOP|QUIT|END|CANCEL|YES)\b", body.replace("STOP to opt out", "")), body
        if "your turn" in body.lower():
            assert who.view.my_turn, body
            assert "Your dice: " in body


def test_replies_can_be_stored_by_value():
    named = [reply for reply in REPLIES if isinstance(reply, str)]
    assert len(set(map(str, named))) == len(named)


def test_the_first_text_carries_the_notice_however_much_news_there_is():
    *_, (table, log) = itertools.islice(moments(8, Rules(), random.Random(2)), 60)
    body = write(reader(table, table.mover.id), Mailbox([Note.SEATED]), log, len(log), quiet=True).body
    assert body.startswith("Perudo: Table 48213")
    assert body.endswith(NOTICE)
    assert "Your turn" in body
