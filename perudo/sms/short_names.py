"""Shortens every name before a text is worded, so that none can lengthen it or be garbled by its alphabet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from perudo.language import naming
from perudo.language.replies import Addressee
from perudo.tables.view import TableView


def shorten_names(to: Addressee) -> Addressee:
    own = to.profile.name
    return replace(
        to,
        profile=replace(to.profile, name=own and naming.alone_in_texts(own)),
        view=to.view and _shortened(to.view, to.entrants),
        league=to.league and _shortened(to.league),
    )


def _shortened(view: TableView, entrants: Sequence[str] = ()) -> TableView:
    called = naming.in_texts([*entrants, *_everyone(view)])

    def call(name: str | None) -> str | None:
        return name and called[name]

    club, tournament = view.club, view.tournament
    return replace(
        view,
        names={seat: called[name] for seat, name in view.names.items()},
        seats=tuple(
            replace(seat, name=called[seat.name], old_names=tuple(map(naming.alone_in_texts, seat.old_names)))
            for seat in view.seats
        ),
        club=club
        and replace(
            club,
            name=naming.club_in_texts(club.name),
            leaders=tuple(line._replace(name=call(line.name)) for line in club.leaders),
            mine=club.mine and club.mine._replace(name=called.get(club.mine.name or "")),
        ),
        tournament=tournament
        and replace(tournament, ranks=tuple(rank._replace(name=call(rank.name)) for rank in tournament.ranks)),
    )


def _everyone(view: TableView) -> Iterator[str]:
    """Every name in the view, the table's own people first and in the order in which they sat down."""
    yield from (name for _, name in sorted(view.names.items()))
    yield from filter(None, (line.name for line in (view.club.leaders if view.club else ())))
    yield from filter(None, (rank.name for rank in (view.tournament.ranks if view.tournament else ())))
