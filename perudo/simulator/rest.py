"""The REST API's routing, credentials and outages."""

import base64
import re
import time
from collections.abc import Callable

from perudo.simulator.account import API_VERSION
from perudo.simulator.account_api import AccountApi
from perudo.simulator.errors import RestError
from perudo.simulator.exchange import Exchange
from perudo.simulator.sending_api import SendingApi
from perudo.simulator.server import RestRequest

Resource = Callable[..., dict[str, object]]


class RestApi:
    def __init__(self, exchange: Exchange, sending: SendingApi) -> None:
        self._exchange = exchange
        settings = AccountApi(exchange.account)
        account = f"/{API_VERSION}/Accounts/{re.escape(exchange.account.sid)}"
        self._routes: list[tuple[str, str, int, Resource]] = [
            ("POST", rf"{account}/Messages\.json", 201, sending.create_message),
            ("POST", rf"{account}/Calls\.json", 201, sending.create_call),
            ("POST", rf"{account}/Calls/(\w+)\.json", 200, sending.update_call),
            ("GET", rf"{account}\.json", 200, settings.fetch_account),
            ("GET", rf"{account}/IncomingPhoneNumbers\.json", 200, settings.list_numbers),
            ("POST", rf"{account}/IncomingPhoneNumbers/(\w+)\.json", 200, settings.update_number),
            # Twilio serves these from its messaging and trusthub hosts. No path clashes, so one port does for all.
            ("GET", r"/v1/Services", 200, settings.list_services),
            ("POST", r"/v1/Services/(\w+)", 200, settings.update_service),
            ("GET", r"/v1/Services/(\w+)/PhoneNumbers", 200, settings.list_service_numbers),
            ("GET", r"/v1/Services/(\w+)/Compliance/Usa2p", 200, settings.list_campaigns),
            ("GET", r"/v1/Tollfree/Verifications", 200, settings.list_verifications),
            ("GET", r"/v1/CustomerProfiles", 200, settings.list_profiles),
            ("GET", r"/v1/Policies/(\w+)", 200, settings.fetch_policy),
        ]

    def answer(self, request: RestRequest) -> tuple[int, dict[str, object]]:
        try:
            self._admit(request)
            return self._dispatch(request)
        except RestError as error:
            return error.status, error.as_json()

    def _admit(self, request: RestRequest) -> None:
        account, faults = self._exchange.account, self._exchange.faults
        if faults.latency:
            time.sleep(faults.latency)
        if faults.outage:
            raise RestError(20503, "Service Unavailable", 503)
        credentials = base64.b64encode(f"{account.sid}:{account.auth_token}".encode()).decode()
        if request.headers.get("Authorization") != f"Basic {credentials}":
            raise RestError(20003, "Authenticate", 401)

    def _dispatch(self, request: RestRequest) -> tuple[int, dict[str, object]]:
        for method, pattern, status, resource in self._routes:
            if method == request.method and (match := re.fullmatch(pattern, request.path)):
                return status, resource(request.body if method == "POST" else request.query, *match.groups())
        raise RestError(20404, f"The requested resource {request.path} was not found", 404)
