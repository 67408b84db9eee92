"""Twilio's requests to the application: signed, retried as their URL asks, and sent on to the fallback URL."""

import time
import uuid
import wave
from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO

from perudo.simulator.account import API_VERSION, Account, Route
from perudo.simulator.errors import TwimlError
from perudo.simulator.loopback import LoopbackClient
from perudo.simulator.overrides import parse_overrides
from perudo.simulator.signature import sign

Transport = Callable[[str, dict[str, str], dict[str, str]], tuple[int, str, str | bytes]]
"""A function that makes one HTTP request: (url, form, headers) -> (status, content type, body).

It may raise ConnectionError to play a failure to connect, or TimeoutError to play a read timeout.
"""

RETRIEVAL_FAILED = 11200
ALERTS_KEPT = 1000
SOUND_SECONDS = 5  # to wait for a file
WAV_TYPES = ("audio/wav", "audio/wave", "audio/x-wav")


@dataclass(frozen=True)
class Webhook:
    url: str
    form: dict[str, str]
    idempotency_token: str = field(default_factory=lambda: str(uuid.uuid4()))


@dataclass(frozen=True)
class WebhookResponse:
    """What came back from a URL. With no answer at all, the status is None."""

    url: str
    status: int | None
    content_type: str = ""
    body: str = ""

    @property
    def ok(self) -> bool:
        # Twilio would follow an HTTP redirect but lose the caller's keys on the way, so one counts as a failure here.
        return self.status is not None and 200 <= self.status < 300


@dataclass(frozen=True)
class Alert:
    """A webhook that failed after all its retries, as Twilio's debugger would list it."""

    url: str
    status: int | None


class Webhooks:
    def __init__(self, account: Account, transport: Transport | None) -> None:
        self.alerts: list[Alert] = []
        self._account = account
        self._transport = transport
        self._client = LoopbackClient()
        self._sounds: dict[str, float] = {}  # the length of each that has been fetched

    def fetch(self, webhook: Webhook, route: Route | None) -> WebhookResponse:
        """Ask for TwiML, and on failure ask the route's fallback URL."""
        answer = self.send(webhook)
        if answer.ok or not (route and route.fallback_url):
            return answer
        form = webhook.form | {"ErrorCode": str(RETRIEVAL_FAILED), "ErrorUrl": answer.url}
        return self.send(Webhook(route.fallback_url, form))

    def send(self, webhook: Webhook) -> WebhookResponse:
        url, _, fragment = webhook.url.partition("#")
        overrides = parse_overrides(fragment)
        # Sockets wait in real time, whatever clock the simulator was given.
        deadline = time.monotonic() + overrides.total_seconds
        answer = WebhookResponse(url, None)
        for _attempt in range(1 + overrides.retries):
            if (left := deadline - time.monotonic()) <= 0:
                break
            try:
                answer = self._attempt(url, webhook, overrides.connect_seconds, min(overrides.read_seconds, left))
            except (ConnectionError, TimeoutError) as error:
                answer, outcome = WebhookResponse(url, None), "rt" if isinstance(error, TimeoutError) else "ct"
            else:
                outcome = f"{str(answer.status)[0]}xx"
            if outcome not in overrides.retried:
                break
        if not answer.ok:
            self.alerts.append(Alert(url, answer.status))
            del self.alerts[:-ALERTS_KEPT]
        return answer

    def length_of_sound(self, url: str) -> float | None:
        """Fetch a WAV file, once, and give its length in seconds. Gives None if the application does not answer."""
        if url not in self._sounds:
            try:
                status, content_type, body = self._request(url, {}, {"Content-Type": ""}, SOUND_SECONDS, SOUND_SECONDS)
            except (ConnectionError, TimeoutError):
                return None
            if status != 200 or content_type not in WAV_TYPES or isinstance(body, str):
                raise TwimlError(f"{url} is not a WAV file: its status is {status}, and its type {content_type!r}")
            with wave.open(BytesIO(body)) as sound:
                self._sounds[url] = sound.getnframes() / sound.getframerate()
        return self._sounds[url]

    def close(self) -> None:
        self._client.close()

    def _attempt(self, url: str, webhook: Webhook, connect_seconds: float, read_seconds: float) -> WebhookResponse:
        form = {"AccountSid": self._account.sid, "ApiVersion": API_VERSION} | webhook.form
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "User-Agent": "TwilioProxy/1.1",
            "I-Twilio-Idempotency-Token": webhook.idempotency_token,
            "X-Twilio-Signature": sign(self._account.auth_token, url, form),
        }
        status, content_type, body = self._request(url, form, headers, connect_seconds, read_seconds)
        return WebhookResponse(
            url, status, content_type, body if isinstance(body, str) else body.decode(errors="replace")
        )

    def _request(
        self, url: str, form: dict[str, str], headers: dict[str, str], connect_seconds: float, read_seconds: float
    ) -> tuple[int, str, str | bytes]:
        if self._transport:
            return self._transport(url, form, headers)
        return self._client.send(url, form, headers, connect_seconds, read_seconds)
