"""Answers a page's request for news, holding it until there is some. The browser's half is poll.js.

A request is held only if it asks to be, with `Prefer: wait=N` (RFC 7240), and the process has a thread to spare.
`Preference-Applied` tells the page that it was held, so it may ask again at once.

The news is a JSON object, and a page is sent only the fields that changed. The ETag lists a digest of each field that
the page has, so no process need remember what it sent.
"""

import hashlib
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field

from flask import Response, jsonify, request
from werkzeug.http import parse_dict_header

from perudo.service.context import Service

LONGEST_WAIT = 25  # seconds: Heroku's router gives up at 30

_one_at_a_time = threading.Lock()


@dataclass(frozen=True, slots=True)
class PageContent:
    """What a page would show now.

    `content` is all that it is drawn from. `draw` makes its fields, and is not called while `content` is unchanged.
    """

    table_id: int | None
    revision: int
    content: object
    draw: Callable[[], Mapping[str, object]]
    delay: float = 0  # how long news may be kept from it, so that more urgent pages go first


@dataclass(frozen=True, slots=True)
class Lazy:
    """A field that is slow to draw, and so is drawn only when its `content` changes."""

    content: object
    draw: Callable[[], str] = field(repr=False)


def answer(service: Service, look: Callable[[], PageContent]) -> Response:
    """Answer with the fields that changed, or 304. `look` is called again after each change to the table."""
    seconds, tag = _seconds_asked(), min(request.if_none_match.as_set(include_weak=True), default="")
    until, held = time.monotonic() + seconds, False
    page, digests_sent = look(), tag.split(".")
    while (whole := _digest(page.content)) in digests_sent and time.monotonic() < until:
        if not (held := service.waiting_pages.wait(page.table_id, page.revision, until - time.monotonic(), page.delay)):
            break
        with _priority(page):
            page = look()
    if whole in digests_sent:
        response = Response(status=304)
    else:
        with _priority(page):
            fields = {_digest(item): item for item in page.draw().items()}
            changed = dict(item for digest, item in fields.items() if digest not in digests_sent)
            drawn = {name: each.draw() if isinstance(each, Lazy) else each for name, each in changed.items()}
        response = jsonify(drawn)
        tag = ".".join([whole, *fields])
    response.set_etag(tag, weak=True)
    response.headers["Cache-Control"] = "no-store"
    if held:
        response.headers["Preference-Applied"] = f"wait={seconds}"
    return response


def _priority(page: PageContent) -> AbstractContextManager[object]:
    """Serve the pages that can wait one at a time, so that on a busy server they cannot crowd out the urgent ones."""
    return _one_at_a_time if page.delay else nullcontext()


def _digest(content: object) -> str:
    return hashlib.sha256(repr(content).encode()).hexdigest()[:16]


def _seconds_asked() -> int:
    try:
        return max(0, min(LONGEST_WAIT, int(parse_dict_header(request.headers.get("Prefer", "")).get("wait") or 0)))
    except ValueError:
        return 0
