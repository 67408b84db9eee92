"""The two apps that Perudo's speed is measured against, as factories for gunicorn."""

import os

from flask import Flask, Response, abort, request
from twilio.request_validator import RequestValidator
from twilio.twiml.messaging_response import MessagingResponse

from perudo import wiring
from perudo.service.delivery import dispatch
from perudo.twilio_gateway import urls


def echo():
    """The least that a Twilio app can do, written as Twilio's guides have it: check the signature, and answer."""
    app, validator = Flask("echo"), RequestValidator(os.environ["TWILIO_AUTH_TOKEN"])
    url = os.environ["PERUDO_PUBLIC_URL"] + urls.SMS

    @app.post(urls.SMS)
    def text():
        if not validator.validate(url, request.form, request.headers.get("X-Twilio-Signature", "")):
            abort(403)
        reply = MessagingResponse()
        reply.message(request.form["Body"])
        return Response(str(reply), mimetype="text/xml")

    return app


def sending_inside():
    """Perudo with no worker: a text's webhook sends what is due, one text after another, before it answers."""
    service = wiring.open_service()
    app = wiring.build_app(service)

    @app.after_request
    def send(response):
        while request.path == urls.SMS and (outgoing := dispatch.take_next(service)):
            dispatch.send(service, outgoing)
        return response

    return app
