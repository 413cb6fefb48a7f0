"""One Wi-Fi in the tests' lab of networks, with the app served there."""

import tempfile
import zipfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.friends.screens import WATCHING
from tests.support.network.internet import start_internet
from tests.support.network.lab_app import build_for_the_lab
from tests.support.network.phones import Phone
from tests.support.seeding import relist_library
from tests.support.static_site import ROOT

LIMITS = "ninetynine/device/limits.py"


class Lab:
    def __init__(self, running):
        self.keep = running.enter_context
        self.app = build_for_the_lab(Path(self.keep(tempfile.TemporaryDirectory())) / "app")
        _lift_the_limits_on_people(self.app)
        self.place = self.keep(start_internet()).wifi()
        self.files = self.keep(self.place.serve(self.app))
        self.playwright = self.keep(sync_playwright())

    def device(self, **options):
        """With a full Chromium of its own."""
        phone = self.keep(closing(Phone(self.playwright, self.place, frugal=False, **options)))
        phone.context.add_init_script(WATCHING)
        return phone


@contextmanager
def start_lab():
    with ExitStack() as running:
        yield Lab(running)


def _lift_the_limits_on_people(app):
    """In this copy alone, so that what lies past them can be measured."""
    (archive,) = app.glob("static/*/runtime/python.zip")
    with zipfile.ZipFile(archive) as library:
        kept = [(e, library.read(e)) for e in library.infolist() if e.filename != f"{LIMITS}c"]
    with zipfile.ZipFile(archive, "w") as library:
        for entry, body in kept:
            library.writestr(entry, body)
        library.writestr(LIMITS, (ROOT / "src" / LIMITS).read_text() + "\nPEOPLE = {}\n")
    relist_library(app)
