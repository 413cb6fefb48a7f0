"""The content security policy: what the page and its workers may load, run and connect to."""

import re
from collections.abc import Iterable

_PLAIN_HOST = re.compile(r"[\w.:-]{1,255}", re.ASCII)
_ALWAYS = (
    "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
_FOR_THE_PAGE = "script-src 'self'; connect-src 'self'"
_FOR_THE_APP = (
    "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; manifest-src 'self'; "
    "connect-src 'self' blob:"
)


def policy(own_hosts: Iterable[str], *, is_app: bool) -> str:
    """Fit for a header or a meta element. The hosts may be anything that a client sent."""
    # Older Safari does not count a page's own WebSockets as 'self'.
    hosts = dict.fromkeys(filter(_PLAIN_HOST.fullmatch, own_hosts))
    sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
    return f"{_ALWAYS}; {_FOR_THE_APP if is_app else _FOR_THE_PAGE}{sockets}"
