import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from perudo.service.operator import housekeeping
from perudo.service.transaction import transact
from perudo.store.spend import Charge
from perudo.web.rate_limits import WINDOW, WRONG_PASSWORDS
from tests.support.admin_browser import PASSWORD, AdminBrowser
from tests.support.visitor import seat_guests

RIGHT, WRONG = ("anyone", PASSWORD), ("anyone", PASSWORD[:-1])
BEARER = {"Authorization": "Bearer a=b, c"}


@pytest.fixture
def world(make_world):
    return make_world(admin_password=PASSWORD)


@pytest.fixture
def admin(world):
    return AdminBrowser(world)


def status(world, path, **request):
    """As seen by a client with no cookies."""
    return world.app.test_client().get(path, **request).status_code


def charge(world, kind, units):
    transact(world.service, lambda tx: tx.ledger.charge(kind, units))


def test_without_a_password_the_pages_do_not_exist(make_world):
    world = make_world()
    assert [status(world, path, auth=("", "")) for path in ("/admin", "/metrics")] == [404, 404]


def test_every_route_asks_for_the_password_and_is_never_cached(world):
    requests = [("GET", "/admin"), ("GET", "/metrics")]
    forms = ("number", "erase", "tables/1/close", "phones/1/block", "guests/1/block")
    requests += [("POST", f"/admin/{path}") for path in forms]
    guarded = [rule for rule in world.app.url_map.iter_rules() if rule.endpoint.startswith(("admin.", "metrics."))]
    assert len(guarded) == len(requests)
    for method, path in requests:
        for auth in (None, WRONG):
            refused = world.client.open(path, method=method, auth=auth)
            assert (refused.status_code, refused.www_authenticate.type) == (401, "basic")
        assert world.client.open(path, method=method, auth=RIGHT).cache_control.no_store


def test_a_bearer_token_opens_the_metrics_alone(make_world):
    world = make_world(admin_password="a=b, c")
    assert [status(world, path, headers=BEARER) for path in ("/metrics", "/admin")] == [200, 401]


def test_a_malformed_authorization_is_refused(world):
    for header in ("Basic", "Basic !!!", "Basic /w==", "Bearer", "Bearer \xff", "Digest password=x"):
        assert status(world, "/metrics", headers={"Authorization": header}) == 401, header


def test_wrong_tries_on_either_page_lock_out_even_the_right_password_for_a_while(world):
    for _ in range(WRONG_PASSWORDS.each - 1):
        status(world, "/admin", auth=WRONG)
        status(world, "/admin")  # a browser's first request, which is no try
    assert status(world, "/admin", auth=RIGHT) == 200
    status(world, "/metrics", headers=BEARER)
    world.now += WINDOW - 1
    assert [status(world, path, auth=RIGHT) for path in ("/admin", "/metrics")] == [429, 429]
    world.now += 1
    assert status(world, "/admin", auth=RIGHT) == 200


def test_a_guesser_cannot_lock_out_a_browser_that_has_signed_in(world):
    def own(auth):
        return world.client.get("https://perudo.example/admin", auth=auth).status_code

    own(RIGHT)
    assert [status(world, "/admin", auth=WRONG) for _ in range(WRONG_PASSWORDS.each + 1)][-1] == 429
    assert own(RIGHT) == 200
    assert [own(WRONG) for _ in range(WRONG_PASSWORDS.each + 1)] == [401] * WRONG_PASSWORDS.each + [429]


def test_a_form_from_another_site_does_nothing(world):
    world.seat(1)
    for form in ({}, {"token": ""}, {"token": "0" * 32}):
        assert world.client.post("/admin/tables/1/close", data=form, auth=RIGHT).status_code == 403
    assert world.table.people


def test_a_form_works_in_another_process_and_a_second_press_does_no_harm(world, admin):
    world.seat(1)
    form = {"token": re.search(r'name="token" value="(\w+)"', admin.source)[1]}
    world.restart()
    for _ in range(2):
        assert (
            "The table is closed"
            in world.client.post("/admin/tables/1/close", data=form, auth=RIGHT, follow_redirects=True).text
        )
    assert world.client.post(f"/admin/tables/{10**30}/close", data=form, auth=RIGHT).status_code == 404


def test_what_is_not_a_number_blocks_nobody(admin):
    for typed in ("", "Ana", "555 0177", "+1", "whatsapp:", "9" * 400):
        assert "not a phone number" in admin.apply("block", typed), typed
    assert "Nobody is blocked" in admin.text


def test_the_page_shows_who_is_playing_and_no_whole_number(world, admin):
    people = world.deal(2, "BOT")
    assert f"Table {world.code} Round 1" in admin.text
    assert re.search(rf"{world.mover.name} on turn \+1\*\*\*0\d #\w{{4}} · 5 dice", admin.text)
    assert not any(person.phone.address[2:] in admin.source for person in people)


def test_the_page_and_the_metrics_are_the_same_whatever_the_dice(world, admin):
    world.deal(2)
    hands, seen = world.table.game.hands, (admin.source, admin.metrics())
    sixes = "UPDATE tables SET state = json_set(state, '$.game.hands.1', json('[6,6,6,6,6]'))"
    world.service.database.write(lambda db: db.connection().exec_driver_sql(sixes))
    assert world.table.game.hands != hands
    assert (admin.source, admin.metrics()) == seen


def test_a_dead_worker_and_a_spent_budget_are_announced(world, admin):
    world.restart(monthly_budget=10)
    housekeeping.beat(world.service)
    assert not re.search("No worker|used up|limit is near", admin.text)
    charge(world, Charge.TEXT_OUT, 700)
    assert "A limit is near" in admin.text
    charge(world, Charge.TEXT_OUT, 120)
    world.now += housekeeping.DEAD_AFTER + 1
    assert re.search("No worker is running.*The budget is used up", admin.text)


def test_an_outage_is_announced_with_its_remedy_until_a_text_gets_through(world, admin):
    world.twilio.account.registration = None
    world["Ana"].send("RULES")
    world.wait(7200, step=3600)
    assert re.search(r"Texts have been failing for 2 hours.*\(30034\)\. Register it.*next try is in 12 min", admin.text)
    world.twilio.account.registration = "approved"
    world["Ben"].send("RULES")
    assert "have been failing" not in admin.text


def test_the_chart_draws_the_running_total_to_the_budgets_scale_with_turned_away_texts_apart(world, admin):
    world.restart(monthly_budget=10, price_text_out=0.01, price_text_in=0.01)
    charge(world, Charge.TEXT_OUT, 200)  # on 2 March
    world.now += 2 * 24 * 3600
    charge(world, Charge.TEXT_OUT, 300)
    charge(world, Charge.TEXT_IGNORED, 100)
    svg = ElementTree.fromstring(re.search(r"<svg.*</svg>", admin.source, re.DOTALL)[0])
    budget = 100 - float(svg.find("line[@class='budget']").get("y1")[:-1])

    def dollars(kind):
        return [round(10 * float(bar.get("height")[:-1]) / budget, 1) for bar in svg.findall(f"g/*[@class='{kind}']")]

    assert (dollars("counted"), dollars("ignored")) == ([0, 2, 2, 5], [0, 0, 0, 1])
    assert "Counted in the budget $5.00 Turned away 100 segments $1.00" in admin.text


def test_the_forms_stay_under_a_path_prefix(world, admin):
    world.restart(public_url="https://perudo.example/games")
    world.seat(1)
    assert {action.split("/admin/")[0] for action in re.findall(r'action="([^"]+)"', admin.source)} == {"/games"}


def test_the_reference_names_every_metric(world):
    reference = (Path(__file__).parents[2] / "docs" / "reference.md").read_text()
    served = re.findall(r"# TYPE perudo_(\w+)", world.client.get("/metrics", auth=RIGHT).text)
    assert served
    assert [name for name in served if f"`{name}`" not in reference] == []


def test_a_result_is_shown_once_and_not_again_on_reload(world, admin):
    shown = admin.press("Apply", action="block", number="202 555 0177")
    assert "That phone is blocked" in shown.text
    assert "That phone is blocked" not in world.client.get(shown.request.url, auth=RIGHT).text


def test_blocked_and_failing_phones_with_the_same_last_digits_are_told_apart(world, admin):
    world.twilio.faults.next_send(fails_with=30005, times=2)
    for name, area in (("Ana", 202), ("Ben", 415)):
        admin.apply("block", f"{area} 555 0177")
        world.person(name, f"+1{area}5550188").send(f"NEW {name}")
    failures = admin.text.partition("Error 30005")[2].partition("Tables")[0]
    assert len(set(re.findall(r"Unblock \+1\*\*\*77 (#\w+)", admin.text))) == 2
    assert len(set(re.findall(r"(?:Ana|Ben) \+1\*\*\*88 (#\w+)", failures))) == 2


@pytest.mark.parametrize("price", [0.004, 0.005, 0.006, 0.0125])
def test_the_rows_of_charges_add_up_to_their_total(world, admin, price):
    world.restart(price_text_out=price, price_text_in=price, price_call_in=price)
    for kind in (Charge.TEXT_OUT, Charge.TEXT_IN, Charge.CALL_IN):
        charge(world, kind, 1)
    table = admin.text.partition("Texts sent")[2].partition("Turned away")[0]
    *rows, total = (int(cents) for cents in re.findall(r"\$0\.(\d\d)", table))
    assert sum(rows) == total == pytest.approx(300 * price, abs=0.5)


@pytest.mark.both_databases
def test_turned_away_phones_are_listed_with_the_reason(world, admin):
    world.restart(texts_per_minute=2)
    abroad = world.person("Abroad", "+447700900123")
    abroad.send("JOIN")
    abroad.dial()
    world.person("Premium", "+19005550144").send("JOIN")
    for body in ("please stop", "JOIN"):
        world.person("Quiet", "+12025550155").send(body)
    for body in ("NEW", "RULES", "STATUS"):
        world.person("Busy", "+12025550166").send(body)
    admin.apply("block", "202 555 0177")
    world.person("Pest", "+12025550177").dial()
    listed = re.sub(r" #\w+", "", admin.text)
    for line in (
        "GB, is not in PERUDO_COUNTRIES. +44***23 · 2 times",
        "not an ordinary phone number. +1***44",
        "must text START. +1***55 · 1 time",
        "again and again. +1***66",
        "You blocked it. +1***77",
    ):
        assert line in listed
    assert "7700900123" not in world.dump()


def test_only_the_latest_turned_away_phones_are_kept_and_only_for_a_week(world, admin, monkeypatch):
    monkeypatch.setattr("perudo.store.turned_away.MOST", 3)
    for last in range(5):
        world.now += 1
        world.person(f"Abroad {last}", f"+44770090012{last}").send("JOIN")
    assert re.findall(r"\+44\*\*\*2(\d)", admin.text) == ["4", "3", "2"]
    world.now += 8 * 24 * 3600
    housekeeping.prune(world.service)
    assert "No phone has been turned away" in admin.text


def test_a_guest_is_shown_as_one_and_can_be_blocked(world, admin):
    world.restart(guests=True)
    seat_guests(world, "Ana", "Ben")
    assert "Ben guest #" in admin.text
    admin.press("Block Ben")
    assert [seat.name for seat in world.table.seats] == ["Ana"]
