"""Asks a child for each new total: a star, or help and a second try, and only then the answer."""

import re
from collections.abc import Callable

from ninetynine.engine import Move
from ninetynine.sums.help import help_with
from ninetynine.sums.marking import Answered, Marking
from ninetynine.sums.sum import Sum, sum_behind
from ninetynine.sums.words import help_in_words, question
from ninetynine.terminal.screen import Screen
from ninetynine.text import plain


class SumAsker:
    def __init__(self, screen: Screen, ask: Callable[[str], str]) -> None:
        self._screen, self._ask = screen, ask
        self._streak = 0
        self.marking = Marking()

    def call(self, before: int, move: Move) -> None:
        if move.amount is None:
            return
        say, sum_ = self._screen.say, sum_behind(before, move.amount, move.total)
        first = self._answer(sum_)
        self.marking += Marking.of(first)
        self._streak = self._streak + 1 if first.is_right else 0
        if first.is_right:
            star = "A star!" if self._screen.plain else "★"
            say(f"Right! {star}{f' {self._streak} in a row.' * (self._streak > 1)}", "green")
            return
        help_ = help_with(sum_)
        say(f"Not quite. {help_in_words(help_) if help_ else 'Look at the card again.'}", "yellow")
        say("That is it." if self._answer(sum_).is_right else f"It is {sum_.total}.")

    def _answer(self, sum_: Sum) -> Answered:
        while not re.fullmatch("-?[0-9]{1,6}", typed := plain(self._ask(question(sum_)))):
            self._screen.say("Type the new total, as a number.", "yellow")
        return Answered(sum_, int(typed))
