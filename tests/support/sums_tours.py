"""The screens of Sums, at home and in a class. See tour.py."""

import re
from itertools import cycle

from tests.support.children import call, join_class, new_child, teach
from tests.support.classes import Teacher, take_turns

REGISTER = (
    "Surname\tFirst name\nKhan\tMia\nSmith\tMia\nDijk\tTom\nNeil\tZoë\nAli\tOmar\nLee\tJun\n"
    "Oak\tAlexandria-Rose\nFox\tBen\nRay\tIda\nDay\tOlu"
)


def at_home(server, deck, you):
    you.open().follow("Sums")
    you.sees("Play a card, work out")
    yield "new-child"
    deck.deal("5 MINUS3 2", "4 6 7", stock="8 3")
    new_child(you, "Mia", "6", "Open hands")
    yield "sums-table"
    you.tap(re.compile("^5,"))
    call(you, 12)
    you.sees("Not 12.")
    yield "ten-frames"
    call(you, 13)
    you.sees_turn_of("Pip")
    you.open("#sums").follow("Someone new")
    deck.deal("17 9 8", "6 7 7", stock="28 6")
    new_child(you, "Tom", "8")
    you.tap(re.compile("^17,"))
    call(you, 35)
    you.sees("Not 35.")
    yield "number-line"
    call(you, 44)
    you.sees("28 + 17 = 45")
    yield "answer-shown"
    you.tap("Call 45")
    you.sees_turn_of("Pip")
    you.go_to("Menu", "Finish", "Yes")
    you.sees("To remember")
    yield "sums-results"
    you.follow("Change player")
    you.sees("For grown-ups")
    yield "children"
    you.go_to("Tom: level")
    you.sees("Sums that go wrong most")
    yield "progress"


def in_class(server, deck, you):
    you.open("#class").sees("A new class")
    yield "new-class"
    teach(you, teacher := Teacher(server, level=4))
    you.tap("Paste a list of names")
    you.fill("From a spreadsheet or a register", REGISTER.partition("\n")[2] + "\nDay\tOlu")
    you.tap(re.compile("^Mia Mia"))
    you.sees("Who is Olu D 2?")
    yield "register-questions"
    you.fill("From a spreadsheet or a register", REGISTER)
    you.sees("10 names")
    yield "register"
    you.tap("Add them to the class")
    pupils = teacher.admit("Mia K", "Tom", "Zoë", "Omar", "Alexandria-Rose", "Ben")
    you.sees("6 of 10 here")
    you.follow("Show on the board")
    you.sees("6 of us are here")
    yield "board"
    you.tap("Start")
    you.sees("Our stars")
    for pupil in pupils:
        pupil.sit()
    slips = {"Mia K": cycle([10, 10, -1, 10, 1, 10, 0]), "Omar": cycle([-1, 0, -1])}
    for table in (pupils[:3], pupils[3:]):
        take_turns(table, 27, lambda pupil: (next(slips.get(pupil.name, cycle([0]))),))
    yield "board-in-lesson"
    you.page.go_back()
    you.sees("results are hidden")
    assert "Mia" not in you.page.locator("main").text_content()
    you.tap("Only I can see it now")
    you.sees("Needs help")
    yield "grid"
    you.tap(re.compile("^Mia K "))
    yield "pupil-actions"
    you.tap("Wrong name, or here twice?")
    you.sees(re.compile(r": \d+ of \d+$"))
    yield "corrections"
    you.go_to("Close", "Close", "Menu", "Your private link")
    you.sees("this computer only")
    yield "private-link"
    you.open(teacher.code).sees("Tap your name")
    yield "class-door"
    join_class(you, teacher.code, "Eve").sees("Your turn")
    teacher.stop()
    you.sees("Time’s up")
    yield "lesson-over"
    teacher.start()
    you.sees("Are you Eve?")
    yield "who-is-there"
    pupils[0].sit()
    take_turns(pupils[:1], 3)
    teacher.stop()
    you.open(f"{teacher.code}#report").sees("Lesson by lesson")
    yield "report"
    you.follow("Mia K")
    you.sees("To practise")
    yield "pupil-page"
