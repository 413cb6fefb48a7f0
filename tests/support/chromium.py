"""Finds and starts Chromium. Run as a program, it exits with 1 if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# This replaces Playwright's own list. The first four cost a process for each visitor.
UNWANTED = [
    "SpareRendererForSitePerProcess", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup", "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades", "LensOverlay", "MediaRouter", "OptimizationHints", "PaintHolding", "Translate",
]  # fmt: skip
QUIET = [
    f"--disable-features={','.join(UNWANTED)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    # A name for loopback that Chromium does not trust, so pages get what plain HTTP gets.
    "--host-resolver-rules=MAP party.test 127.0.0.1",
    "--no-proxy-server",
]
# A test's page lives for seconds, which never repays optimising its code or passing it around.
FRUGAL = [
    "--js-flags=--liftoff-only --no-maglev --no-opt",
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
]


def find(playwright):
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    paths = [os.environ.get("CHROMIUM"), *on_path, playwright.chromium.executable_path]
    return next((path for path in paths if path and Path(path).exists()), None)


def find_frugal(playwright):
    """The build with no window round the page, if there is one."""
    shell = "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    return shell or find(playwright)


def launch(playwright, *flags):
    """None if there is no Chromium here."""
    path = find(playwright)
    return path and playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


def launch_frugally(playwright):
    """For tests, and never for measuring."""
    path = find_frugal(playwright)
    return path and playwright.chromium.launch(executable_path=path, args=[*QUIET, *FRUGAL])


if __name__ == "__main__":
    with sync_playwright() as playwright:
        missing = find(playwright) is None
    sys.exit(missing)
