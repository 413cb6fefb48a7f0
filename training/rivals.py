"""Finds how careful each rival must be for the ladder's rungs to be even.

python -m training.rivals [KEY ...]
"""

import random
import sys

from ninetynine import Game, load_rules
from ninetynine.bots import make_bot
from ninetynine.solo.rivals import RIVALS, Rival

FIRST, STEP = 0.88, 0.047
"""How often `medium` is to beat the first rival, and how much less often each one after."""
GAMES = {"medium": 4000, "hard": 2500}
HALVINGS = {"medium": 7, "hard": 5}
LEAST_CARE = {"medium": 0.0, "hard": 0.68}


def share_won(rival: Rival, seeds: range, challenger: str = "medium") -> float:
    """By the challenger, who leads, as a person does."""
    rules, wins = load_rules(rival.rules), 0
    for seed in seeds:
        game, luck = Game(rules, 2, seed), random.Random(f"rival {seed}")
        bot = make_bot(challenger, seed)
        while (seat := game.turn) is not None:
            view = game.view(seat)
            game.take_turn(rival.choose(view, luck) if seat else bot.choose(view))
        wins += game.winner == 0
    return wins / len(seeds)


def care_for(rival: Rival, wanted: float) -> float:
    low, high = LEAST_CARE[rival.level], 1.0
    for _ in range(HALVINGS[rival.level]):
        care = (low + high) / 2
        is_too_easy = share_won(rival._replace(care=care), range(GAMES[rival.level])) > wanted
        low, high = (care, high) if is_too_easy else (low, care)
    return (low + high) / 2


if __name__ == "__main__":
    for place, (key, rival) in enumerate(RIVALS.items()):
        if key in sys.argv[1:] or not sys.argv[1:]:
            print(f"{key}: {care_for(rival, FIRST - STEP * place):.2f}", flush=True)
