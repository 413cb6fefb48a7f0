"""What a server counts, for Prometheus. docs/operators/hosting.md lists the metrics."""

import time
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Histogram, disable_created_metrics
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from ninetynine.host import Host

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)


class Metrics(Collector):
    def __init__(self, host: Host) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._host = host
        self.registry = CollectorRegistry()
        self.registry.register(self)
        self.refusals = Counter(
            "ninetynine_refusals", "Requests and frames refused.", ["code"], registry=self.registry
        )
        self.command_seconds = Histogram(
            "ninetynine_command_seconds",
            "From reading a frame to having carried it out.",
            buckets=_BUCKETS,
            registry=self.registry,
        )

    def collect(self) -> Iterator[Metric]:
        directory, changes = self._host.directory, self._host.services.changes
        stored, rooms = directory.stored_rooms, directory.rooms.values()
        sockets = sum(len(live.audience.listeners) for live in rooms)
        yield GaugeMetricFamily("ninetynine_rooms_stored", "Rooms in the database.", stored)
        yield GaugeMetricFamily("ninetynine_rooms_in_memory", "Rooms in use here.", len(rooms))
        yield GaugeMetricFamily("ninetynine_sockets", "Sockets open on a room.", sockets)
        yield CounterMetricFamily("ninetynine_changes", "Changes this server stored.", changes)
        seconds = time.process_time()
        yield CounterMetricFamily("process_cpu_seconds", "CPU time, without workers'.", seconds)
