"""Listening on a port, and finding the addresses by which phones can reach this machine."""

import ipaddress
import logging
import os
import re
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress

import ifaddr

log = logging.getLogger("ninetynine.web")

_BACKLOG = 2048
_FORWARDING = (b"x-forwarded-for", b"forwarded", b"x-real-ip")
_TUNNEL = re.compile(r"tun|tap|^wg|wireguard|tailscale|^zt|vpn|^ipsec", re.IGNORECASE)
_BRIDGE = re.compile(
    r"docker|^br-|^bridge|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl", re.IGNORECASE
)
# Set aside for documentation, so only the default route leads there.
_FAR_AWAY = ("203.0.113.1", 9)
_HOME_RANGES = [ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def listen(host: str, port: int) -> socket.socket:
    family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name != "nt":  # On Windows this option would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(_BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def allow_many_sockets() -> None:
    """macOS starts a program with room for 256 open files, fewer than one class's browsers use."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 10_240):  # macOS calls its limit infinite, and then refuses that.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))
                break


def addresses_for(host: str, port: int) -> tuple[str, ...]:
    """URLs by which other devices could reach a listener now, likeliest first."""
    bound = ipaddress.ip_address(host)
    if bound.is_unspecified:
        interfaces = [
            (adapter.nice_name, ip.ip)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        ]
        ranked = likeliest_first(interfaces, default_route_address())
        return tuple(url_of(address, port) for address in ranked)
    return () if bound.is_loopback else (url_of(host, port),)


def default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing: the system only picks the address to send from."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
        unused.connect(_FAR_AWAY)
        return str(unused.getsockname()[0])
    return None


def likeliest_first(interfaces: list[tuple[str, str]], default: str | None = None) -> list[str]:
    """The default route, home networks, then the rest. Takes (adapter name, IPv4 address) pairs."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, bool, list[bool]]:
        name, address = interface[0], ipaddress.ip_address(interface[1])
        is_tunnel = bool(_TUNNEL.search(name))
        leads = interface[1] == default and not is_tunnel  # A VPN takes the route, but no phones.
        odd = is_tunnel or bool(_BRIDGE.search(name)) or address.is_link_local
        return not leads, odd, [address not in network for network in _HOME_RANGES]

    ranked = [address for _, address in sorted(interfaces, key=unlikeliness)]
    return [address for address in dict.fromkeys(ranked) if not is_loopback(address)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Visitors:
    """Tells this machine from other devices, and remembers whether any other has got through."""

    def __init__(self) -> None:
        self.any_from_elsewhere = False
        self._own: set[str] = set()

    def note(self, client: tuple[str, int] | None) -> None:
        if client and not self.any_from_elsewhere:
            self.any_from_elsewhere = not self._is_this_machine(client[0])

    def _is_this_machine(self, host: str) -> bool:
        host = host.removeprefix("::ffff:").partition("%")[0]
        if is_loopback(host):
            return True
        if host not in self._own:  # The Wi-Fi may have changed.
            ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
            self._own = {ip if isinstance(ip, str) else ip[0] for ip in ips}
        return host in self._own


class Proxies:
    """Says once that a proxy is not trusted, since its visitors then share one set of limits."""

    def __init__(self, trusted: Iterable[str]) -> None:
        self._trusted = [ipaddress.ip_network(each) for each in trusted]
        self._has_warned = False

    def note(self, peer: tuple[str, int] | None, headers: Iterable[tuple[bytes, bytes]]) -> None:
        if self._has_warned or not peer or not any(name in _FORWARDING for name, _ in headers):
            return
        address = ipaddress.ip_address(peer[0])
        if not any(address in network for network in self._trusted):
            self._has_warned = True
            log.warning(
                "Forwarded requests are coming from %s, which is not a trusted proxy, so everyone "
                "behind it shares one set of rate limits. If it is yours, run: "
                "ninetynine serve --trusted-proxies %s",
                *[address] * 2,
            )


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
