"""Starting Chromium and Firefox inside a place."""

import shlex
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.support.chromium import FRUGAL, QUIET, UNWANTED, find, find_frugal
from tests.support.firefox import start_firefox
from tests.support.network.addresses import APP
from tests.support.network.routes import NOTE_CONNECTIONS
from tests.support.other_browsers import OtherVisitor

# Browsers hide their addresses behind mDNS names, which nothing here resolves.
# Of two such flags Chromium reads only the last, so this repeats the usual list.
REAL_ADDRESSES = f"--disable-features={','.join(UNWANTED)},WebRtcHideLocalIpsWithMdns"
FIREFOX = {
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "network.proxy.type": 0,  # The place already keeps it from other machines.
}


def launch_options(playwright, place, frugal=True):
    """Playwright starts programs from its own process, so it is given one that moves in."""
    path = find_frugal(playwright) if frugal else find(playwright)
    if path is None:
        pytest.skip("Chromium is not installed; scripts/test installs it")
    program = place.home / f"chromium-{'frugal' if frugal else 'full'}"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(place.lan.command(path))} "$@"\n')
    program.chmod(0o755)
    flags = [*QUIET, *(FRUGAL if frugal else ()), REAL_ADDRESSES]
    return {"executable_path": program, "args": flags}


def launch_in(playwright, place, frugal=True):
    """A benchmark must not be `frugal`."""
    return playwright.chromium.launch(**launch_options(playwright, place, frugal))


@contextmanager
def firefox_in(place, url=APP, motion=False):
    with ExitStack() as running:
        home = running.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        with place.lan.entered():
            driver = running.enter_context(start_firefox(Path(home), 0, motion, FIREFOX))
        driver.add_init_script(NOTE_CONNECTIONS)
        yield OtherVisitor(driver, url)
