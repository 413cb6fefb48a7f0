from typing import Literal, TypeAlias

from msgspec import Struct

TieBreak: TypeAlias = Literal["last_card", "seat"]
"""Of those level on points, the winner played a card last, or else sat first after the dealer."""


class Outcome(Struct, frozen=True, gc=False):
    """How a game ended. Sequences are by seat."""

    winner: int | None
    """None for a shared lead in a game that was stopped, or whose cards nobody noted."""
    places: tuple[int, ...]
    """From 1. Seats may share a place."""
    lives: tuple[int, ...]
    rounds: int
    stopped: bool
    """Whether it was ended early."""
    points: tuple[int, ...] = ()
    """Empty in a game of lives."""
    tie_break: TieBreak | None = None
