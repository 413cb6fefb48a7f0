import shutil
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from ninetynine.web.assets import Assets
from tests.support.browser import LOST_CONNECTION
from tests.support.browser_fixtures import browser, visit
from tests.support.clocks import ManualClock
from tests.support.deals import StackedDeck
from tests.support.relay import Relay

__all__ = ["browser", "visit"]


@pytest.fixture
def deck():
    return StackedDeck()


@pytest.fixture
def server(start_server, deck):
    return start_server(shuffler=deck)


@pytest.fixture
def relay(server):
    relay = Relay(server.port)
    yield relay
    relay.close()


@pytest.fixture
def upgrade(server, start_server, tmp_path):
    """Replaces the server with a newer one, and waits for these pages to run its scripts."""

    def upgrade(*visitors):
        folder = shutil.copytree(files("ninetynine.web") / "built", tmp_path / "static")
        with (folder / "main.js").open("a") as script:
            script.write("document.documentElement.dataset.upgraded = true;\n")
        server.stop()
        clock, newer = ManualClock(server.clock.now()), Assets(folder)
        start_server(port=server.port, clock=clock, assets=newer)
        for each in visitors:
            each.page.locator("html[data-upgraded]").wait_for(state="attached")
            expect(each.page.locator("meta[name=build]")).to_have_attribute("content", newer.build)
            each.forgive(LOST_CONNECTION)
            each.forgive(f"404.*/static/{Assets().build}/")  # What the old page was still fetching.

    return upgrade
