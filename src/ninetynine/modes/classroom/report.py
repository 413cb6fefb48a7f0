"""What a class has done over all its lessons, for the page and for a spreadsheet."""

from collections.abc import Sequence

from msgspec import Struct

from ninetynine.modes.classroom.model import Pupil
from ninetynine.modes.classroom.model import Work
from ninetynine.people.looks import Look
from ninetynine.sums.marking import Count, added_up
from ninetynine.sums.sum import Skill
from ninetynine.sums.trouble import Tricky, Trouble, trickiest, trouble_in

_LATELY = 4


class Attended(Struct, gc=False):
    lesson: int
    asked: int
    right: int
    level: int


class Standing(Struct):
    person: int
    name: str
    asked: int
    right: int
    points: int
    level: int
    look: Look
    skills: dict[Skill, Count]
    lately: dict[Skill, Count]
    """In the last few lessons that they came to, as are `trouble` and `tricky`."""
    trouble: Trouble | None
    tricky: list[Tricky]
    trend: list[Attended]


class Report(Struct):
    name: str
    people: list[Standing]
    lessons: dict[int, int]
    """When each began, by its number."""


def standing_of(person: Pupil, lessons: Sequence[tuple[int, Work]]) -> Standing:
    """From their work by lesson, oldest first."""
    markings = [work.marking for _, work in lessons if work.marking.skills]
    skills = added_up(marking.skills for marking in markings)
    lately = added_up(marking.skills for marking in markings[-_LATELY:])
    overall = sum(skills.values(), Count())
    return Standing(
        person=person.id,
        name=person.name,
        asked=overall.asked,
        right=overall.right,
        points=sum(work.points for _, work in lessons),
        level=person.level,
        look=person.look,
        skills=skills,
        lately=lately,
        trouble=trouble_in(lately),
        tricky=trickiest(slip for marking in markings[-_LATELY:] for slip in marking.slips),
        trend=[
            Attended(number, count.asked, count.right, work.level)
            for number, work in lessons
            if (count := work.marking.overall).asked
        ],
    )
