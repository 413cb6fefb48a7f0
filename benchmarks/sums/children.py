"""Made-up children, of known ability, playing the levels against the friendly bot."""

import random
from math import erf
from typing import NamedTuple

from ninetynine import Game, Rules
from ninetynine.bots import make_bot
from ninetynine.engine import Folded, RoundEnded
from ninetynine.rooms.duties import PACE_SECONDS
from ninetynine.rooms.limits import FOLD_PAUSE
from ninetynine.sums import levels as placing
from ninetynine.sums.levels import FRIENDLY_BOT, next_level, rules_at
from ninetynine.sums.marking import Answered, Marking
from ninetynine.sums.sum import SKILLS, Skill, Sum, sum_behind


class Played(NamedTuple):
    turns: int
    sums: list[Sum]
    waiting: float
    """Seconds that went on the bot's turns, and between rounds."""

    def minutes(self, seconds_a_turn: float) -> float:
        return (self.turns * seconds_a_turn + self.waiting) / 60


def play(rules: Rules, seed: int, style: str = "random", aim: Skill | None = None) -> Played:
    """The child chooses cards as a bot of that level would."""
    game = Game(rules, 2, seed)
    child, bot = make_bot(style, 2 * seed + 10**9), make_bot(FRIENDLY_BOT, 2 * seed + 10**9 + 1)
    turns, sums, waiting = 0, [], 0.0
    while game.turn is not None:
        move = (bot if game.turn else child).choose(game.view(game.turn))
        if game.turn:
            waiting += PACE_SECONDS["normal"]
        else:
            turns += 1
            sums += [sum_behind(game.total, move.amount, move.total, aim)] if move.amount else []
        waiting += FOLD_PAUSE * any(isinstance(e, Folded | RoundEnded) for e in game.play(move))
    return Played(turns, sums, waiting)


class Child:
    """Gets 80% right at the level of their ability. The curve is not the one that levels assume."""

    def __init__(self, ability: int, seed: int) -> None:
        self._ability, self._luck = ability, random.Random(seed)
        self._steepness = self._luck.uniform(0.5, 1.0)
        self._at_best = self._luck.uniform(0.94, 1.0)
        self._bumps = [self._luck.uniform(-0.15, 0.15) for _ in SKILLS]

    def answer(self, sum_: Sum) -> Answered:
        place = SKILLS.index(sum_.skill)
        ahead = self._ability - place - 1 + self._bumps[place]
        chance = self._at_best * (1 + erf(self._steepness * ahead + 0.66)) / 2
        return Answered(sum_, sum_.total + (self._luck.random() > chance and sum_.is_real))

    def levels(self, first: int, games: int) -> list[int]:
        """The level before each game, and after the last."""
        levels, history = [first], []
        for _ in range(games):
            sums = play(rules_at(levels[-1]), self._luck.getrandbits(30)).sums
            marking = sum(map(Marking.of, map(self.answer, sums)), Marking())
            history.append(placing.Played(levels[-1], marking.skills))
            levels.append(next_level(levels[-1], history))
        return levels
