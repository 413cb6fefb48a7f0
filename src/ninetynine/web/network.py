"""Listening on a port, and finding the addresses by which phones can reach this machine."""

import ipaddress
import os
import re
import socket
import sys
from contextlib import suppress

import ifaddr

_BACKLOG = 2048
_NOT_THE_HOUSE = re.compile(
    r"docker|^br-|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl|tun|tap|^wg|tailscale|^zt|vpn",
    re.IGNORECASE,
)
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


def addresses_for(listener: socket.socket) -> tuple[str, ...]:
    """URLs that other devices could use, likeliest first; none if only this machine can connect."""
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    if bound.is_unspecified:
        interfaces = [
            (adapter.nice_name, ip.ip)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        ]
        return tuple(url_of(address, port) for address in likeliest_first(interfaces))
    return () if bound.is_loopback else (url_of(host, port),)


def likeliest_first(interfaces: list[tuple[str, str]]) -> list[str]:
    """Home networks before containers and tunnels. Takes (adapter name, IPv4 address) pairs."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, list[bool]]:
        address = ipaddress.ip_address(interface[1])
        odd = bool(_NOT_THE_HOUSE.search(interface[0])) or address.is_link_local
        return odd, [address not in network for network in _HOME_RANGES]

    ranked = [address for _, address in sorted(interfaces, key=unlikeliness)]
    return [a for a in dict.fromkeys(ranked) if not ipaddress.ip_address(a).is_loopback]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
