import os
import re
import traceback
from pathlib import Path

import pytest

from perudo.settings import Settings, SettingsError, load_database_url, load_settings, unknown_settings
from perudo.settings.loading import NAMES

FIELDS = {
    "account_sid": "AC" + "0f" * 16,
    "auth_token": "t0ken",
    "phone_number": "+12025550100",
    "public_url": "https://perudo.example",
}
REQUIRED = {NAMES[field]: value for field, value in FIELDS.items()}
LINES = "".join(f"{name}={value}\n" for name, value in REQUIRED.items())
EXAMPLE = (Path(__file__).parents[1] / ".env.example").read_text()


@pytest.fixture(autouse=True)
def _bare_machine(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name in NAMES.values() or name.startswith("PERUDO_") or name == "DYNO":
            monkeypatch.delenv(name)


@pytest.fixture
def load(monkeypatch):
    def load(**variables):
        for name, value in (REQUIRED | variables).items():
            monkeypatch.setenv(name, value)
        return load_settings()

    return load


def load_file(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


def test_every_missing_setting_is_named_at_once():
    with pytest.raises(SettingsError) as caught:
        load_settings()
    assert [line.split(" is not set: ")[0] for line in str(caught.value).splitlines()] == list(REQUIRED)


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        ("phone_number", "\u202a+1 (555) 555‑0100\u202c", "+15555550100"),
        ("phone_number", "+44 (0)7700 900123", "+447700900123"),
        ("public_url", "HTTPS://Perudo.example:8443/Games/", "https://perudo.example:8443/Games"),
        ("database_url", "postgres://u:p%40@h/d?sslmode=require", "postgresql+psycopg://u:p%40@h/d?sslmode=require"),
        ("database_url", "sqlite:////data/p.db", "sqlite:////data/p.db"),
        ("worker", "OFF", False),
        ("speech", "yes", True),
        ("monthly_budget", "$1,200.50", 1200.5),
        ("daily_segments", "6,000", 6000),
        ("segments_per_second", "0", 0),
        ("phone_share", "25 %", 0.25),
        ("countries", "us, ca UK", {"US", "CA", "GB"}),
        ("port", " ", 8000),
        ("admin_password", "", None),
    ],
)
def test_values_are_read_as_people_type_them(load, field, typed, value):
    assert getattr(load(**{NAMES[field]: typed}), field) == value


BAD = {
    "TWILIO_ACCOUNT_SID": ["SK" + "0" * 32, "AC123"],
    "TWILIO_AUTH_TOKEN": ["two words"],
    "TWILIO_PHONE_NUMBER": ["(202) 555-0100", "+1 555 0100", "+999 1234567"],
    "PERUDO_PUBLIC_URL": ["perudo.example", "ftp://a", "https://a/?b", "https://a#b", "https://a:port", "http://u:p@a"],
    "DATABASE_URL": ["sqlite://", "sqlite:///:memory:", "mysql://h/d", "perudo.db", "postgres://h:port/d"],
    "PORT": ["70000"],
    "PERUDO_HOST": ["http://localhost"],
    "PERUDO_WORKER": ["maybe"],
    "PERUDO_MONTHLY_BUDGET": ["-1", "nan", "inf", "€50", "12,50"],
    "PERUDO_DAILY_SEGMENTS": ["3.000", "-5"],
    "PERUDO_PHONE_SHARE": ["15", "0"],
    "PERUDO_COUNTRIES": ["US, Narnia", ","],
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_value_is_the_only_one_named_and_comes_with_a_remedy(load, name):
    for typed in BAD[name]:
        with pytest.raises(SettingsError, match=rf"^{name} is not valid: (give|copy|list|name) .*\.$"):
            load(**{name: typed})


def test_no_error_echoes_a_value(load):
    secret = "hunter2"
    with pytest.raises(SettingsError) as caught:
        load(**dict.fromkeys(NAMES.values(), f"postgres://u:{secret} @h:{secret}/d"))
    assert secret not in "".join(traceback.format_exception(caught.value))
    assert "DATABASE_URL" in str(caught.value)
    assert "TWILIO_AUTH_TOKEN" in str(caught.value)


def test_printing_the_settings_shows_no_secret(load):
    settings = load(
        TWILIO_AUTH_TOKEN="hunter2", PERUDO_ADMIN_PASSWORD="hunter2", DATABASE_URL="postgres://u:hunter2@h/d"
    )
    assert "hunter2" not in f"{settings} {settings!r}"


@pytest.mark.parametrize(
    ("number", "country"), [("+14165550100", "CA"), ("+15555550100", "US"), ("+447700900123", "GB")]
)
def test_the_default_country_is_the_numbers_own(load, number, country):
    assert load(TWILIO_PHONE_NUMBER=number).countries == {country}


def test_sqlite_is_refused_on_heroku(load):
    with pytest.raises(SettingsError, match=r"DATABASE_URL.*Heroku"):
        load(DYNO="web.1")
    assert load(DATABASE_URL="postgres://h/d").database_url == "postgresql+psycopg://h/d"


def test_the_database_url_needs_no_other_setting():
    assert load_database_url() == "sqlite:///perudo.db"
    Path(".env").write_text("DATABASE_URL=postgresql://h/d")
    assert load_database_url() == "postgresql+psycopg://h/d"


def test_settings_built_in_code_ignore_the_machine(monkeypatch):
    monkeypatch.setenv("PORT", "1")
    Path(".env").write_text("DATABASE_URL=postgresql://h/d")
    settings = Settings(**FIELDS)
    assert (settings.port, settings.database_url) == (8000, "sqlite:///perudo.db")


def test_the_environment_wins_over_the_file_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("PORT", "1")
    monkeypatch.setenv("PERUDO_WORKER", "")
    settings = load_file(LINES + "PORT=2\nPERUDO_WORKER=off")
    assert (settings.port, settings.worker) == (1, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_the_file_is_read_as_windows_saves_it(encoding):
    text = (LINES + 'PERUDO_OPERATOR_NAME="José # 1"\n').replace("\n", "\r\n")
    assert load_file(text, encoding) == Settings(**FIELDS, operator_name="José # 1")


def test_a_file_in_an_older_encoding_is_refused_rather_than_guessed_at():
    with pytest.raises(SettingsError, match="save it as UTF-8"):
        load_file(LINES + "PERUDO_ADMIN_PASSWORD=contraseña", "cp1252")


@pytest.mark.parametrize(
    ("line", "password"),
    [
        ("export PERUDO_ADMIN_PASSWORD = pw  # mine", "pw"),
        ("perudo_admin_password=pw", "pw"),
        ("PERUDO_ADMIN_PASSWORD=p#w${HOME}=\\n", "p#w${HOME}=\\n"),
        ("PERUDO_ADMIN_PASSWORD=#pw", "#pw"),
        ('PERUDO_ADMIN_PASSWORD="p #w" # "mine"', "p #w"),
        (r"PERUDO_ADMIN_PASSWORD='# p\n${HOME}'", r"# p\n${HOME}"),
        (r"PERUDO_ADMIN_PASSWORD=p\\w", r"p\\w"),
        ("PERUDO_ADMIN_PASSWORD=\"'pw'\"", "'pw'"),
    ],
)
def test_a_password_is_taken_literally(line, password):
    assert load_file(LINES + line).admin_password.get_secret_value() == password


@pytest.mark.parametrize("note", [" # choose one", "# a note", "#choose one", "#"])
def test_a_comment_is_not_a_password(load, note):
    assert load_file(f"{LINES}PERUDO_ADMIN_PASSWORD={note}").admin_password is None
    assert load(PERUDO_ADMIN_PASSWORD=note).admin_password is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hunter2", "line 6: write NAME=value"),
        ("PERUDO_ADMIN_PASSWORD: hunter2", "line 6: write NAME=value"),
        ("set PERUDO_ADMIN_PASSWORD=hunter2", "line 6: write NAME=value"),
        ("$env:PERUDO_ADMIN_PASSWORD = 'hunter2'", "line 6: write NAME=value"),
        ("\ufeffPERUDO_ADMIN_PASSWORD=hunter2", "line 6: write NAME=value"),
        ('PERUDO_ADMIN_PASSWORD="hunter2', "line 6: .* quotes around the whole value"),
        ('PERUDO_ADMIN_PASSWORD="hunter2\nPORT=1"', "line 6: .* quotes around the whole value"),
        (r'PERUDO_ADMIN_PASSWORD="hunter2\n"', "line 6: PERUDO_ADMIN_PASSWORD has a backslash"),
        (r"PERUDO_ADMIN_PASSWORD='hunter2\\'", "line 6: PERUDO_ADMIN_PASSWORD has a backslash"),
        ("PERUDO_ADMIN_PASSWORD=“hunter2 # 1”", "line 6: PERUDO_ADMIN_PASSWORD has quotes"),
        ("PERUDO_ADMIN_PASSWORD=hunter2\u200b", "PERUDO_ADMIN_PASSWORD is not valid: .* invisible"),
        ("DATABASE_URL=sqlite:///hunter2.db\u200b", "DATABASE_URL is not valid: .* invisible"),
    ],
)
def test_a_line_that_would_be_misread_is_refused_with_the_cause_but_not_quoted(line, cause):
    with pytest.raises(SettingsError, match=cause) as caught:
        load_file(f"{LINES}\n{line}")
    assert "hunter2" not in str(caught.value)


def test_quotes_that_docker_leaves_on_a_value_are_refused(load):
    with pytest.raises(SettingsError, match="PERUDO_ADMIN_PASSWORD has quotes"):
        load(PERUDO_ADMIN_PASSWORD='"pw"')


def test_a_misspelt_name_is_reported_but_not_fatal(load):
    Path(".env").write_text("PERUDO_PORT=1\nOTHER=1")
    assert load(PERUDO_MONTLY_BUDGET="5").monthly_budget == 50
    assert unknown_settings() == [
        "PERUDO_MONTLY_BUDGET is not a setting. Did you mean PERUDO_MONTHLY_BUDGET?",
        "PERUDO_PORT is not a setting. Did you mean PORT?",
    ]


def test_the_example_lists_every_setting_with_its_true_default():
    uncommented = re.sub(r"(?m)^# (?=[A-Z_]+=)", "", EXAMPLE)
    assert set(re.findall(r"(?m)^([A-Z_]+)=", uncommented)) == set(NAMES.values())
    assert load_file(uncommented + LINES) == Settings(**FIELDS)
