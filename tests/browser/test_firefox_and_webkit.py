"""The other two engines, on plain HTTP under a name they do not trust, as on a home network."""

import re

import pytest

from tests.support.browser import PHONE, SMALLEST, play_to_the_end
from tests.support.other_browser_fixtures import visit_other
from tests.support.page_scripts import read_script
from tests.support.waiting import eventually

__all__ = ["visit_other"]

LAYOUT = read_script("browser/layout.js")
SIZES = [SMALLEST, (844, 390), (667, 375), (820, 1180), (1180, 820), PHONE]


@pytest.fixture
def home_network(server):
    return f"http://party.test:{server.port}/"


def layout_faults(you, screen):
    faults = []
    you.run("document.fonts.ready.then(() => true)")
    for wanted in SIZES:
        size = you.resize(wanted)
        faults += [f"{screen} {size}: {fault}" for fault in you.run(LAYOUT, {"mustFit": True})]
    return faults


def test_two_people_and_a_bot_play_to_a_winner(server, deck, home_network, visit_other):
    ada, ben = visit_other(home_network).open(), visit_other(home_network, motion=True)
    assert ada.run("isSecureContext") is False
    ada.follow("With friends")
    ada.follow(re.compile("^Host a table"))
    ada.fill("Your name", "Ada")
    ada.tap("Open the table")
    ada.sees("1 player")
    code = ada.run("location.pathname.slice(1)")
    ben.open(code).fill("Your name", "Ben")
    ben.tap("Take a seat")
    ada.sees("2 players")
    ada.tap("Add a bot")
    ada.tap(re.compile("^Medium"))
    ada.sees("3 players")
    ada.tap("Menu")
    ada.choose("Bots’ speed", "Instant")
    for name in ("Close", "Options for Ada", "Ada deals first", "Close", re.compile("^Rules: ")):
        ada.tap(name)
    ada.tap(re.compile("^Shorter: 1 life"))
    ada.sees("1 life each")
    faults = layout_faults(ada, "lobby")

    deck.deal("QD 5H 6H", "2C 3C 5C", "AS 10H KS")
    ada.tap("Deal the cards")
    ben.sees("Your turn")
    ben.tap(re.compile("^Queen of diamonds"))
    ada.sees("Your turn")
    ada.reload()
    ada.sees("Your turn")
    faults += layout_faults(ada, "table")
    ada.tap(re.compile("^Ace of spades"))
    ada.sees("which way?")
    faults += layout_faults(ada, "choice")

    assert play_to_the_end([ada, ben]) > 3
    faults += layout_faults(ada, "results")

    record = server.http.get(f"api/rooms/{code}/record").json()
    assert (len(record["players"]), record["rules"]["lives"]) == (3, 1)
    winner = record["players"][record["winner"]]["name"]
    for name, visitor in (("Ada", ada), ("Ben", ben)):
        visitor.sees("You win!" if name == winner else f"{winner} wins!")
    assert not faults, "\n".join(faults)


def test_sums_come_up_after_a_reload(home_network, visit_other):
    you = visit_other(home_network).open("#sums")
    you.fill("First name", "Mia")
    you.tap("Play")
    you.sees("Your turn")
    you.reload()
    eventually(lambda: you.names("img", re.compile("stars")), "the stars")
    you.tap(re.compile("^(Plus )?\\d"))
    eventually(lambda: you.names("button", "Call it"), "the keypad")


def test_page_errors_and_bad_layout_are_noticed(home_network, visit_other):
    you = visit_other(home_network).open()
    you.run(
        """async () => {
          setTimeout(() => null.thrownOnPurpose);
          console.error("logged on purpose");
          await fetch("api/rooms/BBBB");
          document.body.style.minWidth = "200vw";
        }"""
    )
    for sign in ("thrownOnPurpose", "logged on purpose", "404"):
        eventually(lambda sign=sign: any(sign in fault for fault in you.faults), sign)
        you.forgive(sign)
    assert any("scrolls sideways" in fault for fault in layout_faults(you, "home"))
