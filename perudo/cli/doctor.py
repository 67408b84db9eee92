"""`perudo doctor`: the order of the checks, what each needs before it can run, and the summary."""

import time

import click

from perudo import wiring
from perudo.cli.checks import compliance, configuration, money, reach, storage, telephony
from perudo.cli.checks.finding import Grade, fail
from perudo.cli.checks.report import Report
from perudo.service.operator.plurals import counted
from perudo.settings import Settings, SettingsError, load_database_url, load_settings


@click.command()
def doctor() -> None:
    """Check everything, and say what to do next.

    It changes nothing and sends no text. The exit status is 1 if any check fails.
    """
    report = Report()
    settings = _check_settings(report)
    has_database = _check_database(report)
    if settings and settings.phones:
        _check_phones(report, settings, has_database)
    elif settings:
        report.skip("Twilio", "PERUDO_PHONES is off, so there is no number to check.")
    else:
        report.skip("Twilio", "The account, the number, the public URL and the budget need valid settings.")
    failures, warnings = report.graded(Grade.FAIL), report.graded(Grade.WARN)
    if failures:
        summary, step = f"{counted(len(failures), 'thing')} to mend.", failures[0].remedy
    else:
        caveat = f", with {counted(len(warnings), 'warning')}" if warnings else ""
        summary = f"Every check passed{caveat}."
        by_phone = "Text JOIN to the number to play." if settings and settings.texts else "Call the number to play."
        step = by_phone if settings and settings.phones else "Open /play in a browser."
    click.echo(f"\n{summary}\nNext: {step}")
    if failures:
        raise SystemExit(1)


def _check_settings(report: Report) -> Settings | None:
    """Report on the settings, and return them if they are valid."""
    try:
        settings = load_settings()
    except SettingsError as error:
        remedy = "Correct this in .env or the environment. .env.example lists every setting."
        report.add("Settings", fail(str(error), remedy))
        return None
    report.run("Settings", configuration.check(settings))
    return settings


def _check_database(report: Report) -> bool:
    """Report on the database and the worker, and return whether the database can be read."""
    try:
        url = load_database_url()
    except SettingsError:
        report.skip("Database", "It needs a valid DATABASE_URL.")
        return False
    if Grade.FAIL in report.run("Database", storage.check_database(url)):
        report.skip("Worker", "The worker, recent sends and spending are read from the database.")
        return False
    report.run("Worker", storage.check_worker(url, time.time()))
    return True


def _check_phones(report: Report, settings: Settings, has_database: bool) -> None:
    """Check all that texts and calls need, in the order in which to mend it.

    Setup needs the public URL, and registration needs the site to be up.
    """
    service = wiring.build_service(settings, clock=time.time) if has_database else None
    account = report.run("Account", telephony.check_credentials(settings))
    report.run("Public URL", reach.check_address(settings))
    report.run("Public URL", reach.check_round_trip(settings, service))
    if Grade.OK not in account:
        report.skip("Number", "It and its approvals need an answer from Twilio.")
    elif Grade.OK in report.run("Number", telephony.check_number(settings)):
        report.run("Approvals", compliance.check(settings))
    else:
        report.skip("Approvals", "They are those of a working number.")
    report.run("Prices", money.check_prices(settings))
    report.run("Budget", money.check_limits(settings))
    if service:
        report.run("Budget", money.check_spending(service))
        report.run("Sending", storage.check_sends(service))
        service.database.close()
