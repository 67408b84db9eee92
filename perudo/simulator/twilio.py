"""The simulator's entry point: one account with one number, and the phones around it."""

import threading
import time
from collections.abc import Callable
from typing import Self

from perudo.simulator.account import Account, Number
from perudo.simulator.backlog import Backlog
from perudo.simulator.bill import Bill
from perudo.simulator.exchange import Exchange, Switches
from perudo.simulator.faults import Faults
from perudo.simulator.handset import Text
from perudo.simulator.outbound_texts import OutboundTexts
from perudo.simulator.phone import Phone
from perudo.simulator.rest import RestApi
from perudo.simulator.sending_api import SendingApi
from perudo.simulator.server import HOST, RestRequest, Server
from perudo.simulator.webhooks import Transport, Webhooks

REQUESTS_KEPT = 1000


class Twilio(Switches):
    """A simulated Twilio, which serves the REST API at `api_url` from now until it is closed.

    A phone's texts and keys reach the application at once, on the caller's thread, and so do the application's texts
    reach the phone. Status callbacks and outbound calls wait for `flush`, unless `live` threads deliver them.
    """

    def __init__(
        self,
        account_sid: str,
        auth_token: str,
        number: str,
        *,
        clock: Callable[[], float] = time.time,
        seed: int = 0,
        transport: Transport | None = None,
        live: bool = False,
    ) -> None:
        self.number = number
        self.account = Account(account_sid, auth_token, Number(number))
        self.faults = Faults(seed)
        self.bill = Bill()
        self.on_text: Callable[[Phone, Text], object] | None = None  # called for each text that enters an inbox
        self.requests: list[RestRequest] = []  # the latest

        webhooks = Webhooks(self.account, transport)
        self.alerts = webhooks.alerts
        self._phones: dict[str, Phone] = {}
        self._lock = threading.Lock()
        self._exchange = Exchange(
            self.account, clock, self, self.faults, self.bill, webhooks, Backlog(clock, live=live)
        )
        outbound = OutboundTexts(self._exchange, self._hand_over)
        self._api = RestApi(self._exchange, SendingApi(self._exchange, outbound, self.phone))
        self._server = Server(self._answer)
        self.api_url = f"http://{HOST}:{self._server.port}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._exchange.backlog.close()
        self._server.close()
        self._exchange.webhooks.close()

    def point_at(self, base_url: str, overrides: str = "") -> None:
        """Send the number's webhooks to /sms, /voice and /voice/status, with overrides such as "rc=2&rp=5xx"."""
        base, fragment = base_url.rstrip("/"), f"#{overrides.removeprefix('#')}" if overrides else ""
        number = self.account.number
        number.sms_url = f"{base}/sms{fragment}"
        number.voice_url = f"{base}/voice{fragment}"
        number.status_callback = f"{base}/voice/status{fragment}"

    def phone(self, address: str, *, landline: bool = False) -> Phone:
        """The phone at an address, which is made on first mention."""
        with self._lock:
            if address not in self._phones:
                self._phones[address] = Phone(self._exchange, address)
            phone = self._phones[address]
            phone.landline |= landline
            return phone

    @property
    def phones(self) -> list[Phone]:
        """Every phone so far, including any that only the application has mentioned."""
        with self._lock:
            return list(self._phones.values())

    def flush(self) -> int:
        """Deliver all that is due by the clock, and return how many deliveries that took."""
        return self._exchange.backlog.flush()

    def _answer(self, request: RestRequest) -> tuple[int, dict[str, object]]:
        with self._lock:
            self.requests.append(request)
            del self.requests[:-REQUESTS_KEPT]
        return self._api.answer(request)

    def _hand_over(self, text: Text) -> None:
        phone = self.phone(text.recipient)
        phone.record(text)
        if self.on_text:
            self.on_text(phone, text)
