"""How the levels' decks play, and how soon a child is brought to the right one.

python -m benchmarks.sums.levels decks aims placing
"""

import argparse
from itertools import pairwise, product
from statistics import mean, median
from typing import NamedTuple

from benchmarks.sums.children import Child, play
from ninetynine import Rules
from ninetynine.sums.aims import Aim, rules_aimed_at
from ninetynine.sums.levels import BY_CHOICE, LEVELS, rules_at, skill_at
from ninetynine.sums.sum import EVERY_SKILL, Skill

SECONDS_A_TURN = 6
GAMES_WATCHED = 10


class Deck(NamedTuple):
    real: float
    own_skill: float
    """Both are shares of all the child's turns, the stuck ones among them."""
    minutes: float
    on_time: float


class Placing(NamedTuple):
    found: float
    """The share who are at the right level after three games."""
    near: float
    stays: float
    """The share of the next games that are at the right level."""
    changes: float
    """Of level, for each of those games."""


def deck(rules: Rules, level: int, games: int, style: str) -> Deck:
    played = [play(rules, seed, style) for seed in range(games)]
    turns = sum(game.turns for game in played)
    real = [each for game in played for each in game.sums if each.is_real]
    minutes = [game.minutes(SECONDS_A_TURN) for game in played]
    return Deck(
        len(real) / turns,
        sum(each.skill == skill_at(level) for each in real) / turns,
        median(minutes),
        sum(3 <= each <= 6 for each in minutes) / games,
    )


class Aimed(NamedTuple):
    share: float
    """Of all the sums that the child is asked, those of the skill that take working out."""
    leant_on: float
    """Of those, the share whose step is one of `steps`."""
    minutes: float


def aimed(aim: Aim, games: int, style: str, steps: tuple[str, ...] = ()) -> Aimed:
    played = [play(rules_aimed_at(aim), seed, style, aim.skill) for seed in range(games)]
    asked = [each for game in played for each in game.sums]
    own = [each for each in asked if each.is_real and each.skill == aim.skill]
    return Aimed(
        len(own) / len(asked),
        sum(f"{each.sign}{each.right}" in steps for each in own) / len(own),
        median(game.minutes(SECONDS_A_TURN) for game in played),
    )


def steps_in(skill: Skill) -> list[str]:
    """Every step that a child can get wrong in that skill's game."""
    sums = (
        each
        for seed in range(30)
        for each in play(rules_aimed_at(Aim(skill)), seed, aim=skill).sums
    )
    return sorted({f"{each.sign}{each.right}" for each in sums if each.skill == skill})


def print_aim(skill: Skill) -> None:
    plain = [aimed(Aim(skill), 500, style) for style in ("random", "medium")]
    steps = steps_in(skill)
    leaning = [aimed(Aim(skill, (step,)), 60, "random", (step,)) for step in steps]
    least, leant_on = min(e.share for e in leaning), mean(e.leant_on for e in leaning)
    print(
        f"{skill}: {plain[0].share:.0%} ({plain[1].share:.0%}), {plain[0].minutes:.1f} min "
        f"({plain[1].minutes:.1f}); leaning on one step: at least {least:.0%}, "
        f"and that step is {leant_on:.0%} of them, from {1 / len(steps):.0%}"
    )


def placing(distances: range, children: int) -> Placing:
    """Over every ability, and every first level that is so far from it."""
    usual, runs = range(1, BY_CHOICE), []
    for ability, first, number in product(usual, usual, range(children)):
        if abs(ability - first) in distances:
            child = Child(ability, seed=(ability * 10 + first) * 10_000 + number)
            runs.append([level - ability for level in child.levels(first, 3 + GAMES_WATCHED)][3:])
    later = len(runs) * GAMES_WATCHED
    return Placing(
        sum(run[0] == 0 for run in runs) / len(runs),
        sum(abs(run[0]) <= 1 for run in runs) / len(runs),
        sum(run[1:].count(0) for run in runs) / later,
        sum(one != other for run in runs for one, other in pairwise(run)) / later,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", nargs="+", choices=["decks", "aims", "placing"])
    what = parser.parse_args().what
    for level, style in product(LEVELS, ("random", "medium")) if "decks" in what else ():
        real, own, minutes, on_time = deck(rules_at(level), level, 2000, style)
        print(f"{level} {style}: real {real:.0%}, own {own:.0%}, {minutes:.1f} min ({on_time:.0%})")
    for skill in EVERY_SKILL if "aims" in what else ():
        if skill != "special":
            print_aim(skill)
    for distances in (range(1), range(1, 3), range(3, 6)) if "placing" in what else ():
        found, near, stays, changes = placing(distances, 100)
        print(
            f"{distances[0]} to {distances[-1]} levels out: right {found:.0%}, within one "
            f"{near:.0%}; then right {stays:.0%}, with {changes:.3f} changes a game"
        )


if __name__ == "__main__":
    main()
