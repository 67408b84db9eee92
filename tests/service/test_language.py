"""Language belongs to the player: a word or a key, else a command, else their browser's, else the server's."""

import re

from tests.support.visitor import Visitor


def test_a_first_command_sets_the_language_and_a_word_outranks_it(world):
    rosa = world["Rosa"]
    first = rosa.ask("ENTRAR")
    assert re.match(r"Perudo: .*Mesa \d+", first)
    assert "Mensajes recurrentes" in first
    assert "ENGLISH" not in first, "nothing has changed for her"
    assert "Mesa " in rosa.ask("STATUS")
    assert "Table " in rosa.ask("ENGLISH")
    assert "Table " in rosa.ask("ESTADO")


def test_a_move_in_spanish_is_played_and_changes_no_language(world):
    first, second = world.deal(2, "SET EXACT ON")
    assert "You bid three 4s" in first.ask("tres cuadras")
    assert "Round 2" in second.ask("CALZO")
    assert [player.profile.language for player in world.players()] == [None, None]


def test_a_collision_is_read_in_the_players_own_language(world):
    first, second, _ = world.deal(3)
    assert "didn't follow" in first.ask("once 2s")
    second.send("ESPAÑOL")
    first.send("3 2")
    assert "Dices once cuadras" in second.ask("once 4s")


def test_the_servers_language_is_for_whoever_has_shown_none(make_world):
    world = make_world(language="es")
    assert "Mesa " in world["Ana"].ask("JOIN")
    assert "For English, text ENGLISH" in world["Ben"].ask("hello")
    assert "JOIN finds a table" in world["Ben"].ask("English")
    assert "Para entrar" in world["Carla"].dial().listen()


def test_an_opt_out_in_spanish_frees_the_seat_and_gets_one_last_text(world):
    _, *leavers = world.seat(4)
    for person, word in zip(leavers, ("ALTO", "baja", "Parar"), strict=True):
        person.read()
        assert "START" in person.ask(word)
        person.send("ESTADO")
        assert (person.read(), person.table, person.stored.usage.opted_out) == ([], None, True)


def test_the_farewell_is_in_their_language_which_then_goes_too(world):
    world["Rosa"].send("OLVIDAR")
    assert "Gracias por jugar" in world["Rosa"].ask("BORRAR")
    assert world["Rosa"].stored.profile.language is None


def test_a_call_speaks_and_listens_in_spanish_and_so_do_the_texts_after_it(make_world):
    world = make_world(speech=True)
    first, second = world.deal(2)
    first.send("2 2")
    call = second.dial()
    for keys in ("5#", "0", "6"):
        call.enter(keys)
    assert "Te toca" in call.listen()
    assert set(re.findall(r"<Say ([^>]*)>", call.twiml)) == {'language="es-ES" voice="woman"'}
    gather = re.search(r"<Gather[^>]*>", call.twiml)[0]
    assert 'language="es-MX"' in gather
    assert "tres cuatros" in gather
    call.say("Tres once.")
    assert "tres ases" not in call.listen(), "once is how English recognisers spell ones"
    call.say("Tres cuadras.")
    call.enter("1")
    call.hang_up()
    world.settle()
    assert "bids three 4s" in first.read()[-1]
    assert "Tus dados" in second.ask("STATUS")


def test_a_texters_page_follows_their_browser_until_they_choose(world):
    ana, _ = world.seat(2)
    page, peru = Visitor(world), {"Accept-Language": "es-PE,en;q=0.8"}
    page.follow(ana.ask("WEB"))
    assert f"Mesa {world.code}" in page.open(**peru)
    ana.send("ENGLISH")
    assert f"Table {world.code}" in page.open(**peru)
    page.open("/seat?lang=es")
    assert f"Mesa {world.code}" in ana.ask("STATUS")


def test_a_boards_switch_changes_no_players_language(world):
    ana, _ = world.seat(2)
    page = Visitor(world)
    page.follow(ana.ask("WEB"))
    page.open(board := f"/t/{world.table.token}")
    assert "?lang=es" in page.page.links
    assert f"Mesa {world.code}" in page.open(f"{board}?lang=es")
    assert ana.stored.profile.language is None
