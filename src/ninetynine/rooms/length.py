"""Roughly how long a game will take, found by having bots play it."""

from dataclasses import replace

from ninetynine.bots import make_bot
from ninetynine.engine import Game
from ninetynine.rules import Rules

# Assumed, not measured: a brisk table of people.
SECONDS_A_MOVE = 3
SECONDS_A_FOLD = 8
_MOVES_PLAYED = 3000
_MOST_GAMES = 30


def lengths(rules: Rules, players: int) -> list[dict[str, int]]:
    """Minutes with the rules' own lives, then with the smaller numbers worth offering."""
    usual = rules.lives_for(players)
    choices = [usual, *(lives for lives in (3, 2, 1) if lives < usual)]
    return [{"lives": lives, "minutes": _minutes(rules, players, lives)} for lives in choices]


def _minutes(rules: Rules, players: int, lives: int) -> int:
    rules = replace(rules, lives=lives, big_table_lives=lives, draw="auto")
    bot = make_bot("medium", seed=0)
    moves = folds = finished = 0
    while moves < _MOVES_PLAYED and finished < _MOST_GAMES:
        game, cap = Game(rules, players, seed=finished), moves + _MOVES_PLAYED
        while game.turn is not None and moves < cap:
            game.play(bot.choose(game.view(game.turn)))
            moves += 1
        lost = players * lives - sum(game.lives)
        folds += lost
        finished += 1
    # A game cut short is scaled up to the folds that it would have needed.
    needed = (players - 1) * lives * finished
    seconds = (moves * SECONDS_A_MOVE + folds * SECONDS_A_FOLD) * max(1, needed / max(folds, 1))
    return max(1, round(seconds / finished / 60))
