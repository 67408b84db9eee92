"""`perudo backup` and `perudo restored`."""

import os
from datetime import UTC, datetime
from pathlib import Path

import click

from perudo import wiring
from perudo.service.operator import recovery
from perudo.service.transaction import transact
from perudo.settings import SettingsError, load_database_url
from perudo.store import sqlite_file
from perudo.store.database import Unavailable

_POSTGRESQL = """This copies SQLite only. PostgreSQL has its own tool, which is also safe during a game:

    pg_dump --format=custom --file=perudo.dump "$DATABASE_URL"

To restore, stop Perudo and run these. The second deals the rounds in play again:

    pg_restore --clean --if-exists --no-owner --dbname="$DATABASE_URL" perudo.dump
    perudo restored"""


@click.command()
@click.argument("typed", metavar="DESTINATION", type=click.Path())
@click.option("--force", is_flag=True, help="Replace DESTINATION if it exists.")
def backup(typed: str, force: bool) -> None:
    """Copy the SQLite database, even during a game.

    DESTINATION is a file, or a folder in which to make one named for the time. A folder that ends in / is made.
    """
    destination = Path(typed)
    try:
        source = sqlite_file.path_of(load_database_url())
        if source is None:
            raise click.ClickException(_POSTGRESQL)
        if not sqlite_file.was_migrated(source):
            raise click.ClickException(
                f"There is no Perudo database at {source}. Run this in the server's folder, or set DATABASE_URL."
            )
        if typed.endswith(("/", os.sep)):
            destination.mkdir(mode=0o700, parents=True, exist_ok=True)
        if destination.is_dir():
            destination /= f"perudo-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        _require_free(source, destination, force)
        sqlite_file.copy(source, destination)
    except SettingsError as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        raise click.ClickException(f"The database cannot be copied: {error}.") from None
    except OSError as error:
        raise click.ClickException(f"{destination} cannot be written: {error.strerror}.") from None
    click.echo(f"Copied {source} to {destination}. It holds phone numbers, so keep it private.")


@click.command()
def restored() -> None:
    """After pg_restore: deal every round in play again, and contact no phone until it writes or calls.

    Run it before starting the server. A copy made by `perudo backup` needs no such step.
    """
    try:
        games = transact(wiring.open_service(), recovery.after_restore)
    except Unavailable as error:
        raise click.ClickException(f"Nothing was changed, since the database is unavailable: {error}.") from None
    click.echo(f"Games dealt again: {games}. No phone is texted or rung until it writes or calls.")


def _require_free(source: Path, destination: Path, force: bool) -> None:
    """Refuse a destination that is the live database, is in use, or exists and is not to be replaced."""
    if destination.resolve() in (source, *sqlite_file.companions(source)):
        raise click.ClickException(f"{destination} is the live database. Choose another name.")
    # SQLite would apply another database's log to the copy, and corrupt it.
    if any(companion.exists() for companion in sqlite_file.companions(destination)):
        raise click.ClickException(f"{destination} is open, or was not closed cleanly. Choose another name.")
    if destination.exists() and not force:
        raise click.ClickException(f"{destination} exists. Choose another name, or add --force to replace it.")
