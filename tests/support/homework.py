"""Homework in a real browser: setting it, and doing it."""

import re

from playwright.sync_api import expect

from tests.support.children import take_a_turn
from tests.support.waiting import eventually


def set_homework(her, sums=None, topic=None):
    """Returns its link."""
    her.tap("Set homework")
    link = her.role("textbox", "Link to this homework")
    for name, choice in (("How many sums", sums), ("What to practise", topic)):
        if choice:
            before = link.input_value()
            her.choose(name, str(choice))
            expect(link).not_to_have_value(before)
    address = link.input_value()
    her.tap("Close")
    return address


def begin_homework(you, link, name):
    you.open(link[link.index("#") :]).fill("First name", name)
    you.tap("Play")
    return you


def finish_homework(you, error=0, meanwhile=lambda: None):
    """Returns how many sums were asked from here on."""
    page, asked = you.page, 0
    done, more = page.locator(".homework-done"), you.role("button", re.compile("^Carry on: "))
    turn = page.locator(".status .button.danger, .hand .playable")
    while True:
        eventually(lambda: done.or_(more).or_(turn).count() or meanwhile(), "something to do")
        so_far = "".join(page.locator(".to-do").all_inner_texts())
        if done.count() or re.fullmatch(r"(\d+) of \1", so_far):
            expect(done).to_be_visible()
            return asked
        if more.count():
            more.click()
            expect(more).to_have_count(0)
        else:
            asked += take_a_turn(you, error)


def result_of(you):
    return you.value_of("Link to your result")
