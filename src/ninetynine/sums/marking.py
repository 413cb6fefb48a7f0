"""First tries, counted by skill, with the latest that went wrong."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from ninetynine.sums.sum import Skill, Sum

SLIPS_KEPT = 12
_Tries: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]


class Count(Struct, frozen=True, gc=False):
    asked: _Tries = 0
    right: _Tries = 0

    def __add__(self, other: "Count") -> "Count":
        return Count(self.asked + other.asked, self.right + other.right)


class Answered(Struct, frozen=True, gc=False):
    sum: Sum
    said: int

    @property
    def is_right(self) -> bool:
        return self.said == self.sum.answer


class Marking(Struct, frozen=True):
    skills: dict[Skill, Count] = {}
    slips: tuple[Answered, ...] = ()
    """Oldest first."""

    @classmethod
    def of(cls, answer: Answered) -> "Marking":
        right = answer.is_right
        return cls({answer.sum.skill: Count(1, int(right))}, () if right else (answer,))

    def __add__(self, later: "Marking") -> "Marking":
        slips = (*self.slips, *later.slips)[-SLIPS_KEPT:]
        return Marking(added_up([self.skills, later.skills]), slips)

    @property
    def overall(self) -> Count:
        return sum(self.skills.values(), Count())


def added_up(counts: Iterable[dict[Skill, Count]]) -> dict[Skill, Count]:
    totals: dict[Skill, Count] = {}
    for each in counts:
        for skill, count in each.items():
            totals[skill] = totals[skill] + count if skill in totals else count
    return totals
