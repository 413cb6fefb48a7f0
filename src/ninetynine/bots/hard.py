"""The strongest bot."""

from ninetynine.bots.simple import RandomBot, careful_moves
from ninetynine.engine import Move, View


def best_move(view: View) -> Move:
    return careful_moves(view)[0]


def regret(view: View, move: Move) -> float:
    return float(move not in careful_moves(view))


class HardBot(RandomBot):
    def choose(self, view: View) -> Move:
        return best_move(view)
