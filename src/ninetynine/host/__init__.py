"""Live rooms, their timers, and every question that the page asks.

A host is handed its store, clock, expiry and workers. It knows nothing of HTTP, sockets, processes
or threads: those belong to the transport in front of it.
"""

from ninetynine.host.audience import Connection
from ninetynine.host.caller import Caller
from ninetynine.host.clock import Clock
from ninetynine.host.host import Host
from ninetynine.host.services import Expiry, Services
from ninetynine.host.session import Session
from ninetynine.host.work import InlineWorker, Worker, Workers

__all__ = [
    "Caller", "Clock", "Connection", "Expiry", "Host", "InlineWorker", "Services", "Session",
    "Worker", "Workers",
]  # fmt: skip
