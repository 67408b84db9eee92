"""Nobody can walk in and become someone else, and a claim that was wrongly agreed can be undone for 30 days."""

import pytest

from perudo.service.operator import housekeeping
from perudo.tables.deadlines import DAY
from tests.support.visitor import Visitor, deal_guests, seat_guests
from tests.web.seat.evenings import can_agree, claim, come_back, found_club, play_game, record, seated, standings, tap


def force_agreement(visitor, claimant_id):
    """Send the form of a button that the page does not have."""
    visitor.open()
    fields = {"token": visitor.page.forms[0].fields["token"], "action": "allow", "claim": claimant_id}
    return visitor.request("POST", "/seat", data=fields).status_code


def prune_after(world, days):
    world.wait(days * DAY)
    housekeeping.prune(world.service)


@pytest.mark.parametrize("when", ["between games", "a week later"])
def test_someone_who_walks_in_on_a_club_cannot_agree_with_themselves(world, when):
    found_club(world, "Ana", "Ben")
    world.wait(7 * DAY if when == "a week later" else 0)
    eve = Visitor(world, "Eve")
    eve.enter(code=world.code)
    claim(world, "Ana")
    assert not can_agree(eve)
    assert force_agreement(eve, world.table.claims[0].claimant) == 409


def test_someone_who_left_and_sat_down_again_is_still_known_only_to_those_who_played_with_them(world):
    ana, ben = seat_guests(world, "Ana", "Ben")
    tap(ana, "set", set_dice=1)
    play_game(world, [ana, ben])
    eve = Visitor(world, "Eve")
    eve.enter(code=world.code)
    tap(ben, "leave")
    ben.enter(code=world.code)
    tap(ana, "away")
    assert world.table.seat(world.table.host).name == "Eve"
    claim(world, "Ben")
    assert (can_agree(ana), can_agree(eve)) == (True, False)


def test_someone_who_only_watches_cannot_agree_and_a_second_claimant_cannot_slip_in(world):
    first, second = deal_guests(world, "Ana", "Ben")
    eve = Visitor(world, "Eve")
    eve.enter(code=world.code)
    claim(world, first.name)
    assert "Another browser has asked" in Visitor(world, first.name).enter("claim", world.code)
    assert (can_agree(second), can_agree(eve)) == (True, False)


@pytest.mark.parametrize(("name", "witness"), [("Carla", "Ana"), ("Ana", "Ben")])
def test_before_a_first_deal_the_host_agrees_and_for_the_host_whoever_came_next(world, name, witness):
    guests = seat_guests(world, "Ana", "Ben", "Carla", "Dev")
    claim(world, name)
    assert [guest.name for guest in guests if guest.name != name and can_agree(guest)] == [witness]


@pytest.mark.both_databases
@pytest.mark.parametrize("harm", ["name", "leave", "sign_out", "erase", "link"])
def test_the_old_browser_takes_everything_back_once(world, harm):
    ana, ben = found_club(world, "Ana", "Ben")
    had, wins = record(ana), world.table.named("Ana").wins
    eve, other_device = come_back(world, "Ana", ben), Visitor(world)
    tap(eve, harm, name="Eve")
    if harm == "link":
        other_device.follow(eve.response.text)

    assert "gave your seat to another browser, which said that it was Ana" in ana.open()
    form = ana.page.form("take_back")
    for _ in range(2):  # a double tap
        assert "Ana you" in ana.press("take_back", form)
    table = world.table
    assert (record(ana), table.named("Ana").wins, table.seat(table.host).name) == (had, wins, "Ana")
    assert standings(world) == [("Ana", 1), ("Ben", 1)]
    for browser in (eve, other_device):
        assert "Take a seat" in browser.open()
        assert browser.page.form("take_back") is None
    ana.open("/play")
    assert ana.page.form("take_back") is None


def test_taking_a_seat_back_deals_again_since_the_claimant_saw_its_dice(world):
    first, second = deal_guests(world, "Ana", "Ben")
    come_back(world, first.name, second)
    deal = world.table.game.deal
    assert "Your dice" in tap(first, "take_back")
    assert world.table.game.deal == deal + 1


def test_a_claimant_gains_nothing_by_being_claimed_in_turn(world):
    ana, ben = found_club(world, "Ana", "Ben")
    eve = come_back(world, "Ana", ben)
    come_back(world, "Ana", ben)
    eve.open()
    eves_form = eve.page.form("take_back")

    tap(ana, "take_back")
    assert "can no longer be taken back" in eve.press("take_back", eves_form)
    assert "Ana you" in ana.open()


@pytest.mark.parametrize("by", ["the button", "giving her name"])
def test_an_old_browser_that_has_played_on_as_someone_new_can_still_take_back(world, by):
    ana, ben = found_club(world, "Ana", "Ben")
    come_back(world, "Ana", ben)
    ana.enter("new")
    tap(ana, "sign_out")
    ana.enter("new")
    assert "Ana you" in (tap(ana, "take_back") if by == "the button" else ana.enter("claim", world.code))
    assert "Owls" in ana.page.text
    assert [stored.table.code for stored in world.tables() if stored.table.people] == [world.code]


def test_after_30_days_a_claim_stands(world):
    ana, ben = found_club(world, "Ana", "Ben")
    new = come_back(world, "Ana", ben)
    world.wait(29 * DAY)
    ana.open()
    form = ana.page.form("take_back")
    world.wait(DAY)
    assert "can no longer be taken back" in ana.press("take_back", form)
    assert ana.page.form("take_back") is None
    assert "are erased" in tap(new, "erase")
    assert standings(world)[0] == (None, 1)


@pytest.mark.both_databases
@pytest.mark.parametrize("meanwhile", ["nothing", "taken back", "claimed again"])
def test_a_claimants_forget_me_signs_out_at_once_and_erases_after_30_days(world, meanwhile):
    ana, ben = found_club(world, "Ana", "Ben")
    eve = come_back(world, "Ana", ben)
    assert "erasing waits" in eve.page.text
    assert "You are signed out" in eve.press("erase")
    assert "Take a seat" in eve.open()
    assert seated(world) == ["Ben"]

    prune_after(world, 29)
    assert standings(world)[0] == ("Ana", 1)
    if meanwhile == "taken back":
        tap(ana, "take_back")
    elif meanwhile == "claimed again":
        ben.enter(code=world.code)
        come_back(world, "Ana", ben)
    prune_after(world, 1)
    assert ("Ana" in world.dump()) == (meanwhile != "nothing")


def test_a_member_who_has_no_browser_left_is_not_erased_by_a_claimant_either(world):
    ana, ben = found_club(world, "Ana", "Ben")
    tap(ana, "sign_out")
    tap(come_back(world, "Ana", ben), "erase")
    assert standings(world)[0] == ("Ana", 1)


def test_a_false_claimant_cannot_undo_the_true_claim_for_ever(world):
    _, ben = found_club(world, "Ana", "Ben")
    eve = come_back(world, "Ana", ben)
    come_back(world, "Ana", ben)
    tap(eve, "take_back")
    ana = come_back(world, "Ana", ben)
    eve.open()
    assert eve.page.form("take_back") is None
    ana.open()
    assert (bool(ana.page.form("leave")), bool(eve.page.form("leave"))) == (True, False)
