"""A small internet, with no way out to the real one.

place 192.168.N.2 ── router, with NAT ── 198.51.100.N ──┐
place ...                                               ├── relay, STUN and TURN
"""

import itertools
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from tests.support.network.addresses import PUBLIC, RELAY_PORT, SERVERS, TURN_PORT
from tests.support.network.namespaces import Namespace
from tests.support.network.places import Place
from tests.support.network.services import NostrRelay, stun_server, turn_server

ONLY_RELAY_AND_TURN = f"""
    ip daddr {SERVERS} tcp dport {{ {RELAY_PORT}, {TURN_PORT} }} accept
    ip daddr {SERVERS} udp dport {TURN_PORT} accept
"""


@contextmanager
def start_internet():
    with ExitStack() as running:
        yield Internet(running)


class Internet:
    def __init__(self, running):
        self._running, self._numbers = running, itertools.count(2)
        self._home = Path(running.enter_context(tempfile.TemporaryDirectory()))
        self.backbone = running.enter_context(closing(Namespace()))
        self.backbone.ip(
            "link add name backbone up type bridge",
            f"address add {SERVERS}/24 dev backbone",
            # What is sent to any other address is lost without an error, as on the real one.
            "link add name nowhere up arp off type bridge",
            "route add default dev nowhere",
        )
        self.relay = NostrRelay(self.backbone, self._home)
        self.stun = stun_server(self.backbone, self._home)
        self.turn = turn_server(self.backbone, self._home)
        self._services = self.relay, self.stun, self.turn
        for service in self._services:
            running.callback(service.stop)
        self.start_services()

    def start_services(self):
        """Those that are not running."""
        for service in self._services:
            service.launch()
        for service in self._services:
            service.start()

    def wifi(self):
        """A new home behind its own NAT, through which STUN can make a hole."""
        return self._place("accept")

    def closed_network(self):
        """A new place that reaches the relay and TURN, and nothing else."""
        return self._place(ONLY_RELAY_AND_TURN)

    def _place(self, outgoing):
        number = next(self._numbers)
        router, lan = (self._running.enter_context(closing(Namespace())) for _ in range(2))
        self.backbone.ip(
            f"link add name line{number} up master backbone type veth "
            f"peer name wan netns {router.path}"
        )
        router.ip(f"address add {PUBLIC}.{number}/24 dev wan", "link set wan up")
        router.ip(f"route add default via {SERVERS}")
        home = self._home / f"place{number}"
        home.mkdir()
        return Place(router, lan, f"192.168.{number}", outgoing, home)
