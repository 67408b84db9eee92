"""The answers to an address that leads nowhere, to a wrong method, and to a database that is down."""

import logging
from urllib.parse import quote

from flask import Flask, Response, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import MethodNotAllowed, NotFound

from perudo.language.catalogue import LANGUAGES
from perudo.store.database import Unavailable
from perudo.web.languages import CHOICE

log = logging.getLogger(__name__)


def install(app: Flask) -> None:
    app.register_error_handler(404, _not_found)
    app.register_error_handler(405, _wrong_method)
    app.register_error_handler(Unavailable, _unavailable)


def _not_found(_: NotFound) -> ResponseReturnValue:
    """Answer 404, or redirect if the page exists without the slash at its end."""
    path = request.path.rstrip("/")
    if request.method in ("GET", "HEAD") and path != request.path and current_app.url_map.bind("").test(path, "GET"):
        query = f"?{request.query_string.decode('latin-1')}" if request.query_string else ""
        return redirect(quote(request.script_root + path) + query, 308)
    return render_template("missing.html"), 404


def _wrong_method(error: MethodNotAllowed) -> ResponseReturnValue:
    """Answer 405, unless this is the language link of a page that answered a form. That leads to /play."""
    if request.method == "GET" and (choice := request.args.get(CHOICE)) in LANGUAGES:
        return redirect(url_for("entrance.page", lang=choice), 303)
    return error


def _unavailable(error: Unavailable) -> Response:
    log.warning("The database is unavailable: %s", error)
    return Response("The database is unavailable. Try again.\n", 503, {"Retry-After": "1"}, mimetype="text/plain")
