"""The caller's side of a call: TwiML runs until it needs keys or speech, and then waits for them.

Nothing here moves the clock or watches it. Silence is `wait()`, and `timeout_at` says when it would be due.
The same goes for the time limit of a conference.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from perudo.simulator.account import Route
from perudo.simulator.conferences import Participant
from perudo.simulator.ear import Ear
from perudo.simulator.errors import CallStateError, TwimlError
from perudo.simulator.exchange import Exchange
from perudo.simulator.leg import Leg
from perudo.simulator.twiml import read_voice, text_of
from perudo.simulator.webhooks import Webhook

APPLICATION_ERROR = "We're sorry, an application error has occurred. Goodbye."
KEYS = frozenset("0123456789*#")
LONGEST_CALL = 4 * 3600
MAX_REDIRECTS = 10
_LEFT = {"DialCallStatus": "answered", "DialBridged": "true"}  # nothing says why a caller left a conference


class Call:
    def __init__(self, exchange: Exchange, leg: Leg, route: Route | None) -> None:
        self.sid = leg.sid
        self.party = leg.party
        self.ear = Ear()
        self.overheard: list[str] = []  # what others said and keyed in a conference
        self.webhooks: list[Webhook] = []  # each request for TwiML, in order
        self.twiml = ""  # the document being run
        self.gather: dict[str, str] | None = None  # the open Gather's attributes, as written
        self.pending = ""  # keys pressed into it so far
        self.conference: dict[str, str] | None = None  # the attributes of the Dial that has it in one
        self.timeout_at: float | None = None
        self.rejected = False
        self._exchange, self._leg, self._route = exchange, leg, route
        self._url = ""
        self._verbs: deque[Element] = deque()
        self._lock = threading.RLock()

    @property
    def status(self) -> str:
        return self._leg.status

    @property
    def ended(self) -> bool:
        return self._leg.ended

    @property
    def heard(self) -> list[str]:
        """All that the application has said."""
        return [noise.words for noise in self.ear.noises if noise.words]

    @property
    def talking_with(self) -> list[str]:
        """The numbers of the others in its conference."""
        return [other.party for other in self._exchange.conferences.others(self.sid)]

    def listen(self, sounds: bool = False) -> str:
        """What has been said since the last listen, and with `sounds` what has been played too."""
        with self._lock:
            return " ".join(noise.caption for noise in self.ear.fresh() if sounds or noise.words)

    def press(self, keys: str) -> None:
        """Press keys. Any that follow the one that finishes the Gather fall between documents, and are lost."""
        if not KEYS.issuperset(keys):
            raise ValueError(f"{keys!r} is not on a keypad")
        with self._acting():
            gather = self.gather
            if self.conference is not None:
                self._press_in_conference(self.conference, keys)
            if gather is None or "dtmf" not in gather.get("input", "dtmf"):
                return
            for key in keys:
                if key == gather.get("finishOnKey", "#"):
                    if not self.pending and self._exchange.switches.lone_finish_key_is_digit:
                        self.pending = key
                    self._close_gather(gather, {"Digits": self.pending, "FinishedOnKey": key})
                    return
                self.pending += key
                if str(len(self.pending)) == gather.get("numDigits"):
                    self._close_gather(gather, {"Digits": self.pending, "FinishedOnKey": ""})
                    return
                # A key cuts the prompt short and starts the timeout afresh.
                self.timeout_at = self._exchange.clock() + _timeout(gather)

    def enter(self, keys: str) -> None:
        """Press keys, and if they do not finish the Gather, let silence do so."""
        with self._lock:
            self.press(keys)
            if self.pending:
                self.wait()

    def say(self, speech: str, confidence: float | None = 0.9) -> None:
        """Speak, to a conference, or to a Gather that takes speech and has had no key."""
        with self._acting():
            self._exchange.conferences.carry(self.sid, speech)
            if speech and self.gather is not None and "speech" in self.gather.get("input", "") and not self.pending:
                sureness = {} if confidence is None else {"Confidence": str(confidence)}
                self._close_gather(self.gather, {"SpeechResult": speech} | sureness)

    def wait(self) -> None:
        """Stay silent until the open Gather times out, or the stay in a conference does."""
        with self._acting():
            if self.conference is not None:
                self._close_dial(self.conference)
            elif self.gather is not None:
                self._close_gather(self.gather, {"Digits": self.pending, "FinishedOnKey": ""})

    def hang_up(self, callback: bool = True) -> None:
        """End the call, if it has not ended. Without `callback`, the application is never told."""
        with self._lock:
            if self.conference is not None and callback:
                self._interrupt_dial(self.conference, {"CallStatus": "completed"})
            self._end("completed" if self.status == "in-progress" else "no-answer", callback)

    def redirect(self, url: str) -> None:
        """Drop whatever is being run, and any keys so far, and run the document at `url`. An update does this."""
        with self._lock:
            if self.ended:
                return
            with self._acting():
                if self.conference is not None:
                    self._interrupt_dial(self.conference, {})
                self.gather, self.pending = None, ""
                self._fetch(url, {})
                self._run()

    def repeat(self) -> str:
        """Post the last webhook again, and return its TwiML without running it."""
        return self.replay(-1)

    def replay(self, index: int) -> str:
        """Post `webhooks[index]` again, and return its TwiML without running it."""
        answer = self._exchange.webhooks.send(self.webhooks[index])
        if answer.ok:
            read_voice(answer)
        return answer.body

    def connect(self, first_form: dict[str, str]) -> None:
        """Fetch and run the first document. `Phone.dial` and `Phone.answer` do this."""
        with self._acting():
            if not self._leg.inbound:
                self._leg.pick_up()
            if self._route:
                self._fetch(self._route.url, first_form)
            else:
                self._end("failed")
            self._run()

    def give_up_ringing(self, status: str) -> None:
        """End the call with this status, unless it has been answered meanwhile."""
        with self._lock:
            if self.status != "in-progress":
                self._end(status)

    @contextmanager
    def _acting(self) -> Iterator[None]:
        with self._lock:
            if self.ended:
                raise CallStateError(f"the call has ended, after {self.heard[-2:]}")
            self.ear.quiet_at = self._exchange.clock()
            try:
                yield
            except Exception:
                self._end("failed")  # With no document left to run, it would otherwise hold the line for ever.
                raise

    def _close_gather(self, gather: dict[str, str], result: dict[str, str]) -> None:
        self.gather, self.pending = None, ""
        if result.get("Digits") or "SpeechResult" in result or gather.get("actionOnEmptyResult") == "true":
            self._fetch(gather.get("action", ""), result | {"msg": "Gather End"})
        self._run()

    def _press_in_conference(self, dial: dict[str, str], keys: str) -> None:
        """Send keys to the others as tones, and never to the application. Star is taken to reach them too."""
        before, star, _ = keys.partition("*") if dial.get("hangupOnStar") == "true" else (keys, "", "")
        self._exchange.conferences.carry(self.sid, before + star)
        if star:
            self._close_dial(dial)

    def _open_dial(self, dial: Element) -> bool:
        """Join the Dial's conference, and give whether that worked."""
        exchange = self._exchange
        if exchange.faults.happens(exchange.faults.failed_joins):
            self._fetch(dial.attrib["action"], {"DialCallStatus": "failed", "DialBridged": "false"})
            return False
        exchange.conferences.join(self.sid, Participant(text_of(dial), self.party, self.overheard))
        exchange.bill.add_stay()
        self.conference = dict(dial.attrib)
        self.timeout_at = self.ear.quiet_at + int(dial.get("timeLimit", LONGEST_CALL))
        return True

    def _close_dial(self, dial: dict[str, str]) -> None:
        self._leave_conference()
        self._fetch(dial["action"], _LEFT)
        self._run()

    def _interrupt_dial(self, dial: dict[str, str], form: dict[str, str]) -> None:
        """Leave the conference. The Dial's action is requested all the same, and its answer thrown away."""
        self._leave_conference()
        self.webhooks.append(Webhook(urljoin(self._url, dial["action"]), self._leg.form() | _LEFT | form))
        self._exchange.webhooks.send(self.webhooks[-1])

    def _leave_conference(self) -> None:
        self.conference = None
        self._exchange.conferences.leave(self.sid)

    def _fetch(self, url: str, extra: dict[str, str]) -> None:
        exchange = self._exchange
        webhook = Webhook(urljoin(self._url, url), self._leg.form() | extra)
        self.webhooks.append(webhook)
        if exchange.faults.happens(exchange.faults.repeated_webhooks):
            exchange.webhooks.send(webhook)  # As with a retry, it is the second answer that counts.
        answer = exchange.webhooks.fetch(webhook, self._route)
        if answer.ok:
            self._url, self.twiml, self._verbs = answer.url, answer.body, deque(read_voice(answer))
        else:
            self._leg.pick_up()
            self.ear.hear_words(APPLICATION_ERROR)
            self._end("completed")

    def _run(self) -> None:
        redirects = 0
        while self._verbs:
            verb = self._verbs.popleft()
            if verb.tag == "Redirect":
                if redirects == MAX_REDIRECTS:
                    raise TwimlError(f"{self._url} redirects without end")
                redirects += 1
                self._fetch(text_of(verb), {})
            elif verb.tag == "Reject" and self.status == "ringing":
                self.rejected = True
                self._end("busy" if verb.get("reason") == "busy" else "no-answer")
            else:
                self._leg.pick_up()
                if verb.tag in ("Hangup", "Reject"):
                    break
                if verb.tag == "Dial" and self._open_dial(verb):
                    return
                for sound in verb if verb.tag == "Gather" else [verb]:
                    self._play(sound)
                if verb.tag == "Gather":
                    self.gather, self.timeout_at = dict(verb.attrib), self.ear.quiet_at + _timeout(verb.attrib)
                    return
        self._end("completed")

    def _play(self, verb: Element) -> None:
        if verb.tag == "Say":
            self.ear.hear_words(text_of(verb))
        elif verb.tag == "Play":
            url = urljoin(self._url, text_of(verb))
            if (seconds := self._exchange.webhooks.length_of_sound(url)) is not None:
                self.ear.hear_sound(url, seconds)
        elif verb.tag == "Pause":
            self.ear.quiet_at += int(verb.get("length", 1))

    def _end(self, status: str, callback: bool = True) -> None:
        self.gather, self.pending, self.timeout_at = None, "", None
        self._verbs.clear()
        self._leave_conference()
        self._leg.end(status, callback)


def _timeout(gather: dict[str, str]) -> int:
    return int(gather.get("timeout", 5))
