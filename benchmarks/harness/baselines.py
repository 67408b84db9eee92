"""The app that Perudo's speed is measured against, as a factory for gunicorn."""

from flask import request

from perudo import wiring
from perudo.service.delivery import dispatch
from perudo.twilio_gateway import urls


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
