"""A party and a class, each on its host's own device."""

import re

from playwright.sync_api import expect

from tests.support.backups import back_up, restore
from tests.support.browser import TV
from tests.support.children import take_a_turn
from tests.support.waiting import eventually

CHROMEBOOK = (1366, 657)


def address_of(visitor):
    return re.match("#[A-Z-]+", visitor.page.url.removeprefix(visitor.url))[0]


def test_a_party_with_a_tv_a_latecomer_and_a_borrowed_phone(home):
    ada, ben, cy, dee = (home.visit() for _ in range(4))
    ada.open().go_to("With friends", "Party night")
    ada.fill("Your name", "Ada")
    ada.tap("Open the party")
    ada.sees("Waiting for 2 more guests")
    party, tv = address_of(ada), home.visit(size=TV)
    for guest, name in ((ben, "Ben"), (cy, "Cy")):
        guest.open(party).fill("Your name", name)
        guest.tap("Take a seat")
    tv.open(party).follow("TV view")
    tv.sees("3 guests")
    ada.tap("Start the evening")
    dee.open(party).fill("Your name", "Dee")
    dee.tap("Take a seat")
    dee.sees("You predict who will be stuck")
    eventually(lambda: any(each.take_turn() for each in (ada, ben, cy)))
    expect(tv.total).to_have_text(ben.total.inner_text())

    ada.go_to("Menu", "Guests", "Ben", "Move to another phone")
    pin = ada.page.locator(".pin").inner_text()
    borrowed = home.visit().open(party)
    borrowed.fill("Seat number from the host", pin)
    borrowed.tap("Take over")
    borrowed.cards()
    ben.sees("no longer has a place")
    ada.page.on("dialog", lambda dialog: dialog.accept())
    ada.page.reload()
    ada.total.wait_for()
    ada.go_to("Menu", "End the evening", "Yes")
    for each in (borrowed, cy):
        each.sees("You finished")
    tv.sees("Picture of the results")


def test_a_lesson_and_then_the_class_moves_to_another_browser_in_a_backup(home):
    her, mia, tom = (home.visit(size=CHROMEBOOK) for _ in range(3))
    her.open().go_to("Sums", "For teachers")
    her.fill(re.compile("^Its name"), "Year 3")
    her.tap("Open the class")
    her.sees("Pupils go to")
    link = address_of(her)
    for pupil, name in ((mia, "Mia"), (tom, "Tom")):
        pupil.open(link).fill(re.compile("first name$"), name)
        pupil.tap("Join the class")
    her.sees("2 of 2 here")
    her.tap("Start")
    take_a_turn(mia, error=1)
    take_a_turn(tom)
    her.role("button", re.compile("^Mia .*0 of 1")).wait_for()
    assert "said" not in tom.page.locator("body").text_content()
    her.go_to("End the lesson", "Yes")
    mia.sees("Time’s up")

    her.page.on("dialog", lambda dialog: dialog.accept())
    backup = back_up(her)
    her.context.close()
    mia.sees("Waiting for the host to come back")
    her = home.visit(size=CHROMEBOOK).open()
    her.tap("Settings")
    restore(her, backup)
    her.sees("Restored: one class.")
    restore(her, backup)
    her.sees("It had no new games")
    mia.sees("Time’s up")
    her.go_to("Close", "Sums", "For teachers", "Year 3", "Report")
    expect(her.role("cell", "0% 0 of 1")).to_be_visible()

    her.go_to("Back", "Menu", "Delete the class", "Yes")
    tom.sees("has been deleted")
    her.tap("Settings")
    restore(her, backup)
    her.sees("so they stay deleted: Year 3")
    her.tap("Bring them back")
    her.go_to("Close", "Year 3")
    her.sees("Mia")
