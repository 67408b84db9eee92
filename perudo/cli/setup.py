"""`perudo setup`: shows what would change at Twilio, asks, makes the changes and reads them back."""

import click

from perudo.cli import registration
from perudo.settings import Settings, SettingsError, load_settings
from perudo.twilio_gateway import webhook_setup
from perudo.twilio_gateway.account import Account, AccountError


@click.command()
@click.option("--yes", "-y", is_flag=True, help="Make the changes without asking.")
@click.option("--dry-run", is_flag=True, help="Show the changes, and make none.")
def setup(yes: bool, dry_run: bool) -> None:
    """Point the Twilio number at this server.

    Then, unless texts are off, print the answers that carrier registration asks for. It is safe to run again.
    """
    try:
        settings = load_settings()
        if not settings.phones:
            raise click.ClickException("PERUDO_PHONES is off, so there is no number to set up.")
        point_number_here(settings, yes, dry_run)
    except (SettingsError, AccountError) as error:
        raise click.ClickException(str(error)) from None
    if settings.texts:
        click.echo(f"\n{registration.advice(settings)}")
    click.echo("\nNext: with the server running, run perudo doctor.")


def point_number_here(settings: Settings, yes: bool = False, dry_run: bool = False) -> None:
    """Show the changes that the number's webhooks need, make them if agreed, and read them back."""
    account = Account(settings)
    number = account.number()
    if not (settings.texts or number.calls):
        raise click.ClickException("This number cannot take calls. Buy one with Voice.")
    if not number.texts and not number.calls:
        raise click.ClickException("This number can take neither texts nor calls. Buy one with SMS and Voice.")
    if settings.texts and not (number.texts and number.calls):
        click.echo(f"This number cannot take {'calls' if number.texts else 'texts'}, so they are left out.")
    if not (changes := webhook_setup.changes(settings, number)):
        click.echo(f"{settings.phone_number} already points at {settings.public_url}. Nothing to change.")
        return
    click.echo(f"To point {settings.phone_number} at {settings.public_url}:")
    for change in changes:
        click.echo(f"\n  {click.style(change.subject, bold=True)}\n    now  {change.before}\n    new  {change.after}")
    click.echo()
    if dry_run:
        click.echo("This was a dry run, so nothing was changed.")
        return
    if not (yes or click.confirm("Make these changes?")):
        raise click.ClickException("Nothing was changed.")
    webhook_setup.apply(account, number, changes)
    # Twilio ignores a parameter that it will not take, so only reading back shows what happened.
    if left := webhook_setup.changes(settings, account.number()):
        subjects = ", ".join(change.subject for change in left)
        raise click.ClickException(f"Twilio did not change these: {subjects}. Change them in the Twilio Console.")
    click.echo(f"Done. {'Texts and calls' if settings.texts else 'Calls'} now come here.")
