"""A database written by a release opens whole in every later one, games in progress included.

1.0.0.sql holds Ana in the open lobby; Ben, Carla and a computer player in mid-round, with the computer to move and
texts still queued; Dev and Elena in a Palifico round, with Dev on a call; and Femi, who has opted out.
1.1.0.sql holds Ana to Femi in a tournament with one heat over; Grace and Hugo in their club's second game, with
Hugo's prompt queued; and Ines on a call, in Spanish, on turn against Gus, a guest.
1.1.0-claims.sql holds guests at a club's game and at a heat, each with a claim that waits for an answer.
1.1.0-visitors.sql holds the third game at Team Ana, where the eight visitors of the first two still have seats.
`tools/dump_release.py` made 1.2.0.sql, and says what it holds.
"""

import hmac
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, create_engine, func, select, text
from sqlalchemy.exc import IntegrityError

from perudo.service.channels.conference import STAY
from perudo.settings.validators import database_url
from perudo.simulator import sign
from perudo.store import schema
from perudo.store.database import Database
from perudo.tables.deadlines import CLAIM_WAITS
from tests.support import tournaments
from tests.support.visitor import Visitor
from tests.support.world import NAMES, PUBLIC_URL, TOKEN, World, hasty

pytestmark = pytest.mark.both_databases

DUMPS = {path.stem: path.read_text(encoding="utf-8") for path in Path(__file__).with_name("releases").glob("*.sql")}


def copy_to_postgresql(source_url, url):
    """The same rows, in the tables that PostgreSQL had at that release."""
    target, old, new = Database(database_url(url)), MetaData(), MetaData()
    source = create_engine(source_url)

    def copy(db):
        new.reflect(db.connection())
        for table in new.sorted_tables:
            db.execute(table.delete())
            if found := rows.execute(old.tables[table.name].select()).mappings().all():
                db.execute(table.insert(), found)
            if "id" in table.c:
                sequence = func.pg_get_serial_sequence(table.name, "id")
                db.execute(select(func.setval(sequence, func.max(table.c.id))))

    with source.connect() as rows:
        old.reflect(rows)
        schema.migrate(target, rows.execute(old.tables["alembic_version"].select()).scalar_one())
        target.write(copy)
    source.dispose()
    target.close()


def key_in(world, release, digits):
    """On the dump's open call, which the simulator knows nothing of."""
    sid, step = re.search(r"'(CA\w{32})'.*?\"step\":(\d+)", DUMPS[release]).groups()
    return call_step(world, sid, f"/voice/step?step={step}", Digits=digits, FinishedOnKey="#")


def call_step(world, sid, url, **form):
    path, form = url.partition("#")[0].removeprefix(PUBLIC_URL), form | {"CallSid": sid}
    answer = world.client.post(path, data=form, headers={"X-Twilio-Signature": sign(TOKEN, PUBLIC_URL + path, form)})
    world.settle()
    return answer.text


def noted(release, label):
    """The words of a comment at the top of the dump, or none."""
    found = re.search(f"^-- {label}: (.*)", DUMPS[release], re.MULTILINE)
    return found[1].split() if found else []


def browser_of(world, release, name):
    browser = Visitor(world, name)
    (browser.cookie,) = noted(release, f"{name}'s cookie")
    return browser


@pytest.fixture
def release():
    return "1.0.0"


def restore(dump, database, request, tmp_path):
    """The URL of a new database that holds the dump."""
    url = f"sqlite:///{tmp_path}/released.db"
    with closing(sqlite3.connect(tmp_path / "released.db")) as connection:
        connection.executescript(dump)
    if database == "postgresql":
        source, url = url, request.getfixturevalue("postgres_server").new_database()
        copy_to_postgresql(source, url)
    return url


@pytest.fixture
def restored(release, database, request, tmp_path):
    url = restore(DUMPS[release], database, request, tmp_path)
    with closing(World(url, seed=1, guests=release != "1.0.0")) as world:
        for name in noted(release, "Phones") or NAMES:
            world.person(name)
        for time in noted(release, "The time"):
            world.now = float(time)
        world.settle()
        yield world


def test_queued_texts_leave_and_the_game_in_mid_round_is_played_to_its_end(restored):
    assert "1s count as any face" in restored["Ana"].read()[0]
    assert "Carla bids two 6s" in restored["Ben"].read()[0]
    assert restored["Carla"].stored.profile.quiet
    call = restored["Ben"].dial(attested=False)
    call.enter("2312")
    assert "You have a two, a four and a five" in call.listen()
    call.hang_up()
    restored.code = re.search(r"Table (\d+)", restored["Carla"].ask("STATUS"))[1]
    restored.play_out(hasty)
    assert re.search(r"wins?!", restored["Ben"].read()[-1])
    assert "Your accuracy was" in restored["Carla"].ask("REVIEW")


@pytest.mark.parametrize("release", ["1.1.0"])
def test_a_game_that_an_earlier_release_finished_is_reviewed(restored, release):
    pages = [restored.client.get(f"/t/{each.table.token}/replay").text for each in restored.tables()]
    assert any("Costliest moves" in page for page in pages)


def test_the_call_goes_on_into_the_palifico_round(restored):
    assert "You bid one four" in key_in(restored, "1.0.0", "14")
    assert "Your dice: 1 5" in restored["Elena"].read()[0]
    assert "face is locked" in restored["Elena"].ask("2 5")


def test_the_lobby_is_still_open_and_the_opt_out_still_holds(restored):
    restored["Femi"].send("JOIN")
    assert restored["Femi"].read() == []
    assert "with Ana" in restored["Grace"].ask("JOIN")


def test_a_player_stored_under_an_rcs_address_is_found_by_their_number(database, request, tmp_path):
    salt = re.search(r"INTO \"line\" VALUES\(1,'(\w+)'", DUMPS["1.0.0"])[1].encode()
    ben, on_rcs = "+12025550102", "rcs:+12025550102"
    key, rcs_key = (hmac.digest(salt, each.encode(), "sha256").hex()[:32] for each in (ben, on_rcs))
    dump = DUMPS["1.0.0"].replace(f"'{key}','{ben}'", f"'{rcs_key}','{on_rcs}'")
    assert on_rcs in dump
    with closing(World(restore(dump, database, request, tmp_path))) as world:
        assert "Your dice: 2 4 5" in world.person("Ben", ben).ask("STATUS")


def test_a_process_of_the_old_release_that_is_still_running_can_add_no_player(restored):
    columns = "barred, urgency, waiting_since, ready_at, busy_until, on_call_until, seen_at, state"
    as_it_would = text(f"INSERT INTO players (key, version, {columns}) SELECT 'new', 1, {columns} FROM players LIMIT 1")
    with pytest.raises(IntegrityError, match=r"(?i)check"), restored.service.database.engine.begin() as connection:
        connection.execute(as_it_would)


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
def test_a_club_and_a_tournament_play_on(restored):
    grace, hugo = restored["Grace"], restored["Hugo"]
    assert re.search("one 3.*Your turn", hugo.read()[0])
    restored.code = hugo.table.code
    restored.play_out(hasty)
    assert "Owls" in grace.ask("STANDINGS")
    assert sum(season.games for season in grace.table.club.seasons[0].results.values()) == 4

    restored.code = next(each.table.code for each in restored.tables() if each.table.tournament)
    assert len(tournaments.heats(restored)) == 1
    tournaments.play_to_the_end(restored, hasty)
    assert re.search("wins? the tournament", restored["Ana"].read()[-1])


@pytest.mark.parametrize("release", ["1.1.0"])
def test_a_guest_and_a_caller_play_on(restored, release):
    gus = browser_of(restored, release, "The guest")
    assert "Dices dos seises" in key_in(restored, release, "26")
    assert "Ines" in gus.open()
    assert "Round 2" in gus.press("dudo")


@pytest.mark.parametrize("release", ["1.1.0-claims"])
def test_claims_that_were_waiting_can_be_agreed_and_a_clubs_invitation_still_works(restored, release):
    for where in ("club", "heat"):
        old, claimant, witness = browsers = [Visitor(restored) for _ in range(3)]
        cookies = re.search(f"Cookies at the {where}: (.*)", DUMPS[release])[1].split()
        for browser, cookie in zip(browsers, cookies, strict=True):
            browser.cookie = cookie
        assert "must agree" in claimant.open()
        witness.open()
        witness.press("allow")
        assert "Your dice" in claimant.open()
        old.open()
        assert "Your dice" in old.press("take_back")

    assert "Owls" in Visitor(restored).open(re.search(r"invitation: (\S+)", DUMPS[release])[1])


@pytest.mark.parametrize("release", ["1.1.0-claims"])
def test_claims_that_were_waiting_lapse_like_any_other(restored):
    assert sum(len(each.table.claims) for each in restored.tables()) == 2
    restored.wait(CLAIM_WAITS + 3600)
    assert sum(len(each.table.claims) for each in restored.tables()) == 0


@pytest.mark.parametrize("release", ["1.1.0-claims"])
def test_a_heat_keeps_the_invitation_to_its_tournament(restored):
    (heat, *_), guest = tournaments.heats(restored), Visitor(restored, "Zed")
    key = heat.fixture.invitation_key
    assert key == restored.service.key_for(f"table:{heat.fixture.code}")[:10]
    assert f"Tournament {heat.fixture.code}" in guest.enter(path=f"/play?code={heat.fixture.code}&key={key}")


def test_strangers_from_the_open_table_cannot_turn_talk_on(restored):
    ana, grace = restored["Ana"], restored["Grace"]
    grace.send("JOIN")
    ana.send("GO")
    for host in (ana, restored["Ben"]):  # nothing says how the table of Ben's game began
        assert "only for private tables" in host.ask("SET TALK ON")


@pytest.mark.parametrize("release", ["1.1.0-visitors"])
def test_a_club_with_its_old_visitors_seats_opens_whole_and_then_frees_them(restored):
    for name in tournaments.CROWD[len(NAMES) : 13]:
        restored.person(name)
    ana = restored["Ana"]
    restored.code, club = ana.table.code, ana.table.club
    assert (len(ana.table.seats), len(club.members), len(club.seasons[0].results)) == (13, 13, 9)
    restored.wait(9 * 3600)
    restored.play_out(hasty)
    assert (len(ana.table.seats), len(ana.table.club.gatherable), len(ana.table.club.seasons[0].results)) == (5, 13, 13)
    assert re.search(r"Points at Team Ana.*Ben \d", restored["Ben"].ask("STANDINGS"))
    restored["Ben"].send("AGAIN")
    assert ana.table.named("Ben").ready
    ana.send("FORGET")
    ana.send("ERASE")
    assert "Team Ana" not in restored.dump()


@pytest.mark.parametrize("release", ["1.2.0"])
def test_callers_talk_on_and_a_classic_game_takes_an_exact_out_of_turn(restored, release):
    assert "Dices dos seises" in call_step(restored, *noted(release, "Ines's call"), Digits="26", FinishedOnKey="#")
    gus = browser_of(restored, release, "Gus")
    gus.open()
    assert "Round 2" in gus.press("dudo")

    table = restored["Jo"].table
    ((bidder, _),) = table.game.bids
    (waiting,) = (seat.name for seat in table.seats if seat.id not in (bidder, table.mover.id))
    assert restored[waiting].stored.mailbox.stay
    restored.wait(STAY, step=5)
    for name in (waiting, "Room"):
        assert "<Conference" in call_step(restored, *noted(release, f"{name}'s call"), DialCallStatus="completed")
    restored[waiting].send("EXACT 1 2")
    assert restored["Jo"].table.last_reveal.exact


@pytest.mark.parametrize("release", ["1.2.0"])
def test_a_watcher_a_guess_a_claim_a_handover_and_a_removal_all_hold(restored, release):
    names = ("Pia", "old Quin", "new Rosa", "Sam", "Tia")
    pia, quin, rosa, sam, tia = (browser_of(restored, release, name) for name in names)
    assert "number 1 in line" in tia.open()
    assert 'aria-pressed="true">True' in tia.response.text
    restored.code = re.search(r"Table (\d+)", pia.open())[1]
    assert "removed" in sam.enter(code=restored.code)
    pia.press("allow")
    assert "Your dice" in rosa.open()
    quin.open()
    assert "Your dice" in quin.press("take_back")

    seated = {"Pia": pia, "Quin": quin, "Rosa Li": rosa}
    while (table := restored.table).game.round == 1:
        if table.mover.human:
            seated[table.mover.name].play(hasty(table.game.view(table.mover.id)))
        restored.wait(1)
    assert "Round 2" in tia.open()


@pytest.mark.parametrize("release", ["1.2.0"])
def test_queued_reviews_leave_and_a_held_seat_is_given_back(restored):
    reviews = [text for name in NAMES[:6] for text in restored[name].read() if "/replay" in text]
    assert len(reviews) == 3
    nia = restored["Nia"]
    assert nia.table.named("Nia").held_until
    nia.send("START")
    assert "Your dice" in nia.ask("STATUS")
    assert not nia.table.named("Nia").held_until
