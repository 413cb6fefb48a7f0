"""What a child most needs help with."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from ninetynine.sums.aims import MOST_LEANINGS, Aim
from ninetynine.sums.marking import Answered, Count
from ninetynine.sums.sum import Skill, Sum

_FEWEST_WRONG = 3
_SHAKY = 0.65
_MOST_TRICKY = 8


class Trouble(Struct, frozen=True):
    skill: Skill
    count: Count
    need: float
    """For ordering pupils: how many more were wrong than would be no worry."""


class Tricky(Struct, frozen=True):
    sum: Sum
    said: list[int]
    """Each wrong answer to it."""


class Weakness(Struct, frozen=True):
    count: Count
    aim: Aim
    """The game that practises it."""


def troubles_in(skills: dict[Skill, Count]) -> list[Trouble]:
    """Worst first. One slip is no trouble, and nor are three in thirty."""
    troubles = (
        Trouble(skill, count, round(_SHAKY * count.asked - count.right, 2))
        for skill, count in skills.items()
        if count.asked - count.right >= _FEWEST_WRONG and count.right < _SHAKY * count.asked
    )
    return sorted(troubles, key=lambda trouble: -trouble.need)


def trouble_in(skills: dict[Skill, Count]) -> Trouble | None:
    return next(iter(troubles_in(skills)), None)


def weaknesses(skills: dict[Skill, Count], slips: Sequence[Answered]) -> list[Weakness]:
    troubles = (each for each in troubles_in(skills) if each.skill != "special")
    return [Weakness(each.count, aim_at(each.skill, slips)) for each in troubles]


def aim_at(skill: Skill, slips: Sequence[Answered]) -> Aim:
    """It leans on the steps that went wrong most, and then latest. `slips` are oldest first."""
    sums = (slip.sum for slip in reversed(slips) if slip.sum.skill == skill)
    steps = Counter(
        f"{each.sign}{each.right}" for each in sums if each.sign != "=" and 0 <= each.right < 1000
    )
    return Aim(skill, tuple(step for step, _ in steps.most_common(MOST_LEANINGS)))


def trickiest(slips: Iterable[Answered]) -> list[Tricky]:
    """Those most often wrong, and then the latest. `slips` are oldest first."""
    said: dict[Sum, list[int]] = defaultdict(list)
    for slip in reversed(list(slips)):
        said[slip.sum].append(slip.said)
    ranked = sorted(said.items(), key=lambda entry: -len(entry[1]))
    return [Tricky(*entry) for entry in ranked[:_MOST_TRICKY]]
