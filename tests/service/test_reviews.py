"""REVIEW by text, key and button, and the page that they lead to."""

import re
import threading

import pytest

from perudo.service.play import reviews
from perudo.sms.gsm import segments
from tests.support.visitor import Visitor, deal_guests
from tests.support.world import hasty
from tests.truth.judge import Judge
from tests.truth.listening import listening


@pytest.fixture
def world(make_world):
    world, judge = make_world(guests=True), Judge()
    with listening(world, judge.hear):
        yield world
    assert judge.untrue == {}


def blunder(world):
    """Play a game whose opener claims every die. Gives the opener, and the doubter."""
    people = world.deal(2, "SET DICE 1", "SET WILD OFF")
    face = 6 if world.table.game.hands[world.table.mover.id] != (6,) else 5
    people[0].send(f"2 {face}")
    people[1].send("DUDO")
    return people


@pytest.mark.parametrize(("word", "round"), [("REVIEW", "Round 1"), ("REPASO", "Ronda 1")])
def test_a_text_names_the_costliest_move_and_links_to_the_rest(world, word, round):
    opener, _ = blunder(world)
    opener.send("ESPAÑOL" if word == "REPASO" else "ENGLISH")
    answer = opener.ask(word)
    assert round in answer
    assert segments(answer) <= 2
    assert answer == opener.ask(word)
    accuracy = re.search(r"\d+", answer)[0]
    page = Visitor(world).open(re.search(r"/t/\S+", answer)[0])
    assert f"Review for {opener.name}" in page
    assert f"Accuracy {accuracy} / 100" in page
    assert page.index("Costliest moves") < page.index("Check the dice")


def test_there_is_no_review_before_a_game_or_during_one(world):
    ana, ben = world.seat(2, "SET DICE 1")
    assert "no move of yours" in ana.ask("REVIEW")
    ana.send("GO")
    world.play_out(hasty)
    assert "REVIEW" in ana.ask("COMMANDS")
    link = re.search(r"/t/\S+", ana.ask("REVIEW"))[0]
    ben.send("AGAIN")
    assert "accuracy" in ben.ask("REVIEW")
    ana.send("GO")
    assert "once this game is over" in ana.ask("REVIEW")
    assert "REVIEW" not in ana.ask("COMMANDS")
    assert "Accuracy" not in Visitor(world).open(link)


@pytest.mark.parametrize("moving_on", [["LEAVE"], ["LEAVE", "NEW"]])
def test_a_review_follows_its_player_from_the_table(make_world, moving_on):
    opener, _ = blunder(make_world())  # with no judge, which knows only the table where they sit now
    review = opener.ask("REVIEW")
    for word in moving_on:
        opener.send(word)
    assert opener.ask("REVIEW") == review


def test_erasure_takes_ones_own_review_and_leaves_the_others(world):
    opener, doubter = blunder(world)
    review = doubter.ask("REVIEW")
    for word in ("FORGET", "ERASE"):
        opener.send(word)
    assert "no move of yours" in opener.ask("REVIEW")
    assert doubter.ask("REVIEW") == review


def test_a_key_gives_three_sentences(world):
    opener, _ = world.seat(2, "SET DICE 1")
    calls = {person: person.dial() for person in (opener, _)}
    opener.send("GO")
    call = calls[world.mover]
    world.mover.send("2 1")
    calls[world.mover].wait()
    world.mover.send("DUDO")
    call.wait()
    assert "For your review, 3." in call.heard[-1]
    call.enter("3")
    assert re.fullmatch(r"Your accuracy [^.]+\. Your costliest [^.]+ round one[^.]+\. Better [^.]+\.", call.heard[-2])


def test_a_button_leads_to_ones_own_review(world):
    guests = {guest.name: guest for guest in deal_guests(world, "Ana", "Ben")}
    while (table := world.table).mover:
        guests[table.mover.name].play(hasty(table.game.view(table.mover.id)))
    ben = guests["Ben"]
    ben.open()
    (link,) = (link for link in ben.page.links if "seat=" in link)
    assert "Review for Ben" in ben.open(link)
    assert "Review for Ana" in ben.open(link.replace("seat=", "seat=nobody"))


@pytest.mark.both_databases
def test_the_table_is_not_locked_while_a_review_is_worked_out(world, monkeypatch):
    opener, doubter = blunder(world)
    work, ready = reviews.review_game, []

    def meanwhile(*arguments):
        other = threading.Thread(target=doubter.send, args=("AGAIN", False))
        other.start()
        other.join(30)
        ready.extend(seat.name for seat in world.table.ready)
        return work(*arguments)

    monkeypatch.setattr(reviews, "review_game", meanwhile)
    opener.read()
    opener.send("REVIEW")
    assert ready == [doubter.name]
    assert "accuracy" in " ".join(opener.read())


def test_a_tip_uses_ones_own_dice_only_where_odds_are_on(world):
    first, _ = world.deal(2)
    assert "you hold" not in first.ask("TIP").replace("a face that you hold", "")
    for person in (first, _):
        person.send("LEAVE")
    first, second = world.deal(2, "SET ODDS ON")
    assert "Tip: you hold" in first.ask("TIP")
    first.send("3 4")
    assert re.search(r"three 4s has a \d+% chance.* Your likeliest raise is", second.ask("TIP"))
