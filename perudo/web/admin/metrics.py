"""`/metrics`, for Prometheus. Every figure is a gauge read from the database, so any process gives the same answer."""

from collections.abc import Iterator, Mapping
from functools import partial

from flask import Blueprint, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from perudo.service.context import Service
from perudo.service.money.prices import MICROS
from perudo.service.operator.vitals import read_vitals
from perudo.store.spend import Charge
from perudo.web.admin.guard import Guard
from perudo.web.headers import keep_private


def blueprint(service: Service, guard: Guard) -> Blueprint:
    routes = Blueprint("metrics", __name__)
    routes.before_request(partial(guard.require_password, bearer=True))
    routes.after_request(keep_private)

    @routes.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(_Gauges(service)), content_type=CONTENT_TYPE_LATEST)

    return routes


class _Gauges(Collector):
    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        vitals = read_vitals(self._service)
        queue, budget, daily_cap = vitals.queue, vitals.budget, vitals.daily_cap
        tables = {phase.value: count for phase, count in vitals.tables.items()}
        ready = {urgency.name.lower(): count for urgency, count in queue.ready.items()}
        sends = {status.name.lower(): count for status, count in vitals.sends.items()}
        failures = {"none" if each.code is None else str(each.code): each.sends for each in vitals.failures}
        dollars = {kind.value: vitals.micros(kind) / MICROS for kind in Charge}
        units = {kind.value: vitals.units(kind) for kind in Charge}

        yield _gauge("worker_silence_seconds", "Time since a worker showed that it is alive.", vitals.worker_silence)
        yield _gauges("tables", "Tables that are not closed.", "phase", tables)
        yield _gauge("players_seated", "People with a seat.", vitals.seated)
        yield _gauge("players_on_calls", "People on the line.", vitals.on_calls)
        yield _gauges("queue_ready", "Players whose text could go now.", "urgency", ready)
        yield _gauge("queue_held", "Players whose text may not go yet.", queue.held)
        yield _gauge("queue_longest_wait_seconds", "The longest wait among those ready.", queue.longest_wait)
        yield _gauges("day_sends", "Texts and rings in the last 24 hours.", "status", sends)
        yield _gauges("day_failures", "Failed sends in the last 24 hours, by Twilio's error.", "code", failures)
        yield _gauge("day_segments", "Segments sent in the last 24 hours.", daily_cap.used)
        yield _gauge("day_segments_limit", "The daily cap, or 0 for none.", daily_cap.limit)
        yield _gauges("month_dollars", "Charges this month, at the listed prices or your own.", "kind", dollars)
        yield _gauges("month_units", "Segments, minutes or uses this month.", "kind", units)
        yield _gauge("budget_used_dollars", "What counts towards this month's budget.", budget.used / MICROS)
        yield _gauge("budget_limit_dollars", "The monthly budget, or 0 for none.", budget.limit / MICROS)


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"perudo_{name}", meaning, value=value)


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"perudo_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
