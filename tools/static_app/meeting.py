"""Reads `--relay` and `--ice`: how the app's browsers find each other, and get through."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from runtime import BuildError

_HOST = r"(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?"
_RELAY = re.compile(rf"(wss?://{_HOST})(/[^\s#]*)?", re.IGNORECASE)
_ICE = re.compile(
    rf"(stuns?|turns?):(?://)?(?:([^:@]+):(.+)@)?({_HOST}(?:\?transport=(?:udp|tcp))?)",
    re.IGNORECASE,
)


class Meeting(NamedTuple):
    """What is left empty, or None, is Trystero's own choice."""

    relays: list[str]
    ice: list[dict[str, str]] | None

    @property
    def allowed_origins(self) -> str:
        origins = [_origin_of(relay) for relay in self.relays]
        # A content security policy has no way to name an IPv6 address.
        named = (each.partition("//")[0] if "[" in each else each for each in origins)
        return " ".join(dict.fromkeys(named)) or "wss:"


def read_meeting(relays: list[str], ice: list[str]) -> Meeting:
    if "none" in ice and len(set(ice)) > 1:
        raise BuildError("--ice none cannot stand beside another --ice.")
    for relay in relays:
        _origin_of(relay)
    return Meeting(relays, [_ice_server(each) for each in ice if each != "none"] if ice else None)


def _origin_of(relay: str) -> str:
    if not (found := _RELAY.fullmatch(relay)):
        raise BuildError(f"--relay {relay} is no WebSocket address, such as wss://example.org")
    return found[1]


def _ice_server(url: str) -> dict[str, str]:
    if not (found := _ICE.fullmatch(url)):
        raise BuildError(
            "--ice takes stun:example.org:3478, turn:user:password@example.org:3478, or none."
        )
    scheme, user, password, place = found.groups()
    server = {"urls": f"{scheme.lower()}:{place}"}
    if scheme.lower().startswith("stun"):
        return {"urls": server["urls"].partition("?")[0]}
    if not user:
        raise BuildError(f"--ice {url} needs a user and a password: {scheme}:user:password@{place}")
    return server | {"username": unquote(user), "credential": unquote(password)}
