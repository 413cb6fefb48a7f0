"""Which way a page's WebRTC connections go."""

from tests.support.other_browsers import OtherVisitor
from tests.support.page_scripts import read_script

NOTE_CONNECTIONS = read_script("support/network/note_connections.js")
"""An init script, which `routes` needs."""


def routes(visitor):
    """For each open connection: "host" on one network, "stun" through NAT, or "turn".

    ICE may move to a better pair just after connecting, so wait for the one expected.
    """
    run = visitor.run if isinstance(visitor, OtherVisitor) else visitor.page.evaluate
    return [_route(pair) for pair in run("candidatePairs()")]


def _route(candidates):
    if "relay" in candidates:
        return "turn"
    # A neighbour is "prflx" if its first packet arrived before the news of its address.
    return "host" if candidates in (["host", "host"], ["host", "prflx"]) else "stun"
