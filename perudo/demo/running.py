"""Starts the app, its worker and the simulator together on loopback, and takes them all down again."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
from typing import NamedTuple

from perudo import wiring
from perudo.demo import routes
from perudo.demo.room import Room
from perudo.settings import Settings
from perudo.simulator import Twilio
from perudo.store.schema import migrate
from perudo.web import server

log = logging.getLogger(__name__)

HOST = "127.0.0.1"
ACCOUNT = "AC" + "0" * 32
NUMBER = "+12025550100"
TICK_SECONDS = 0.1
WAITING_PAGES = 16


class Demo(NamedTuple):
    """A demo that is ready to serve. `serve` returns when the process is interrupted."""

    url: str
    port: int
    serve: Callable[[], None]


@contextmanager
def demo(port: int) -> Iterator[Demo]:
    """Start the demo on `port`, or on any free one if that is busy."""
    with ExitStack() as stack:
        listener = stack.enter_context(server.listen_near(HOST, port))
        port = listener.getsockname()[1]
        folder = stack.enter_context(TemporaryDirectory(prefix="perudo-demo-"))
        token = secrets.token_hex(16)
        twilio = stack.enter_context(Twilio(ACCOUNT, token, NUMBER, live=True))
        settings = _settings(token, f"http://{HOST}:{port}", twilio.api_url, folder)
        twilio.point_at(settings.public_url)

        service = wiring.build_service(settings)
        stack.callback(service.database.close)
        migrate(service.database)
        room = Room(service, twilio)
        app = wiring.build_app(service)
        app.register_blueprint(routes.blueprint(room, settings))
        # Another site could otherwise read the phones, by pointing a name of its own at this machine.
        app.config["TRUSTED_HOSTS"] = [HOST, "localhost"]
        serve = stack.enter_context(server.serving(app, service, listener))

        stopping = threading.Event()
        threading.Thread(target=_keep_time, args=(room, stopping), daemon=True).start()
        stack.callback(stopping.set)
        yield Demo(f"{settings.public_url}/demo", port, serve)


def _settings(token: str, url: str, twilio_url: str, folder: str) -> Settings:
    """Make the demo's settings from these values alone, so that no real account or database can be reached."""
    return Settings.model_validate(
        {
            "account_sid": ACCOUNT,
            "auth_token": token,
            "phone_number": NUMBER,
            "public_url": url,
            "twilio_api_url": twilio_url,
            "database_url": f"sqlite:///{folder}/perudo.db",
            "guests": True,
            "admin_password": secrets.token_hex(16),
            "waiting_pages": WAITING_PAGES,
            "segments_per_second": 0,
            "daily_segments": 0,
            "monthly_budget": 0,
            "texts_per_minute": 0,
        }
    )


def _keep_time(room: Room, stopping: threading.Event) -> None:
    while not stopping.wait(TICK_SECONDS):
        try:
            room.pass_time()
        except Exception:
            log.exception("A call failed, and the others will carry on")
