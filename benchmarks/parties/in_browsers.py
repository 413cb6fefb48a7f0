"""An evening in real time, on twelve phones and a TV. It photographs each screen as it comes.

python -m benchmarks.parties.in_browsers FOLDER [MINUTES]
"""

import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser import TV, Visitor
from tests.support.chromium import launch
from tests.support.servers import ServerProcess

NAMES = ["Ada", "Ben", "Grandma", "Dee", "Émile", "Farah", "Gus", "Hana", "Ida", "Jo", "Kit", "Olu"]
GUEST = Path(__file__).with_name("guest.js").read_text(encoding="utf-8")
SHOWING = """() =>
  [".podium", ".held", ".twist", ".moving", ".calling", ".predict", ".at-limit", ".board"]
  .find((part) => document.querySelector(part))?.slice(1) ?? 'other'"""


def watch(screens, folder):
    """Until the first of them, the TV, shows the podium."""
    seen, games = set(), 0
    while True:
        for name, screen in screens.items():
            showing = screen.page.evaluate(SHOWING)
            if name == "tv" and showing == "twist" and ("tv", games, "board") in seen:
                games += 1
            if (name, games, showing) not in seen:
                seen.add((name, games, showing))
                screen.page.wait_for_timeout(3000 if showing in ("moving", "podium") else 700)
                screen.page.screenshot(path=folder / f"{name}-{games + 1}-{showing}.png")
        if all((name, games, "podium") in seen for name in screens):
            return
        screens["tv"].page.wait_for_timeout(400)


def main(folder, minutes="10"):
    with (
        tempfile.TemporaryDirectory() as scratch,
        ServerProcess(f"{scratch}/party.sqlite3") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        tv = Visitor(browser, server.url, TV, patient=True, reduced_motion="no-preference")
        tv.open().go_to("With friends", "Party night")
        tv.page.get_by_role("switch").click()
        tv.tap("Open the party")
        tv.choose("How long", f"{minutes} minutes")
        tv.follow("TV view")
        phones = [Visitor(browser, server.url, patient=True) for _ in NAMES]
        for phone, name in zip(phones, NAMES, strict=True):
            phone.open(tv.code).fill("Your name", name)
            phone.tap("Take a seat")
            phone.page.evaluate(GUEST)
        tv.sees(f"{len(NAMES)} guests")
        tv.page.screenshot(path=Path(folder) / "tv-0-lobby.png")
        tv.tap("Start the evening")
        began = time.monotonic()
        watch({"tv": tv, "ada": phones[0], "ben": phones[1]}, Path(folder))
        print(f"It took {(time.monotonic() - began) / 60:.1f} of its {minutes} minutes.")
        print("Errors in pages:", [fault for each in (tv, *phones) for fault in each.faults])
        print("Errors in the server's log:", server.log.count("Traceback"))


if __name__ == "__main__":
    main(*sys.argv[1:])
