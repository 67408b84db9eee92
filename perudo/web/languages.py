"""Chooses the language of each request, and remembers a browser's choice."""

from collections.abc import Collection
from contextlib import ExitStack
from urllib.parse import urlencode

from flask import Flask, Response, g, request

from perudo.language import pages
from perudo.language.catalogue import ENGLISH, LANGUAGES, other_languages, speaking

CHOICE = "lang"  # names both the query parameter and the cookie
REMEMBERED_SECONDS = 365 * 24 * 3600


def install(app: Flask, default: str, in_english: Collection[str]) -> None:
    """Word each request in its own language. `in_english` names the blueprints that are not translated."""
    app.jinja_env.globals.update(language_links=lambda: [] if request.blueprint in in_english else _language_links())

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


def _language_links() -> list[tuple[str, str, str]]:
    """List each other language's code, its name for itself, and a link to this page in it."""
    query = {name: request.form[name] for name in ("code", "key") if request.form.get(name)} | request.args.to_dict()
    return [(code, pages.language_name(code), f"?{urlencode(query | {CHOICE: code})}") for code in other_languages()]
