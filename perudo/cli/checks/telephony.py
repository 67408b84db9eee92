"""The Twilio account and its number."""

from collections.abc import Iterator

from perudo.cli.checks.finding import Finding, fail, ok, warn
from perudo.settings import Settings
from perudo.twilio_gateway import webhook_setup
from perudo.twilio_gateway.account import Account, AccountError, Number


def check_credentials(settings: Settings) -> Iterator[Finding]:
    try:
        status = Account(settings).status()
    except AccountError as error:
        yield fail(error.problem, error.remedy)
        return
    api = "The API in PERUDO_TWILIO_API_URL" if settings.twilio_api_url else "Twilio"
    yield ok(f"{api} accepts the credentials.")
    if status.status != "active":
        yield fail(f"The account is {status.status}.", "Sign in to the Twilio Console, and check the balance.")
    if status.trial:
        yield fail(
            "This is a trial account, which can send only Twilio's own templates and cannot run the game.",
            "Upgrade it in the Twilio Console. perudo demo needs no account at all.",
        )


def check_number(settings: Settings) -> Iterator[Finding]:
    try:
        number = Account(settings).number()
    except AccountError as error:
        yield fail(error.problem, error.remedy)
        return
    yield from _abilities(settings, number)
    if changes := webhook_setup.changes(settings, number):
        wrong = "".join(f"\n{change.subject}: {change.before}" for change in changes)
        yield fail(f"These are not as this server needs them:{wrong}", "Run perudo setup.")
    else:
        yield ok("Its webhooks point here, with retries and fallbacks.")


def _abilities(settings: Settings, number: Number) -> Iterator[Finding]:
    if not settings.texts:
        takes_calls = ok(f"{settings.phone_number} takes calls.")
        yield takes_calls if number.calls else fail("The number cannot take calls.", "Buy one with Voice.")
        return
    if not number.texts:
        yield fail("The number cannot send or take texts.", "Buy one with SMS and Voice.")
    if not number.calls:
        yield warn("The number cannot take calls, so people can play only by text.", "Buy one with SMS and Voice.")
    if number.texts and number.calls:
        yield ok(f"{settings.phone_number} takes texts and calls.")
