"""What a class has done over all its lessons, for the page and for a spreadsheet."""

from collections.abc import Sequence

from msgspec import Struct

from ninetynine.modes.classroom.model import Pupil, Work
from ninetynine.modes.gathering.spreadsheet import Spreadsheet
from ninetynine.people.looks import Look
from ninetynine.sums.marking import Count, added_up
from ninetynine.sums.sum import EVERY_SKILL, SKILLS, Skill
from ninetynine.sums.trouble import Tricky, Trouble, Weakness, trickiest, trouble_in, weaknesses

_LATELY = 4


class Attended(Struct, gc=False):
    lesson: int
    """Below zero for homework."""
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
    weak: list[Weakness]


class Report(Struct):
    name: str
    people: list[Standing]
    lessons: dict[int, int]
    """When each began, by its number."""

    def as_spreadsheet(self) -> Spreadsheet:
        totals = ("name", "person", "asked", "right", "points", "level", "lessons")
        skills = [s for s in EVERY_SKILL if s in SKILLS or any(s in p.skills for p in self.people)]
        by_skill = [(skill, count) for skill in skills for count in ("asked", "right")]
        homework = [("homework",)] * any(number < 0 for number in self.lessons)
        columns: list[tuple[str, ...]] = [*((field,) for field in totals), *by_skill, *homework]
        return Spreadsheet(
            columns, [_row_of(pupil, skills)[: len(columns)] for pupil in self.people]
        )


def _row_of(pupil: Standing, skills: Sequence[Skill]) -> tuple[object, ...]:
    counts = [pupil.skills.get(skill, Count()) for skill in skills]
    lessons = sum(each.lesson > 0 for each in pupil.trend)
    totals = (pupil.person, pupil.asked, pupil.right, pupil.points, pupil.level, lessons)
    by_skill = (number for each in counts for number in (each.asked, each.right))
    return pupil.name, *totals, *by_skill, len(pupil.trend) - lessons


def standing_of(person: Pupil, lessons: Sequence[tuple[int, Work]]) -> Standing:
    """From their work by lesson, oldest first."""
    markings = [work.marking for _, work in lessons if work.marking.skills]
    skills = added_up(marking.skills for marking in markings)
    lately = added_up(marking.skills for marking in markings[-_LATELY:])
    slips = [slip for marking in markings[-_LATELY:] for slip in marking.slips]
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
        tricky=trickiest(slips),
        weak=weaknesses(lately, slips),
        trend=[
            Attended(number, count.asked, count.right, work.level)
            for number, work in lessons
            if (count := work.marking.overall).asked
        ],
    )
