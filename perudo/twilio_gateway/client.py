"""Builds the SDK's client, with a timeout and every domain pointed where the settings say."""

import logging

from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client

from perudo.service.gateway import SEND_TIMEOUT
from perudo.settings import Settings

# At INFO the SDK logs each URL, with the account's SID and any phone number in its query.
logging.getLogger("twilio.http_client").setLevel(logging.WARNING)


def rest_client(settings: Settings) -> Client:
    """Build a REST client. The SDK does not promise that one is safe to share, so each thread needs its own."""
    http = TwilioHttpClient(timeout=SEND_TIMEOUT)
    client = Client(settings.account_sid, settings.auth_token.get_secret_value(), http_client=http)
    if url := settings.twilio_api_url:
        client.api.base_url = client.messaging.base_url = client.trusthub.base_url = url
        # TWILIO_REGION, TWILIO_EDGE or a proxy in the environment would send the request somewhere else.
        client.region = client.edge = None
        http.session.trust_env = False
    return client
