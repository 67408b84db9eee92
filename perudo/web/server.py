"""The web server of `perudo serve`, `party` and `demo`.

Waitress reads each request whole before giving it a thread, so an idle or slow client costs only a socket.
"""

import gc
import logging
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from flask import Flask
from waitress.server import create_server

from perudo.service.context import Service
from perudo.service.delivery.worker import Worker

log = logging.getLogger(__name__)

WAITING_PAGES = 300  # unless PERUDO_WAITING_PAGES says otherwise
# Beside one for each waiting page. So many, because while the database is locked each write holds one for seconds.
WORKING_THREADS = 40
SPARE_THREADS = 32  # left for the worker, the watcher, and a shell opened beside the server
CONNECTIONS = 500 if sys.platform == "win32" else 4000  # Windows has no poll(), and its select() takes 512
SPARE_FILES = 200  # for the database, Twilio and static files
# A connection with no request in hand is closed after this long. Heroku's router reuses one for up to 90 seconds.
SILENT_SECONDS = 95
LARGEST_HEADERS = 32 * 1024
DRAIN_SECONDS = 2  # at a stop, for requests that have been read to reach a thread. Waitress drops any that have not


def listen(host: str, port: int) -> socket.socket:
    """Open the server's socket. With port 0, the system chooses a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=1024)


def listen_near(host: str, port: int) -> socket.socket:
    """Listen on `port`, or on any free one if that is busy."""
    with suppress(OSError):
        if port and not _answers_on_loopback(port):
            return listen(host, port)
    return listen(host, 0)


def _answers_on_loopback(port: int) -> bool:
    """Whether a server has this port. macOS lets 0.0.0.0 bind beside 127.0.0.1, and one then hides the other."""
    with socket.socket() as probe:
        probe.settimeout(0.2)  # Windows takes two seconds to refuse
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(app: Flask, service: Service, listener: socket.socket) -> Iterator[Callable[[], None]]:
    """Start the worker, and yield the function that serves.

    That function returns at Ctrl-C or SIGTERM, once the requests in hand and the waiting pages are answered.
    """
    pages = WAITING_PAGES if service.settings.waiting_pages is None else service.settings.waiting_pages
    threads = max(1, _threads_allowed(pages + WORKING_THREADS + SPARE_THREADS) - SPARE_THREADS)
    service.waiting_pages.capacity = max(0, threads - WORKING_THREADS)
    if service.waiting_pages.capacity < pages:
        log.info(
            "This system has threads for %d waiting pages. Any more poll every second", service.waiting_pages.capacity
        )
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        threads=threads,
        connection_limit=_connections_allowed(),
        asyncore_use_poll=True,
        channel_timeout=SILENT_SECONDS,
        max_request_header_size=LARGEST_HEADERS,
        max_request_body_size=app.config["MAX_CONTENT_LENGTH"] + 1,  # waitress refuses a body of this very size
        clear_untrusted_proxy_headers=False,  # the app decides which to trust
    )

    def interrupt(kind: int, frame: FrameType | None) -> None:
        service.waiting_pages.close()
        until = time.monotonic() + DRAIN_SECONDS
        while server.task_dispatcher.queue and time.monotonic() < until:
            time.sleep(0.01)
        raise KeyboardInterrupt

    gc.freeze()  # or each full collection walks all that was imported, which stops every thread for 0.1 s
    worker = Worker(service)
    if service.settings.worker:
        worker.start()
    try:
        with suppress(KeyboardInterrupt):
            for kind in (signal.SIGINT, signal.SIGTERM):
                signal.signal(kind, interrupt)
            yield server.run
    finally:
        worker.stop()


def _threads_allowed(wanted: int) -> int:
    """Count how many more threads can be started, up to `wanted`, by starting them.

    No one figure says: the limit may be the user's, a container's or the memory's, and other processes share it.
    """
    counted = threading.Event()
    started: list[threading.Thread] = []
    with suppress(RuntimeError):  # "can't start new thread"
        while len(started) < wanted:
            thread = threading.Thread(target=counted.wait, daemon=True)
            thread.start()
            started.append(thread)
    counted.set()
    for thread in started:
        thread.join()
    return len(started)


def _connections_allowed() -> int:
    """Raise the limit on open files, which is 256 on macOS, and return how many connections fit under it."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + SPARE_FILES
    files = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    if 0 <= allowed < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    return max(files - SPARE_FILES, files // 2)
