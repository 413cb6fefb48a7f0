"""A player alone, at a page whose bots are hurried along."""

import json

from tests.support.browser import play_to_the_end
from tests.support.clients import play_out
from tests.support.waiting import eventually

PUZZLING = {"lives": 1}


def finish(you):
    """The game that this page has just dealt."""
    you.cards()
    with you.in_menu():
        you.choose("Bots’ speed", "Instant")
    play_to_the_end([you])


def blunder(server, deck, you):
    """A game in which Ada jumps to 99 with her only shield, and is stuck on it."""
    deck.deal("KS 8H 7D", "9C 9D 2C", stock="6S 5S")
    (ada,) = server.table("Ada", bots=["medium"], rules=PUZZLING)
    you.sit_as(ada)
    ada.play("KS")
    play_out([ada])
    you.sees("Pip wins")
    eventually(lambda: remembered(you, "has-played"), "the game to be copied")


def remembered(you, key):
    return json.loads(you.page.evaluate(f"localStorage['ninetynine.1.{key}'] ?? 'null'"))
