"""The app in a real tab, as a host that any thread can drive, with bare guests at its doors."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from playwright.sync_api import sync_playwright

from ninetynine.device.store import IndexedDbStore
from tests.support.doors import Door
from tests.support.network.bare_guests import BareGuests
from tests.support.network.browsers import launch_in
from tests.support.network.phones import Phone
from tests.support.page_scripts import read_script

AS_THE_OWNER = read_script("support/network/as_the_owner.js")
CALL_THE_STORE = """async (call) => {
  const build = document.querySelector("meta[name=build]").content;
  const { openRooms } = await import(`./static/${build}/rooms.js`);
  window.rooms ??= openRooms(`ninetynine ${new URL(".", location).pathname}`);
  return rooms.bridge(call);
}"""


class HostTab(Door):
    """Playwright has a thread to itself, since it cannot share one with a test's event loop."""

    def __init__(self, place, app):
        super().__init__()
        self._thread, self._running, self._guests = ThreadPoolExecutor(1), ExitStack(), {}
        self.store = IndexedDbStore(self._call_the_store)
        try:
            self._do(self._start, place, app)
        except BaseException:
            self.close()
            raise

    def guest(self, invitation, who=None):
        return self.invite(invitation, who).ready()

    def invite(self, invitation, who=None):
        """Does not wait for them to be connected."""
        if (invitation, who) not in self._guests:
            self._guests[invitation, who] = self._bare.invite(invitation)
        return self._guests[invitation, who]

    def open_as_owner(self, request):
        return self._evaluate("request => owner.open(request)", json.loads(request))

    def shut(self, invitation):
        """Its guests go home and its door closes. The room stays in the store."""
        for each in [each for each in list(self._guests) if each[0] == invitation]:
            self._guests.pop(each).close()
        self._evaluate("code => owner.shut(code)", invitation)

    def advance(self, seconds):
        """Its clock is the real one, so whoever waits for it can only look again soon."""
        time.sleep(0.1)

    @property
    def worker_starts(self):
        return self._evaluate("owner.runner.starts")

    @property
    def errors(self):
        """From its console, where the worker's log goes too."""
        self._evaluate("0")  # Playwright hears of them only during a call.
        return self._phone.faults

    def kill_and_reopen(self):
        """With SIGKILL. It returns once the host is running again."""

        def do_both():
            self._phone.kill_tab()
            self._phone.restart()
            self._open_the_app()

        self._do(do_both)

    def close(self):
        self._do(self._running.close)
        self._thread.shutdown()

    def _start(self, place, app):
        keep = self._running.enter_context
        playwright = keep(sync_playwright())
        keep(place.serve(app))
        self._phone = keep(closing(Phone(playwright, place)))
        others = keep(launch_in(playwright, place))
        self._bare = keep(closing(BareGuests(others.new_page(), place)))
        self._open_the_app()

    def _open_the_app(self):
        page = self._phone.open().page
        page.evaluate(AS_THE_OWNER)
        page.wait_for_function("() => owner.runner.status.ready")

    async def _call_the_store(self, call):
        return self._evaluate(CALL_THE_STORE, call)

    def _evaluate(self, *script):
        return self._do(lambda: self._phone.page.evaluate(*script))

    def _do(self, function, *arguments):
        return self._thread.submit(function, *arguments).result()
