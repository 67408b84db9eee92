"""One phone on the demo's page: what its buttons do, and what its screen shows."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from perudo.simulator import Call, CallStateError, Phone

LINES_SHOWN = 200


class Handset:
    """Acting on a call that has ended, or a ring that has stopped, raises `CallStateError`."""

    def __init__(self, phone: Phone, name: str) -> None:
        self.phone, self.name = phone, name
        self._captions: list[tuple[str, bool]] = []  # of the latest call, each with whether the caller keyed it
        # A key and the silence that times out must not both answer the same question.
        self._lock = threading.Lock()

    def dial(self) -> None:
        with self._lock:
            if self._call is None:
                self._begin(self.phone.answer() if self.phone.ringing else self.phone.dial())

    def hang_up(self) -> None:
        with self._lock:
            if self.phone.ringing:
                self.phone.decline()
            elif call := self._call:
                call.hang_up()

    def press(self, key: str) -> None:
        with self._lock:
            if (call := self._call) is None:
                raise CallStateError("there is no call")
            with self._captioning(call, call.pending + key):
                call.press(key)

    def pass_time(self, now: float) -> None:
        """The simulator does not watch the clock, so a silence that has run its length is ended here."""
        with self._lock:
            if (call := self._call) and call.timeout_at is not None and call.timeout_at <= now:
                with self._captioning(call, call.pending):
                    call.wait()

    def screen(self) -> dict[str, object]:
        with self._lock:
            call = self.phone.call
            return {
                "texts": _latest([(text.body, text.outgoing) for text in self.phone.thread]),
                "ringing": self.phone.ringing is not None,
                "call": call
                and {"id": call.sid, "ended": call.ended, "keys": call.pending, "captions": _latest(self._captions)},
            }

    @property
    def _call(self) -> Call | None:
        call = self.phone.call
        return call if call and not call.ended else None

    def _begin(self, call: Call) -> None:
        self._captions = []
        self._listen(call)

    @contextmanager
    def _captioning(self, call: Call, keys: str) -> Iterator[None]:
        yield
        if keys and not call.pending:
            self._captions.append((keys, True))
        self._listen(call)

    def _listen(self, call: Call) -> None:
        if said := call.listen():
            self._captions.append((said, False))


def _latest(lines: list[tuple[str, bool]]) -> list[dict[str, object]]:
    """Numbered from the very first, so that the page can tell which it has not shown yet."""
    numbered = list(enumerate(lines))[-LINES_SHOWN:]
    return [{"number": number, "words": words, "mine": mine} for number, (words, mine) in numbered]
