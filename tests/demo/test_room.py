"""The demo's JSON, on a world whose clock moves only when told."""

from dataclasses import replace

import pytest

from perudo.demo import routes
from perudo.demo.room import Room
from perudo.store import tables
from perudo.voice.questions import POLL_SECONDS

ANA, BEN = 0, 1


class Demo:
    def __init__(self, world):
        self.world, self.room = world, Room(world.service, world.twilio)
        world.app.register_blueprint(routes.blueprint(self.room, world.settings))

    @property
    def state(self):
        return self.world.client.get("/demo/state").json

    def phone(self, number):
        return self.state["phones"][number]

    def offers(self, number):
        return [offer["text"] for offer in self.phone(number)["suggestions"]]

    def act(self, number, action, **body):
        assert self.world.client.post(f"/demo/phones/{number}/{action}", json=body).status_code == 204
        self.world.settle()

    def text(self, number, *texts):
        for words in texts:
            self.act(number, "text", words=words)

    def press(self, number, keys):
        for key in keys:
            self.act(number, "press", key=key)

    def wait(self, seconds):
        self.world.wait(seconds)
        self.room.pass_time()

    def deal(self, *commands):
        """The numbers of the phone on turn and of the other."""
        self.text(ANA, "JOIN Ana")
        self.text(BEN, "JOIN Ben")
        self.text(ANA, *commands, "GO")
        return (ANA, BEN) if self.phone(ANA)["on_turn"] else (BEN, ANA)


@pytest.fixture
def demo(world):
    return Demo(world)


def test_a_whole_game_and_its_rematch_need_nothing_but_suggested_replies(demo):
    demo.text(ANA, "NEW Ana")
    demo.text(BEN, demo.offers(BEN)[0])
    assert "GO" not in demo.offers(BEN)
    for offer in ("SET DICE 2", "GO"):
        assert offer in demo.offers(ANA)
        demo.text(ANA, offer)
    while movers := [number for number in (ANA, BEN) if demo.phone(number)["on_turn"]]:
        (mover,) = movers
        assert "DUDO" not in demo.offers(1 - mover)
        demo.text(mover, demo.offers(mover)[0])
        assert not demo.phone(mover)["on_turn"] or "Round" in demo.phone(mover)["texts"][-1]["words"]
    assert any("You win" in demo.phone(number)["texts"][-1]["words"] for number in (ANA, BEN))
    assert demo.offers(ANA)[0] == demo.offers(BEN)[0] == "AGAIN"


def test_the_buttons_are_what_the_latest_text_offers(demo):
    first, second = demo.deal()
    demo.text(first, "3 4")
    *bids, dudo, _ = demo.offers(second)
    assert f"({', '.join(bids)}...) or {dudo}" in demo.phone(second)["texts"][-1]["words"]
    demo.text(second, "FORGET")
    assert demo.offers(second)[0] == "ERASE"
    demo.text(first, "LEAVE")
    assert demo.offers(first)[0].startswith("JOIN")


def test_the_buttons_are_in_the_language_of_the_text(demo):
    demo.text(ANA, "ESPAÑOL")
    assert demo.offers(ANA)[:3] == ["ENTRAR Ana", "NUEVA", "APRENDER"]
    demo.text(ANA, "NUEVA", "SET EXACT ON", "VAMOS")
    for _ in range(2):
        moves = [offer for offer in demo.offers(ANA) if offer != "ODDS"]
        assert moves
        assert all(move in demo.phone(ANA)["texts"][-1]["words"] for move in moves)
        demo.text(ANA, moves[0])


def test_go_sits_a_phone_down_under_its_owners_name_and_a_new_name_is_shown_beside_it(demo):
    demo.text(ANA, "GO")
    assert demo.phone(ANA)["playing_as"] == "Ana"
    demo.text(ANA, "NAME Zed")
    assert (demo.phone(ANA)["name"], demo.phone(ANA)["playing_as"]) == ("Ana", "Zed")


def test_calls_are_suggested_only_when_the_rules_allow_them(demo):
    first, second = demo.deal("SET EXACT ON")
    assert {"DUDO", "EXACT"}.isdisjoint(demo.offers(first))
    demo.text(first, "3 4")
    assert {"DUDO", "EXACT"} <= set(demo.offers(second))


@pytest.mark.parametrize(("word", "way_back"), [("STOP", "START"), ("AWAY", "BACK")])
def test_a_phone_that_has_dropped_out_is_offered_the_way_back(demo, word, way_back):
    demo.deal()
    demo.text(BEN, word)
    assert demo.offers(BEN) == [way_back]


def test_a_phones_screen_does_not_depend_on_anothers_dice_or_the_secret(demo, world):
    first, second = demo.deal()
    demo.text(first, "3 4")
    before = demo.phone(second)

    def swap(db):
        stored = tables.get_by_token(db, before["token"])
        game = stored.table.game
        hands = game.hands | {first + 1: tuple(die % 6 + 1 for die in game.hands[first + 1])}
        stored.table = replace(stored.table, game=replace(game, hands=hands, secret="another"))
        tables.save(db, stored, world.now)

    world.service.database.write(swap)
    assert demo.phone(second) == before


def test_a_waiting_caller_hears_a_move_without_touching_a_key(demo):
    first, second = demo.deal()
    demo.act(second, "dial")
    demo.text(first, "3 4")
    assert len(demo.phone(second)["call"]["captions"]) == 1
    demo.wait(POLL_SECONDS)
    assert "three fours" in demo.phone(second)["call"]["captions"][-1]["words"]


def test_a_phone_shows_whom_it_hears_until_its_turn_takes_it_out_with_a_chime(demo):
    demo.room.add_phone()
    demo.text(ANA, "NEW Ana", "SET TALK ON")
    for number in (BEN, 2):
        demo.text(number, f"JOIN {demo.phone(ANA)['table']}")
    demo.text(ANA, "GO")
    first = next(number for number in range(3) if demo.phone(number)["on_turn"])
    second, third = (first + 1) % 3, (first + 2) % 3
    for number in (second, third):
        demo.act(number, "dial")
        demo.press(number, "1#")
    for _ in range(4):
        demo.wait(POLL_SECONDS)
    assert demo.phone(second)["call"]["hears"] == [demo.phone(third)["name"]]
    demo.text(first, "3 4")
    demo.wait(0.1)
    assert (demo.phone(second)["call"]["hears"], demo.phone(third)["call"]["hears"]) == (None, None)
    assert demo.phone(second)["call"]["captions"][-1]["script"][0] == {"sound": "/static/sounds/turn.wav"}


def test_keys_show_as_they_are_pressed_and_are_read_back_after_a_silence(demo):
    first, _ = demo.deal()
    demo.act(first, "dial")
    demo.press(first, "34")
    demo.wait(POLL_SECONDS)
    assert demo.phone(first)["call"]["keys"] == "34"
    demo.wait(30)
    *_, keyed, read_back = demo.phone(first)["call"]["captions"]
    assert (keyed["words"], keyed["mine"]) == ("34", True)
    assert "three fours" in read_back["words"].lower()


@pytest.mark.parametrize(("action", "answered"), [("dial", True), ("hang-up", False)])
def test_a_ring_can_be_answered_or_declined(demo, action, answered):
    first, second = demo.deal()
    demo.text(second, "RING ON")
    demo.text(first, "3 4")
    assert demo.phone(second)["ringing"]
    demo.act(second, action)
    phone = demo.phone(second)
    assert not phone["ringing"]
    assert bool(phone["call"] and phone["call"]["captions"]) is answered


def test_the_meter_prices_texts_both_ways_and_calls(demo, world):
    demo.text(ANA, "JOIN Ana")
    demo.act(ANA, "dial")
    demo.act(ANA, "hang-up")
    sent = sum(text.segments for text in demo.room.handsets[ANA].phone.inbox)
    dollars = pytest.approx(sent * 0.0128 + 0.0108 + 0.0085)
    assert demo.state["bill"] == {"sent": sent, "received": 1, "minutes": 1, "dollars": dollars}


def test_phones_can_be_added_up_to_a_full_table(demo, world):
    assert [world.client.post("/demo/phones", json={}).status_code for _ in range(7)] == [204] * 6 + [409]
    assert len({phone["name"] for phone in demo.state["phones"]}) == 8
    assert demo.state["full"]


def test_a_bad_or_late_request_changes_nothing(demo, world):
    unchanged = {"If-None-Match": world.client.get("/demo/state").headers["ETag"]}
    for path, request, status in [
        ("0/text", {"data": {"words": "GO"}}, 415),
        ("0/dial", {"data": "{}", "content_type": "text/plain"}, 415),
        ("0/text", {"data": "{", "content_type": "application/json"}, 400),
        ("0/text", {"json": ["GO"]}, 400),
        ("0/text", {"json": {"words": 7}}, 400),
        ("2/text", {"json": {"words": "GO"}}, 404),
        ("0/press", {"json": {"key": "12"}}, 400),
        ("0/press", {"json": {"key": "1"}}, 204),
        ("0/hang-up", {"json": {}}, 204),
    ]:
        assert world.client.post(f"/demo/phones/{path}", **request).status_code == status, request
    assert world.client.get("/demo/state", headers=unchanged).status_code == 304
