"""A player alone, at a page whose bots are hurried along."""

import json

from tests.support.browser import play_to_the_end
from tests.support.clients import play_out
from tests.support.page_scripts import read_script
from tests.support.rules import all_tens
from tests.support.waiting import eventually

READ_STORE = read_script("support/read_store.js")
PUZZLING = {"lives": 1}
SUDDEN = all_tens(lives=1, limit=45)
"""At a table of four, whoever leads a round is stuck on their next turn."""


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


def history(you):
    """Newest first, without the stand-in for a game that has since ended."""
    games = you.page.evaluate(READ_STORE, ["ninetynine history", "games"])
    ended = {game.get("out") for game in games if game["record"]}
    return sorted((game for game in games if game["id"] not in ended), key=lambda game: -game["at"])


def knock_out(server, client):
    """In a game by `SUDDEN` rules, on the first turn of the first player."""
    client.play("TEN")
    while client.sync()["view"]["lives"][0]:
        client.play("fold") if client.view["legal"] else server.advance(1)
