"""The check of each request's Host header, and the security headers on every answer."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response
from werkzeug.wsgi import get_current_url

# Pages load only our own files. With no inline script or style, text that slipped past escaping still could not run.
CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "media-src 'self'",
        "connect-src 'self'",
        "form-action 'self'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
    ]
)

SECURITY_HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    # A board's address is its only key, so no other site may be told it. With "no-referrer", browsers would
    # also blank the Origin of our own forms, by which a forged one is recognised.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}


def refusing_bad_hosts(app: WSGIApplication) -> WSGIApplication:
    """Wrap `app` to answer 400 to a Host from which no URL can be made, such as `xn--`, before any page tries."""

    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            get_current_url(environ, host_only=True)
        except ValueError:
            refusal = secure(Response("The Host header is not a host name.\n", 400, mimetype="text/plain"))
            return refusal(environ, start_response)
        return app(environ, start_response)

    return checked


def keep_private(response: Response) -> Response:
    """Keep the answer out of caches and search engines."""
    response.headers.update({"Cache-Control": "no-store", "X-Robots-Tag": "noindex"})
    return response


def secure(response: Response) -> Response:
    """Add each security header that the answer has not set for itself."""
    own = dict(response.headers.items())
    response.headers.extend((name, value) for name, value in SECURITY_HEADERS.items() if name not in own)
    return response
