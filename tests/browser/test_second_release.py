"""What browsers kept under the second release still opens: storage, IndexedDB and backups."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.device.steps import play_a_card, position
from tests.support.clocks import ManualClock
from tests.support.release import SECOND_RELEASE, saved

APP, ROOMS = saved("app.json", SECOND_RELEASE), saved("rooms-sqlite.json", SECOND_RELEASE)
THAT_DAY = 1_800_014_400


def returning(visit, url, storage=None):
    origin = re.match("http://[^/]+", url)[0]
    origins = [{"origin": origin, **storage}] if storage else []
    you = visit(url, storage_state={"cookies": [], "origins": origins})
    you.page.clock.set_fixed_time(THAT_DAY)
    return you.open()


def test_a_servers_visitor_has_their_history_their_progress_and_every_place(
    start_server, visit, tmp_path
):
    database = shutil.copyfile(SECOND_RELEASE / "rooms.sqlite3", tmp_path / "old.sqlite3")
    server = start_server(database, clock=ManualClock(ROOMS["now"]))
    you = returning(visit, server.url, saved("browser.json", SECOND_RELEASE))
    you.sees("Rules: Gran’s")
    you.go_to(f"Back to table {ROOMS['table']['code']}")
    expect(you.page.locator(".board")).to_be_visible()
    you.open("#today").sees("Day 1 of a streak")
    you.sees("Next is Bolt")
    expect(you.open("#today/games").role("link", re.compile(" won"))).to_have_count(3)
    you.open("#sums").sees("Kit")
    you.open(f"{ROOMS['class']['code']}#teach").sees("Zoë")
    expect(you.open(ROOMS["party"]["code"]).page.locator(".board")).to_be_visible()


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_the_app_has_its_history_and_its_progress_and_plays_on(site, visit, source):
    you = returning(visit, site.url, APP["storage"] if source == "storage" else None)
    if source == "backup":
        you.tap("Settings")
        you.page.get_by_label("Restore").set_input_files(SECOND_RELEASE / "app-backup.json")
        you.sees("Restored: one finished game")
    you.open("#today").sees("Day 1 of a streak")
    expect(you.open("#today/games").role("link", re.compile(" won"))).to_have_count(1)
    you.open("#sums").sees("Mia")
    you.open("#rules").sees("Gran’s")
    you.open().go_to("Continue: round 1")
    assert position(you) == (APP["cards"], APP["total"])
    play_a_card(you)
    assert position(you) != (APP["cards"], APP["total"])
