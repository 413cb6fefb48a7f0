"""What a class has done over all its lessons, for the page and for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from ninetynine.gatherings.model import Person, Work
from ninetynine.rooms.looks import Look
from ninetynine.sums.marking import Count, added_up
from ninetynine.sums.sum import SKILLS, Skill
from ninetynine.sums.trouble import Tricky, Trouble, trickiest, trouble_in
from ninetynine.text import is_visible

_LATELY = 4
_FORMULA_SIGNS = ("=", "+", "-", "@")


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


def standing_of(person: Person, lessons: Sequence[tuple[int, Work]]) -> Standing:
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


def as_csv(report: Report) -> bytes:
    by_skill = [f"{skill}_{what}" for skill in SKILLS for what in ("asked", "right")]
    rows = []
    for each in report.people:
        counts = [each.skills.get(skill, Count()) for skill in SKILLS]
        totals = [each.person, each.asked, each.right, each.points, each.level, len(each.trend)]
        numbers = [number for count in counts for number in (count.asked, count.right)]
        rows.append([each.name, *totals, *numbers])
    return csv_of(
        ["name", "person", "asked", "right", "points", "level", "lessons", *by_skill], rows
    )


def csv_of(headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> bytes:
    """With the byte order mark that makes Excel read it as UTF-8. Each row starts with a name."""
    text = io.StringIO()
    # The name is first and quoted, so that it is one cell even where Excel splits at semicolons.
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(headings)
    table.writerows([_never_a_formula(name), *numbers] for name, *numbers in rows)
    return text.getvalue().encode("utf-8-sig")


def _never_a_formula(name: str) -> str:
    seen = "".join(filter(is_visible, unicodedata.normalize("NFKC", name)))
    return f"'{name}" if seen.startswith(_FORMULA_SIGNS) else name
