"""The answer to an address that leads nowhere."""

from urllib.parse import quote

from flask import current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound


def not_found(_: NotFound) -> ResponseReturnValue:
    """Answer 404, or redirect if the page exists without the slash at its end."""
    path = request.path.rstrip("/")
    if request.method in ("GET", "HEAD") and path != request.path and current_app.url_map.bind("").test(path, "GET"):
        query = f"?{request.query_string.decode('latin-1')}" if request.query_string else ""
        return redirect(quote(request.script_root + path) + query, 308)
    return render_template("missing.html"), 404
