"""`perudo serve`, `perudo worker` and `perudo migrate`."""

import signal
import threading

import click

from perudo import wiring
from perudo.service.delivery.worker import Worker
from perudo.settings import SettingsError, load_database_url
from perudo.store import schema
from perudo.store.database import Database, Unavailable
from perudo.web import server


@click.command()
def serve() -> None:
    """Migrate, then serve, send and run timers in one process."""
    service = wiring.open_service()
    settings = service.settings
    try:
        listener = server.listen(settings.host, settings.port)
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on PERUDO_HOST and PORT ({settings.host}:{settings.port}): {error}"
        ) from None
    port = listener.getsockname()[1]  # with PORT=0 the system chooses
    with server.serving(wiring.build_app(service), service, listener) as run:
        click.echo(f"Serving {settings.public_url or 'Perudo'} on {settings.host}:{port}")
        run()


@click.command()
def worker() -> None:
    """Send texts and run timers, for web processes that have PERUDO_WORKER=off."""
    background, stopping = Worker(wiring.open_service()), threading.Event()
    for kind in (signal.SIGTERM, signal.SIGINT):
        signal.signal(kind, lambda *_: stopping.set())
    background.start()
    click.echo("The worker is running.")
    stopping.wait()
    background.stop()


@click.command()
def migrate() -> None:
    """Bring the database up to date."""
    try:
        schema.migrate(Database(load_database_url()))
    except (SettingsError, schema.SchemaTooNew) as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        raise click.ClickException(f"The database in DATABASE_URL cannot be opened: {error}") from None
    click.echo("The database is up to date.")
