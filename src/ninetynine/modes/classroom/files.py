"""A class as a file. Bringing one in is a union, so it can be repeated, and done in parts."""

from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.commands import HomeworkId, Sums
from ninetynine.modes.classroom.homework import results_by_homework
from ninetynine.modes.classroom.model import Classroom, Homework, Sitting, StoredLesson, Work
from ninetynine.modes.classroom.pupils import added
from ninetynine.people.looks import Look
from ninetynine.people.names import as_it_looks, read_name
from ninetynine.refusals import Refusal
from ninetynine.sums.aims import Aim
from ninetynine.sums.levels import LEVELS, Level

FORMAT = 1
_Id = Annotated[str, Meta(min_length=1, max_length=40)]
_Time = Annotated[float, Meta(ge=0, lt=10**11)]


class _Pupil(Struct, omit_defaults=True):
    id: _Id
    name: str
    look: Look
    level: Level
    pinned: bool = False
    aim: Aim | None = None


class _Homework(Struct, omit_defaults=True):
    id: HomeworkId
    at: _Time
    level: Level
    sums: Sums
    aim: Aim | None = None


class _Sitting(Struct, omit_defaults=True):
    pupil: _Id | None
    at: _Time
    work: Work
    attempt: HomeworkId | None = None
    name: str | None = None

    def __post_init__(self) -> None:
        counts = self.work.marking.skills.values()
        if self.work.level not in LEVELS or any(each.right > each.asked for each in counts):
            raise ValueError("these are no pupil's answers")


class _Lesson(Struct, omit_defaults=True):
    at: _Time
    sittings: Annotated[list[_Sitting], Meta(max_length=limits.SITTINGS)]
    is_homework: bool = False


class _Header(Struct):
    kind: Literal["ninetynine class"]
    format: int


class ClassFile(_Header):
    """It has no key, and no code."""

    id: _Id
    name: str
    level: Level
    pupils: Annotated[list[_Pupil], Meta(max_length=limits.PEOPLE)]
    homework: Annotated[list[_Homework], Meta(max_length=limits.HOMEWORK)]
    lessons: list[_Lesson]
    """Each is known by when it began, or when the homework was set."""
    last_lesson: _Time = 0.0
    """When the latest began, even if this is only a part of the file."""


class Imported(Struct):
    """How many were new here."""

    pupils: int = 0
    lessons: int = 0
    results: int = 0


def as_file(classroom: Classroom, lessons: Sequence[StoredLesson]) -> str:
    ids = {each.id: classroom.identity_of(each) for each in classroom.people}

    def listed(each: StoredLesson) -> _Lesson:
        sittings = [
            _Sitting(ids.get(s.person or 0), s.at, s.work, s.attempt, s.name)
            for s in each.sittings.values()
            if s.work
        ]
        return _Lesson(each.at, sittings, each.number < 0)

    file = ClassFile(
        kind="ninetynine class",
        format=FORMAT,
        id=classroom.identity,
        name=classroom.name,
        level=classroom.level,
        pupils=[
            _Pupil(ids[p.id], p.name, p.look, p.level, p.pinned, p.aim) for p in classroom.people
        ],
        homework=[_Homework(h.id, h.at, h.level, h.sums, h.aim) for h in classroom.homework],
        lessons=[listed(each) for each in lessons],
        last_lesson=_last_lesson(lessons),
    )
    return msgspec.json.encode(file).decode()


def read_file(data: bytes) -> ClassFile:
    try:
        if msgspec.json.decode(data, type=_Header).format > FORMAT:
            raise Refusal("bad_request", "A newer release wrote that file.", reason="newer_class")
        return msgspec.json.decode(data, type=ClassFile)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal("bad_request", "That class file is damaged.", reason="class_file") from None


def with_file(
    classroom: Classroom, kept: Sequence[StoredLesson], file: ClassFile
) -> tuple[Classroom, Imported]:
    """A lesson that both have stays as it is here. Levels follow whichever was taught last."""
    if classroom.in_lesson:
        raise Refusal("wrong_phase", "End the lesson first.", reason="in_lesson")
    is_blank = not (classroom.people or kept or classroom.homework or classroom.known_as)
    if file.id != classroom.identity and not is_blank:
        raise Refusal("bad_request", "That file is of another class.", reason="other_class")
    before, is_newer = classroom, file.last_lesson > _last_lesson(kept)
    if file.id != classroom.identity:
        classroom = classroom.but(known_as=file.id, level=file.level)
    people: dict[str | None, int | None] = {}
    for pupil in file.pupils:
        classroom, people[pupil.id] = _with_pupil(classroom, pupil, is_newer)
    classroom, numbers = _with_homework(classroom, kept, file)
    begun = {each.at for each in kept if each.number > 0}
    attempts = {s.attempt for each in results_by_homework(kept).values() for s in each.values()}
    new = Imported(pupils=len(classroom.people) - len(before.people))
    for lesson in file.lessons:
        wanted = [s for s in lesson.sittings if s.pupil is None or people.get(s.pupil)]
        if lesson.is_homework:
            wanted = [s for s in wanted if s.attempt not in attempts]
            attempts |= {s.attempt for s in wanted}
            number, new.results = -numbers[lesson.at], new.results + len(wanted)
        elif wanted and lesson.at not in begun:
            begun.add(lesson.at)
            number, new.lessons = classroom.lessons + 1, new.lessons + 1
        else:
            continue
        sittings = {
            place: Sitting(
                people.get(s.pupil), s.at, s.work, None, s.attempt, s.name and read_name(s.name)
            )
            for place, s in enumerate(wanted, classroom.next_sitting)
        }
        classroom = classroom.but(
            lessons=max(number, classroom.lessons),
            next_sitting=classroom.next_sitting + len(sittings),
            arriving=(*classroom.arriving, StoredLesson(number, lesson.at, sittings))
            if sittings
            else classroom.arriving,
        )
    if classroom.lessons > limits.LESSONS:
        raise Refusal(
            "too_large", "That is too many lessons.", reason="lessons", most=limits.LESSONS
        )
    return classroom, new


def _last_lesson(lessons: Sequence[StoredLesson]) -> float:
    return max((each.at for each in lessons if each.number > 0), default=0.0)


def _with_pupil(
    classroom: Classroom, pupil: _Pupil, is_newer: bool
) -> tuple[Classroom, int | None]:
    """Returns their number here, or None if they have been deleted."""
    if pupil.id in classroom.aliases:
        return classroom, classroom.aliases[pupil.id]
    name, people = read_name(pupil.name), classroom.people
    settings = {"level": pupil.level, "pinned": pupil.pinned, "aim": pupil.aim}
    if own := next((each for each in people if classroom.identity_of(each) == pupil.id), None):
        if is_newer and replace(own, **settings) != own:
            classroom = classroom.with_person(own, **settings, recent=())
        return classroom, own.id
    # Each copy has added a pupil of that name since they parted.
    if own := next((each for each in people if as_it_looks(each.name) == as_it_looks(name)), None):
        return classroom.but(aliases={**classroom.aliases, pupil.id: own.id}), own.id
    classroom = added(classroom, name)
    new = classroom.people[-1]
    return classroom.with_person(new, **settings, look=pupil.look, known_as=pupil.id), new.id


def _with_homework(
    classroom: Classroom, kept: Sequence[StoredLesson], file: ClassFile
) -> tuple[Classroom, dict[float, int]]:
    """Returns each homework's number here, by when it was set. A withdrawn one has only results."""
    numbers = {each.at: -each.number for each in kept if each.number < 0}
    numbers |= {each.at: each.number for each in classroom.homework}
    listed = {each.at: each for each in file.homework}
    for at in sorted(
        {*listed, *(each.at for each in file.lessons if each.is_homework)} - numbers.keys()
    ):
        numbers[at] = classroom.next_homework
        classroom = classroom.but(next_homework=numbers[at] + 1)
        if (each := listed.get(at)) and len(classroom.homework) < limits.HOMEWORK:
            new = Homework(each.id, numbers[at], at, each.level, each.sums, each.aim)
            classroom = classroom.but(homework=(*classroom.homework, new))
    return classroom, numbers
