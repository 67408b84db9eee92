"""What the seat's routes share: who is asking, and their page as it now stands."""

from collections.abc import Sequence
from enum import StrEnum

from flask import abort, jsonify, make_response, render_template, request, url_for

from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Note, Reply
from perudo.engine.events import Revealed
from perudo.language.replies import Addressee, on_page
from perudo.language.seat import house, table
from perudo.service.channels import clubs, pages
from perudo.service.channels.pages import Place
from perudo.service.context import Service
from perudo.tables.events import Event
from perudo.tables.reactions import Gesture
from perudo.tables.refusal import Denied
from perudo.tables.view import TableView
from perudo.web import languages, scenes
from perudo.web.invitation import invite, play_link
from perudo.web.seat.cookies import this_browser
from perudo.web.seat.taps import actions

_STATUSES: dict[StrEnum, int] = {
    PageRefusal.MALFORMED: 400,
    Denied.BAD_NAME: 400,
    PageRefusal.NO_GUESTS: 403,
    Denied.NO_SUCH_TABLE: 404,
    Denied.TOO_MANY_GUESSES: 429,
    Denied.REACTED_JUST_NOW: 429,
    PageRefusal.TOO_FAST: 429,
    PageRefusal.TOO_MANY_CODES: 429,
    PageRefusal.TOO_MANY_GUESTS: 429,
}


def status_of(refusal: StrEnum) -> int:
    return _STATUSES.get(refusal, 409)


def visit(service: Service) -> tuple[Place | None, list[Reply]]:
    """Who this request is from, in whose language it is then answered, and the replies that waited for them."""
    browser = this_browser(service)
    place = pages.look(browser)
    if place is None:
        return None, []
    if language := place.profile.language:
        languages.speak(language)
    if place.player.usage.blocked:
        polling = request.endpoint == "seat.live"
        abort(jsonify(away=url_for("seat.page")) if polling else make_response(_blocked_page(), 403))
    replies = pages.arrive(browser, place)
    return (place, []) if replies is None else (pages.look(browser), replies)


def _blocked_page() -> str:
    """Say that they are blocked, and offer what they may still do, which is to be forgotten."""
    erased = "erased" in request.args
    said = [on_page(each, Addressee()) for each in (PageRefusal.BLOCKED, *([Note.ERASED] if erased else []))]
    return render_template("seat/blocked.html", notices=said, erased=erased)


def sentences_for(replies: Sequence[Reply | StrEnum], place: Place) -> list[str]:
    to = Addressee(place.profile, place.view)
    return [sentence for sentence in dict.fromkeys(on_page(reply, to) for reply in replies) if sentence]


def draw(service: Service, template: str, place: Place, said: Sequence[str], **more: object) -> str:
    view, now = place.view, service.clock()
    if view:
        recent, code = pages.recent_events(service, place), (view.fixture or view).code
        more |= {
            "link": play_link(service, code),
            "by_text": invite(service.settings, code),
            "reactions": scenes.reactions(view, now),
            "recent": recent,
            "reveals": _reveals(view, recent, place.logged),
            "house": house.choices(place.offers.settings, view.has_phones),
        }
    return render_template(
        template,
        place=place,
        view=view,
        may=actions(place.offers),
        memberships=clubs.elsewhere(service, place.player),
        say=table,
        gestures=Gesture,
        notices=said,
        title=table.title(view),
        seconds_left=max(0, round(view.move_due - now)) if view and view.move_due else None,
        **more,
    )


def _reveals(view: TableView, recent: Sequence[Event], logged: int) -> list[tuple[int, Revealed]]:
    """This game's latest, each with its number in the table's log, or 0 if it is too old to be news."""
    numbered = enumerate(recent, start=logged - len(recent) + 1)
    found = [(number, event) for number, event in numbered if isinstance(event, Revealed)]
    return found or ([(0, view.last_reveal)] if view.last_reveal else [])
