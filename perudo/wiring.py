"""Puts the parts together: the one place that knows them all."""

import atexit
import logging
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response
from werkzeug.middleware.proxy_fix import ProxyFix

from perudo.service.context import Service
from perudo.service.delivery.worker import Worker
from perudo.service.operator import recovery
from perudo.settings import Settings, SettingsError, load_settings, unknown_settings
from perudo.store.database import Database, Unavailable
from perudo.store.schema import SchemaTooNew, migrate
from perudo.tables.deadlines import DAY
from perudo.twilio_gateway import webhooks
from perudo.twilio_gateway.sending import TwilioGateway
from perudo.web import admin, board, headers, health, landing, languages, legal, metrics, missing, seat, television
from perudo.web.admin_guard import Guard
from perudo.web.invitation import written_number
from perudo.web.television_memory import InCookie, Memory

log = logging.getLogger(__name__)

LARGEST_REQUEST = 64 * 1024
APP_FAILED_TO_LOAD = 4  # gunicorn stops at this exit status, and at most others restarts the process for ever


def build_service(settings: Settings, **parts: Any) -> Service:
    """Build the service. `parts` replaces its clock, its source of chance or its computer players."""
    return Service(settings, Database(settings.database_url), TwilioGateway(settings), **parts)


def build_app(service: Service, screens: Memory | None = None) -> Flask:
    """Build the Flask app.

    At a party, `screens` remembers the one table that every television shows, and that /play leads to.
    """
    templates = _templates()
    app = Flask("perudo", template_folder=templates, static_folder=templates / "static")
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    # Otherwise Twilio would ask again for the waiting sound at every poll.
    app.get_send_file_max_age = lambda filename: DAY if str(filename).endswith(".wav") else None  # type: ignore[method-assign]
    languages.install(app, service.settings.language, in_english={"twilio", "admin", "metrics", "demo"})
    app.jinja_env.globals.update(service.settings.model_dump(include={"phones", "texts", "guests", "phone_number"}))
    app.jinja_env.globals.update(written_number=written_number(service.settings))
    # Jinja would give each template a ChainMap of them, and walking it at every import is a tenth of a page's cost.
    app.jinja_env.make_globals = lambda d: app.jinja_env.globals  # type: ignore[method-assign]
    if service.settings.phones:
        app.register_blueprint(webhooks.blueprint(service))
    for part in (health, landing, board, legal):
        app.register_blueprint(part.blueprint(service))
    for routes in seat.blueprints(service, lambda: television.code_of(service, screens) if screens else ""):
        app.register_blueprint(routes)
    if service.settings.guests:
        app.register_blueprint(television.blueprint(service, screens or InCookie()))
    if password := service.settings.admin_password:
        guard = Guard(service, password.get_secret_value())
        for guarded in (admin, metrics):
            app.register_blueprint(guarded.blueprint(service, guard))
    app.after_request(headers.secure)
    app.register_error_handler(404, missing.not_found)
    app.register_error_handler(405, languages.leave_form)
    app.register_error_handler(Unavailable, _unavailable)
    app.wsgi_app = headers.refusing_bad_hosts(app.wsgi_app)  # type: ignore[method-assign, assignment]
    if proxies := service.settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=0)  # type: ignore[method-assign]
    # WSGI gives a path as its bytes, read as Latin-1.
    if prefix := unquote(urlsplit(service.settings.public_url).path, "latin-1"):
        app.wsgi_app = _mounted_at(prefix, app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app


def open_service(settings: Settings | None = None, party: bool = False) -> Service:
    """The service of `settings`, or else of the environment, migrated. Exits with the reason if there is none."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("alembic").setLevel(logging.WARNING)
    try:
        service = build_service(settings or load_settings(), party=party)
        for problem in [] if settings else unknown_settings():
            log.warning(problem)
        migrate(service.database)
        recovery.open_if_backup(service)
    except (SettingsError, SchemaTooNew) as error:
        raise SystemExit(str(error)) from None
    except Unavailable as error:
        raise SystemExit(f"The database in DATABASE_URL cannot be opened: {error}") from None
    return service


def create_app() -> Flask:
    """For a WSGI server: the app, with a worker beside it unless PERUDO_WORKER is off."""
    try:
        service = open_service()
    except SystemExit as refusal:
        print(refusal, file=sys.stderr)
        raise SystemExit(APP_FAILED_TO_LOAD) from None
    worker = Worker(service)

    def rest() -> None:
        worker.stop()
        service.database.close()

    # Threads and connections do not survive a fork, as under gunicorn --preload: the parent hands them on.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=rest, after_in_child=worker.start if service.settings.worker else lambda: None)
    atexit.register(rest)
    if service.settings.worker:
        worker.start()
    return build_app(service)


def _templates() -> Path:
    """Find the templates' folder: inside the package when installed from a wheel, and beside it in a clone."""
    package = Path(__file__).parent
    return package / "templates" if (package / "templates").is_dir() else package.parent / "templates"


def _unavailable(error: Unavailable) -> Response:
    log.warning("The database is unavailable: %s", error)
    return Response("The database is unavailable. Try again.\n", 503, {"Retry-After": "1"}, mimetype="text/plain")


def _mounted_at(prefix: str, app: WSGIApplication) -> WSGIApplication:
    """Serve under the public URL's path, whether or not the proxy in front has taken it off."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("SCRIPT_NAME", "") + environ.get("PATH_INFO", "")
        under_prefix = f"{path}/".startswith(f"{prefix}/")
        environ["SCRIPT_NAME"], environ["PATH_INFO"] = (
            prefix,
            (path.removeprefix(prefix) if under_prefix else path) or "/",
        )
        return app(environ, start_response)

    return mounted
