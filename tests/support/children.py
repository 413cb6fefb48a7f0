"""A child, a pupil and a teacher, in a real browser."""

import re

from playwright.sync_api import expect

_SUM = re.compile(r"(-?\d+) ([-+×÷]) (\d+) =")


def right_answer(you):
    """Worked out from what is on the screen, as a child would."""
    text = you.page.locator(".sum span").inner_text().replace("−", "-")
    if (whole := you.page.locator(".sum b")).count():
        return int(whole.inner_text().lstrip("= ")) - int(text.rstrip("+ "))
    if not (found := _SUM.search(text)):
        return int(re.search(r"-?\d+", text)[0])
    left, right = int(found[1]), int(found[3])
    return {"+": left + right, "-": left - right, "×": left * right, "÷": left // right}[found[2]]


def call(you, total):
    for digit in str(abs(total)):
        you.tap(digit)
    if total < 0:
        you.tap("Minus sign")
    you.tap("Call it")


def take_a_turn(you, error=0):
    """With the first card that can be tried. Returns how many sums were asked: one at most."""
    page = you.page
    stuck, cards = page.locator(".status .button.danger"), page.locator(".hand .playable")
    expect(stuck.or_(cards).first).to_be_visible()
    if stuck.count():
        stuck.click()
        expect(stuck).to_have_count(0)
        return 0
    cards.first.click()
    if page.locator(".chooser").count():
        page.locator(".chooser .button:not([aria-disabled=true])").first.click()
    total, field = right_answer(you), page.locator(".sum input")
    if error:
        field.fill(str(total + error))
        field.press("Enter")
        you.sees("Try again!")
    field.fill(str(total))
    field.press("Enter")
    expect(field).to_have_count(0)
    if page.locator(".calling").count():
        you.tap("Choose another card")
        take_a_turn(you)
    expect(page.locator(".leaving")).to_have_count(0)
    return 1


def new_child(you, name, age, *switches):
    you.fill("First name", name)
    you.tap(age, "radio")
    for switch in switches:
        you.tap(re.compile(f"^{switch}"), "switch")
    you.tap("Play")
    you.sees("Your turn" if "Play with" not in switches else f"{name} to play")
    return you


def join_class(you, code, name):
    you.open(code).fill(re.compile("first name$"), name)
    you.tap("Join the class")
    return you


def teach(you, teacher):
    """Opens her private link."""
    you.open(f"{teacher.code}#teach/{teacher.token}")
    you.page.wait_for_url(f"**/{teacher.code}#teach")
    return you
