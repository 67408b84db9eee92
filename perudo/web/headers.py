"""The security and privacy headers of our answers."""

from flask import Response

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


def keep_private(response: Response) -> Response:
    """Keep the answer out of caches and search engines."""
    response.headers.update({"Cache-Control": "no-store", "X-Robots-Tag": "noindex"})
    return response


def secure(response: Response) -> Response:
    """Add each security header that the answer has not set for itself."""
    own = dict(response.headers.items())
    response.headers.extend((name, value) for name, value in SECURITY_HEADERS.items() if name not in own)
    return response
