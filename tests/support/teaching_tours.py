"""What a teacher does beside a lesson: homework, the board and paper. See tour.py."""

import re

from tests.support.children import teach
from tests.support.classes import Teacher
from tests.support.homework import begin_homework, finish_homework, set_homework


def at_the_front(server, deck, you):
    teach(you, Teacher(server, level=2)).follow("Play on the board")
    you.tap("4", "radio")
    yield "teams"
    you.seed_luck().tap("Deal the cards")  # axe draws on it too.
    you.sees("choose a card")
    yield "teams-choosing"
    you.tap("Play this card")
    you.sees("Reveal")
    yield "teams-asking"
    you.tap("Reveal")
    you.sees("Next team")
    yield "teams-revealed"
    you.tap("Leave the game")
    you.choose("What to practise", "Bonds to 100")
    you.tap("2", "radio")
    you.seed_luck().tap("Deal the cards")
    you.go_to("Play this card", "Reveal")
    you.sees("Next team")
    yield "teams-number-line"
    while not you.page.locator(".board-winner").count():
        you.page.keyboard.press("PageDown")
    yield "teams-won"
    you.open("#print")
    you.page.locator(".paper-preview .paper-card").first.wait_for()
    yield "print-deck"
    you.tap(re.compile("^Worksheets"), "radio")
    you.page.locator(".paper-preview .worksheet").wait_for()
    yield "print-worksheets"


def at_homework(server, deck, you):
    teacher = Teacher(server, level=4)
    teacher.do("enrol", names=["Mia", "Tom", "Alexandria-Rose"])
    teach(you, teacher).tap("Set homework")
    you.role("img", "QR code of this homework").wait_for()
    yield "set-homework"
    you.tap("Close")
    link = set_homework(you, 5, "Crossing tens only")
    you.open(link[link.index("#") :])
    yield "homework"
    begin_homework(you, link, "Mia")
    finish_homework(you, 10, lambda: server.advance(2))
    you.sees("Your teacher has your result")
    yield "homework-done"
    deck.deal("TOPUP 7 8", "4 5 6", stock="13")
    begin_homework(you, set_homework(teach(you, teacher), 10, "Bonds to 20"), "Tom")
    you.tap(re.compile("^Top up"))
    yield "missing-number"
    teach(you, teacher).sees("Not yet")
    yield "homework-set"
    you.tap("Take in results")
    you.fill(re.compile("^Paste"), "#result/0100abc")
    you.tap("Count them")
    you.sees("damaged")
    yield "inbox"
    you.open(f"{teacher.code}#report").sees("Needs practice")
    yield "weak-skills"
    you.go_to("Practise these")
    yield "practise-these"
