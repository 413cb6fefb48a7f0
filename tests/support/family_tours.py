"""The screens of a family's lasting score, and of what is earned. See tour.py."""

import re

from tests.support.family import bring_in, start_scoring
from tests.support.solo import blunder, finish


def over_the_years(server, deck, you):
    start_scoring(you, "Granny", "Tom")
    you.go_to("Menu", "Someone comes or goes")
    yield "latecomer"
    you.fill("A latecomer’s name", "Ada")
    you.go_to("Deal them in", "Menu", "Settle an argument")
    yield "rulings"
    you.tap("Close")
    you.tap(re.compile("^Tap each card"), "switch")
    you.go_to("Close", "King", "Stuck", "Menu", "What was tapped")
    you.sees("Tom was stuck")
    yield "tapped"
    you.go_to("Granny: King")
    yield "correction"
    you.go_to("Close", "Close", "Close", "Stuck")
    you.sees("Granny leads")
    yield "cards-podium"
    bring_in(you)
    you.open("#scores").sees("The office")
    yield "our-scores"
    you.go_to("Granny")
    yield "head-to-head"
    you.go_to("Close", "The games")
    yield "family-games"
    you.go_to("Close", "Share a picture")
    yield "family-picture"
    ada, ben = server.table("Ada", "Alexandria-Rose")
    ada.play()
    ben.close()
    server.wait_for_present(ada.code, 1)
    server.advance(60)
    you.sit_as(ada).sees("is away")
    yield "away"
    you.tap("Nudge")
    yield "nudge"
    server.connect(ben.code, ben.token).play()
    you.open().sees("Your turn at")
    yield "home-in-use"
    you.go_to("Bots: ")
    yield "how-hard"


def dared(server, deck, you):
    blunder(server, deck, you)
    you.tap("Beat my deal")
    link = you.value_of("Link to this deal")
    yield "send-deal"
    you.open(link[link.index("#") :]).sees("Can you do better than Ada?")
    yield "friends-deal"
    you.tap("Deal the cards")
    you.page.evaluate("setInterval(() => document.querySelector('.skip')?.click(), 50)")
    finish(you)
    you.page.locator(".both-results").wait_for()
    yield "both-results"
    rivals = dict.fromkeys(["pip", "bolt", "echo"], 1)
    you.page.evaluate("all => localStorage['ninetynine.1.rivals'] = JSON.stringify(all)", rivals)
    you.open("#prizes").go_to("Berry", "Lightning")
    yield "prizes"
    you.open()
    yield "home-in-berry"
    you.tap("Play now")
    you.cards()
    yield "table-in-berry"
