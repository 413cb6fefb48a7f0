"""A lesson in real browsers, at a Chromebook's size."""

import re

from playwright.sync_api import expect

from tests.support.children import join_class, take_a_turn, teach
from tests.support.classes import Teacher, take_turns

CHROMEBOOK = (1366, 657)


def play(server, pupils, turns, errors):
    asked = dict.fromkeys(pupils, 0)
    while turns:
        for name, you in pupils.items():
            if you.page.locator(".status.yours").count():
                asked[name] += take_a_turn(you, errors.get(name, 0))
                turns -= 1
                break
        else:
            server.advance(1)
    return asked


def test_a_lesson_from_naming_the_class_to_its_spreadsheet(server, visit):
    her = visit(size=CHROMEBOOK).open()
    her.go_to("Sums", "For teachers")
    her.fill(re.compile("^Its name"), "Year 3")
    her.choose("Starting level", "Level 1: Within 10")
    her.tap("Open the class")
    her.tap("Paste a list of names")
    her.fill("From a spreadsheet or a register", "Name\nKhan, Mia\nSmith, Mia\n\nDijk, Tom")
    expect(her.page.locator(".read-names li")).to_have_text(["Mia K", "Mia S", "Tom"])
    her.tap("Add them to the class")
    her.tap("Your private link")
    link = her.role("textbox", "Your private link").input_value()
    her.tap("I have kept it")

    mia, eve = (visit(size=CHROMEBOOK) for _ in range(2))
    mia.open().go_to("With friends", "Join")
    mia.page.locator("input.code").fill(her.code.lower())
    mia.go_to("Find the table", "Mia S", "I’m not Mia S", "Yes", "Mia K")
    mia.sees("Wait for your teacher")
    join_class(eve, her.code, "mia k").sees("is here already")
    eve.forgive("409")
    join_class(eve, her.code, "Eve")
    her.sees("2 of 4 here")
    her.tap("Start")
    pupils = {"Mia K": mia, "Eve": eve}
    asked = play(server, pupils, 10, {"Mia K": 1})
    her.sees(f"Mia K: within 10, 0 of {asked['Mia K']}")
    assert "said" not in eve.page.locator("body").text_content()

    her.tap("Pause everyone")
    eve.sees("Look at your teacher")
    her.tap("Carry on")
    eve.page.reload()
    her.go_to("Eve ")
    her.choose("Level", "Level 3: Tens and ones")
    her.tap("Close")
    eve.sees("Make exactly 50")
    her.go_to("Show on the board")
    expect(her.page.locator(".star-count")).to_have_text(str(asked["Eve"]))
    assert "Mia" not in her.page.locator("main").text_content()
    server.advance(15 * 60)
    eve.sees("Time’s up")
    expect(eve.page.locator(".star-count")).to_have_text(str(asked["Eve"]))

    elsewhere = visit(size=CHROMEBOOK).open(link.removeprefix(server.url))
    elsewhere.follow("Report")
    assert "teach/" not in elsewhere.page.url
    expect(elsewhere.role("cell", f"0% 0 of {asked['Mia K']}")).to_be_visible()
    with elsewhere.page.expect_download() as download:
        elsewhere.tap("Spreadsheet (CSV)")
    assert download.value.path().read_bytes().startswith(b'\xef\xbb\xbf"Name","Number"')
    assert len(re.findall(rb"/Type /Page\b", elsewhere.page.pdf())) == 2
    expect(elsewhere.page.locator(".printed h2 bdi")).to_have_text(["Eve", "Mia K"])


def test_a_place_moves_to_a_new_device_and_a_deleted_class_says_so(server, visit):
    teacher = Teacher(server)
    old, new, her = join_class(visit(), teacher.code, "Mia"), visit(), teach(visit(), teacher)
    her.sees("1 of 1 here")
    her.tap("Start")
    take_a_turn(old)
    cards = old.cards()
    her.go_to("Mia ", "Use a new device")
    old.sees("Tap your name")
    new.open(teacher.code).tap("Mia")
    assert new.cards() == cards
    her.go_to("Menu", "Delete the class", "Yes")
    her.sees("A new class")
    new.sees("has been deleted")
    assert teacher.token not in her.page.evaluate("JSON.stringify(localStorage)")


def everything_stored(you):
    return you.page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")


def test_answers_follow_a_pupil_who_tapped_the_wrong_name(server, visit):
    teacher = Teacher(server)
    teacher.do("enrol", names=["Marigold", "Thomas B", "Zoë"])
    you, her = visit(size=CHROMEBOOK).open(teacher.code), teach(visit(size=CHROMEBOOK), teacher)
    you.tap("Marigold")
    her.sees("1 of 3 here")
    her.tap("Start")
    asked = play(server, {"Marigold": you}, 2, {"Marigold": 1})["Marigold"]
    expect(you.role("heading", "Marigold")).to_be_visible()
    you.go_to("Menu", "I’m not Marigold")
    you.tap("Yes")
    you.fill(re.compile("first name$"), "thomas")
    you.go_to("Join the class", "Thomas B")
    expect(you.role("heading", "Thomas B")).to_be_visible()
    assert teacher.counts() == {"Marigold": (0, 0), "Thomas B": (asked, 0), "Zoë": (0, 0)}
    assert not re.search("Marigold|Thomas", everything_stored(you))

    her.go_to("Thomas B", "Wrong name")
    her.tap(re.compile(f": 0 of {asked}$"))
    her.choose("These answers belong to", "Zoë")
    her.tap("Move")
    her.choose("Thomas B is the same child as", "Marigold")
    her.go_to("Merge", "Yes")
    her.sees("1 of 2 here")
    expect(you.role("heading", "Marigold")).to_be_visible()
    expect(you.hand).to_have_count(3)
    assert teacher.counts() == {"Marigold": (0, 0), "Zoë": (asked, 0)}


def test_each_tab_and_each_lesson_asks_who_is_there(server, visit):
    teacher = Teacher(server)
    you = join_class(visit(), teacher.code, "Mia")
    you.sees("Wait for your teacher")
    you.page.close()
    you.page = you.context.new_page()
    you.open(teacher.code).sees("Are you Mia?")
    teacher.start()
    assert teacher.grid()["Mia"]["table"] is None
    you.tap("Yes, I’m Mia")
    play(server, {"Mia": you}, 1, {})
    teacher.stop()
    you.sees("Time’s up")
    teacher.start()
    you.tap("No, I’m someone else")
    you.sees("Tap your name")
    assert (teacher.grid()["Mia"]["state"], teacher.counts()) == ("absent", {"Mia": (1, 1)})
    teacher.stop()
    server.advance(15 * 60)
    you.sees("This class is closed")
    teacher.do("set_open", open=True)
    you.tap("Mia")
    you.sees("Wait for your teacher")


def test_results_stay_hidden_after_the_board_and_her_key_can_be_lent_and_replaced(server, visit):
    teacher = Teacher(server)
    take_turns(teacher.lesson("Mia"), 1)
    her, phone = teach(visit(), teacher), visit().open(teacher.code)
    her.follow("Show on the board")
    her.sees("Our stars")
    her.page.go_back()
    her.page.reload()
    her.follow("Report")
    expect(her.role("heading", "Report")).to_be_visible()
    assert "Mia" not in her.page.content()
    her.tap("Only I can see it now")
    her.sees("Mia")

    her.page.go_back()
    her.go_to("Menu", "Let another device in")
    phone.follow("I’m the teacher")
    phone.fill("The six-digit number", her.page.locator(".pin").inner_text())
    phone.tap("Let me in")
    phone.sees("Pause everyone")
    assert teacher.token not in everything_stored(phone)
    her.go_to("Close", "Your private link", "Replace the link", "Yes")
    phone.sees("latest private link")
    her.sees("This is your new link")
    link = her.role("textbox", "Your private link").input_value()
    assert teacher.ask("GET", "report").status_code == 403
    phone.open().open(link.removeprefix(server.url)).sees("Pause everyone")


def test_the_teachers_page_needs_her_link_and_a_wrong_one_spoils_nothing(server, visit):
    teacher = Teacher(server)
    take_turns(teacher.lesson("Mia"), 1)
    you = visit().open(f"{teacher.code}#report")
    you.sees("private link")
    teach(you, teacher).open().open(f"{teacher.code}#teach/{teacher.token[:-3]}").sees("all of it")
    you.open().open(f"{teacher.code}#teach").sees("1 of 1 here")
