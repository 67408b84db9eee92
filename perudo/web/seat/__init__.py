"""A seat in the browser: the ways in, the seat's own page, and signing browsers in and out."""

from collections.abc import Callable

from flask import Blueprint

from perudo.service.context import Service
from perudo.web.rate_limits import RateLimiter
from perudo.web.seat import devices, entrance, page


def blueprints(service: Service, usual_code: Callable[[], str]) -> list[Blueprint]:
    """Build the seat's routes.

    `usual_code` gives the table for someone who names none, or nothing for the open table.
    """
    limiter = RateLimiter(service.clock)
    return [
        entrance.blueprint(service, limiter, usual_code),
        page.blueprint(service, limiter),
        devices.blueprint(service, limiter),
    ]
