"""/healthz, for a load balancer or an uptime monitor."""

from flask import Blueprint, Response

from perudo.service import outages
from perudo.service.context import Service
from perudo.service.operator import housekeeping


def blueprint(service: Service) -> Blueprint:
    routes = Blueprint("health", __name__)

    @routes.get("/healthz")
    def health() -> Response:
        late = housekeeping.worker_silence(service) > 2 * housekeeping.BEAT_SECONDS
        if late and housekeeping.write_fault(service):
            message = "The database takes no writes: it is read-only or locked, or its disk is full.\n"
            return Response(message, 503, mimetype="text/plain")
        if late and housekeeping.worker_missing(service):
            return Response("No worker is running, so no texts are being sent.\n", 503, mimetype="text/plain")
        # Not a 503, or a load balancer would take away the calls and pages that still work.
        failing = service.database.read(lambda db: outages.current(service, db))
        notes = [f"Sends are failing: {fault.route}.\n" for fault in failing]
        return Response("".join(notes) or "ok\n", mimetype="text/plain")

    return routes
