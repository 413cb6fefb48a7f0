"""Homework with no server and no connection between devices: links are all that pass."""

import re
import textwrap

from playwright.sync_api import expect

from tests.device.steps import hurry_the_bots
from tests.support.children import take_a_turn
from tests.support.homework import begin_homework, finish_homework, result_of, set_homework


def test_homework_is_set_done_offline_in_two_sittings_and_counted_once(site, visit, newcomer):
    her = newcomer.open()
    her.go_to("Sums", "For teachers")
    her.sees("kept in this browser alone")
    her.go_to("Open the class", "Paste a list of names")
    her.fill("From a spreadsheet or a register", "Mia\nTom\nZoë")
    her.tap("Add them to the class")
    link = set_homework(her, 5)

    home = begin_homework(visit(site.url), link, "Mia")
    hurry_the_bots(home)
    take_a_turn(home)
    home.sees("1 of 5")
    home.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    home.context.set_offline(True)
    home.page.close()
    home.page = home.context.new_page()
    home.open(link.removeprefix(site.url)).go_to("Carry on as Mia")
    assert finish_homework(home) == 4
    mias = result_of(home)
    hurry_the_bots(begin_homework(home, link, "Tommy"))
    finish_homework(home, 1)
    toms = result_of(home)

    her.open(mias.removeprefix(site.url)).sees("Counted: Mia")
    her.go_to("Go to", "Take in results")
    quoted = "\n> ".join(textwrap.wrap(toms, 60))
    her.fill(re.compile("^Paste"), f"Hi!\n{mias}\n\nFwd:\n> {quoted}\nThanks\n{toms[:-30]}x")
    her.tap("Count them")
    for said in ("not counted twice: Mia", "whose they are", "One result is damaged"):
        her.sees(said)
    her.tap("Close")
    her.go_to("Homework: Tommy")
    her.choose("These answers belong to", "Tom")
    her.tap("Move")
    her.sees("2 of 3 have done it. Not yet: Zoë.")
    expect(her.page.locator(".one-homework li")).to_have_text(["Mia: 5 of 5", "Tom: 0 of 5"])
    her.forgive("WebSocket")
