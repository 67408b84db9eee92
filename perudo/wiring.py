"""Puts the parts together: the one place that knows them all."""

import atexit
import logging
import os
import sys
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, Flask

from perudo.service.context import Service
from perudo.service.delivery.worker import Worker
from perudo.service.operator import recovery
from perudo.settings import Settings, SettingsError, load_settings, unknown_settings
from perudo.store.database import Database, Unavailable
from perudo.store.schema import SchemaTooNew, migrate
from perudo.tables.deadlines import DAY
from perudo.twilio_gateway import webhooks
from perudo.twilio_gateway.sending import TwilioGateway
from perudo.web import (
    admin,
    board,
    errors,
    headers,
    health,
    landing,
    languages,
    legal,
    middleware,
    seat,
    television,
    templating,
)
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
    settings, templates = service.settings, templating.folder()
    app = Flask("perudo", template_folder=templates, static_folder=templates / "static")
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    # Otherwise Twilio would ask again for the waiting sound at every poll.
    app.get_send_file_max_age = lambda filename: DAY if str(filename).endswith(".wav") else None  # type: ignore[method-assign]
    templating.set_up(app.jinja_env, settings)
    languages.install(app, settings.language, in_english={"twilio", "admin", "metrics", "demo"})
    for routes in _blueprints(service, screens):
        app.register_blueprint(routes)
    app.after_request(headers.secure)
    errors.install(app)
    app.wsgi_app = middleware.wrap(app.wsgi_app, settings)  # type: ignore[method-assign, assignment]
    return app


def open_service(settings: Settings | None = None, party: bool = False) -> Service:
    """Build the service from `settings`, or else from the environment, and migrate its database.

    If that cannot be done, the process exits with the reason.
    """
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
    """Build the app for a WSGI server, and start a worker beside it unless PERUDO_WORKER is off."""
    try:
        service = open_service()
    except SystemExit as refusal:
        print(refusal, file=sys.stderr)
        raise SystemExit(APP_FAILED_TO_LOAD) from None
    worker = Worker(service)

    def stop() -> None:
        worker.stop()
        service.database.close()

    # Threads and connections do not survive a fork, as under gunicorn --preload: the parent hands them on.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=stop, after_in_child=worker.start if service.settings.worker else lambda: None)
    atexit.register(stop)
    if service.settings.worker:
        worker.start()
    return build_app(service)


def _blueprints(service: Service, screens: Memory | None) -> Iterator[Blueprint]:
    """Build the routes that the settings call for."""
    settings = service.settings
    yield from (part.blueprint(service) for part in (health, landing, board, legal))
    yield from seat.blueprints(service, lambda: television.code_of(service, screens) if screens else "")
    if settings.phones:
        yield webhooks.blueprint(service)
    if settings.guests:
        yield television.blueprint(service, screens or InCookie())
    if settings.admin_password:
        yield from admin.blueprints(service, settings.admin_password.get_secret_value())
