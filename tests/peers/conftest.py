from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.support.network.addresses import RELAY, STUN, TURN
from tests.support.network.browsers import launch_in
from tests.support.network.internet import start_internet
from tests.support.network.visits import visits_to


@pytest.fixture
def app(build_app):
    """The folder that every place serves."""
    return build_app("in-the-lab", "--relay", RELAY, "--ice", STUN, "--ice", TURN)


@pytest.fixture(scope="session")
def shared_internet():
    with start_internet() as internet:
        yield internet


@pytest.fixture
def internet(shared_internet):
    """With every server running, whatever the last test stopped."""
    shared_internet.start_services()
    shared_internet.relay.forget()
    return shared_internet


@pytest.fixture(scope="session")
def places(shared_internet):
    """Gives a place by its name, and makes it on first use."""
    wifi, closed = shared_internet.wifi, shared_internet.closed_network
    kinds = {"home": wifi, "other_home": wifi, "closed_network": closed}
    return cache(lambda name: kinds[name]())


# Not for the whole session: Playwright keeps an event loop running, which asyncio.run refuses.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def chromium_in(playwright, places):
    """Gives a place's Chromium by the place's name, and launches it on first use."""
    with ExitStack() as running:
        yield cache(lambda name: running.enter_context(launch_in(playwright, places(name))))


def _place_fixture(name):
    @pytest.fixture(name=name)
    def visits(internet, places, app, playwright, chromium_in):
        with visits_to(places(name), app, playwright, lambda: chromium_in(name)) as visits:
            yield visits

    return visits


home = _place_fixture("home")
other_home = _place_fixture("other_home")
closed_network = _place_fixture("closed_network")
