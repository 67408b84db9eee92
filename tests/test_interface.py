"""The names that releases 1.0.0 to 1.2.0 made public. A later release may add to these, and take none away."""

import pytest

from perudo.cli import main
from perudo.dialogue.requests import Ask, Found, Join, Kick, Name, New, Play
from perudo.engine.moves import Bid, Dudo, Exact
from perudo.settings.loading import NAMES
from perudo.sms.reading import read
from tests.support.admin_browser import PASSWORD, AdminBrowser
from tests.support.visitor import Visitor

COMMANDS = {
    "demo": "--port --no-browser",
    "party": "--port --host --public-url --no-browser --calls",
    "serve": "",
    "worker": "",
    "migrate": "",
    "setup": "--yes --dry-run",
    "doctor": "",
    "backup": "--force",
    "restored": "",
    "arena": "--games --seed --dice --no-wild --no-palifico --exact --ladder --classic --review --json",
}
CUSTOMARY_SETTINGS = "TWILIO_ACCOUNT_SID TWILIO_AUTH_TOKEN TWILIO_PHONE_NUMBER DATABASE_URL PORT"
SETTINGS = """PUBLIC_URL HOST WORKER TWILIO_API_URL SPEECH COUNTRIES ADMIN_PASSWORD OPERATOR_NAME OPERATOR_CONTACT
    PHONE_SHARE PRICE_TEXT_OUT PRICE_TEXT_IN PRICE_CALL_IN PRICE_CALL_OUT PRICE_SPEECH MONTHLY_BUDGET DAILY_SEGMENTS
    SEGMENTS_PER_SECOND TEXTS_PER_MINUTE RINGS_PER_DAY REPEAT_SECONDS
    PHONES GUESTS WAITING_PAGES PROXIES LANGUAGE PRICE_WHATSAPP TEXTS PRICE_TALK"""
ROUTES = {
    "POST": "/sms /sms/status /voice /voice/step /voice/status /voice/fallback /probe /play /seat /tv /tv/claim",
    "GET": """/ /rules /privacy /terms /t/x /t/x/live /t/x/replay /t/x/dice.json /admin /metrics /healthz
        /play /seat /w/x /t/x/club /tv /tv/live""",
}
METRICS = """worker_silence_seconds tables:lobby tables:playing tables:over players_seated players_on_calls
    queue_ready:prompt queue_ready:dice queue_ready:onlooker queue_held queue_longest_wait_seconds day_sends:delivered
    day_sends:failed day_segments day_segments_limit month_dollars:text_out month_dollars:text_ignored
    month_units:call_in budget_used_dollars budget_limit_dollars month_dollars:whatsapp month_dollars:talk"""
TEXTS = {
    Ask.GO: "GO, VAMOS, EMPEZAR",
    Ask.LEARN: "LEARN, APRENDER",
    Ask.STATUS: "STATUS, DICE, ESTADO, DADOS",
    Ask.SETTINGS: "SET, AJUSTES",
    Ask.TIP: "TIP, CONSEJO",
    Ask.COMMANDS: "COMMANDS, ?, COMANDOS",
    Ask.ODDS: "ODDS, CHANCES, PROBABILIDAD",
    Ask.QUIET: "QUIET, SILENCIO",
    Ask.LOUD: "LOUD, TODO",
    Ask.AWAY: "AWAY, AUSENTE",
    Ask.BACK: "BACK, VOLVER",
    Ask.SKIP: "SKIP, SALTAR",
    Ask.PAUSE: "PAUSE, PAUSA",
    Ask.LEAVE: "LEAVE, SALIR",
    Ask.AGAIN: "AGAIN, REVANCHA, OTRA",
    Ask.STATS: "STATS, MARCADOR",
    Ask.BOARD: "BOARD, TABLERO",
    Ask.BUDGET: "BUDGET, CUPO",
    Ask.REPLAY: "REPLAY, REPETICIÓN",
    Ask.REVIEW: "REVIEW, REPASO, ANÁLISIS",
    Ask.GATHER: "GATHER, REUNIR",
    Ask.STANDINGS: "STANDINGS, TABLA, POSICIONES",
    Ask.END_ROUND: "END ROUND, FINISH ROUND, TERMINAR RONDA",
    Ask.END_TOURNAMENT: "END TOURNAMENT, FINISH TOURNAMENT, TERMINAR TORNEO",
    Ask.PIN: "PIN, CLAVE",
    Ask.RING_ON: "RING ON, LLAMAR SÍ",
    Ask.RING_OFF: "RING OFF, LLAMAR NO",
    Ask.WEB: "WEB",
    Ask.ALLOW: "ALLOW, PERMITIR",
    Ask.FORGET: "FORGET, OLVIDAR",
    Ask.ERASE: "ERASE, BORRAR",
    Join("4821", "Ana"): "JOIN 4821 Ana, ENTRAR 4821 Ana, UNIRME 4821 Ana, JUGAR 4821 Ana",
    New("Ana"): "NEW Ana, NUEVA Ana",
    New("Ana", tournament=True): "TOURNAMENT Ana, TORNEO Ana",
    Name("Ana"): "NAME Ana, NOMBRE Ana",
    Kick("Ana"): "KICK Ana, SACAR Ana",
    Found("Los Tigres"): "CLUB Los Tigres",
    Play(Bid(3, 4)): "3 4, three 4s, 3x4, 34, tres cuadras, 3 cuatros",
    Play(Dudo()): "DUDO, LIAR, CHALLENGE, MENTIRA, NO TE CREO",
    Play(Exact()): "EXACT, CALZA, SPOT ON, CALZO",
}


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_keeps_its_flags(command):
    flags = {flag for each in main.commands[command].params for flag in (*each.opts, *each.secondary_opts)}
    assert set(COMMANDS[command].split()) <= flags


def test_the_settings_keep_their_names():
    assert {*CUSTOMARY_SETTINGS.split(), *(f"PERUDO_{name}" for name in SETTINGS.split())} <= set(NAMES.values())


def test_the_routes_and_the_metrics_keep_their_names(make_world):
    world = make_world(admin_password=PASSWORD, guests=True)
    urls = world.app.url_map.bind("perudo.example")
    assert [path for method, paths in ROUTES.items() for path in paths.split() if not urls.test(path, method)] == []
    assert set(METRICS.split()) <= set(AdminBrowser(world).metrics())


def test_the_texts_keep_their_meanings():
    meant = {text: request for request, texts in TEXTS.items() for text in texts.split(", ")}
    assert {text: read(text) for text in meant} == meant


@pytest.mark.parametrize("action", ["join", "new", "go", "learn", "tournament"])
def test_each_action_at_play_finds_a_seat(make_world, action):
    world = make_world(guests=True)
    guest = Visitor(world)
    guest.open("/play")
    guest.request("POST", "/play", data=guest.page.form("join").fields | {"name": "Ana", "action": action})
    assert [seat.name for stored in world.tables() for seat in stored.table.people] == ["Ana"]
