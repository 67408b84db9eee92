"""What the seat's routes share: who is asking, and their page as it now stands."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial

from flask import abort, g, jsonify, make_response, render_template, request, url_for
from markupsafe import Markup

from perudo.dialogue.awards import Award
from perudo.dialogue.offers import Offers
from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Note, Reply
from perudo.dialogue.requests import Play, Speak
from perudo.engine.events import Revealed
from perudo.language.catalogue import LANGUAGES, spoken
from perudo.language.replies import Addressee, on_page
from perudo.language.seat import house, table
from perudo.service.channels import board, clubs, pages, sign_ins
from perudo.service.channels.pages import Tap, Viewer
from perudo.service.context import Service
from perudo.tables import length, pacing
from perudo.tables.events import Event
from perudo.tables.reactions import Gesture
from perudo.tables.refusal import Denied
from perudo.web import languages, scenes
from perudo.web.awards import awards
from perudo.web.cups import cups_at, cups_for
from perudo.web.invitation import invite, play_link
from perudo.web.long_poll import Lazy
from perudo.web.replay import replay_of
from perudo.web.seat.cookies import this_browser
from perudo.web.seat.taps import actions

_STATUSES: dict[StrEnum, int] = {
    PageRefusal.MALFORMED: 400,
    Denied.BAD_NAME: 400,
    PageRefusal.NO_GUESTS: 403,
    Denied.KEPT_OUT: 403,
    Denied.NO_SUCH_TABLE: 404,
    PageRefusal.OLD_INVITATION: 410,
    Denied.TOO_MANY_GUESSES: 429,
    Denied.REACTED_JUST_NOW: 429,
    PageRefusal.TOO_FAST: 429,
    PageRefusal.TOO_MANY_CODES: 429,
    PageRefusal.TOO_MANY_GUESTS: 429,
    PageRefusal.TOO_MANY_WATCHERS: 429,
}


def status_of(refusal: StrEnum) -> int:
    return _STATUSES.get(refusal, 409)


def visit(service: Service) -> tuple[Viewer | None, list[Reply]]:
    """Find who this request is from and the replies that waited for them, and answer it in their language."""
    browser = this_browser(service)
    viewer = pages.look(browser)
    if viewer is None:
        return None, []
    if language := _language_chosen(viewer) or viewer.profile.language:
        languages.choose(language)
    if viewer.player.usage.blocked:
        polling = request.endpoint == "seat.live"
        abort(jsonify(away=url_for("seat.page")) if polling else make_response(_blocked_page(), 403))
    replies = pages.arrive(browser, viewer)
    if language and language != viewer.profile.language:
        pages.tap(browser, Tap([Speak(language)]))
        replies = replies or []
    return (viewer, []) if replies is None else (pages.look(browser), replies)


def _language_chosen(viewer: Viewer) -> str | None:
    """The language of a link that they have followed: to this page or, if they are a guest, to any since their last.

    A phone's owner may since have chosen another by text.
    """
    if request.method != "GET" or request.endpoint == "seat.live":
        return None
    remembered = request.cookies.get(languages.CHOICE) if viewer.profile.guest else None
    return next((each for each in (request.args.get(languages.CHOICE), remembered) if each in LANGUAGES), None)


def _blocked_page() -> str:
    """Say that they are blocked, and offer what they may still do, which is to be forgotten."""
    said = [on_page(PageRefusal.BLOCKED, Addressee()), *erasure_notices()]
    return render_template("seat/blocked.html", notices=said, erased="erased" in request.args)


def erasure_notices() -> list[str]:
    """What became of Forget me, on the page that it leads to."""
    if "erased" not in request.args:
        return []
    return [on_page(PageRefusal.ERASURE_WAITS if request.args["erased"] == "later" else Note.ERASED, Addressee())]


def sentences_for(replies: Sequence[Reply | StrEnum], viewer: Viewer) -> list[str]:
    to = Addressee(viewer.profile, viewer.view)
    return [sentence for sentence in dict.fromkeys(on_page(reply, to) for reply in replies) if sentence]


def draw_page(service: Service, viewer: Viewer, said: Sequence[str], refreshes: bool) -> str:
    """Draw the whole page."""
    recent = pages.recent_events(service, viewer)
    slow = {name: Markup(part.draw()) for name, part in _slow_parts(service, viewer, recent).items()}
    lost = sign_ins.lost_guests(this_browser(service))
    return _draw_play(service, "seat.html", viewer, recent, notices=said, refreshes=refreshes, lost_guests=lost, **slow)


def draw_news(service: Service, viewer: Viewer, said: Sequence[str]) -> dict[str, str | Lazy]:
    """Draw what any move changes, and leave the rest to be drawn if the page lacks it."""
    recent = pages.recent_events(service, viewer)
    play = _draw_play(service, "seat/parts.html", viewer, recent, notices=said)
    return {"html": play, **_slow_parts(service, viewer, recent)}


def _draw_play(service: Service, template: str, viewer: Viewer, recent: Sequence[Event], **more: object) -> str:
    view, now = viewer.view, service.clock()
    return _render(
        service,
        template,
        viewer,
        recent=recent,
        reactions=scenes.reactions(view, now) if view else {},
        gestures=Gesture,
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
    """The last reveals and the menu. Each is drawn only from what its `content` holds, so it is never stale."""
    steady = _without_play(viewer)
    shared = repr((steady, steady.profile, spoken(), g.form_token))
    cups = cups_for(viewer.view.dealt_in if viewer.view else ())

    def part(template: str, **more: object) -> Lazy:
        return Lazy((shared, more), partial(_render, service, template, steady, **more))

    return {
        "reveals": part("seat/reveals.html", reveals=_reveals(viewer, recent), cups=cups),
        "menu": part("seat/menu.html", memberships=clubs.elsewhere(service, viewer.player)),
    }


def _without_play(viewer: Viewer) -> Viewer:
    """Blank what changes from move to move: the turn, the bids and the dice, but for who still has any."""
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
        more |= {"link": play_link(service, view), "by_text": invite(service.settings, code)}
    helpers = {"say": table, "house_choices": house.choices, "pacing": pacing, "length": length}
    return render_template(template, viewer=viewer, view=view, may=actions(viewer.offers), **helpers, **more)
