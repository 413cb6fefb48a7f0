"""What a browser remembered under the first release, and its links, still open."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.release import RELEASE, saved

THEN = saved("browser.json")


@pytest.fixture
def you(start_server, visit, tmp_path):
    database = shutil.copyfile(RELEASE / "rooms.sqlite3", tmp_path / "old.sqlite3")
    you = visit(start_server(database).url).open()
    you.page.evaluate("kept => Object.assign(localStorage, kept)", THEN["storage"])
    you.page.reload()
    return you


def test_the_seat_the_settings_the_rules_the_draft_and_the_score_are_all_there(you):
    expect(you.page.locator("html")).to_have_attribute("data-theme", "light")
    assert you.open(THEN["code"]).cards() == THEN["cards"]
    you.tap(re.compile(f"^{THEN['cards'][0]}"))
    expect(you.role("button", "Call it")).to_be_visible()

    you.open("#host")
    expect(you.role("textbox", "Your name")).to_have_value("Kit")
    you.has_rules("Gran’s")
    you.open("#score").sees("Round 2")
    expect(you.total).to_have_text("8")
    for address, lives in (("#rules", "6"), (THEN["link"], "5")):
        you.open(address).sees("Jack Takes away 10")
        expect(you.role("spinbutton", "Lives each")).to_have_value(lives)
