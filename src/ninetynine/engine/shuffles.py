"""Where shuffles come from. A shuffler returns the given cards in a new order, top card first."""

import os
import random
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from ninetynine.cards import Card

Shuffler: TypeAlias = Callable[[Sequence[Card]], list[Card]]


class RandomShuffler:
    """Repeatable from a seed; without one, the operating system's randomness."""

    def __init__(self, seed: int | None = None) -> None:
        self._seeded = None if seed is None else random.Random(seed)

    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        if self._seeded is None:  # One call for all of it, where `SystemRandom` makes one a card.
            lots = memoryview(os.urandom(8 * len(cards))).cast("Q")
            return [card for _, card in sorted(zip(lots, cards, strict=True))]
        order = list(cards)
        self._seeded.shuffle(order)
        return order


class NotingShuffler:
    """Remembers each shuffle that another shuffler makes."""

    def __init__(self, source: Shuffler) -> None:
        self._source = source
        self.shuffles: list[tuple[Card, ...]] = []

    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        order = self._source(cards)
        self.shuffles.append(tuple(order))
        return order


class WrongShuffleError(ValueError):
    """A noted shuffle is missing, or is not of the cards that were to be shuffled."""


class RepeatingShuffler:
    """Gives back noted shuffles, checking each against the cards that it should hold."""

    def __init__(self, shuffles: Iterable[Sequence[Card]]) -> None:
        self._shuffles = list(shuffles)
        self.used = 0

    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        if self.used == len(self._shuffles):
            raise WrongShuffleError(f"shuffle {self.used + 1} is missing")
        order = list(self._shuffles[self.used])
        self.used += 1
        if sorted(order) != sorted(cards):
            raise WrongShuffleError(f"shuffle {self.used} does not hold the right cards")
        return order
