"""Sums for paper: one player's turns in games that are dealt and played out."""

import random

from msgspec import Struct

from ninetynine.bots.slices import Slices
from ninetynine.cards import Card
from ninetynine.engine import Game
from ninetynine.rules import Rules
from ninetynine.sums.sum import Skill, Sum, sum_behind

SUMS_ON_A_SHEET = 20
_FRESH_FOR = 400
"""Moves, after which a sum may come twice. Some skills have fewer than a sheet's worth."""
_MOST_MOVES = 800


class Question(Struct, frozen=True):
    card: Card
    sum: Sum


def worksheet(rules: Rules, aim: Skill | None, seed: int) -> Slices[list[Question]]:
    """It is short if the rules ask few sums. The other player's turns hide each last answer."""
    luck, game = random.Random(seed), None
    questions: list[Question] = []
    for moves in range(_MOST_MOVES):
        if game is None or game.turn is None:
            game = Game(rules, 2, luck.getrandbits(32))
        move = luck.choice(game.legal_moves())
        if game.turn == 0 and move.card and move.amount:
            sum_ = sum_behind(game.total, move.amount, move.total, aim)
            earlier = questions if moves < _FRESH_FOR else questions[-3:]
            if sum_.is_real and aim in (None, sum_.skill) and all(q.sum != sum_ for q in earlier):
                questions.append(Question(move.card, sum_))
        if len(questions) == SUMS_ON_A_SHEET:
            break
        game.take_turn(move)
        yield moves / _MOST_MOVES
    return questions
