"""Draws a seat's page as it now stands, whole or as news for seat.js."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from flask import g, render_template
from markupsafe import Markup

from perudo.dialogue.awards import Award
from perudo.dialogue.offers import Offers
from perudo.dialogue.requests import Play
from perudo.engine.events import Revealed
from perudo.language.catalogue import current_language
from perudo.language.seat import table
from perudo.service.channels import board, clubs, sign_ins, viewing
from perudo.service.channels.viewing import Viewer
from perudo.service.context import Service
from perudo.tables.events import Event
from perudo.web import scenes
from perudo.web.awards import awards
from perudo.web.cups import cups_at, cups_for
from perudo.web.hall import seconds_to_hold
from perudo.web.invitation import invite, play_link
from perudo.web.long_poll import Lazy
from perudo.web.replay import replay_of
from perudo.web.seat.cookies import this_browser
from perudo.web.seat.taps import actions


def draw_page(service: Service, viewer: Viewer, said: Sequence[str], refreshes: bool) -> str:
    """Draw the whole page."""
    recent = viewing.recent_events(service, viewer)
    slow = {name: Markup(part.draw()) for name, part in _slow_parts(service, viewer, recent).items()}
    lost = sign_ins.lost_guests(this_browser(service))
    return _draw_play(service, "seat.html", viewer, recent, notices=said, refreshes=refreshes, lost_guests=lost, **slow)


def draw_news(service: Service, viewer: Viewer, said: Sequence[str]) -> dict[str, object]:
    """Draw what any move changes, and leave the rest to be drawn if the page lacks it."""
    recent = viewing.recent_events(service, viewer)
    play = _draw_play(service, "seat/parts.html", viewer, recent, notices=said)
    return {"html": play, "hold": seconds_to_hold(viewer.view, service.clock()), **_slow_parts(service, viewer, recent)}


def _draw_play(service: Service, template: str, viewer: Viewer, recent: Sequence[Event], **more: object) -> str:
    """Render a template that shows the game in play."""
    view, now = viewer.view, service.clock()
    return _render(
        service,
        template,
        viewer,
        recent=recent,
        reactions=scenes.reactions(view, now) if view else {},
        revealing=bool(view and now < view.revealing_until),
        cups=cups_at(view) if view else {},
        awards=_awards(service, viewer),
        title=table.title(view),
        seconds_left=max(0, round(view.move_due - now)) if view and view.move_due else None,
        memberships=[] if view else clubs.elsewhere(service, viewer.player),
        **more,
    )


def _awards(service: Service, viewer: Viewer) -> list[Award]:
    """The last game's awards, if the page is to show them."""
    if not (viewer.view and viewer.table_id and viewer.view.shows_ending):
        return []
    seen = board.Snapshot(viewer.table_id, viewer.logged, viewer.revision, viewer.view)
    game = board.latest_game(service, seen)
    replay = replay_of(game.events) if game else None
    return awards(replay, board.best_reader(service, seen)) if replay else []


def _slow_parts(service: Service, viewer: Viewer, recent: Sequence[Event]) -> dict[str, Lazy]:
    """Prepare the last reveals and the menu, which are drawn again only when what they are drawn from changes."""
    steady = _without_play(viewer)
    shared = repr((steady, steady.profile, current_language(), g.form_token))
    cups = cups_for(viewer.view.dealt_in if viewer.view else ())

    def part(template: str, **more: object) -> Lazy:
        return Lazy((shared, more), partial(_render, service, template, steady, **more))

    return {
        "reveals": part("seat/reveals.html", reveals=_reveals(viewer, recent), cups=cups),
        "menu": part("seat/menu.html", memberships=clubs.elsewhere(service, viewer.player)),
    }


def _without_play(viewer: Viewer) -> Viewer:
    """Blank out what changes with every move: the turn, the bids and the dice. Who still has dice is kept."""
    if (view := viewer.view) is None:
        return viewer
    if game := view.game:
        counts = {seat: min(count, 1) for seat, count in game.counts.items()}
        game = replace(game, counts=counts, hand=(1,) if game.hand else (), round=0, deal=0, mover=0, bids=())
    view = replace(view, game=game, covered=(), last_reveal=None, revealing_until=0, dealt_on=0, scores={})
    view = replace(view, turn=0, prompted=False, reminded=False, move_due=None, computer_due=False)
    offers = Offers(tuple(each for each in viewer.offers.requests if not isinstance(each, Play)))
    profile = replace(viewer.profile, record=replace(viewer.profile.record, moves=0))
    return replace(
        viewer, player=replace(viewer.player, profile=profile), view=view, offers=offers, logged=0, guessing=None
    )


def _reveals(viewer: Viewer, recent: Sequence[Event]) -> list[tuple[int, Revealed]]:
    """List this game's latest reveals, each with its number in the table's log, or 0 if it is too old to be news."""
    numbered = enumerate(recent, start=viewer.logged - len(recent) + 1)
    found = [(number, event) for number, event in numbered if isinstance(event, Revealed)]
    return found or ([(0, viewer.view.last_reveal)] if viewer.view and viewer.view.last_reveal else [])


def _render(service: Service, template: str, viewer: Viewer, **more: object) -> str:
    if view := viewer.view:
        code = (view.fixture or view).code
        more |= {"link": play_link(service, view), "invitation": invite(service.settings, code)}
    return render_template(template, viewer=viewer, view=view, may=actions(viewer.offers), **more)
