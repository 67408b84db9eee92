"""Our REST requests, against the copy of Twilio's OpenAPI description that TWILIO_OPENAPI names."""

import json
import os
from pathlib import Path

import pytest
import requests
from openapi_core import OpenAPI
from openapi_core.contrib.requests import RequestsOpenAPIRequest
from openapi_core.validation.request.exceptions import RequestValidationError

from tests.support.callers import Callers


def test_our_requests_fit_twilios_openapi_description(world):
    api = OpenAPI.from_dict(json.loads(Path(os.environ["TWILIO_OPENAPI"]).read_text()))
    server = api.spec["servers"][0]["url"]

    def check(request, body):
        # Built only to be read: it is never sent.
        built = requests.Request(
            request.method, f"{server}{request.path}", dict(request.headers), params=request.query, data=body
        )
        api.validate_request(RequestsOpenAPIRequest(built))

    first, second, third = world.deal(3, "SET TALK ON")
    line = Callers(world, {person.name: person.dial() for person in (second, third)})
    for call in line.calls.values():
        call.enter("1")
    line.wait(60)
    first.send("RING ON")
    first.send("3 4")
    updated = [f"{call.sid}.json" for call in line.calls.values()]
    assert {request.path.rsplit("/")[-1] for request in world.twilio.requests} == {
        "Messages.json",
        "Calls.json",
        *updated,
    }
    for request in world.twilio.requests:
        check(request, request.body)
    with pytest.raises(RequestValidationError):
        check(world.twilio.requests[0], "ValidityPeriod=soon")
