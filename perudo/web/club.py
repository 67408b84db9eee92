"""A club's page: its season, its past champions, who outlasts whom, and its games' replays, each a page at a time."""

from datetime import UTC, datetime
from itertools import islice

from babel.dates import format_date
from flask import abort, render_template, request

from perudo.clubs.club import Club, Season, SeasonResults
from perudo.language.catalogue import current_language
from perudo.service.channels import clubs
from perudo.service.channels.board import Snapshot
from perudo.service.context import Service
from perudo.tables.league_views import line_of
from perudo.web.invitation import invite, play_link

PLACES, RIVALS, SEASONS, GAMES = 30, 12, 8, 20  # on one page
CHAMPIONS = 4  # named, of those who share a first place


def club_page(service: Service, seen: Snapshot, club: Club) -> str:
    """Render the page, for `?year=&quarter=`, with the standings after place `?after=` and games `?before=` one."""
    asked, now = request.args, Season.at(service.clock())
    season = Season(asked.get("year", now.year, type=int), asked.get("quarter", now.quarter, type=int))
    results = next((each for each in club.seasons if each.season == season), None)
    if results is None and season != now:
        abort(404)
    after = max(0, asked.get("after", 0, type=int))
    past = [each for each in reversed(club.seasons) if each.season < season][:SEASONS]
    # Those who play now come first, in their order of merit.
    rivals = dict.fromkeys(member for each in (results, *past) if each for member in islice(each.places, RIVALS))
    games = clubs.history(service, seen.table_id, GAMES + 1, asked.get("before", type=int))
    return render_template(
        "club.html",
        view=seen.view,
        club=club,
        season=season,
        lines=[line_of(club, results, member) for member in list(results.places)[after:][:PLACES]] if results else [],
        more_after=after + PLACES if results and after + PLACES < len(results.places) else None,
        past=[(each.season, _champions(club, each)) for each in past],
        rivals=list(rivals)[:RIVALS],
        games=games[:GAMES],
        more_games=len(games) > GAMES,
        day=lambda moment: format_date(datetime.fromtimestamp(moment, UTC), locale=current_language()),
        invitation=invite(service.settings, seen.view.code),
        link=play_link(service, seen.view),
    )


def _champions(club: Club, season: SeasonResults) -> list[str | None]:
    return [club.members[member].name for member, place in islice(season.places.items(), CHAMPIONS) if place == 1]
