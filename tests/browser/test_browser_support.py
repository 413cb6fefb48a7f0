"""Forced colours, a browser's own translator, and the browsers in older TVs."""

import io
import platform
import re
import sys

import pytest
from coloraide import Color
from PIL import Image
from playwright.sync_api import expect

from tests.support.clients import play_out
from tests.support.old_chromium import OldChromium
from tests.support.page_scripts import read_script
from tests.support.tour import NAMES
from tests.support.waiting import eventually

LAYOUT = read_script("browser/layout.js")
# As Chrome does it: each text node is swapped for elements of the translator's own.
TRANSLATE = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, [translate=no]")) continue;
      const font = document.createElement("font");
      font.append(`«${text.data}»`);
      text.replaceWith(font);
    }
  };
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  translate();
}"""


def test_a_translated_page_stays_live_and_keeps_its_names_cards_and_numbers(server, deck, visit):
    deck.deal("KS 4H 7S", "2C 3C 5C", stock="JC JD JH")
    ada, ben = server.table("Ada", "Ben", rules={"lives": 1})
    you = visit(patient=True).sit_as(ben)
    you.page.evaluate(TRANSLATE)
    status = you.page.locator(".status > p")
    expect(status).to_have_text("Ada« to play»")
    ada.play("7S")
    expect(status).to_have_text("«Your turn»")
    expect(you.total).to_have_text("7")
    you.hand.first.click()
    expect(status).to_have_text("Ada« to play»")
    ada.play("KS")
    expect(status).to_have_text("«No card fits»")
    expect(you.total).to_have_text("99")
    expect(you.page.locator(":is(.card, .name-tag, .result, .tokens) font")).to_have_count(0)
    you.tap("«Show my hand»")
    you.tap("«Tap to carry on»")
    expect(you.page.locator(".winner")).to_have_text("Ada« wins!»")


def picture(part):
    return Image.open(io.BytesIO(part.screenshot())).convert("RGB")


def colour(pixel):
    return Color("srgb", [channel / 255 for channel in pixel])


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_under_forced_colours_cards_and_switches_can_be_read(server, deck, visit, scheme):
    deck.deal("AS 7C 5C", "2C 3C 6C")
    you = visit(forced_colors="active", color_scheme=scheme)
    you.sit_as(server.table("Ada", "Ben")[0])
    you.page.evaluate("document.querySelector('.dealt').style.transform = 'none'")
    ace = picture(you.hand.first.locator(".card"))
    at = [(0.5, 0.4), (0.85, 0.2), (0.012, 0.5)]
    pip, paper, edge = (colour(ace.getpixel((x * ace.width, y * ace.height))) for x, y in at)
    assert pip.contrast(paper) > 7
    assert edge.contrast(paper) > 3

    you.go_to("Menu", "Settings")
    switch = you.role("switch", "Four-colour deck")
    looks = []
    for _ in range(2):
        track = picture(switch.locator(".switch-track"))
        looks.append(colour(track.getpixel((track.width // 2, 4))))
        switch.click()
    assert looks[0].contrast(looks[1]) > 3


@pytest.mark.parametrize("missing", ["Object.hasOwn", "window.HTMLDialogElement"])
def test_a_browser_that_is_too_old_is_told_so(server, visit, missing):
    you = visit()
    you.context.add_init_script(f"delete {missing}")
    you.page.goto(server.url)
    you.sees("This browser is too old for 99.")
    expect(you.page.get_by_role("button")).to_have_count(0)
    you.forgive("hasOwn")


# Qt has published that engine for no other kind of Linux.
if (sys.platform, platform.machine()) == ("linux", "x86_64"):

    def test_the_tv_view_works_in_chromium_94(server, deck):
        ada = server.host("Ada", rules={"lives": 1})
        people = [ada, *(server.join(ada.code, name) for name in NAMES[1:7])]
        with OldChromium(f"{server.url}{ada.code}#tv") as tv:
            assert re.search(r"Chrome/94\.", tv.run("navigator.userAgent"))

            def shows(words):
                eventually(lambda: words in tv.run("document.body.innerText"), words)
                return tv.run(f"({LAYOUT})({{ mustFit: true }})")

            faults = shows("7 players")
            others = ["2D 3D 5D", "2H 3H 5H", "2S 3S 5S", "6D 7D 8D", "6C 7C 8C"]
            deck.deal("KS 4H 7S", "2C 3C 5C", *others)
            ada.do("start")
            ada.play("KS")
            faults += shows("Take that!")
            assert tv.run("document.querySelector('.total').offsetHeight") > 200
            people[1].play("fold")
            faults += shows("Ada set the trap!")
            play_out(people)
            faults += shows("wins!")
            assert (faults, tv.errors) == ([], [])
