import pytest

from perudo.simulator import Twilio
from tests.simulator.rig import ANA, NUMBER, SID, SITE, TOKEN, App, Clock, sdk_client


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def app():
    return App()


@pytest.fixture
def twilio(app, clock):
    with Twilio(SID, TOKEN, NUMBER, clock=clock, transport=app.transport) as twilio:
        twilio.point_at(SITE)
        yield twilio


@pytest.fixture
def ana(twilio):
    return twilio.phone(ANA)


@pytest.fixture
def client(twilio):
    return sdk_client(twilio)


@pytest.fixture
def send(client):
    def send(body="hello", **changes):
        defaults = {"to": ANA, "from_": NUMBER, "status_callback": f"{SITE}/receipt"}
        return client.messages.create(body=body, **defaults | changes)

    return send


@pytest.fixture
def receipts(app):
    return lambda: [(form["MessageStatus"], form.get("ErrorCode")) for form in app.forms("/receipt")]
