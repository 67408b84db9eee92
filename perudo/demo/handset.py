"""One phone on the demo's page: what its buttons do, and what its screen shows."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from perudo.simulator import Call, CallStateError, Phone
from perudo.voice.questions import POLL_SECONDS

LINES_SHOWN = 200


class Bubble(NamedTuple):
    """A text, or a call's caption. `script` is what the caption sounded like: words, and the paths of sounds."""

    words: str
    mine: bool
    script: tuple[dict[str, str], ...] = ()


class DemoPhone:
    """A simulated phone with its owner's name and its call's captions.

    Pressing a key with no call in progress raises `CallStateError`, as does losing a race with a ring's end.
    """

    def __init__(self, phone: Phone, name: str, clock: Callable[[], float]) -> None:
        self.phone, self.name = phone, name
        self._clock = clock
        self._listening_since = 0.0
        self._captions: list[Bubble] = []  # of the latest call
        self._waits = 0  # how often it has played the sound of waiting, which gets no caption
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
            if (call := self.phone.call) and call.ear.unheard:  # an update has taken it out of a conference
                self._listen(call)
            elif (call := self._call) and self._silence_is_over(call):
                with self._captioning(call, call.pending):
                    call.wait()

    def screen(self, names: Mapping[str, str]) -> dict[str, object]:
        """What the page shows. `names` has the owner of each number, to say whom this phone can hear."""
        with self._lock:
            call = self.phone.call
            return {
                "texts": _latest([Bubble(text.body, text.outgoing) for text in self.phone.thread]),
                "ringing": self.phone.ringing is not None,
                "call": call
                and {
                    "id": call.sid,
                    "ended": call.ended,
                    "keys": call.pending,
                    "captions": _latest(self._captions),
                    "waits": self._waits,
                    "hears": None if call.conference is None else [names[number] for number in call.talking_with],
                },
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
        """Run a block that presses keys or waits, then caption any finished entry and the call's answer."""
        yield
        if keys and not call.pending:
            self._captions.append(Bubble(keys, mine=True))
        self._listen(call)

    def _listen(self, call: Call) -> None:
        """Caption what the call has said since we last listened."""
        noises, self._listening_since = call.ear.fresh(), self._clock()
        if said := " ".join(noise.words for noise in noises if noise.words):
            script = ({"words": each.words} if each.words else {"sound": urlsplit(each.url).path} for each in noises)
            self._captions.append(Bubble(said, mine=False, script=tuple(script)))
        elif noises:
            self._waits += 1


def _latest(bubbles: list[Bubble]) -> list[dict[str, object]]:
    """The latest bubbles, numbered from the very first so that the page can tell which are new to it."""
    return [{"number": number, **bubble._asdict()} for number, bubble in list(enumerate(bubbles))[-LINES_SHOWN:]]
