"""A network behind a router, where browsers run. They all have its one private address."""

from pathlib import Path

from tests.support.network.addresses import APP_PORT
from tests.support.static_site import FileServer

FIREWALL = """
table ip router {
    chain translate {
        type nat hook postrouting priority srcnat
        oifname wan masquerade
    }
    # If the router accepted a peer's early packet, it would remember that port as taken, and
    # give our own packet another than the one that STUN saw. No hole could then be made.
    chain incoming {
        type filter hook input priority filter; policy drop
    }
    chain passing {
        type filter hook forward priority filter; policy drop
        jump uplink
        ct state established,related accept
        iifname lan jump outgoing
    }
    chain uplink {
    }
    chain outgoing {
        %s
    }
}
"""


class Place:
    def __init__(self, router, lan, subnet, outgoing, home):
        """`outgoing` is the firewall's rules for what may leave. `home` is a folder of its own."""
        self.router, self.lan, self.home = router, lan, home
        router.ip(
            f"link add name lan up type veth peer name wifi netns {lan.path}",
            f"address add {subnet}.1/24 dev lan",
        )
        router.nft(FIREWALL % outgoing)
        with router.entered():
            Path("/proc/sys/net/ipv4/ip_forward").write_text("1")
        lan.ip(
            # An IPv6 address would settle seconds later, and Chromium would drop its connections.
            "link set wifi addrgenmode none",
            f"address add {subnet}.2/24 dev wifi",
            "link set wifi up",
            f"route add default via {subnet}.1",
        )

    def serve(self, folder):
        """Publishes it here as `APP`. Use it in a `with` block."""
        with self.lan.entered():
            return FileServer(folder, APP_PORT)

    def cut(self):
        """The router loses all that would cross it. Browsers are not told, and still get `APP`."""
        self.router.nft("add rule ip router uplink drop")

    def restore(self):
        self.router.nft("flush chain ip router uplink")
