"""One phone on the demo's page: what its buttons do, and what its screen shows."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from perudo.simulator import Call, CallStateError, Phone
from perudo.voice.questions import POLL_SECONDS

LINES_SHOWN = 200


class DemoPhone:
    """A simulated phone with its owner's name and its call's captions.

    Pressing a key with no call in progress raises `CallStateError`, as does losing a race with a ring's end.
    """

    def __init__(self, phone: Phone, name: str, clock: Callable[[], float]) -> None:
        self.phone, self.name = phone, name
        self._clock = clock
        self._listening_since = 0.0
        self._captions: list[tuple[str, bool]] = []  # of the latest call, each with whether the caller keyed it
        # A key and the silence that times out must not both answer the same question.
        self._lock = threading.Lock()

    def dial(self, attested: bool) -> None:
        """Call the number, or answer if it is ringing. A call that is not attested is asked for the PIN."""
        with self._lock:
            if self._call is None:
                self._begin(self.phone.answer() if self.phone.ringing else self.phone.dial(attested))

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

    def pass_time(self) -> None:
        """Move the call on if its wait for a key has run out. The simulator does not watch the clock itself."""
        with self._lock:
            if (call := self._call) and self._silence_is_over(call):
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

    def _silence_is_over(self, call: Call) -> bool:
        # A caption appears all at once. A caller who is only waiting for news need not sit through its reading too.
        if call.gather and call.gather.get("timeout") == str(POLL_SECONDS):
            return self._listening_since + POLL_SECONDS <= self._clock()
        return call.timeout_at is not None and call.timeout_at <= self._clock()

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
        self._listening_since = self._clock()
        if said := call.listen():
            self._captions.append((said, False))


def _latest(lines: list[tuple[str, bool]]) -> list[dict[str, object]]:
    """The latest lines, numbered from the very first so that the page can tell which are new to it."""
    numbered = list(enumerate(lines))[-LINES_SHOWN:]
    return [{"number": number, "words": words, "mine": mine} for number, (words, mine) in numbered]
