"""What is done to a request before Flask sees it: its path, its client's address, and the check of its Host."""

from collections.abc import Iterable
from urllib.parse import unquote, urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.wsgi import get_current_url

from perudo.settings import Settings
from perudo.web.headers import secure


def wrap(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    app = _refusing_bad_hosts(app)
    if settings.proxies:
        app = ProxyFix(app, x_for=settings.proxies, x_proto=0)
    # WSGI gives a path as its bytes, read as Latin-1.
    prefix = unquote(urlsplit(settings.public_url).path, "latin-1")
    return _mounted_at(prefix, app) if prefix else app


def _refusing_bad_hosts(app: WSGIApplication) -> WSGIApplication:
    """Wrap `app` to answer 400 to a Host from which no URL can be made, such as `xn--`, before any page tries."""

    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            get_current_url(environ, host_only=True)
        except ValueError:
            refusal = secure(Response("The Host header is not a host name.\n", 400, mimetype="text/plain"))
            return refusal(environ, start_response)
        return app(environ, start_response)

    return checked


def _mounted_at(prefix: str, app: WSGIApplication) -> WSGIApplication:
    """Serve under the public URL's path, whether or not the proxy in front has taken it off."""

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("SCRIPT_NAME", "") + environ.get("PATH_INFO", "")
        under_prefix = f"{path}/".startswith(f"{prefix}/")
        environ["SCRIPT_NAME"] = prefix
        environ["PATH_INFO"] = (path.removeprefix(prefix) if under_prefix else path) or "/"
        return app(environ, start_response)

    return mounted
