"""`perudo party`: the real server for browsers alone, with no account and no settings."""

import io
import logging
from contextlib import closing
from pathlib import Path

import click
import filelock
import platformdirs
import segno

from perudo import wiring
from perudo.cli import network
from perudo.cli.browser import open_browser
from perudo.settings import Settings, validators
from perudo.web import server, television
from perudo.web.television_memory import InFile

ADVICE = """Phones must be on the same Wi-Fi, and not its guest network. If your firewall asks, allow Python.
For distant friends, run a tunnel to this port and give its address as --public-url."""


def _checked_public_url(context: click.Context, parameter: click.Parameter, given: str | None) -> str | None:
    try:
        return given and validators.base_url(given)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="If it is busy, a free one is taken."
)
@click.option("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@click.option("--public-url", callback=_checked_public_url, help="The address to give friends, such as a tunnel's.")
@click.option("--browser/--no-browser", default=True, help="Open the television page, if there is a browser.")
def party(port: int, host: str, public_url: str | None, browser: bool) -> None:
    """Host a game for the phones on your network, with no account and no settings."""
    logging.basicConfig(level=logging.WARNING)
    folder = _take_data_folder()
    try:
        listener = server.listen_near(host, port)
    except OSError as error:
        raise click.BadParameter(f"cannot listen on {host}: {error}", param_hint="--host") from None
    wanted, port = port, listener.getsockname()[1]
    if wanted not in (0, port):
        click.echo(f"Port {wanted} is not free, so the party is on {port}.")
    here = network.url("localhost" if host in network.EVERYWHERE else host, port)
    nearby = [network.url(each, port) for each in network.local_addresses()] if host in network.EVERYWHERE else [here]
    address, *others = ([public_url] if public_url else nearby) or [here]

    # Made from these values alone, so that no account or database in the environment can be reached.
    settings = Settings.model_validate(
        {"phones": False, "public_url": address, "database_url": f"sqlite:///{folder / 'party.db'}"}
    )
    service, screens = wiring.open_service(settings, party=True), InFile(folder / "television")
    steering = f"{here}/tv?{television.STEER}={television.steering_key(service)}"
    with closing(service.database), server.serving(wiring.build_app(service, screens), service, listener) as run:
        _print_invitation(f"{address}/play", f"{address}/tv", steering)
        if others:
            click.echo(f"If phones cannot connect, try --public-url with one of: {', '.join(others)}")
        if not (nearby or public_url):
            click.echo("This computer is on no network, so only its own browsers can play.")
        click.echo(f"{ADVICE}\nGames are kept in {folder}. Ctrl-C stops the party.")
        if browser:
            open_browser(steering)
        run()


def _take_data_folder() -> Path:
    """Find the folder for the games, and lock it until this command ends."""
    try:
        folder = platformdirs.user_data_path("perudo", appauthor=False, ensure_exists=True)
        click.get_current_context().with_resource(filelock.FileLock(folder / "party.lock", timeout=0))
    except filelock.Timeout:
        raise click.ClickException(f"A party is already running on {folder}. Use that one, or stop it first.") from None
    except OSError as error:
        raise click.ClickException(f"There is nowhere to keep the games: {error}") from None
    return folder


def _print_invitation(link: str, screen: str, steering: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    click.echo(f"{drawing.getvalue()}\nPhones:      {link}\nTelevision:  {screen}")
    click.echo(f"To steer it: {steering} (keep this to yourself)\n")
