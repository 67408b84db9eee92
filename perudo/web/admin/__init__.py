"""What the operator's password opens: /admin and /metrics."""

from flask import Blueprint

from perudo.service.context import Service
from perudo.web.admin import metrics, routes
from perudo.web.admin.guard import Guard


def blueprints(service: Service, password: str) -> list[Blueprint]:
    guard = Guard(service, password)
    return [routes.blueprint(service, guard), metrics.blueprint(service, guard)]
