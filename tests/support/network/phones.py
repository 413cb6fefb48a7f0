"""A person whose Chromium is theirs alone and keeps its storage, so it can be killed or frozen."""

import os
import signal
import tempfile
from contextlib import suppress

from playwright.sync_api import Error

from tests.support.browser import Visitor
from tests.support.network.addresses import APP
from tests.support.network.browsers import launch_options
from tests.support.network.routes import NOTE_CONNECTIONS


class Phone(Visitor):
    """After either kind of kill, `restart` gives it a blank page, with its storage as it was."""

    def __init__(self, playwright, place, url=APP, frugal=True, **options):
        self._profile = _Profile(playwright, place, frugal)
        self._options = options
        self._start(url)

    def _start(self, url):
        super().__init__(self._profile, url, **self._options)
        self.context.add_init_script(NOTE_CONNECTIONS)
        self._inspector = self.context.browser.new_browser_cdp_session()
        (self._group,) = map(os.getpgid, self.processes("browser"))

    def processes(self, kind):
        processes = self._inspector.send("SystemInfo.getProcessInfo")["processInfo"]
        return [process["id"] for process in processes if process["type"] == kind]

    def kill_tab(self):
        """Every tab that it has, in fact."""
        with self.page.expect_event("crash"):
            for process in self.processes("renderer"):
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGKILL)

    def kill(self):
        """Chromium writes localStorage seconds late, so its latest changes may be lost."""
        with self.context.expect_event("close"):
            os.killpg(self._group, signal.SIGKILL)
        self._group = None

    def restart(self):
        if self._group is None:
            faults = self.faults
            self._start(self.url)
            self.faults[:0] = faults
        else:
            old, self.page = self.page, self.context.new_page()
            old.close()
        return self

    def freeze(self):
        """As a phone sleeps. Any call on its page would hang until `wake`."""
        os.killpg(self._group, signal.SIGSTOP)

    def wake(self):
        os.killpg(self._group, signal.SIGCONT)

    def close(self):
        if self._group is not None:
            with suppress(ProcessLookupError, Error):  # It has stopped by itself.
                self.kill()


class _Profile:
    """Stands in for the browser from which a `Visitor` takes a context."""

    def __init__(self, playwright, place, frugal):
        self._chromium = playwright.chromium
        self._folder = tempfile.mkdtemp(dir=place.home)
        self._launch = launch_options(playwright, place, frugal)

    def new_context(self, **options):
        return self._chromium.launch_persistent_context(self._folder, **self._launch, **options)
