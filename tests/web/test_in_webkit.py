"""A whole game in WebKit, the engine of every browser on an iPhone, on its own clock."""

from perudo.bots.binomial import binomial
from perudo.engine.moves import Bid
from tests.support.browser import served
from tests.support.visitor import seat_guests
from tests.support.webkit import webkit


def test_a_guest_joins_bids_doubts_skips_a_reveal_and_watches_the_last_to_the_podium(make_world):
    world = make_world(guests=True, waiting_pages=5)
    (other,) = seat_guests(world, "Ana")
    other.press("set", set_dice=2, set_palifico=0)
    with served(world.app) as url, webkit() as page:
        page.open(f"{url}/play?code={world.code}")
        page.type(".entrance [name=name]", "Ben")
        page.click("[value=join]")
        page.wait_for_path("/seat")
        page.find(".scripted .invitation")
        other.open()
        other.press("go")

        played = []
        while (table := world.table).mover:
            view, turn = table.game.view(table.mover.id), f"[data-turn='{world.code}:{table.turn.number}']"
            move = binomial(view)
            if table.mover.name == "Ana":
                other.play(move)
            else:
                page.find(f"#seat{turn}")
                if isinstance(move, Bid):
                    page.click(f"[name=face][value='{move.face}']")
                    page.click(f"[name=quantity][value='{move.quantity}']")
                played.append(type(move).__name__.lower())
                page.click(f"[value={played[-1]}]:enabled")
                page.find(f"#seat.revealing, #seat:not({turn})")
            if world.table.mover and world.table.game.round > table.game.round:
                page.click(".counting .onward:enabled")

        page.find(".counting .up")
        page.find(".showdown:not(.counting) .loser")
        assert table.seat(table.game.winner).name in page.text(".podium .name")
        assert set(played) == {"bid", "dudo"}
