"""Whatever stops the host on the device is named, with a way on, and loses no game."""

import re

import pytest
from playwright.sync_api import expect

from ninetynine.web.assets import page_files
from tests.device.steps import hurry_the_bots, play_a_card, position, stored_rooms
from tests.support.browser import Visitor
from tests.support.chromium import launch
from tests.support.waiting import eventually

NO_ROOM_TO_SAVE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
  self.makeRoom = () => void (IDBObjectStore.prototype.put = put);
}"""


def trouble(you, title):
    expect(you.page.get_by_role("dialog", name=title)).to_be_visible()


def test_home_is_usable_while_the_runtime_arrives_and_a_tap_is_remembered(site, newcomer):
    site.held_back = (".wasm",)
    you = newcomer.open()
    you.tap("Play now")
    bar = you.role("progressbar", "Fetching the game, just this once…")
    eventually(lambda: 0.1 < float(bar.get_attribute("value")) < 0.9, "some progress")
    site.let_go.set()
    you.sees("Your turn")
    expect(bar).to_have_count(0)


@pytest.mark.parametrize("part", [".wasm", "python.zip"])
def test_a_first_download_that_is_cut_short_can_be_tried_again(site, newcomer, part):
    site.cut_short = (part,)
    you = newcomer.open()
    you.tap("Play now")
    trouble(you, "The game didn’t all arrive")
    site.cut_short = ()
    you.tap("Try again")
    you.sees("Your turn")
    site.stop()
    you.page.reload()
    you.sees("Your turn")
    you.forgive("ERR_CONTENT_LENGTH_MISMATCH|Failed to fetch")


def test_with_no_webassembly_a_server_is_offered(newcomer):
    newcomer.context.add_init_script("delete window.WebAssembly")
    trouble(you := newcomer.open(), "This browser can’t run the game")
    you.follow("Play through a host instead")
    you.sees("The host’s address")


def test_too_little_memory_is_named(site, browser):
    class Cramped:
        chromium = browser.browser_type

    cramped = launch(Cramped, "--js-flags=--wasm-max-mem-pages=100")
    try:
        trouble(Visitor(cramped, site.url).open(), "Not enough memory")
    finally:
        cramped.close()


def test_with_storage_blocked_a_game_can_be_played_unsaved(site, newcomer):
    you = newcomer
    site.cut_short = ("service-worker.js",)  # Or the worker's script would not pass through here.
    blocked = "indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); };"
    script = page_files()["worker.js"].decode()
    answer = {"body": blocked + script, "content_type": "text/javascript"}
    you.context.route("**/worker.js", lambda route: route.fulfill(**answer))
    trouble(you.open(), "Games can’t be saved here")
    you.tap("Play without saving")
    you.sees("Games aren’t being saved.")
    you.tap("Play now")
    hurry_the_bots(you)
    play_a_card(you)
    you.forgive("script")


def test_a_move_that_cannot_be_stored_is_taken_back(you):
    before, rooms = position(you), stored_rooms(you)
    (worker,) = you.page.workers
    worker.evaluate(NO_ROOM_TO_SAVE)
    you.take_turn()
    you.sees("This device couldn’t save that")
    assert (position(you), stored_rooms(you)) == (before, rooms)
    worker.evaluate("makeRoom()")
    you.take_turn()
    assert stored_rooms(you)[0]["seq"] > rooms[0]["seq"]


def test_a_full_store_is_named_and_playing_unsaved_loses_no_saved_game(you):
    before = position(you)
    you.page.workers[0].evaluate(NO_ROOM_TO_SAVE)
    for _ in range(3):
        expect(you.page.locator(".leaving")).to_have_count(0)
        you.page.locator(".hand .playable").first.click()
        if you.page.locator(".chooser").count():
            you.page.locator(".chooser .choices .button").first.click()
    you.tap("Close")
    you.tap("Games can’t be saved here")
    you.tap("Play without saving")
    you.sees("Games aren’t being saved.")
    expect(you.role("link", re.compile("^Continue"))).to_have_count(0)
    you.open().follow(re.compile("^Continue: round 1"))
    assert position(you) == before
    you.page.workers[0].evaluate(NO_ROOM_TO_SAVE)
    for step in ("Menu", "Throw this game away", "Yes"):
        you.tap(step)
    eventually(lambda: stored_rooms(you) == [], "the game to go")


def test_a_worker_that_dies_is_restarted_from_the_store_until_it_keeps_dying(you):
    hurry_the_bots(you)
    play_a_card(you)
    before = position(you)
    silently, loudly = "self.close()", "setTimeout(() => { throw Error('dying'); })"
    for death in (silently, loudly):
        with you.page.expect_worker():
            you.page.workers[-1].evaluate(f"void {death}")
        expect(you.page.get_by_role("progressbar")).to_have_count(0)
        expect(you.page.locator(".link-down")).to_have_count(0)
        assert position(you) == before
    you.page.workers[-1].evaluate(f"void {loudly}")
    trouble(you, re.compile("keeps stopping"))
    you.tap("Try again")
    expect(you.page.locator(".link-down")).to_have_count(0)
    play_a_card(you)
    you.forgive("dying")


WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) " + WEBKIT + " CriOS/130.0 Mobile"


def test_an_old_browser_is_told_so_before_any_download_and_may_still_try(site, visit):
    you = visit(site.url, user_agent=IPHONE.format("16_3")).open()
    you.sees("needs Chrome 112, Safari 16.4, Firefox 114 or later")
    assert not [path for path in site.asked if "runtime" in path]
    you.tap("Try again")
    you.tap("Play now")  # As an iPhone, so with Pyodide's way round WasmGC.
    you.sees("Your turn")


def test_a_runtime_that_the_browser_cannot_read_is_not_blamed_on_the_network(site, newcomer):
    site.cut_short = ("service-worker.js",)  # Or the script would not pass through here.
    answer = {"body": "syntax from the future", "content_type": "text/javascript"}
    newcomer.context.route("**/pyodide.js", lambda route: route.fulfill(**answer))
    trouble(newcomer.open(), "This browser can’t run the game")
    newcomer.forgive("script")


def test_pyodide_can_tell_an_ipad_from_a_mac(built_site, newcomer):
    for name in ("pyodide.js", "pyodide.asm.js"):
        (script,) = built_site.glob(f"static/*/runtime/{name}")
        assert "navigator.maxTouchPoints>1" in script.read_text("utf-8"), "It has lost its guard."
    newcomer.context.add_init_script(
        "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
    )
    newcomer.open().sees("Ready to play")
    assert newcomer.page.workers[0].evaluate("navigator.maxTouchPoints") == 5


EVICT = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"


def test_evicted_files_are_owned_up_to_and_fetched_again(site, newcomer):
    you = newcomer.open()
    you.sees("Ready to play with no network")
    site.folders, published = {}, site.folders
    you.page.evaluate(EVICT)
    you.page.evaluate("dispatchEvent(new Event('offline'))")
    you.sees("it will need a network next time")
    other = you.context.new_page()
    other.goto(site.url)
    expect(other.get_by_text("It needs a network once")).to_be_visible()
    other.close()
    site.folders = published
    you.page.evaluate("dispatchEvent(new Event('online'))")
    you.sees("Ready to play with no network")
    site.stop()
    you.open("#learn").page.reload()
    you.sees("Lesson 1")


def test_when_storage_is_not_promised_installing_and_a_backup_are_offered(newcomer):
    you = newcomer
    you.context.add_init_script("navigator.storage.persist = async () => false")
    you.open().sees("Ready to play")
    offer = you.role("button", "Make a backup")
    expect(offer).to_have_count(0)
    you.tap("Play now")
    you.sees("Your turn")
    you.open().sees("This browser may clear your games")
    you.sees("To install it")
    offer.click()
    with you.page.expect_download():
        you.tap("Back up")
    you.tap("Close")
    you.tap("Close")
    expect(offer).to_have_count(0)
