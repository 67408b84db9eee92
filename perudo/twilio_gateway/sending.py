"""Sends texts, places rings and updates calls through Twilio's REST API."""

import re
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any

from twilio.base.exceptions import TwilioRestException
from urllib3.exceptions import MaxRetryError

from perudo.service.gateway import SEND_TIMEOUT, Failure, OutgoingPull, OutgoingRing, OutgoingText, Receipt, Verdict
from perudo.settings import Settings
from perudo.twilio_gateway import urls
from perudo.twilio_gateway.client import rest_client
from perudo.twilio_gateway.error_codes import NO_CONNECTION, error_code, failure

VALIDITY_SECONDS = 120  # a text that waits longer in Twilio's queue is stale, and better worded afresh
RING_SECONDS = 25
_NOT_PROCESSED = (429, 503)
_SID = re.compile(r"\w{1,64}")


class TwilioGateway:
    """The service's `Gateway`, over Twilio's SDK."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._local = threading.local()

    def failure(self, code: int | None) -> Failure:
        return failure(code)

    def text(self, text: OutgoingText) -> Receipt:
        return self._send(
            lambda client: client.messages.create(
                to=text.to,
                from_=text.sender,
                body=text.body,
                validity_period=VALIDITY_SECONDS,
                status_callback=urls.webhook(self._settings, urls.SMS_STATUS, id=text.id),
            )
        )

    def ring(self, ring: OutgoingRing) -> Receipt:
        query = {"pin": 1} if ring.new_pin else {}
        return self._send(
            lambda client: client.calls.create(
                to=ring.to,
                from_=self._settings.phone_number,
                url=urls.webhook(self._settings, urls.VOICE, **query),
                fallback_url=urls.webhook(self._settings, urls.VOICE_FALLBACK, **query),
                status_callback=urls.webhook(self._settings, urls.VOICE_STATUS),
                timeout=RING_SECONDS,
            )
        )

    def pull(self, pull: OutgoingPull) -> Receipt:
        """Take a call out of its conference, and on to its next step.

        Twilio asks for both this URL and the Dial's action. They are the same, so only the first request acts.
        """
        url = urls.step(self._settings, pull.step, pull.language)
        return self._send(lambda client: client.calls(pull.call).update(url=url, method="POST"))

    def _send(self, request: Callable[[Any], Any]) -> Receipt:
        """Make one REST request within a time limit.

        A socket's timeout starts again with every byte, so the request runs in a thread that can be left behind.
        """
        if not hasattr(self._local, "client"):
            self._local.client = rest_client(self._settings)
        client, answer = self._local.client, SimpleQueue[Receipt]()
        threading.Thread(target=lambda: answer.put(_attempt(request, client)), daemon=True).start()
        try:
            return answer.get(timeout=2 * SEND_TIMEOUT)
        except Empty:
            del self._local.client
            return Receipt(Verdict.UNKNOWN)


def _attempt(request: Callable[[Any], Any], client: Any) -> Receipt:
    """Make a REST request, and turn its outcome into a receipt.

    Creating is not idempotent, so a failure is safe to retry only when Twilio surely did nothing.
    """
    try:
        created = request(client)
    except TwilioRestException as error:
        return _refusal(error.status, error_code(error.code) or error.status)
    except Exception as error:  # the SDK raises all sorts for an answer that is not Twilio's
        never_connected = any(isinstance(cause, MaxRetryError) for cause in error.args)
        return Receipt(Verdict.BUSY, NO_CONNECTION) if never_connected else Receipt(Verdict.UNKNOWN)
    if not (isinstance(created.sid, str) and _SID.fullmatch(created.sid)):
        return Receipt(Verdict.UNKNOWN)
    if created.status in ("failed", "undelivered"):
        code = error_code(getattr(created, "error_code", None))
        return Receipt(failure(code).verdict, code, created.sid)
    return Receipt(Verdict.ACCEPTED, sid=created.sid)


def _refusal(status: int, code: int) -> Receipt:
    """Make the receipt of a refused request. An answer with no code of Twilio's has its HTTP status for one."""
    verdict = failure(code).verdict
    if status in _NOT_PROCESSED:
        verdict = Verdict.BUSY
    elif status >= 500:
        verdict = Verdict.UNKNOWN
    elif status in (401, 403, 404) and verdict is Verdict.BOUNCED:
        verdict = Verdict.ACCOUNT
    return Receipt(verdict, code)
