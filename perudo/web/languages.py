"""Chooses the language of each request, and connects the templates to the catalogue.

Templates mark their words with `{% trans %}` or `_()`, whose variables are written `%(name)s` in a `.po` file.
A message is trusted as HTML, and its variables are escaped.
"""

import re
from collections.abc import Callable, Collection
from contextlib import ExitStack
from functools import lru_cache
from urllib.parse import urlencode

from flask import Flask, Response, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import MethodNotAllowed

from perudo.language import awards, club, pages, tournament
from perudo.language.catalogue import ENGLISH, LANGUAGES, speaking, spoken, translations
from perudo.language.grammar import listing, name_of, named, sentences

CHOICE = "lang"  # names both the query parameter and the cookie
REMEMBERED_SECONDS = 365 * 24 * 3600

_RIGHT_TO_LEFT = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"  # Hebrew, Arabic and their neighbours
_END_OF_RIGHT_TO_LEFT = re.compile(rf"{_RIGHT_TO_LEFT}(?![ '’-]?{_RIGHT_TO_LEFT}|\N{{LEFT-TO-RIGHT MARK}})")


def install(app: Flask, default: str, in_english: Collection[str]) -> None:
    """Translate the app's pages into each request's language. `in_english` names the blueprints left as they are."""
    jinja = app.jinja_env
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.finalize = _keep_in_order
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        gettext=lambda message: translations().gettext(message),
        ngettext=lambda one, many, count: translations().ngettext(one, many, count),
        pgettext=lambda context, message: translations().pgettext(context, message),
        newstyle=True,
    )
    jinja.globals.update(spoken=spoken, name_of=name_of, named=named, listing=listing, cached=_cached)
    jinja.globals.update(of_award=awards, of_club=club, of_tournament=tournament)
    jinja.filters.update(named=named, sentence=sentences)
    jinja.globals.update(other_languages=lambda: [] if request.blueprint in in_english else _other_languages())

    @app.before_request
    def speak_as_requested() -> None:
        speak(ENGLISH if request.blueprint in in_english else _requested_language(default))

    app.after_request(_remember)
    app.teardown_request(lambda _: g.pop("speaking", ExitStack()).close())


def speak(code: str) -> None:
    """Word the rest of this request in `code`."""
    g.setdefault("speaking", ExitStack()).enter_context(speaking(code))


def choose(code: str) -> None:
    """Word the rest of this request in `code`, and this browser's other pages too."""
    g.chosen_language = code
    speak(code)


def leave_form(error: MethodNotAllowed) -> ResponseReturnValue:
    """Lead a language link to /play, if it is on a page that only a form's answer can draw."""
    if request.method == "GET" and (choice := request.args.get(CHOICE)) in LANGUAGES:
        return redirect(url_for("entrance.page", lang=choice), 303)
    return error


def _keep_in_order(shown: object) -> object:
    """Put an invisible mark after each right-to-left name, or a number or name that follows would be drawn first."""
    if not isinstance(shown, str) or shown.isascii():
        return shown
    return type(shown)(_END_OF_RIGHT_TO_LEFT.sub("\\g<0>\N{LEFT-TO-RIGHT MARK}", shown))


def _cached(macro: Callable[..., str]) -> Callable[..., str]:
    """Cache a macro whose HTML depends only on its arguments and the language."""
    drawn = lru_cache(maxsize=1024)(lambda language, *arguments: macro(*arguments))
    return lambda *arguments: drawn(spoken(), *(tuple(each) if isinstance(each, list) else each for each in arguments))


def _requested_language(default: str) -> str:
    """Choose the request's language: by its query, then its cookie, then the browser's preference."""
    for choice in (request.args.get(CHOICE), request.cookies.get(CHOICE)):
        if choice in LANGUAGES:
            return choice
    # "es-PE, en" asks for Spanish first, though only English matches a whole tag.
    accepted = (tag.partition("-")[0].lower() for tag, quality in request.accept_languages if quality)
    return next((code for code in accepted if code in LANGUAGES), default)


def _remember(response: Response) -> Response:
    """Keep a page's chosen language in a cookie. A poll names one too, but must not undo a choice in another tab."""
    if response.mimetype == "text/html":
        response.vary.update(["Accept-Language", "Cookie"])
        if (choice := g.get("chosen_language") or request.args.get(CHOICE)) in LANGUAGES:
            path = request.script_root or "/"
            response.set_cookie(CHOICE, choice, REMEMBERED_SECONDS, path=path, httponly=True, samesite="Lax")
    return response


def _other_languages() -> list[tuple[str, str, str]]:
    """List each other language's code, its name for itself, and a link to this page in it."""
    query = {name: request.form[name] for name in ("code", "key") if request.form.get(name)} | request.args.to_dict()
    return [
        (code, pages.language_name(code), f"?{urlencode(query | {CHOICE: code})}")
        for code in LANGUAGES
        if code != spoken()
    ]
