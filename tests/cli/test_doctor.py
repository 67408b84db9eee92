import re
import socket
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from werkzeug import Response

from perudo.cli.checks import reach
from perudo.cli.checks.finding import Grade
from perudo.service.operator import housekeeping
from perudo.service.transaction import transact
from perudo.simulator import account_api
from perudo.simulator.errors import RestError
from perudo.store.spend import Charge
from tests.cli.installation import settings_with


@pytest.fixture
def it(installation):
    """An installation with nothing wrong."""
    installation.account.add_service()
    installation.run("setup", "--yes")
    return installation


def findings(result, grade):
    """Each finding of one grade, on one line."""
    entries = re.split(r"^(?=\S)", result.output, flags=re.MULTILINE)
    return [" ".join(entry.split()[1:]) for entry in entries if entry.startswith(grade)]


def sql(it, statement):
    it.world.service.database.write(lambda db: db.connection().exec_driver_sql(statement))


def restart(it, **settings):
    """The server comes back with other settings than the operator's shell has."""
    it.world.restart(**settings)
    it.run("setup", "--yes")


def serve(it, *answer):
    it.site.application = Response(*answer)


def spend(it, segments):
    transact(it.world.service, lambda tx: tx.ledger.charge(Charge.TEXT_OUT, segments))


def unregistered(it):
    it.world.twilio.faults.next_send(fails_with=30034)
    it.world["Ana"].send("JOIN")


def renumber(it, number, registration):
    it.account.number.phone_number, it.account.registration = number, registration
    it.set(TWILIO_PHONE_NUMBER=number)


def at_the_cap(it):
    it.world.deal(4)
    sql(it, "UPDATE counts SET amount = 3000 WHERE name = 'segments'")


def write_junk(it):
    Path("junk.db").write_text("This is not a database. " * 20)
    it.set(DATABASE_URL="sqlite:///junk.db")


@contextmanager
def dead_port():
    """Ours, so that nothing else can be there, and refusing every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


def test_after_setup_all_is_well_and_the_budget_is_told_in_games(it):
    result = it.run("doctor")
    assert result.exit_code == 0
    assert {line.split()[0] for line in result.output.splitlines()[:-3] if line[0] != " "} == {"ok"}
    assert "reached this database" in result.said
    assert result.output.endswith("Next: Text JOIN to the number to play.\n")
    games = int(re.search(r"\$50.00 a month gives one group of 4 about (\d+) games", result.said)[1])
    it.set(PERUDO_MONTHLY_BUDGET="500")
    assert int(re.search(r"of 4 about (\d+) games", it.run("doctor").said)[1]) > 5 * games > 0


def test_doctor_writes_nothing_here_or_at_twilio(it):
    def dump():
        with closing(sqlite3.connect(it.world.service.database.engine.url.database)) as db:
            return list(db.iterdump())

    before = dump(), it.writes
    it.run("doctor")
    assert (dump(), it.writes) == before


FAULTS = {
    "TWILIO_ACCOUNT_SID is not valid": lambda it: it.set(TWILIO_ACCOUNT_SID="hunter2"),
    "DATABASE_URL is not valid": lambda it: it.set(DATABASE_URL="mysql://me:hunter2@127.0.0.1/perudo"),
    "has an @ in it": lambda it: it.set(DATABASE_URL="postgresql://me:x@hunter2@127.0.0.1/perudo"),
    "file is not a database": write_junk,
    "does not have this release's tables": lambda it: sql(it, "UPDATE alembic_version SET version_num = 'later'"),
    "No worker is running": lambda it: it.world.wait(housekeeping.DEAD_AFTER + 1),
    "refused the credentials": lambda it: setattr(it.account, "auth_token", "rotated"),
    "has a fault (HTTP 503)": lambda it: setattr(it.world.twilio.faults, "outage", True),
    "trial account": lambda it: setattr(it.account, "type", "Trial"),
    "account is suspended": lambda it: setattr(it.account, "status", "suspended"),
    "does not have the number": lambda it: it.set(TWILIO_PHONE_NUMBER="+12025550199"),
    "cannot send or take texts": lambda it: it.account.number.capabilities.update(sms=False),
    "Texts: POST https://old.example": lambda it: setattr(it.account.number, "sms_url", "https://old.example"),
    "Calls: GET": lambda it: setattr(it.account.number, "voice_method", "GET"),
    "SIP trunk: TK1": lambda it: setattr(it.account.number, "trunk_sid", "TK1"),
    "drops incoming texts": lambda it: it.account.add_service(),
    "refused a signed request": lambda it: restart(it, auth_token="stale"),
    "redirects elsewhere": lambda it: serve(it, "", 301, {"Location": f"{it.site.url}/moved"}),
    "server error": lambda it: serve(it, "Bad gateway", 502),
    "other than Perudo": lambda it: serve(it, '{"hello": "world"}'),
    "games are paused": lambda it: spend(it, 4100),
    "daily cap is reached": at_the_cap,
    "not registered for 10DLC": unregistered,
    "Profile has not been submitted": lambda it: setattr(it.account, "profile", None),
    "Primary Compliance Profile has not been": lambda it: vars(it.account).update(
        profile=None, starter_profile="twilio-approved"
    ),
    "Profile is in review": lambda it: setattr(it.account, "profile", "pending-review"),
    "Profile was rejected": lambda it: setattr(it.account, "profile", "twilio-rejected"),
    "10DLC registration has not been submitted": lambda it: setattr(it.account, "number_service", None),
    "10DLC registration is in review": lambda it: setattr(it.account, "registration", "pending"),
    "10DLC registration was rejected": lambda it: setattr(it.account, "registration", "rejected"),
    "toll-free verification is in review": lambda it: renumber(it, "+18005550100", "pending"),
}


@pytest.mark.parametrize("named", FAULTS)
def test_each_fault_is_the_only_one_named_and_has_a_remedy(it, named):
    FAULTS[named](it)
    result = it.run("doctor")
    (failure,) = findings(result, "FAIL")
    assert result.exit_code == 1
    assert named in failure.partition(" Mend: ")[0]
    assert result.output.splitlines()[-1] == f"Next: {failure.partition(' Mend: ')[2]}"


def test_a_new_account_is_led_one_step_at_a_time_before_any_text_is_sent(installation):
    account = installation.account
    account.type, account.profile, account.registration = "Trial", None, None
    for advice, deed in (
        ("Upgrade", lambda: setattr(account, "type", "Full")),
        ("Run perudo setup", lambda: installation.run("setup", "--yes")),
        ("Submit a Primary Compliance Profile", lambda: setattr(account, "profile", "twilio-approved")),
        ("Apply for A2P 10DLC", lambda: (account.add_service(), setattr(account, "registration", "pending"))),
        ("Run perudo setup", lambda: installation.run("setup", "--yes")),
        ("Wait for A2P 10DLC", lambda: setattr(account, "registration", "approved")),
        ("Text JOIN", lambda: installation.world["Ana"].ask("JOIN")),
    ):
        assert installation.run("doctor").output.splitlines()[-1].startswith(f"Next: {advice}")
        deed()


@pytest.mark.parametrize("number", ["+14165550100", "+447700900123"])
def test_a_number_that_does_not_text_the_us_needs_no_registration(it, number):
    renumber(it, number, None)
    assert it.run("doctor").exit_code == 0


def test_a_trust_hub_that_cannot_be_read_is_only_a_warning(it, monkeypatch):
    def refusing_profiles(key, records, page=account_api._page):
        if key == "results":
            raise RestError(20404, "Not found", 404)
        return page(key, records)

    monkeypatch.setattr(account_api, "_page", refusing_profiles)
    (warning,) = findings(result := it.run("doctor"), "warn")
    assert (result.exit_code, "did not say whether the compliance profile" in warning) == (0, True)


DOUBTS = {
    "Did you mean PERUDO_MONTHLY_BUDGET": lambda it: it.set(PERUDO_MONTHLY_BUGDET="5"),
    "do not say who runs this": lambda it: it.set(PERUDO_OPERATOR_CONTACT=None),
    "There is no /admin": lambda it: it.set(PERUDO_ADMIN_PASSWORD=None),
    "short enough to guess": lambda it: it.set(PERUDO_ADMIN_PASSWORD="hunter2"),
    "cannot take calls": lambda it: it.account.number.capabilities.update(voice=False),
    "nothing limits the bill": lambda it: it.set(PERUDO_MONTHLY_BUDGET="0"),
    "one group of 4 about 0 games": lambda it: it.set(PERUDO_MONTHLY_BUDGET="1"),
    "give a group of 4 about 0 games": lambda it: it.set(PERUDO_DAILY_SEGMENTS="50"),
    "is a subaccount": lambda it: vars(it.account).update(owner_sid="AC1", profile=None),
    "gone quiet": lambda it: spend(it, 3500),
    "A later text was delivered": lambda it: (unregistered(it), it.world.wait(1), it.world["Ben"].send("NEW")),
}


@pytest.mark.parametrize("named", DOUBTS)
def test_what_does_not_stop_a_game_is_only_a_warning(it, named):
    DOUBTS[named](it)
    result = it.run("doctor")
    (warning,) = findings(result, "warn")
    assert result.exit_code == 0
    assert named in warning


@pytest.mark.parametrize(
    ("setting", "form", "named"),
    [
        ("PERUDO_PUBLIC_URL", "http://{}", "Nothing answers"),
        ("PERUDO_TWILIO_API_URL", "http://{}", "could not be reached"),
        ("DATABASE_URL", "postgresql://me:hunter2@{}/perudo", "PostgreSQL cannot be opened"),
    ],
)
def test_whatever_is_down_is_named(it, setting, form, named):
    with dead_port() as address:
        it.set(**{setting: form.format(address)})
        assert any(named in failure for failure in findings(it.run("doctor"), "FAIL"))


def test_https_to_a_server_without_a_certificate_is_named(it):
    it.site.finish_request = lambda client, _: (client.recv(4096), client.sendall(b"HTTP/1.0 400 Bad request\r\n\r\n"))
    it.set(PERUDO_PUBLIC_URL=it.site.url.replace("http:", "https:"))
    assert "No trusted HTTPS connection" in it.run("doctor").said


def test_a_missing_database_is_not_made_and_the_other_checks_go_on(it):
    it.set(DATABASE_URL="sqlite:///new.db")
    it.account.type = "Trial"
    result = it.run("doctor")
    assert [failure.split()[0] for failure in findings(result, "FAIL")] == ["Database", "Account"]
    assert "reached a Perudo" in result.said
    assert not list(Path().glob("new.db*"))


def test_another_programs_database_is_left_as_it_was(it):
    with closing(sqlite3.connect("notes.db")) as db:
        db.execute("CREATE TABLE notes (words)")
    before = Path("notes.db").read_bytes()
    it.set(DATABASE_URL="sqlite:///notes.db")
    assert "no Perudo database" in it.run("doctor").said
    assert Path("notes.db").read_bytes() == before


def test_a_server_on_another_database_is_found_out(it, new_database):
    restart(it, database_url=new_database())
    housekeeping.beat(it.world.service)
    (failure,) = findings(it.run("doctor"), "FAIL")
    assert "different database" in failure


def test_a_copy_of_the_servers_database_is_not_taken_for_it(it):
    it.run("backup", "copy.db")
    it.world.wait(60)
    housekeeping.beat(it.world.service)
    it.set(DATABASE_URL="sqlite:///copy.db")
    assert "different database" in it.run("doctor").said


def test_the_round_trip_follows_a_path_prefix(it):
    it.set(PERUDO_PUBLIC_URL=f"{it.site.url}/games/perudo/")
    restart(it, public_url=f"{it.site.url}/games/perudo")
    assert it.run("doctor").exit_code == 0


def test_a_check_that_breaks_is_a_failure_and_the_rest_go_on(it):
    it.world.faults_expected = True
    sql(it, "DELETE FROM line")
    result = it.run("doctor")
    assert findings(result, "FAIL")[0].startswith("Worker This check could not finish")
    assert "accepts the credentials" in result.said


def test_the_probe_answers_only_a_signed_request(world):
    assert world.client.post("/probe", data={"Challenge": "1"}).status_code == 403


@pytest.mark.parametrize(
    ("url", "grades"),
    [
        ("http://localhost:8000", [Grade.FAIL]),
        ("https://192.168.1.20", [Grade.FAIL]),
        ("https://laptop.local", [Grade.FAIL]),
        ("http://perudo.example", [Grade.WARN]),
        ("https://perudo.ngrok-free.app", [Grade.WARN]),
        ("https://perudo.example", []),
    ],
)
def test_the_real_twilio_needs_a_public_address(url, grades):
    """Judged from the URL's text: nothing is contacted."""
    settings = settings_with(public_url=url)
    assert [finding.grade for finding in reach.check_address(settings)] == grades


def test_with_phones_off_neither_doctor_nor_setup_asks_twilio(installation):
    installation.set(PERUDO_PHONES="off", TWILIO_ACCOUNT_SID=None, TWILIO_AUTH_TOKEN=None, TWILIO_PHONE_NUMBER=None)
    assert installation.run("doctor").output.endswith("Next: Open /play in a browser.\n")
    assert "no number to set up" in installation.run("setup").said
    assert installation.world.twilio.requests == []


def test_with_texts_off_no_approval_is_needed_and_that_is_suggested_while_one_is_pending(it):
    unregistered(it)
    it.account.profile, it.account.registration = "in-review", "IN_PROGRESS"
    assert "set PERUDO_TEXTS=off" in it.run("doctor").said
    restart(it, texts=False)
    it.set(PERUDO_TEXTS="off")
    result = it.run("doctor")
    assert result.exit_code == 0
    assert "only 2 or 3 calls at once" in result.said
    assert result.said.endswith("Call the number to play.")
    assert "by text" not in result.said
    assert "registration" not in it.run("setup").said
