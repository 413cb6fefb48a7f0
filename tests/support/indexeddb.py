"""The page's own IndexedDB code in a real Chromium, for the Python store to call from here."""

import asyncio
import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.support.chromium import launch_frugally
from tests.support.static_site import ROOT, FileServer

BEGIN = """([name, number, call]) => {
  rooms[name] ??= openRooms(name);
  calls[number] = rooms[name].bridge(call);
}"""


class ChromiumRooms:
    """Playwright has a thread to itself, since it cannot share one with a test's event loop."""

    def __init__(self):
        self._thread, self._numbers = ThreadPoolExecutor(1), itertools.count()
        self._files = FileServer(ROOT / "src" / "ninetynine" / "web" / "built")
        if not self._thread.submit(self._start).result():
            self.close()
            pytest.skip("Chromium is not installed; scripts/test installs it")

    def _start(self):
        self._playwright = sync_playwright().start()
        if browser := launch_frugally(self._playwright):
            self._page = browser.new_page()
            self._page.goto(f"{self._files.url}rooms.js")
            self._page.evaluate(
                "async () => void Object.assign(window, await import('./rooms.js'),"
                " { rooms: {}, calls: {} })"
            )
        return browser

    def bridge(self):
        """To a new database. Calls made together overlap in the browser, as a worker's would."""
        name = f"rooms {next(self._numbers)}"

        async def call(text):
            number, run = next(self._numbers), self._page.evaluate
            await asyncio.wrap_future(self._thread.submit(run, BEGIN, [name, number, text]))
            return await asyncio.wrap_future(self._thread.submit(run, "n => calls[n]", number))

        return call

    def close(self):
        self._thread.submit(self._playwright.stop).result()
        self._thread.shutdown()
        self._files.stop()


@pytest.fixture(scope="module")
def chromium_rooms():
    with closing(ChromiumRooms()) as rooms:
        yield rooms
