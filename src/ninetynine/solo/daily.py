"""The deal of the day, from its date alone. Every release must deal each day as this one does."""

from collections.abc import Sequence
from hashlib import sha256

from ninetynine.bots.simple import careful_moves
from ninetynine.cards import Card
from ninetynine.engine import Move, View

RULES = "first-game"
OPPONENT = "medium"
_DECK = 52


class DailyShuffler:
    """For a game that stands in this round, after so many reshuffles; by default, a new game."""

    def __init__(self, day: str, round_number: int = 0, reshuffles: int = 0) -> None:
        self._day, self._round, self._reshuffles = day, round_number, reshuffles

    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        if len(cards) == _DECK:
            self._round, self._reshuffles = self._round + 1, 0
        else:
            self._reshuffles += 1
        key = f"{self._day} round {self._round} shuffle {self._reshuffles}"
        return by_lot(key, cards)


def opponents_move(day: str, reshuffles: int, view: View) -> Move:
    """As `medium`, with its ties broken by how far the round has gone."""
    key = f"{day} round {view.round} shuffle {reshuffles} stock {view.stock_size}"
    return min(careful_moves(view), key=lambda move: _lot(key, move.text))


def by_lot(key: str, things: Sequence[str]) -> list[str]:
    return sorted(things, key=lambda thing: _lot(key, thing))


def _lot(key: str, thing: str) -> bytes:
    return sha256(f"99 {key} {thing}".encode()).digest()
