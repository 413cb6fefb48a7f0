"""A child at home."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SMALLEST
from tests.support.children import call, new_child, take_a_turn


@pytest.fixture
def mia(visit, deck):
    """On 8, with +5, −3 and +2."""
    deck.deal("5 MINUS3 2", "3 3 4", stock="8 3")
    return new_child(visit().open("#sums"), "Mia", "6")


def stars(you, count):
    expect(you.page.locator(".stars .star-count")).to_have_text(str(count))


def games_of(you):
    return you.page.evaluate("JSON.parse(localStorage['ninetynine.1.children'])[0].games")


def test_right_gets_a_star_and_a_streak_and_plays_the_card(server, mia):
    expect(mia.page.locator(".result")).to_have_text(["", "", ""])
    mia.tap(re.compile("^5, adds 5$"))
    call(mia, 13)
    expect(mia.total).to_have_text("13")
    stars(mia, 1)
    expect(mia.page.get_by_role("log")).to_contain_text("Right! A star.")
    mia.sees_turn_of("Pip")
    server.advance(2)
    take_a_turn(mia)
    mia.sees("2 in a row!")


def test_wrong_gets_help_and_a_second_try_and_only_then_the_answer(mia):
    mia.tap(re.compile("^5,"))
    call(mia, 12)
    expect(mia.role("img", "Start at 8: up 2 to 10, up 3.")).to_be_visible()
    assert "13" not in mia.page.locator("body").text_content()
    call(mia, 14)
    mia.sees("8 + 5 = 13")
    mia.page.keyboard.press("Enter")
    expect(mia.total).to_have_text("13")
    stars(mia, 0)


def test_the_first_answer_stands_through_a_reload_back_and_another_card(mia):
    mia.tap(re.compile("^5,"))
    call(mia, 12)
    mia.sees("Not 12.")
    mia.page.reload()
    mia.sees("Not 12.")
    mia.page.go_back()
    mia.tap(re.compile("^2,"))
    mia.tap("Choose another card")
    mia.page.keyboard.press("2")
    mia.page.keyboard.type("5\n")
    expect(mia.total).to_have_text("5")
    stars(mia, 0)
    (game,) = games_of(mia)
    assert game["marking"]["skills"] == {"within_20": {"asked": 1, "right": 0}}


def test_from_level_four_a_child_finds_out_what_does_not_fit(server, deck, visit):
    deck.deal("28 28 6", "19 19 19", stock="18 17 19 7 7")
    you = new_child(visit().open("#sums"), "Tom", "8")
    you.hand.first.click()
    call(you, 46)
    you.sees_turn_of("Pip")
    server.advance(2)
    you.tap(re.compile("^6,"))
    call(you, 71)
    you.sees_turn_of("Pip")
    server.advance(2)
    expect(you.total).to_have_text("90")
    expect(you.page.locator(".slot.barred")).to_have_count(1)  # 90 + 28 is no fair sum.
    you.tap(re.compile("^17, adds 17$"))
    call(you, 107)
    you.sees("107 is over 99")
    stars(you, 3)
    you.tap("Choose another card")
    expect(you.page.locator(".slot.barred")).to_have_count(2)


@pytest.mark.parametrize("size", [SMALLEST, PHONE, (667, 375), (1366, 657)], ids=str)
def test_nothing_covers_the_keypad_and_it_covers_neither_total_nor_clock(server, visit, size):
    ada, _ = server.table("Ada", "Ben", options={"clock": 60})
    ada.do("set_calling", calling="on")
    you = visit(size=size).sit_as(ada)
    you.hand.first.click()
    if you.page.locator(".chooser").count():
        you.page.locator(".chooser .button").first.click()
    you.page.locator(".keypad").wait_for()
    you.tap("Hint")
    keypad, notice, total, clock = (
        you.page.locator(part).bounding_box()
        for part in (".calling", ".notice", ".total", ".countdown")
    )

    def overlap(one, other):
        return all(
            one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
            for at, size in (("x", "width"), ("y", "height"))
        )

    assert [overlap(keypad, each) for each in (notice, total, clock)] == [False] * 3
    assert [overlap(notice, each) for each in (total, clock)] == [False] * 2


def test_a_sum_is_read_aloud_when_asked(mia):
    mia.page.evaluate("void (speechSynthesis.speak = ({ text }) => (window.said = text))")
    mia.tap(re.compile("^Minus 3,"))
    mia.tap("Read the sum aloud")
    assert mia.page.evaluate("said") == "8 take away 3"


def test_a_parent_plays_with_open_hands_and_is_asked_no_sums(deck, visit):
    deck.deal("5 MINUS3 2", "4 6 7", stock="8 3")
    you = visit().open("#sums")
    you.fill("First name", "Mia")
    for switch in ("Play with a grown-up", "Open hands"):
        you.tap(re.compile(f"^{switch}"), "switch")
    you.tap("Play")
    expect(you.page.locator(".known b")).to_have_text(["+4", "+6", "+7"])
    take_a_turn(you)
    you.tap(re.compile("^4, adds 4, new total 17"))
    expect(you.total).to_have_text("17")


def test_the_level_follows_each_child_until_an_adult_pins_it(server, visit):
    you = new_child(visit().open("#sums"), "Mia", "5")
    asked = 0
    while asked < 12:
        while not you.page.locator(".status.yours").count():
            server.advance(5)
        asked += take_a_turn(you)
    you.go_to("Menu", "Finish", "Yes")
    you.sees("New level: Tens and ones!")
    you.tap("Play again")
    you.sees("Make exactly 50")
    you.open("#sums/new")
    new_child(you, "Tom", "6").sees("Make exactly 20")
    you.open().tap("Play now")
    expect(you.page.locator(".result b").first).to_be_visible()
    you.open("#sums").go_to("Mia: level")
    expect(you.role("cell", "100% 12 of 12")).to_be_visible()
    you.choose("Level", "Level 7: Below zero")
    you.tap(re.compile("^Stay at this level"), "switch")
    you.go_to("Back")
    you.tap("Mia")
    you.sees("Make exactly 0")
