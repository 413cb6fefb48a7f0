"""The people whom one test puts in one place."""

from contextlib import ExitStack, contextmanager

from tests.support.browser import PHONE, Visitor
from tests.support.network.addresses import APP
from tests.support.network.browsers import firefox_in
from tests.support.network.phones import Phone
from tests.support.network.routes import NOTE_CONNECTIONS


@contextmanager
def visits_to(place, folder, playwright, browser):
    """`browser()` gives the place's shared Chromium. A console error fails the test."""
    with ExitStack() as running:
        running.callback(place.restore)
        files = running.enter_context(place.serve(folder))
        visits = Visits(place, files, playwright, browser, running)
        yield visits
        faults = [fault for visitor in visits.visitors for fault in visitor.faults]
    assert not faults, faults


class Visits:
    def __init__(self, place, files, playwright, browser, running):
        self.files, self.cut, self.restore = files, place.cut, place.restore
        self.visitors = []
        self._place, self._playwright = place, playwright
        self._browser, self._running = browser, running

    def visit(self, url=APP, **options):
        visitor = Visitor(self._browser(), url, **options)
        self._running.callback(visitor.context.close)
        visitor.context.add_init_script(NOTE_CONNECTIONS)
        self.visitors.append(visitor)
        return visitor

    def phone(self, url=APP, **options):
        phone = Phone(self._playwright, self._place, url, **options)
        self._running.callback(phone.close)
        self.visitors.append(phone)
        return phone

    def firefox(self, url=APP, size=PHONE, motion=False):
        visitor = self._running.enter_context(firefox_in(self._place, url, motion))
        visitor.resize(size)
        self.visitors.append(visitor)
        return visitor
