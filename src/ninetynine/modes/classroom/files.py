"""A class as a file. Bringing one in is a union, so it can be repeated, and done in parts."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.commands import HomeworkId, Sums
from ninetynine.modes.classroom.homework import check_lessons, results_by_homework, with_next_number
from ninetynine.modes.classroom.model import (
    Amendment,
    Classroom,
    Homework,
    Sitting,
    StoredLesson,
    Work,
)
from ninetynine.modes.classroom.pupils import added
from ninetynine.modes.classroom.sittings import amended
from ninetynine.people.looks import Look
from ninetynine.people.names import NAME_LENGTH, as_it_looks, bot_name, read_name
from ninetynine.refusals import Refusal
from ninetynine.sums.aims import Aim
from ninetynine.sums.levels import LEVELS, Level
from ninetynine.sums.marking import SLIPS_KEPT

FORMAT = 1
_MOST_FORMER = 1000
_MOST_POINTS = 10**9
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
    work: Work | None = None
    """None for a homework's result that has been erased."""
    attempt: HomeworkId | None = None
    name: str | None = None

    def __post_init__(self) -> None:
        if (work := self.work) and not (
            work.level in LEVELS
            and abs(work.points) <= _MOST_POINTS
            and len(work.marking.slips) <= SLIPS_KEPT
            and all(each.right <= each.asked for each in work.marking.skills.values())
        ):
            raise ValueError("these are no pupil's answers")


class _Lesson(Struct, omit_defaults=True):
    at: _Time
    sittings: Annotated[list[_Sitting], Meta(max_length=limits.SITTINGS)]
    is_homework: bool = False

    def __post_init__(self) -> None:
        if self.is_homework and not all(each.attempt for each in self.sittings):
            raise ValueError("a result has no id")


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
    aim: Aim | None = None
    former: Annotated[dict[_Id, _Id | None], Meta(max_length=_MOST_FORMER)] = {}
    """Who each merged pupil has become, or None for a deleted one."""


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
            if s.work or s.attempt
        ]
        return _Lesson(each.at, sittings, each.number < 0)

    set_at = {-each.number: each.at for each in lessons if each.number < 0}
    taught = [each for each in lessons if each.number > 0 and each.sittings]
    done = [StoredLesson(-n, set_at[n], each) for n, each in results_by_homework(lessons).items()]
    former = [*classroom.aliases.items()][-_MOST_FORMER:]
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
        lessons=[listed(each) for each in (*taught, *done)],
        aim=classroom.aim,
        former={was: ids.get(now_is or 0) for was, now_is in former},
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
    """A lesson that both have stays as it is here. A pupil's level follows their latest lesson."""
    if classroom.in_lesson:
        raise Refusal("wrong_phase", "End the lesson first.", reason="in_lesson")
    is_blank = not (classroom.people or kept or classroom.homework or classroom.known_as)
    if file.id != classroom.identity and not is_blank:
        raise Refusal("bad_request", "That file is of another class.", reason="other_class")
    before = classroom
    if file.id != classroom.identity:
        classroom = classroom.but(known_as=file.id, level=file.level, aim=file.aim)
    here = {s.person: each.at for each in _taught(kept) for s in each.sittings.values()}
    lessons_there = sorted((e for e in file.lessons if not e.is_homework), key=lambda e: e.at)
    there = {s.pupil: each.at for each in lessons_there for s in each.sittings}
    for pupil in file.pupils:
        is_newer = there.get(pupil.id, 0) > here.get(_numbers_of(classroom).get(pupil.id), 0)
        classroom = _with_pupil(classroom, pupil, file, is_newer)
    people = _numbers_of(classroom)
    for was, now_is in file.former.items():
        if was not in people:
            classroom = _with_alias(classroom, was, people.get(now_is))
    classroom, lessons = _with_lessons(classroom, kept, file)
    classroom, results = _with_homework(classroom, kept, file)
    return classroom, Imported(len(classroom.people) - len(before.people), lessons, results)


def _taught(lessons: Iterable[StoredLesson]) -> list[StoredLesson]:
    return sorted((each for each in lessons if each.number > 0), key=lambda each: each.at)


def _numbers_of(classroom: Classroom) -> dict[str | None, int | None]:
    """Who each of a file's ids is here. None for a pupil who has been deleted."""
    listed = ((classroom.identity_of(each), each.id) for each in classroom.people)
    return dict((*listed, *classroom.aliases.items()))


def _with_alias(classroom: Classroom, was: str, now_is: int | None) -> Classroom:
    if len(classroom.aliases) >= _MOST_FORMER:
        raise Refusal("too_large", "That class has had too many pupils.")
    return classroom.but(aliases={**classroom.aliases, was: now_is})


def _with_pupil(classroom: Classroom, pupil: _Pupil, file: ClassFile, is_newer: bool) -> Classroom:
    if pupil.id in classroom.aliases:
        return classroom
    name, people, numbers = read_name(pupil.name), classroom.people, _numbers_of(classroom)
    settings = {"level": pupil.level, "pinned": pupil.pinned, "aim": pupil.aim}
    if number := numbers.get(pupil.id):
        own = classroom.person(number)
        if is_newer and not own.pinned and own.level != pupil.level:
            return classroom.with_person(own, level=pupil.level, recent=())
        return classroom
    if own_namesake := next((p for p in people if as_it_looks(p.name) == as_it_looks(name)), None):
        if all(numbers.get(each.id) != own_namesake.id for each in file.pupils):
            # Each copy has added a pupil of that name since they parted.
            return _with_alias(classroom, pupil.id, own_namesake.id)
        # The file has that one too, under another name, so this is a second child.
        name = bot_name((each.name for each in people), name[: NAME_LENGTH - 3].rstrip())
    classroom = added(classroom, name)
    new = classroom.people[-1]
    return classroom.with_person(new, **settings, look=pupil.look, known_as=pupil.id)


def _with_lessons(
    classroom: Classroom, kept: Sequence[StoredLesson], file: ClassFile
) -> tuple[Classroom, int]:
    people, before = _numbers_of(classroom), classroom.lessons
    begun = {each.at for each in kept if each.number > 0}
    for lesson in file.lessons:
        if lesson.is_homework or lesson.at in begun:
            continue
        wanted = [s for s in lesson.sittings if s.pupil is None or people.get(s.pupil)]
        if sittings := [Sitting(people.get(s.pupil), s.at, s.work) for s in wanted if s.work]:
            begun.add(lesson.at)
            check_lessons(number := classroom.lessons + 1)
            classroom = _with_arriving(classroom.but(lessons=number), number, lesson.at, sittings)
    return classroom, classroom.lessons - before


def _with_homework(
    classroom: Classroom, kept: Sequence[StoredLesson], file: ClassFile
) -> tuple[Classroom, int]:
    """Each is known by when it was set. A withdrawn one has only results."""
    numbers = {each.at: -each.number for each in kept if each.number < 0}
    numbers |= {each.at: each.number for each in classroom.homework}
    for each in file.homework:
        ids = (*classroom.withdrawn, *(own.id for own in classroom.homework))
        has_room = len(classroom.homework) < limits.HOMEWORK
        if each.at not in numbers and each.id not in ids and has_room:
            classroom, numbers[each.at] = with_next_number(classroom)
            new = Homework(each.id, numbers[each.at], each.at, each.level, each.sums, each.aim)
            classroom = classroom.but(homework=(*classroom.homework, new))
    people, known, count = _numbers_of(classroom), results_by_homework(kept), 0
    attempts = {s.attempt for sittings in known.values() for s in sittings.values()}
    held = Counter({number: len(sittings) for number, sittings in known.items()})
    classroom = _with_owners(classroom, known, file)
    for lesson in (each for each in file.lessons if each.is_homework):
        fresh = {
            s.attempt: _result(s, people) for s in lesson.sittings if s.attempt not in attempts
        }
        if not fresh:
            continue
        if lesson.at not in numbers:
            classroom, numbers[lesson.at] = with_next_number(classroom)
        held[number := numbers[lesson.at]] += len(fresh)
        if held[number] > limits.SITTINGS:
            raise Refusal("too_large", "That is too many results for one homework.")
        attempts.update(fresh)
        count += sum(each.work is not None for each in fresh.values())
        classroom = _with_arriving(classroom, -number, lesson.at, fresh.values())
    return classroom, count


def _with_owners(
    classroom: Classroom, known: dict[int, dict[int, Sitting]], file: ClassFile
) -> Classroom:
    """A result that is nobody's here goes to whoever it was given to there."""
    people = _numbers_of(classroom)
    listed = (s for each in file.lessons if each.is_homework for s in each.sittings)
    owners = {each.attempt: people.get(each.pupil) for each in listed}
    for number, sittings in known.items():
        for place, each in sittings.items():
            if each.work and each.person is None and (owner := owners.get(each.attempt)):
                classroom = amended(classroom, Amendment((-number, place), owner))
    return classroom


def _result(listed: _Sitting, people: dict[str | None, int | None]) -> Sitting:
    """Of one that was erased, or whose pupil has been deleted, only the id is kept."""
    person = people.get(listed.pupil)
    if not listed.work or (listed.pupil and not person):
        return Sitting(None, 0.0, attempt=listed.attempt)
    name = read_name(listed.name) if listed.name and not person else None
    return Sitting(person, listed.at, listed.work, attempt=listed.attempt, name=name)


def _with_arriving(
    classroom: Classroom, number: int, at: float, sittings: Collection[Sitting]
) -> Classroom:
    lesson = StoredLesson(number, at, dict(enumerate(sittings, classroom.next_sitting)))
    return classroom.but(
        next_sitting=classroom.next_sitting + len(sittings), arriving=(*classroom.arriving, lesson)
    )
