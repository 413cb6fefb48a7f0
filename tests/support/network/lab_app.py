"""The app, built to meet through the lab's own servers."""

from tests.support.network.addresses import RELAY, STUN, TURN
from tests.support.static_site import built_once


def build_for_the_lab(folder):
    return built_once(folder, "--relay", RELAY, "--ice", STUN, "--ice", TURN)
