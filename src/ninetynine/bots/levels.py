from collections.abc import Callable
from typing import Protocol

from ninetynine.bots.hard import HardBot
from ninetynine.bots.simple import EasyBot, MediumBot, RandomBot
from ninetynine.engine import Move, View
from ninetynine.text import listed, quoted, suggestion


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal`."""


_MAKERS: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "medium": MediumBot,
    "hard": HardBot,
}
LEVELS = tuple(_MAKERS)


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A bot of one of the `LEVELS`. With a seed, it chooses the same way every time."""
    if level not in _MAKERS:
        advice = suggestion(str(level), LEVELS, f"The bots are {listed(LEVELS, 'and')}.")
        raise ValueError(f"There is no bot called {quoted(level)}. {advice}")
    return _MAKERS[level](seed)
