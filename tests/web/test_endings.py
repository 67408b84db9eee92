"""Cups, places and awards."""

from perudo.dialogue.awards import Award, Feat
from perudo.engine.events import Revealed
from perudo.engine.moves import Bid
from perudo.tables.deadlines import DAY
from perudo.tables.events import Exit, Left
from perudo.web.awards import awards
from perudo.web.cups import cups_for
from perudo.web.replay import JudgedBid, Replay, Round
from tests.support.visitor import deal_guests, seat_guests
from tests.support.world import hasty
from tests.web.reading import live, words

HANDS = {1: (2, 4), 2: (4,), 3: (5, 6)}


def played(bidder, bid, caller, covered=()):
    """A round of one bid on 4s, of which there are two."""
    held = bid.quantity <= 2
    reveal = Revealed(
        1, 1, caller, False, ((bidder, bid),), HANDS, True, False, caller if held else bidder, -1, covered
    )
    judged = JudgedBid(1, 1, bidder, bid, 0.6 if held else 0.1, held, True, True, 0 in covered)
    return Round(1, 1, False, HANDS, (judged,), reveal)


def awards_for(*rounds):
    return awards(Replay("hash", "secret", 1, rounds), None)


def test_eight_seats_have_eight_cups_and_keep_them_when_a_neighbour_leaves():
    assert sorted(cups_for([1, 2, 4, 9, 10, 11, 17, 25]).values()) == list(range(1, 9))
    assert cups_for([1, 3, 4]) == {seat: cup for seat, cup in cups_for([1, 2, 3, 4]).items() if seat != 2}


def test_awards_say_what_happened_and_go_to_as_many_people_as_they_can():
    assert awards_for(played(1, Bid(4, 4), 3), played(1, Bid(3, 4), 3), played(1, Bid(2, 4), 3)) == [
        Award(Feat.BLUFF, 1, 10, Bid(4, 4)),
        Award(Feat.CHALLENGES, 3, 2),
        Award(Feat.LAST_DIE, 2, 3),
    ]


def test_the_computer_earns_nothing_for_an_absent_player_and_a_game_with_no_bids_has_no_awards():
    assert awards_for(played(1, Bid(4, 4), 3, covered=(0, 1))) == []
    assert awards_for(Round(1, 1, False, HANDS, (), Left(2, Exit.LEFT, True))) == []


def test_a_bluff_by_someone_who_left_before_anyone_could_answer_earns_nothing(world):
    first, _ = world.deal(2)
    first.send("10 6")
    first.send("LEAVE")
    assert "Boldest bluff" not in str(live(world))


def test_each_page_has_its_place_from_the_moment_it_is_out_and_the_ending_outlasts_a_quick_rematch(make_world):
    world = make_world(guests=True)
    guests = {guest.name: guest for guest in deal_guests(world, "Ana", "Ben", "Carla")}
    while not (table := world.table).fallen:
        guests[table.mover.name].play(hasty(table.game.view(table.mover.id)))
    last = guests[table.seat(table.fallen[0]).name]
    assert "Your place: 3 of 3." in last.open()

    while (table := world.table).mover:
        guests[table.mover.name].play(hasty(table.game.view(table.mover.id)))
    first, second = (table.seat(seat).name for seat in (table.game.winner, table.fallen[1]))
    podium = f"1 {first} 2 {second} 3 {last.name} Boldest bluff"
    assert podium in words(live(world)["now"]["felt"])
    last.open()
    last.press("again")
    assert podium in guests[second].open()
    assert podium in words(live(world)["podium"]["felt"])


def test_a_texter_is_told_their_place_as_they_go_out_and_again_with_the_result(world):
    first, second, _ = world.deal(3, "SET DICE 1", "SET WILD OFF")
    first.send("3 6")
    second.send("DUDO")
    assert "You are out. Your place: 3 of 3." in first.read()[-1]
    world.play_out(hasty)
    assert "wins! Your place: 3 of 3." in first.read()[-1]


def test_a_board_has_no_podium_once_its_table_has_moved_on_to_something_else(make_world):
    world = make_world(guests=True)
    host, other = seat_guests(world, "Ana", "Ben")
    host.open()
    host.press("set", set_dice=1)
    host.press("club", club="Tuesdays")
    host.press("go")
    while (table := world.table).mover:
        (host if table.mover.name == "Ana" else other).play(hasty(table.game.view(table.mover.id)))
    assert live(world)["podium"]
    world.wait(7 * DAY, step=DAY)
    assert live(world)["podium"] is None
