"""`perudo party`: the real server for browsers, with no account and no settings, or with --calls for callers too."""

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
from perudo.cli.checks.compliance import FEW_CALLS
from perudo.cli.setup import point_number_here
from perudo.settings import Settings, SettingsError, load_settings, validators
from perudo.twilio_gateway.account import AccountError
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
@click.option("--calls", is_flag=True, help="Take calls too. It needs the three Twilio settings, and --public-url.")
def party(port: int, host: str, public_url: str | None, browser: bool, calls: bool) -> None:
    """Host a game for the phones on your network, with no account and no settings."""
    if calls and not public_url:
        raise click.UsageError("--calls needs --public-url: the address of a tunnel to this port, for Twilio to use.")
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

    fixed = {"public_url": address, "database_url": f"sqlite:///{folder / 'party.db'}"}
    # Without --calls it has these values alone, so that no account or database in the environment can be reached.
    settings = _take_calls(fixed) if calls else Settings.model_validate({"phones": False} | fixed)
    service, screens = wiring.open_service(settings, party=True), InFile(folder / "television")
    steering = f"{here}/tv?{television.STEER}={television.steering_key(service)}"
    with closing(service.database), server.serving(wiring.build_app(service, screens), service, listener) as run:
        _print_invitation(f"{address}/play", f"{address}/tv", steering)
        if calls:
            click.echo(f"Callers dial {settings.phone_number}, and key the table's code and #.\n{FEW_CALLS}\n")
        if others:
            click.echo(f"If phones cannot connect, try --public-url with one of: {', '.join(others)}")
        if not (nearby or public_url):
            click.echo("This computer is on no network, so only its own browsers can play.")
        if not calls:
            click.echo(ADVICE)
        click.echo(f"Games are kept in {folder}. Ctrl-C stops the party.")
        if browser:
            open_browser(steering)
        run()


def _take_calls(fixed: dict[str, str]) -> Settings:
    """Read the account from the settings, and point its number at this party if the host agrees."""
    try:
        settings = load_settings(**fixed, phones="on", texts="off", guests="on", worker="on")
        point_number_here(settings)
    except (SettingsError, AccountError) as error:
        raise click.ClickException(str(error)) from None
    return settings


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
