"""Tournaments by text."""

import re

import pytest

from perudo.clubs.tournament import Stage
from perudo.service.operator import moderation
from perudo.sms.gsm import segments
from perudo.tables.table import Phase
from tests.support import tournaments
from tests.support.visitor import Visitor
from tests.support.world import DEFAULT_GUARDS, hasty

QUICK = ("SET DICE 1", "SET ROUNDS 1")


def last(person):
    return person.read()[-1]


@pytest.mark.both_databases
def test_a_tournament_moves_everyone_with_nothing_to_type_and_ends_by_naming_the_champion(world):
    people = tournaments.enter(world, 7, "SET DICE 1", "SET ROUNDS 2")
    people[0].send("GO")
    assert all("Heat 1 of 2, with " in person.read()[0] for person in people)
    tournaments.play_round(world, hasty)
    assert all(re.search(r"Heat 2 of 2, with .* You are number \d of 7", last(person)) for person in people)
    tournaments.play_round(world, hasty)
    told = [last(person) for person in people]
    assert sum("You are in the final" in text for text in told) == 4
    assert sum("The final is between" in text for text in told) == 3
    tournaments.play_round(world, hasty)
    champion = world[world.table.seat(world.table.tournament.champion).name]
    assert last(champion) == "You win the tournament!"
    assert all(f"{champion.name} wins the tournament!" in last(each) for each in people if each is not champion)
    assert max(segments(text.body) for person in people for text in person.phone.inbox[3:]) <= 2


def test_the_champion_can_review_the_final_from_the_hall(world):
    tournaments.enter(world, 6, *QUICK, "GO")
    tournaments.play_to_the_end(world, hasty)
    champion = world[world.table.tournament.ranks[0].name]
    assert champion.table.tournament
    assert f"/t/{world.tables()[-1].table.token}/replay" in champion.ask("REVIEW")


def test_the_host_is_told_the_length_and_cost_first_and_the_cost_is_about_right(make_world):
    world = make_world()
    host, *_ = tournaments.enter(world, 5, "SET DICE 2", "SET ROUNDS 1")
    world["Femi"].send(f"JOIN {world.code} Femi")
    quote = last(host)
    assert re.search(r"6 players are in.* about \d+ minutes.* about \$\d+\. .*WEB", quote)
    before = world.twilio.bill.segments_out
    host.send("GO")
    tournaments.play_to_the_end(world)
    assert 0.5 < (world.twilio.bill.segments_out - before) / world.table.tournament.quote.segments < 1.25
    assert max(segments(text.body) for person in world.people.values() for text in person.phone.inbox[3:]) <= 2


def test_a_go_that_crosses_with_the_quote_starts_nothing(world):
    host, *_ = tournaments.enter(world, 5)
    world["Femi"].send(f"JOIN {world.code} Femi", settle=False)
    host.send("GO")
    assert "cost the operator" in last(host)
    assert world.table.tournament.stage is Stage.ENTRY


def test_one_that_the_limits_cannot_finish_is_not_started_until_it_is_made_smaller(make_world):
    world = make_world(monthly_budget=4)
    host, *_ = tournaments.enter(world, 6, "SET ROUNDS 1")
    refusal = host.ask("GO")
    assert "monthly budget" in refusal
    assert "WEB" in refusal
    assert world.table.tournament.stage is Stage.ENTRY
    host.send(re.search(r"SET DICE \d", refusal)[0])
    host.send("GO")
    tournaments.play_to_the_end(world)
    assert world.table.tournament.champion


def test_a_latecomer_whom_the_limits_cannot_cover_is_refused(make_world):
    world = make_world()
    tournaments.enter(world, 6, "GO")
    world.restart(monthly_budget=2)
    assert "monthly budget" in world["Hugo"].ask(f"JOIN {world.code} Hugo")
    assert len(world.table.seats) == 6


def test_a_tournament_runs_on_the_default_guards(make_world):
    world = make_world(**DEFAULT_GUARDS)
    world.settle, settle = (lambda: None), world.settle

    def at_a_human_pace():
        for _ in range(8):
            settle()
            world.now += 1.5

    world.settle = at_a_human_pace
    tournaments.enter(world, 6, *QUICK, "GO")
    tournaments.play_to_the_end(world, hasty)
    assert all("the tournament!" in last(person) for person in world.people.values())


def test_the_host_is_sent_the_quote_as_it_grows_and_not_each_arrival_until_it_is_full(world):
    host, *_ = tournaments.enter(world, 5)
    for name in tournaments.CROWD[5:]:
        world[name].send(f"JOIN {world.code} {name}")
    assert "full: it takes 64" in world["Zed"].ask(f"JOIN {world.code} Zed")
    assert len(host.read()) < 12


def test_a_question_or_another_table_costs_nobody_their_tournament(world):
    host, *_ = tournaments.enter(world, 6, "GO")
    before = world.table.tournament
    for chat in ("end round?", "can we end the tournament", "NEW", "LEARN", "TOURNAMENT", "CLUB Dice"):
        assert host.ask(chat)
        assert world.table.tournament == before, chat


def test_bot_from_the_host_fills_the_tables(world):
    tournaments.enter(world, 7, "BOT", "GO")
    assert [len(table.seats) for table in tournaments.heats(world)] == [4, 4]


def test_the_last_entrant_left_is_told_that_they_have_won(world):
    host, *others = tournaments.enter(world, 6, "GO", "END ROUND")
    for person in others:
        person.send("LEAVE", settle=False)
    world.wait(20, step=10)
    assert "You win the tournament" in last(host)


def test_the_host_pauses_every_table_and_anyone_ends_it(world):
    host, ben, *_ = tournaments.enter(world, 8, "GO", "PAUSE")
    world.wait(3600, step=600)
    assert [table.game.bids for table in tournaments.heats(world)] == [(), ()]
    ben.send("GO")
    assert "The pause is over" in last(host)
    world.wait(90, step=30)
    assert all(table.game.bids for table in tournaments.heats(world))


def test_the_host_removes_a_no_show_from_any_table(world):
    host, *others = tournaments.enter(world, 8, "GO")
    absent = next(person for person in others if person.table.code != host.table.code)
    code = absent.table.code
    assert host.ask(f"KICK {absent.name}") == "They are out of the tournament."
    assert "The host took you off" in last(absent)
    assert [len(table.seats) for table in tournaments.heats(world) if table.code == code] == [3]
    assert len(world.table.seats) == 7


def test_stopping_before_any_result_names_no_champion(world):
    host, *_ = tournaments.enter(world, 6, "GO")
    assert "stopped before anyone had a result" in host.ask("END TOURNAMENT")


def test_a_latecomer_plays_from_the_next_round_and_a_leaver_comes_back_to_their_points(world):
    tournaments.enter(world, 6, "SET DICE 1", "GO")
    assert "You play from heat 2 of 3" in world["Hugo"].ask(f"JOIN {tournaments.heats(world)[0].code} Hugo")
    tournaments.play_round(world, hasty)
    assert world["Hugo"].table.fixture.round == 2
    leader = world[world.table.tournament.ranks[0].name]
    leader.send("LEAVE")
    assert "on 24 points" in leader.ask(f"JOIN {world.code}")


def test_a_result_that_has_not_left_by_the_end_of_the_heat_is_told_from_the_hall(make_world):
    world = make_world()
    host, *_ = tournaments.enter(world, 6, *QUICK, "GO")
    seated = [world[seat.name] for seat in host.table.people]
    while host.table.game.round == 1 or not host.table.game.bids:
        tournaments.move(world, host.table, hasty)
    world.restart(segments_per_second=0.05)
    world[host.table.mover.name].send("DUDO")
    world.wait(280, step=10)
    assert all(re.search(r"You take place \d of 3", " ".join(person.read())) for person in seated)


def test_friends_who_have_sat_down_come_along_when_their_host_opens_a_tournament(world):
    host, ben = world.seat(2)
    assert f"Tournament {world.code}" in host.ask("TOURNAMENT")
    assert "This table is now a tournament" in last(ben)


def test_a_tables_rules_of_play_come_along_too_but_not_its_dice_or_talk(world):
    world.seat(2, "SET CLASSIC", "SET DICE 4", "SET TALK ON", "TOURNAMENT")
    house = world.table.house
    assert (house.rules.classic, house.rules.exact, house.rules.dice, house.talk) == (True, True, 3, False)


def test_a_new_name_is_the_same_at_the_heat_and_in_the_standings(world):
    _, ben, *others = tournaments.enter(world, 6, "GO")
    elsewhere = next(person for person in others if person.table.code != ben.table.code)
    assert "has that name" in ben.ask(f"NAME {elsewhere.name}")
    ben.send("NAME Benito")
    assert {ben.table.seat(2).name, world.table.tournament.entrants[2].name} == {"Benito"}


@pytest.mark.parametrize("by_operator", [False, True])
def test_erasing_the_champion_takes_their_name_from_every_page_and_leaves_the_results_whole(world, by_operator):
    tournaments.enter(world, 6, *QUICK, "GO")
    tournaments.play_to_the_end(world, hasty)
    before = world.table.tournament.ranks
    champion, other = world[before[0].name], world[before[1].name]
    if by_operator:
        moderation.erase(world.service, champion.stored.id)
    else:
        champion.send("FORGET")
        champion.send("ERASE")
    assert champion.name not in world.dump()
    assert world.table.tournament.ranks == (before[0]._replace(name=None), *before[1:])
    assert "Someone wins the tournament!" in other.ask("STANDINGS")
    final = world.client.get(f"/t/{world.table.tournament.heats[0].token}/replay").text
    assert all(name in final for name in ("Someone", other.name))


@pytest.mark.parametrize("how", ["leaves", "goes quiet"])
def test_whoever_takes_over_before_the_start_is_told_the_cost_first_too(world, how):
    host, ben, *_ = tournaments.enter(world, 7)
    host.send("LEAVE") if how == "leaves" else world.wait(200)
    assert "cost the operator" in ben.ask("GO")
    assert "Heat 1 of 3" in ben.ask("GO")


def test_a_tournament_that_everyone_leaves_closes_with_its_heats(world):
    for person in tournaments.enter(world, 6, "BOT", "GO"):
        person.send("LEAVE")
    assert {each.table.phase for each in world.tables()} == {Phase.CLOSED}


@pytest.mark.parametrize("begun", [False, True])
def test_a_guest_who_comes_and_goes_sends_no_phone_a_text(make_world, begun):
    world = make_world(guests=True)
    people, guest = tournaments.enter(world, 6, *(["GO"] * begun)), Visitor(world, "Gus")
    for _ in range(4):
        guest.enter(code=world.code)
        guest.press("leave")
    assert world.table.last_seat == 10
    assert [person.read() for person in people] == [[]] * 6


def test_the_tournaments_code_from_a_heat_is_not_taken_for_a_mistyped_bid(world):
    host, *_ = tournaments.enter(world, 6, "GO")
    assert host.table.fixture
    assert host.ask(world.code) == host.ask("STATUS")


def test_a_move_in_the_hall_is_too_early_before_the_first_deal_and_too_late_after_a_heat(world):
    tournaments.enter(world, 6, "SET DICE 1")
    assert "not dealt yet" in world["Ana"].ask("1 4")
    world["Ana"].send("GO")
    heat = tournaments.heats(world)[0]
    tournaments.finish_heat(world, heat.code, hasty)
    assert world[heat.mover.name].ask("1 4").startswith("That game is over.")
