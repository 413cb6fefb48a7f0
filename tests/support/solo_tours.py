"""The screens for someone who plays alone. See tour.py."""

import re

from tests.support.solo import blunder, finish


def alone(server, deck, you):
    blunder(server, deck, you)
    you.open().follow("Today")
    you.sees("1 puzzle from your own games")
    yield "today"
    you.go_to("Try again")
    you.sees("What is the best move?")
    yield "puzzle"
    you.tap(re.compile("^King of spades"))
    you.sees("Better: ")
    yield "puzzle-missed"
    you.go_to("Next", "Today", "Rivals")
    you.sees("Quartz")
    yield "rivals"
    you.go_to("1 Pip")
    you.sees("Cheat sheet")
    yield "rival"
    you.tap("Close")
    you.page.clock.set_fixed_time("2027-01-15T12:00:00")
    you.open("#today").tap("Play today’s deal")
    you.cards()
    you.page.evaluate("setInterval(() => document.querySelector('.skip')?.click(), 50)")
    finish(you)
    you.sees("Day 1 of a streak")
    yield "days-result"
    you.go_to("Today", "Your games")
    you.sees("Each bar is a game")
    yield "profile"
