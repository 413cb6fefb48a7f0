"""The levels, each a preset with a skill of its own, and which one suits a child next."""

from collections.abc import Sequence
from itertools import accumulate
from math import exp, log
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta

from ninetynine.rules import Rules
from ninetynine.rules.loading import preset
from ninetynine.sums.marking import Count
from ninetynine.sums.sum import SKILLS, Skill

Level: TypeAlias = Annotated[int, Meta(ge=1, le=7)]
Calling: TypeAlias = Literal["off", "on", "judging"]
"""Whether a player works out each total; if `judging`, also whether each card fits."""

LEVELS = range(1, 8)
BY_CHOICE = 7
"""Nobody is moved up to this level."""
GAMES_WEIGHED = 8
FRIENDLY_BOT = "easy"
_JUDGES_FROM = 4
_NEAR_MISS = 10
_FEWEST_TRIES = 8
_MOST_STEPS = 2

# Ability is on the scale of the levels. A child gets four in five right at the level that suits,
# nearly all at the one below, and about half at the one above.
_ABILITIES = [tenths / 10 for tenths in range(76)]
_GUESSING, _AT_BEST, _STEEPNESS, _HEAD_START = 0.1, 0.97, 1.8, 1.45
_FADING = 0.75
_NEAR = 0.6
_DOUBT_ENOUGH = 0.2


class Played(NamedTuple):
    """The first tries of one game."""

    level: int
    skills: dict[Skill, Count]


def rules_at(level: int) -> Rules:
    return preset(f"sums-{level}")


def skill_at(level: int) -> Skill:
    return SKILLS[level - 1]


def calling_at(level: int) -> Calling:
    return "judging" if level >= _JUDGES_FROM else "on"


def is_worth_judging(rules: Rules, total: int) -> bool:
    """Whether a card that does not fit makes a fair sum: 95 + 8 does, and 89 + 60 or 3 − 8 not."""
    return rules.limit < total <= rules.limit + _NEAR_MISS


def next_level(level: int, games: Sequence[Played]) -> int:
    """From first tries in the latest games, oldest first. It stays put unless plainly wrong."""
    if not games or sum(count.asked for count in games[-1].skills.values()) < _FEWEST_TRIES:
        return level
    belief = _belief(games[-GAMES_WEIGHED:])
    shares = list(zip(_ABILITIES, belief, strict=True))
    too_easy = sum(share for ability, share in shares if ability > level + _NEAR)
    too_hard = sum(share for ability, share in shares if ability < level - _NEAR)
    if max(too_easy, too_hard) < 1 - _DOUBT_ENOUGH:
        return level
    middle = next(a for a, below in zip(_ABILITIES, accumulate(belief), strict=True) if below > 0.5)
    highest = min(level + _MOST_STEPS, max(level, BY_CHOICE - 1))
    return max(LEVELS[0], level - _MOST_STEPS, min(round(middle), highest))


def _belief(games: Sequence[Played]) -> list[float]:
    """How likely each ability is. Older games count for less, since children learn."""
    evidence = [0.0] * len(_ABILITIES)
    for level in LEVELS:
        counts = [_evidence_for(level, game) for game in reversed(games)]
        right = sum(count.right * _FADING**age for age, count in enumerate(counts))
        wrong = sum(count.asked * _FADING**age for age, count in enumerate(counts)) - right
        for place, ability in enumerate(_ABILITIES if right or wrong else ()):
            ease = 1 / (1 + exp(-_STEEPNESS * (ability - level) - _HEAD_START))
            chance = _GUESSING + (_AT_BEST - _GUESSING) * ease
            evidence[place] += right * log(chance) + wrong * log(1 - chance)
    best = max(evidence)
    weights = [exp(each - best) for each in evidence]
    whole = sum(weights)
    return [weight / whole for weight in weights]


def _evidence_for(level: int, game: Played) -> Count:
    """A lower level's deck asks only the easiest sums of a skill, such as 40 − 10."""
    return game.skills.get(skill_at(level), Count()) if game.level >= level else Count()
