"""A ladder of characters. Each has a habit that it never breaks, and a variant of its own."""

import random
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from ninetynine.bots import make_bot
from ninetynine.cards import Card
from ninetynine.engine import Move, View

RIVAL = "rival"
"""In place of a bot's level."""
Habit = Callable[[View, Move], bool]
"""Whether a move is one that it likes. It makes no other while it has one of those."""


class Rival(NamedTuple):
    name: str
    rules: str
    habit: Habit
    level: str
    care: float
    """How often it chooses as `level` would, and not at random. `training.rivals` finds these."""

    def choose(self, view: View, luck: random.Random) -> Move:
        liked = tuple(move for move in view.legal if move.card and self.habit(view, move))
        moves = liked or view.legal
        if luck.random() >= self.care:
            return luck.choice(moves)
        return make_bot(self.level, luck.getrandbits(32)).choose(replace(view, legal=moves))


def _rank(card: Card | None) -> str:
    return (card or "")[:-1]


def _is_plain(view: View, move: Move) -> bool:
    return move.card not in view.rules.shields


def _plays_at_once(rank: str) -> Habit:
    return lambda _, move: rank in (move.card, _rank(move.card))


def _hoards(rank: str) -> Habit:
    return lambda _, move: _rank(move.card) != rank


def _smallest_first(view: View, move: Move) -> bool:
    plain = [each.total for each in view.legal if _is_plain(view, each)]
    return _is_plain(view, move) and move.total == min(plain)


def _copies(view: View, move: Move) -> bool:
    return bool(view.pile) and _rank(move.card) == _rank(view.pile[-1])


def _rounds_off(view: View, move: Move) -> bool:
    return move.total != view.total and move.total % 10 == 0


def _red_first(view: View, move: Move) -> bool:
    return _is_plain(view, move) and (move.card or "")[-1] in "HD"


def _lands(view: View, move: Move) -> bool:
    return bool(move.stakes and move.stakes.others_lose)


# Rooms and browsers store these keys, so none is ever renamed or taken away.
RIVALS = {
    "pip": Rival("Pip", "first-game", _plays_at_once("K"), "medium", 0.0),
    "bolt": Rival("Bolt", "swap-4-9", _plays_at_once("9"), "medium", 0.82),
    "echo": Rival("Echo", "98", _copies, "medium", 0.67),
    "dot": Rival("Dot", "minus-ten", _smallest_first, "medium", 0.3),
    "tock": Rival("Tock", "swap-9-king", _rounds_off, "medium", 0.8),
    "widget": Rival("Widget", "skip-three", _plays_at_once("3"), "medium", 0.74),
    "gizmo": Rival("Gizmo", "boxed", _plays_at_once("DOUBLE"), "medium", 0.81),
    "rivet": Rival("Rivet", "taiwanese", _hoards("Q"), "hard", 0.89),
    "nova": Rival("Nova", "classic", _hoards("9"), "hard", 0.93),
    "juno": Rival("Juno", "100", _red_first, "hard", 1.0),
    "zed": Rival("Zed", "classroom", _hoards("J"), "hard", 0.95),
    "quartz": Rival("Quartz", "33-66-99", _lands, "hard", 0.9),
}
