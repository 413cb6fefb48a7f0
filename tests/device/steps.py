"""What someone with the static app does, and what has been stored for them."""

import re

from playwright.sync_api import expect

from tests.support.waiting import eventually

STORED = """async () => {
  const build = document.querySelector("meta[name=build]").content;
  const { openRooms } = await import(`./static/${build}/rooms.js`);
  return openRooms(`ninetynine ${new URL(".", location).pathname}`).everything();
}"""


def stored_rooms(you):
    return you.page.evaluate(STORED)


def hurry_the_bots(you):
    you.tap("Menu")
    you.choose("Bots’ speed", "Instant")
    you.tap("Close")


def play_a_card(you):
    """And waits for the next turn."""
    eventually(you.take_turn, "a turn")
    expect(you.page.locator(".hand .playable, .status .button").first).to_be_visible()


def position(you):
    return you.cards(), you.total.inner_text()


def way_back(you):
    """What Home is to call this game. A bot can be stuck at once, so it may be past round 1."""
    (number,) = re.findall(r"Round (\d+)", you.page.locator("h1").text_content())
    return re.compile(rf"^Continue: round {number}\b")


def kill_the_tab(you):
    """And taps the icon."""
    dying, you.page = you.page, you.context.new_page()
    dying.close(run_before_unload=False)
    you.open()
