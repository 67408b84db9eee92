"""Chat changes nothing that a player would miss, and the plain keyword still does."""

import pytest

from perudo.players.level import Level

CHAT = [
    *["This is Brilliant", "I'm Starving", "Call me Ishmael", "new shoes", "New here", "what's new", "new?", "join?"],
    *["time off", "no clock", "wild off?", "bots?", "just leave", "could you leave?", "I give up", "lol kick Ben"],
    *["play", "I'm in", "join us", "join the fun", "teach me", "practice", "club is open"],
]


def holdings(person):
    table = person.table
    return table.code, table.house, table.game, table.club, [(seat.name, seat.ready) for seat in table.seats]


@pytest.mark.parametrize("commands", [(), ("GO",)], ids=["lobby", "game"])
def test_chat_from_a_host_changes_nothing_and_is_answered(world, commands):
    ana, ben = world.seat(2, *commands)
    before = holdings(ana)
    for text in CHAT:
        assert ana.ask(text)
        assert (text, holdings(ana), ben.read()) == (text, before, [])


def test_only_a_plain_keyword_gives_up_a_game_against_the_computer(world):
    (ana,) = world.seat(1, "GO")
    before = holdings(ana)
    for text in ("LEARN", "join forces", "play", "I'm in", "teach me", "I quit", "new game", "a tourney"):
        answer = ana.ask(text)
        assert (text, holdings(ana)) == (text, before)
        assert "LEAVE" in answer or "Your dice" in answer
    world["Ben"].send("NEW Ben")
    assert "with Ben" in ana.ask(f"JOIN {world['Ben'].table.code}")


@pytest.mark.parametrize(("text", "answer"), [("I'm in", "Table"), ("new Bea", "is yours"), ("teach me", "learn")])
def test_casual_words_are_enough_for_someone_with_nothing_to_lose(world, text, answer):
    world["Ana"].send(text)
    assert answer in " ".join(world["Ana"].read())


def test_im_in_after_a_game_asks_for_the_rematch(world):
    ana, _ = world.seat(2, "SET DICE 1", "GO")
    world.play_out()
    assert f"Table {world.code}" in ana.ask("I'm in")
    assert [seat.name for seat in world.table.ready] == ["Ana"]


@pytest.mark.parametrize("text", ["Priya", "priya", "Priya!", "Priya\nSent from my iPad"])
def test_a_name_just_after_we_gave_one_is_theirs(world, text):
    assert "NAME changes it" in world["Ana"].ask("JOIN")
    assert "You are now Priya" in world["Ana"].ask(text)
    assert "didn't follow" in world["Ana"].ask("Marvellous")


SMALL_TALK = [
    "thanks",
    "Awesome",
    "Good Luck",
    "Priya?",
    "I'm Starving",
    "heyy",
    "Buenas",
    "yess",
    "nop",
    "bwahaha",
    "jsjs",
]


@pytest.mark.parametrize("texts", [*([text] for text in SMALL_TALK), ["rules", "Priya"]], ids=str)
def test_other_words_and_later_ones_are_not(world, texts):
    ana = world["Ana"]
    ana.send("JOIN")
    given = ana.stored.profile.name
    for text in texts:
        ana.send(text)
    assert ana.stored.profile.name == given


@pytest.mark.parametrize(("first", "text", "taken"), [("NUEVA", "Pato", 1), ("NUEVA", "Tres", 0), ("VAMOS", "Pato", 0)])
def test_a_name_that_is_also_a_face_is_theirs_unless_they_hold_dice(world, first, text, taken):
    world["Ana"].send(first)
    world["Ana"].send(text)
    assert (world["Ana"].stored.profile.name == text) == taken


def test_a_person_may_not_take_a_computer_players_name(world):
    ana = world["Ana"]
    assert "NAME changes it" in ana.ask("NEW MaxBot")
    assert "computer player" in ana.ask("NAME adabot")
    assert "now Talbot" in ana.ask("NAME Talbot")


@pytest.mark.parametrize(
    ("texts", "levels"),
    [
        (["BOT", "bot easy"], [Level.EASY]),
        (["BOT HARD", "BOT 2", "easy bots"], [Level.HARD, Level.EASY, Level.EASY]),
        (["BOT", "BOT 1 EASY", "BOT HARD"], [Level.NORMAL, Level.EASY, Level.HARD]),
        (["BOT", "BOT", "BOT 0"], [Level.NORMAL, Level.NORMAL]),
    ],
)
def test_a_level_on_its_own_is_for_the_computer_players_just_added(world, texts, levels):
    world.seat(1, *texts)
    assert [seat.level for seat in world.table.seats[1:]] == levels


def test_replay_gives_the_replay_and_starts_nothing(world):
    ana, ben = world.seat(2, "SET DICE 1", "GO")
    assert "once it has ended" in ana.ask("REPLAY")
    world.play_out()
    ben.read()
    link = ana.ask("REPLAY").split()[-1]
    assert link.endswith("/replay")
    assert "Round 1" in world.client.get(link.removeprefix(world.settings.public_url)).text
    assert (ben.read(), world.table.ready) == ([], [])


@pytest.mark.parametrize("text", ["new", "NEW Bea", "ok new please", "nueva"])
def test_the_plain_keyword_gives_up_a_game_against_the_computer(world, text):
    (ana,) = world.seat(1, "GO")
    ana.send(text)
    assert ana.table.code != world.code


@pytest.mark.parametrize("text", ["resume", "unpause the game", "reanudar"])
def test_a_paused_table_is_told_how_to_go_on_and_may_say_it_in_its_own_words(world, text):
    mover, other = world.deal(2)
    mover.send("PAUSE")
    assert f"paused, on {mover.name}'s turn. GO ends the pause." in other.read()[-1]
    other.send(text)
    assert not world.table.paused_by


@pytest.mark.parametrize("played", [False, True], ids=["lobby", "after a game"])
def test_no_bare_keyword_gives_up_a_seat_among_friends(world, played):
    people = world.seat(2, *(("SET DICE 1", "GO") if played else ()))
    world.play_out()
    for person in people:
        for text in ("JOIN", "ENTRAR", "JOIN Bea", "NEW", "LEARN", "APRENDER"):
            assert "LEAVE" in person.ask(text)
    assert "LEAVE" in people[1].ask("TOURNAMENT")
    assert [seat.name for seat in world.table.seats] == ["Ana", "Ben"]


def test_friends_who_went_home_hours_ago_hold_nobody_at_their_table(world):
    ana, _ = world.seat(2, "SET DICE 1", "GO")
    world.play_out()
    world.wait(24 * 3600)
    assert "is yours" in ana.ask("NEW")


def test_jugar_deals_for_a_host_and_keeps_a_guest_where_they_are(world):
    ana, ben = world.seat(2)
    ben.send("JUGAR")
    assert (ben.table.code, world.table.game) == (world.code, None)
    ana.send("JUGAR")
    assert len(world.table.game.hands) == 2


def test_terminar_alone_opts_out_anyone_but_a_tournaments_host(world):
    ana, ben = world.seat(2, "TOURNAMENT")
    assert "FINISH ROUND" in ana.ask("TERMINAR")
    ben.send("TERMINAR")
    assert (ana.stored.usage.opted_out, ben.stored.usage.opted_out) == (False, True)
