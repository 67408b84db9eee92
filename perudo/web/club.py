"""A club's page: its season, its past champions, who outlasts whom, and every game's replay."""

from datetime import UTC, datetime

from babel.dates import format_date
from flask import render_template

from perudo.clubs.club import Season
from perudo.language.catalogue import spoken
from perudo.service.channels import clubs
from perudo.service.channels.board import Glance
from perudo.service.context import Service
from perudo.tables.league_views import ClubView
from perudo.web.invitation import invite, play_link


def club_page(service: Service, seen: Glance, club: ClubView) -> str:
    season, code = Season.at(service.clock()), seen.view.code
    # Those who play now come first, in their order of merit.
    rivals = dict.fromkeys(line.member for lines in reversed(club.seasons.values()) for line in lines)
    return render_template(
        "club.html",
        view=seen.view,
        club=club,
        season=season,
        past=[(each, lines) for each, lines in reversed(club.seasons.items()) if each != season],
        rivals=list(rivals),
        games=clubs.history(service, seen.table_id),
        day=lambda moment: format_date(datetime.fromtimestamp(moment, UTC), locale=spoken()),
        invitation=invite(service.settings, code),
        link=play_link(service, seen.view),
    )
