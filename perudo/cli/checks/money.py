"""What a game costs, what the limits buy, and how much of them is gone."""

from collections.abc import Iterator

from perudo.cli.checks.finding import Finding, fail, ok, warn
from perudo.dialogue.replies import Limit
from perudo.engine.rules import MIN_SEATS, Rules
from perudo.players.profile import Profile
from perudo.service import addresses
from perudo.service.context import Service
from perudo.service.money import forecast, prices
from perudo.service.money.estimate import estimate
from perudo.service.money.forecast import Plan
from perudo.service.money.limits import Allowance
from perudo.service.operator.plurals import counted
from perudo.service.operator.vitals import read_vitals
from perudo.settings import Settings
from perudo.store.players import Player

PLAYERS = 4


def check_limits(settings: Settings) -> Iterator[Finding]:
    """Say how many games the monthly budget and the daily cap allow."""
    if not settings.monthly_budget:
        yield warn("There is no budget, so nothing limits the bill.", "Set PERUDO_MONTHLY_BUDGET.")
    else:
        (solo, _), (four, _), (six, _) = (_games(settings, people) for people in (1, PLAYERS, 6))
        channel = "text" if settings.texts else "call"
        fact = (
            f"${settings.monthly_budget:,.2f} a month gives one group of {PLAYERS} about {counted(four, 'game')} by "
            f"{channel}, or a group of 6 about {six}, or one player {solo} against the computer."
        )
        yield ok(fact) if four else warn(fact, "Raise PERUDO_MONTHLY_BUDGET.")
    if settings.daily_segments and settings.texts:
        games = _games(settings, PLAYERS)[1]
        fact = f"{settings.daily_segments:,} segments a day give a group of {PLAYERS} about {counted(games, 'game')}."
        yield ok(fact) if games else warn(fact, "Raise PERUDO_DAILY_SEGMENTS, as far as the carriers allow.")


def check_prices(settings: Settings) -> Iterator[Finding]:
    """Say what a game costs in each country that we answer. Those that are not listed share one line."""
    countries = sorted(addresses.regions(settings.countries))
    for country in filter(prices.is_listed, countries):
        yield ok(f"In {country}, {_game_costs(settings, country)}.")
    if unlisted := [country for country in countries if not prices.is_listed(country)]:
        where = f"No prices are listed for {', '.join(unlisted)}, so the highest are counted"
        yield ok(f"{where}: {_game_costs(settings, unlisted[0])}.")


def check_spending(service: Service) -> Iterator[Finding]:
    vitals = read_vitals(service)
    spent = f"{_dollars(vitals.budget.used)} has been spent this month"
    if vitals.budget.reached:
        yield fail(f"{spent}, so games are paused.", "Raise PERUDO_MONTHLY_BUDGET and restart, or wait for the 1st.")
    elif vitals.budget.near:
        yield warn(f"{spent}, so games have gone quiet.", "Raise PERUDO_MONTHLY_BUDGET and restart, if you wish.")
    else:
        yield ok(f"{spent}.")
    if vitals.daily_cap.reached:
        yield fail(
            "The daily cap is reached, so texts are paused.",
            "It lifts within a day. Raise PERUDO_DAILY_SEGMENTS only if the carriers allow you more.",
        )


def _games(settings: Settings, people: int) -> tuple[int, int]:
    """Count the games that a group of new players gets in a month, and in a day, with the number to themselves."""
    group = [Player(profile=Profile(texts=settings.texts)) for _ in range(people)]
    plan = Plan(group, max(MIN_SEATS, people), Rules().dice, quiet=False, at_a_table=people)
    unused = (
        Allowance(Limit.MONTH, settings.monthly_budget * prices.MICROS, used=0),
        Allowance(Limit.DAY, settings.daily_segments, used=0),
    )
    month, day = (forecast.games_left(settings, limit, plan, now=0) for limit in unused)
    return month or 0, day or 0


def _game_costs(settings: Settings, country: str) -> str:
    loud, quiet = (estimate(PLAYERS, PLAYERS, PLAYERS * Rules().dice, quiet) for quiet in (False, True))
    sms, whatsapp = (prices.for_country(settings, country, whatsapp) for whatsapp in (False, True))
    costs = (loud.by_text(sms), quiet.by_text(sms), loud.by_text(whatsapp), loud.by_call(sms))
    by_text, in_quiet, on_whatsapp, by_call = (_dollars(PLAYERS * micros) for micros in costs)
    if not settings.texts:
        return f"a game of {PLAYERS} costs about {by_call} by call"
    return (
        f"a game of {PLAYERS} costs about {by_text} by text ({in_quiet} in QUIET), {on_whatsapp} on WhatsApp, "
        f"or {by_call} by call"
    )


def _dollars(micros: float) -> str:
    return f"${micros / prices.MICROS:,.2f}"
