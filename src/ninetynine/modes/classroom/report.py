"""What a class has done over all its lessons, for the page and for a spreadsheet."""

from collections.abc import Sequence

from msgspec import Struct

from ninetynine.modes.classroom.model import Pupil, Work
from ninetynine.modes.gathering.spreadsheet import Spreadsheet
from ninetynine.people.looks import Look
from ninetynine.sums.marking import Count, added_up
from ninetynine.sums.sum import SKILLS, Skill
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

    def as_spreadsheet(self) -> Spreadsheet:
        totals = ("name", "person", "asked", "right", "points", "level", "lessons")
        by_skill = [(skill, count) for skill in SKILLS for count in ("asked", "right")]
        columns: list[tuple[str, ...]] = [*((field,) for field in totals), *by_skill]
        return Spreadsheet(columns, [_row_of(pupil) for pupil in self.people])


def _row_of(pupil: Standing) -> tuple[object, ...]:
    counts = [pupil.skills.get(skill, Count()) for skill in SKILLS]
    totals = (pupil.person, pupil.asked, pupil.right, pupil.points, pupil.level, len(pupil.trend))
    return pupil.name, *totals, *(number for each in counts for number in (each.asked, each.right))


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
