"""What HTTP and a WebSocket may carry, and how slowly. docs/operators/limits.md lists them."""

import ipaddress

BODY_BYTES = 64_000
FRAGMENTS = 1000
UNSENT_BYTES = 256_000
HELLO_SECONDS = 10
BODY_SECONDS = 20
IDLE_SECONDS = 30
PROBE_SECONDS = 5


def address_of(client: tuple[str, int] | None) -> str:
    """What limits are counted against. An IPv6 household has a whole /64 to choose from."""
    host = client[0] if client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
