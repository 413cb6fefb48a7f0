"""What a server counts, in Prometheus's text format. docs/hosting.md lists the metrics."""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from ninetynine.rooms.hub import Hub

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)


class Metrics:
    def __init__(self) -> None:
        self.refusals: Counter[str] = Counter()
        self._commands = [0] * (len(_BUCKETS) + 1)
        self._command_seconds = 0.0

    def note_command(self, seconds: float) -> None:
        self._commands[bisect_left(_BUCKETS, seconds)] += 1
        self._command_seconds += seconds

    def report(self, hub: Hub) -> str:
        return "".join(f"{line}\n" for line in self._lines(hub))

    def _lines(self, hub: Hub) -> Iterator[str]:
        sockets = sum(len(live.audience.listeners) for live in hub.rooms.values())
        for name, meaning, value in [
            ("ninetynine_rooms_stored", "Rooms in the database.", hub.stored_rooms),
            ("ninetynine_rooms_in_memory", "Rooms in use on this server.", len(hub.rooms)),
            ("ninetynine_sockets", "Sockets open on a room.", sockets),
            ("ninetynine_changes_total", "Changes this server stored.", hub.services.changes),
            ("process_cpu_seconds_total", "CPU time, without workers'.", time.process_time()),
        ]:
            yield from _heading(name, "counter" if name.endswith("_total") else "gauge", meaning)
            yield f"{name} {value}"

        name = "ninetynine_refusals_total"
        yield from _heading(name, "counter", "Requests and frames refused.")
        for code, times in sorted(self.refusals.items()):
            yield f'{name}{{code="{code}"}} {times}'

        name = "ninetynine_command_seconds"
        yield from _heading(name, "histogram", "From reading a frame to having carried it out.")
        for bound, count in zip([*_BUCKETS, "+Inf"], accumulate(self._commands), strict=True):
            yield f'{name}_bucket{{le="{bound}"}} {count}'
        yield f"{name}_sum {self._command_seconds}"
        yield f"{name}_count {sum(self._commands)}"


def _heading(name: str, kind: str, meaning: str) -> tuple[str, str]:
    return f"# HELP {name} {meaning}", f"# TYPE {name} {kind}"
