"""A club's season, in words that suit a text, a call and a page."""

from perudo.clubs.club import Season
from perudo.language.catalogue import N_, _, ngettext
from perudo.language.grammar import named, sentences
from perudo.tables.league_views import ClubView

_QUARTERS = (
    N_("January to March {year}"),
    N_("April to June {year}"),
    N_("July to September {year}"),
    N_("October to December {year}"),
)


def season(which: Season) -> str:
    return _(_QUARTERS[which.quarter - 1], year=which.year)


def standings(club: ClubView) -> str:
    """Word the points of the latest season with a result: its leaders, and the listener if they are not among them."""
    if club.season is None:
        return _("{club} has no results yet. A game earns a point for each person that you outlast.", club=club.name)
    leaders = ", ".join(f"{named(line.name)} {line.points}" for line in club.leaders)
    mine = None if club.mine in club.leaders else club.mine
    return sentences(
        _("Points at {club}, {season}: {leaders}.", club=club.name, season=season(club.season), leaders=leaders),
        placed(mine.place, club.among, mine.points) if mine else "",
    )


def placed(place: int, among: int, points: int) -> str:
    return ngettext(
        "You are number {place} of {among}, on {count} point.",
        "You are number {place} of {among}, on {count} points.",
        points,
        place=place,
        among=among,
    )
