"""Changing the hidden dice of others changes no byte that a page or a poll receives before the reveal."""

import itertools
from dataclasses import replace

import pytest

from perudo.engine.moves import Bid, Dudo
from perudo.language.catalogue import LANGUAGES
from perudo.store import tables
from tests.support.visitor import Visitor, seat_guests
from tests.support.world import NAMES

SCRIPTED = {"Accept": "application/json"}


def hide(world, reader, hand, secret):
    def change(db):
        stored = tables.lock_by_code(db, world.code)
        table, own = stored.table, next(seat.id for seat in stored.table.seats if seat.name == reader.name)
        hands = {seat: held if seat == own else hand for seat, held in table.game.hands.items()}
        stored.table = replace(table, game=replace(table.game, hands=hands, secret=secret))
        tables.save(db, stored, world.now)

    world.service.database.write(change)


def fix_what_is_random(world, monkeypatch):
    cookies = (f"cookie{number}" for number in itertools.count())
    monkeypatch.setattr("secrets.token_urlsafe", lambda _: next(cookies))
    monkeypatch.setattr("werkzeug.http.http_date", lambda *_, **__: "a date")
    world.service._salt = b"the same in both worlds"


def all_that_is_sent(world, monkeypatch, hand, secret, language):
    """To a player, to someone who waits for the next game, and to someone who claims another's seat."""
    fix_what_is_random(world, monkeypatch)
    guests = seat_guests(world, "Ana", "Ben", "Carla")
    guests[0].open()
    guests[0].press("set", set_odds=1, set_exact=1)
    guests[0].press("go")
    opener = [guest.name for guest in guests].index(world.table.mover.name)
    first, reader, third = guests[opener:] + guests[:opener]
    hide(world, reader, hand, secret)
    watcher, claimant = Visitor(world, "Dev"), Visitor(world, third.name)
    watcher.enter(code=world.code)
    claimant.enter("claim", world.code)

    def look_everywhere():
        for visitor in (reader, watcher, claimant):
            visitor.poll()
            board = f"/t/{world.table.token}"
            for path in ("/play", board, f"{board}/live", f"{board}/replay", f"{board}/dice.json", "/seat"):
                visitor.open(f"{path}?lang={language}")
            assert f'<html lang="{language}"' in visitor.response.text

    look_everywhere()
    first.play(Bid(3, 4))
    look_everywhere()
    reader.play(Bid(1, 2))
    reader.press("link")
    reader.play(Bid(4, 4))
    reader.press("laugh")
    too_soon = reader.page.form("laugh").fields | {"action": "skip"}
    reader.request("POST", "/seat", data=too_soon)
    reader.request("POST", "/seat", data=too_soon, headers=SCRIPTED)
    third.play(Bid(5, 4))
    first.play(Bid(6, 4))
    look_everywhere()
    before_the_reveal = reader.received + watcher.received + claimant.received
    reader.play(Dudo())
    return before_the_reveal, reader.response.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_that_a_browser_receives_depends_on_anyone_elses_dice(make_world, monkeypatch, language):
    (sent, reveal), (sent_otherwise, other_reveal) = (
        all_that_is_sent(make_world(guests=True), monkeypatch, hand, secret, language)
        for hand, secret in (((1, 1, 4, 4, 4), "one secret"), ((2, 2, 3, 5, 6), "another"))
    )
    assert sent == sent_otherwise
    assert ": 1 1 4 4 4" in reveal
    assert ": 2 2 3 5 6" in other_reveal


def all_that_a_watched_table_is_sent(world, monkeypatch, hand, guess):
    """To a player, a watcher and the board, while another watcher guesses. Then the board's reveal."""
    fix_what_is_random(world, monkeypatch)
    guests = {guest.name: guest for guest in seat_guests(world, *NAMES)}
    guests["Ana"].open()
    guests["Ana"].press("go")
    player = guests[world.table.mover.name]
    hide(world, player, hand, secret=str(hand))
    watcher, guesser = Visitor(world, "Yul"), Visitor(world, "Zoe")
    for each in (watcher, guesser):
        each.enter(code=world.code)
        each.press("watch")
    player.play(Bid(12, 4))
    for each, action in ((watcher, "believe"), (guesser, guess)):
        each.open()
        each.press(action)
    for each in (player, watcher):
        each.poll()
        for path in ("/seat", f"/t/{world.table.token}", f"/t/{world.table.token}/live"):
            each.open(path)
    sent = player.received + watcher.received
    guests[world.table.mover.name].play(Dudo())
    return sent, world.client.get(f"/t/{world.table.token}/live").json["showdown"]["sidebar"]


def test_nothing_that_a_watcher_or_a_player_receives_depends_on_hidden_dice_or_on_anothers_guess(
    make_world, monkeypatch
):
    (sent, reveal), (sent_otherwise, other_reveal) = (
        all_that_a_watched_table_is_sent(make_world(guests=True), monkeypatch, hand, guess)
        for hand, guess in (((1, 1, 4, 4, 4), "believe"), ((2, 2, 3, 5, 6), "disbelieve"))
    )
    assert sent == sent_otherwise
    assert "True</strong> Yul, Zoe" in reveal
    assert "Bluff</strong> Zoe" in other_reveal
