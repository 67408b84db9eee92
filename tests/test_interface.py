"""The names that release 1.0.0 made public. A later release may add to these, and take none away."""

import pytest

from perudo.cli import main
from perudo.settings.loading import NAMES
from tests.support.admin_browser import PASSWORD, AdminBrowser

COMMANDS = {
    "demo": "--port --no-browser",
    "serve": "",
    "worker": "",
    "migrate": "",
    "setup": "--yes --dry-run",
    "doctor": "",
    "backup": "--force",
    "arena": "--games --seed --dice --no-wild --no-palifico --exact --ladder --classic --review --json",
}
CUSTOMARY_SETTINGS = "TWILIO_ACCOUNT_SID TWILIO_AUTH_TOKEN TWILIO_PHONE_NUMBER DATABASE_URL PORT"
SETTINGS = """PUBLIC_URL HOST WORKER TWILIO_API_URL SPEECH COUNTRIES ADMIN_PASSWORD OPERATOR_NAME OPERATOR_CONTACT
    PHONE_SHARE PRICE_TEXT_OUT PRICE_TEXT_IN PRICE_CALL_IN PRICE_CALL_OUT PRICE_SPEECH MONTHLY_BUDGET DAILY_SEGMENTS
    SEGMENTS_PER_SECOND TEXTS_PER_MINUTE RINGS_PER_DAY REPEAT_SECONDS"""
ROUTES = {
    "POST": "/sms /sms/status /voice /voice/step /voice/status /voice/fallback",
    "GET": "/ /rules /privacy /terms /t/x /t/x/replay /t/x/dice.json /admin /metrics /healthz",
}
METRICS = """worker_silence_seconds tables:lobby tables:playing tables:over players_seated players_on_calls
    queue_ready:prompt queue_ready:dice queue_ready:onlooker queue_held queue_longest_wait_seconds day_sends:delivered
    day_sends:failed day_segments day_segments_limit month_dollars:text_out month_dollars:text_ignored
    month_units:call_in budget_used_dollars budget_limit_dollars"""


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_keeps_its_flags(command):
    flags = {flag for each in main.commands[command].params for flag in (*each.opts, *each.secondary_opts)}
    assert set(COMMANDS[command].split()) <= flags


def test_the_settings_keep_their_names():
    assert {*CUSTOMARY_SETTINGS.split(), *(f"PERUDO_{name}" for name in SETTINGS.split())} <= set(NAMES.values())


def test_the_routes_and_the_metrics_keep_their_names(make_world):
    world = make_world(admin_password=PASSWORD)
    urls = world.app.url_map.bind("perudo.example")
    assert [path for method, paths in ROUTES.items() for path in paths.split() if not urls.test(path, method)] == []
    assert set(METRICS.split()) <= set(AdminBrowser(world).metrics())
