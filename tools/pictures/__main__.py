"""What scripts/pictures runs."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browser import PHONE, Visitor
from tests.support.chromium import launch
from tests.support.deals import StackedDeck
from tests.support.servers import RunningServer
from tests.support.static_site import FileServer, built_once
from tests.support.tour import TOURS, with_no_server
from tools.pictures.film import FRAME_MS, film

SETTLED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
README = {
    "home": (PHONE, "light"),
    "lobby-ten": (PHONE, "light"),
    "table": (PHONE, "dark"),
    "results": (PHONE, "dark"),
}
FILM_SIZE = (800, 450)


def read_size(asked):
    size, _, theme = asked.partition("-")
    return tuple(map(int, size.split("x"))), theme or "dark"


def shots(stop, sizes):
    if not sizes and stop in README:
        yield *README[stop], Path("docs/pictures") / f"{stop}.png"
    for asked in sizes:
        yield *read_size(asked), Path("screenshots") / asked / f"{stop}.png"


def photograph(you, stops, sizes):
    for stop in stops:
        for size, theme, path in shots(stop, sizes):
            you.resize(size)
            you.set_theme(theme)
            you.page.evaluate(SETTLED)
            you.page.screenshot(path=path, full_page=bool(sizes))
            print(path)
        you.resize(PHONE)
    you.context.close()


def shoot_film(browser, server, deck, sizes):
    """The README's moving picture, or with sizes every other frame of it as a picture."""
    for asked in sizes or ["1280x720"]:
        size, theme = read_size(asked)
        options = {"size": size, "color_scheme": theme, "reduced_motion": "no-preference"}
        you = Visitor(browser, server.url, patient=True, **options)
        frames = list(film(server, deck, you, on_tv=size[0] >= 1280))
        you.context.close()
        if not sizes:
            first, *rest = (frame.resize(FILM_SIZE) for _, _, frame in frames)
            first.save("docs/pictures/tv.webp", append_images=rest, duration=FRAME_MS, quality=70)
            continue
        (folder := Path("screenshots") / asked / "film").mkdir(parents=True, exist_ok=True)
        for beat, at, frame in frames[::2]:
            frame.save(folder / f"{beat}-{at:04}.png")


def main(sizes):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright) or sys.exit("Chromium is missing; scripts/test installs it.")
        deck = StackedDeck()
        addresses = ("http://192.168.1.20:9999/",)
        server = RunningServer(Path(folder) / "rooms.sqlite3", shuffler=deck, addresses=addresses)
        for tour in TOURS:
            photograph(
                you := Visitor(browser, server.url, patient=True), tour(server, deck, you), sizes
            )
        shoot_film(browser, server, deck, sizes)
        server.stop()
        if sizes:
            with FileServer(built_once(Path(folder) / "site")) as site:
                photograph(you := Visitor(browser, site.url), with_no_server(site, you), sizes)


if __name__ == "__main__":
    main(sys.argv[1:])
