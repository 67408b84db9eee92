"""The first step of a seat's routes: find who is asking, choose their language, and note that their page is open."""

from flask import abort, jsonify, make_response, render_template, request, url_for

from perudo.dialogue.page_refusals import PageRefusal
from perudo.dialogue.replies import Reply
from perudo.dialogue.requests import Speak
from perudo.language.catalogue import LANGUAGES
from perudo.language.replies import Addressee, on_page
from perudo.service.channels import pages, viewing
from perudo.service.channels.pages import Tap
from perudo.service.channels.viewing import Viewer
from perudo.service.context import Service
from perudo.web import languages
from perudo.web.seat.cookies import this_browser
from perudo.web.seat.notices import erasure_notices


def visit(service: Service) -> tuple[Viewer | None, list[Reply]]:
    """Find who this request is from and the replies that waited for them, and answer it in their language."""
    browser = this_browser(service)
    viewer = viewing.look(browser)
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
    return (viewer, []) if replies is None else (viewing.look(browser), replies)


def _language_chosen(viewer: Viewer) -> str | None:
    """The language that they have chosen by a link, if any.

    A guest's choice on any page counts, through its cookie. For a phone's owner only a link to this page does, since
    they may have chosen another language by text since.
    """
    if request.method != "GET" or request.endpoint == "seat.live":
        return None
    remembered = request.cookies.get(languages.CHOICE) if viewer.profile.guest else None
    return next((each for each in (request.args.get(languages.CHOICE), remembered) if each in LANGUAGES), None)


def _blocked_page() -> str:
    """Say that they are blocked, and offer what they may still do, which is to be forgotten."""
    said = [on_page(PageRefusal.BLOCKED, Addressee()), *erasure_notices()]
    return render_template("seat/blocked.html", notices=said, erased="erased" in request.args)
