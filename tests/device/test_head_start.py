"""A game that was left for later is on show before the runtime has started."""

from playwright.sync_api import expect

from tests.device.steps import position, stored_rooms
from tests.support.waiting import eventually

NO_HOST_YET = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  window.startHost = () => post.call((Worker.prototype.postMessage = post) && this, message);
};
"""


def test_home_fits_a_small_phone_with_that_game_on_it(you):
    you.resize((360, 640))
    you.open().sees("Continue: round")
    you.sees("may clear")
    expect(you.page.locator(".kept")).not_to_be_empty()
    assert you.page.evaluate("document.documentElement.scrollHeight") == 640


def test_a_card_tapped_before_the_runtime_is_ready_is_played_when_it_is(you):
    before, address, (room,) = position(you), you.page.url, stored_rooms(you)
    dying, you.page = you.page, you.context.new_page()
    dying.close()
    you.page.add_init_script(NO_HOST_YET)
    you.page.goto(address)
    assert position(you) == before
    you.page.locator(".hand .playable").first.click()
    if you.page.locator(".chooser").count():
        you.page.locator(".chooser .button:not([aria-disabled=true])").last.click()
    expect(you.page.locator(".leaving")).to_have_count(1)
    eventually(lambda: you.page.evaluate("'startHost' in window"))
    you.page.evaluate("startHost()")
    expect(you.page.locator(".leaving")).to_have_count(0)
    assert stored_rooms(you)[0]["seq"] > room["seq"]
    assert you.cards() != before[0]
