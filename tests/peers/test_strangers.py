"""Neither side of a table on a phone can trust the other's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.backups import back_up, restore
from tests.support.page_scripts import read_script

TAMPERING = read_script("peers/tampering.js")


@pytest.fixture
def ada(home):
    """A host whose page can be made to change what it sends."""
    host = home.visit()
    host.context.add_init_script(TAMPERING)
    return host.host("Ada")


def tamper(host, pattern, instead):
    host.page.evaluate("changes => void (window.changes = [changes])", [pattern, instead])


def test_a_host_that_sends_nonsense_or_markup_or_another_version(home, ada):
    ben, link = home.visit(), ada.link
    tamper(ada, '"Ada"', '"<img src=x onerror=alert(1)>"')
    ben.join(link, "Ben").sees("<img src=x onerror=alert(1)>")
    assert not ben.page.locator("img").count()

    for pattern, instead in (
        ('"name":"Ben"', '"name":{"type":"script"}'),
        ('"code":"[A-Z]{12}"', '"code":"VBCDF"'),
        ('"day":null', '"day":"2030-01-01"'),
    ):
        tamper(ada, pattern, instead)
        ben.page.reload()
        ben.sees("sent something that this page can’t show")
    ada.page.evaluate("window.changes = []")
    ben.tap("Try again")
    ben.sees("2 players")

    tamper(ada, '"version":"', '"version":"0')
    ben.page.reload()
    ben.sees("different versions of 99")
    ben.follow("Back")
    ben.sees("Back to table")


def test_a_guest_believes_only_the_host_that_it_first_met(home, ada):
    link = ada.link
    ben = home.visit().join(link, "Ben")
    ada.page.on("dialog", lambda dialog: dialog.accept())
    # All that a guest with the link could know: the table, but not the host's key.
    without_key = re.sub(rb'"key":\{.*?\}', b'"key":null', back_up(ada))
    ada.context.close()
    eve = home.visit()
    eve.context.add_init_script(TAMPERING)
    eve.open().tap("Settings")
    restore(eve, without_key)
    eve.page.wait_for_function("() => sent.some(text => text.includes('greeting'))")
    home.visit().open(link.removeprefix(ben.url)).sees("At the table: Ada and Ben")
    expect(ben.page.locator(".link-down")).to_have_text("Waiting for Ada to come back…")
    eve.open(link.removeprefix(ben.url))
    expect(eve.page.locator(".crowd")).to_contain_text(re.compile("reconnecting…|away"))
