"""What a seat's page is sent after a change, and how much is done for it."""

import random
from collections import Counter

import pytest
from flask import template_rendered

from perudo.engine.moves import Bid, Dudo
from perudo.store.codec import Codec
from perudo.web.seat import drawing
from tests.support.visitor import deal_guests, seat_guests


@pytest.fixture
def world(make_world):
    return make_world(guests=True)


@pytest.fixture
def guests(world):
    """Three who have been dealt in, in the order of play, and whose pages are up to date."""
    guests = deal_guests(world, "Ana", "Ben", "Carla")
    for guest in guests:
        guest.poll()
    return guests


def test_a_bid_draws_and_sends_neither_the_menu_nor_the_reveals(world, guests):
    guests[0].play(Bid(2, 3))
    drawn = []
    with template_rendered.connected_to(lambda app, template, context: drawn.append(template.name), world.app):
        assert [set(guest.poll()) for guest in guests] == [{"html"}] * 3
    assert drawn == ["seat/parts.html"] * 3


def test_a_reveal_brings_the_menu_only_to_the_one_whose_record_it_changes(guests):
    first, second, third = guests
    first.play(Bid(2, 3))
    second.play(Dudo())
    assert set(first.poll()) == set(third.poll()) == {"html", "reveals"}
    assert set(second.poll()) == {"html", "reveals", "menu"}


def test_a_table_and_its_events_are_decoded_once_for_all_its_pages(guests, monkeypatch):
    decoded, load = Counter(), Codec.load

    def counting(codec, stored, *version):
        decoded[stored] += '"mailbox"' not in stored  # a player can be changed, so each reader has its own
        return load(codec, stored, *version)

    monkeypatch.setattr(Codec, "load", counting)
    guests[0].play(Bid(2, 3))
    for guest in guests:
        guest.poll()
    assert max(decoded.values()) <= 1


def test_a_page_that_is_sent_only_changes_has_what_it_would_if_all_were_drawn_afresh(world, monkeypatch):
    """So this fails if the menu or the reveals come to show something that `_without_play` blanks."""
    chance, guests = random.Random(0), {guest.name: guest for guest in seat_guests(world, "Ana", "Ben", "Carla")}
    pages = {name: {} for name in guests}

    def compare():
        for name, guest in guests.items():
            pages[name] |= guest.poll() or {}
            with monkeypatch.context() as patch:
                patch.setattr(drawing, "_without_play", lambda place: place)
                assert pages[name] == guest.request("GET", "/seat/live").json

    guests["Ana"].open()
    guests["Ana"].press("set", set_dice=2)
    compare()
    guests["Ana"].press("go")
    while (table := world.table).mover:
        compare()
        view = table.game.view(table.mover.id)
        world.now += chance.choice([1, 120])
        guests[table.mover.name].play(Dudo() if view.bids else chance.choice(view.lowest_bids()))
    compare()
