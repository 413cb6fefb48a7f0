"""Setting homework, and taking its results. Each result is a sitting, as in a lesson."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.commands import SetHomework
from ninetynine.modes.classroom.model import Classroom, Homework, Pupil, Sitting, StoredLesson, Work
from ninetynine.modes.classroom.results import Result
from ninetynine.people.names import read_name
from ninetynine.people.spelling import could_be
from ninetynine.refusals import Refusal


class Taken(Struct):
    """What became of one result."""

    outcome: Literal["counted", "whose", "again", "other_class", "damaged", "too_many"]
    name: str = ""


def with_homework(classroom: Classroom, asked: SetHomework, now: float) -> Classroom:
    chosen = {"level": asked.level, "aim": asked.aim, "sums": asked.sums}
    if any(each.id == asked.id for each in classroom.homework):
        changed = (replace(h, **chosen) if h.id == asked.id else h for h in classroom.homework)
        return classroom.but(homework=tuple(changed))
    if len(classroom.homework) >= limits.HOMEWORK:
        message = f"A class keeps {limits.HOMEWORK} homeworks at most. Withdraw an old one."
        raise Refusal("too_large", message, reason="homework", most=limits.HOMEWORK)
    # A file knows each by its time, so no two share one.
    at = max([now, *(each.at + 0.001 for each in classroom.homework)])
    classroom, number = with_next_number(classroom)
    new = Homework(asked.id, number, at, asked.level, asked.sums, asked.aim)
    return classroom.but(homework=(*classroom.homework, new))


def with_next_number(classroom: Classroom) -> tuple[Classroom, int]:
    """Withdrawn homework keeps its results, so it counts towards this limit."""
    check_lessons(number := classroom.next_homework)
    return classroom.but(next_homework=number + 1), number


def check_lessons(count: int) -> None:
    if count > limits.LESSONS:
        message = f"A class keeps {limits.LESSONS} lessons at most. Start a new class."
        raise Refusal("too_large", message, reason="lessons", most=limits.LESSONS)


def without_homework(classroom: Classroom, which: str) -> Classroom:
    others = tuple(each for each in classroom.homework if each.id != which)
    if others == classroom.homework:
        return classroom
    return classroom.but(homework=others, withdrawn=(*classroom.withdrawn, which))


def results_by_homework(lessons: Iterable[StoredLesson]) -> dict[int, dict[int, Sitting]]:
    found: dict[int, dict[int, Sitting]] = defaultdict(dict)
    for each in lessons:
        if each.number < 0:
            found[-each.number] |= each.sittings
    return found


def with_results(
    classroom: Classroom, kept: Iterable[StoredLesson], results: Sequence[Result | None], now: float
) -> tuple[Classroom, list[Taken]]:
    known, taken = results_by_homework(kept), []
    by_id = {each.id: each for each in classroom.homework}
    attempts = {each.attempt for sittings in known.values() for each in sittings.values()}
    for result in results:
        if result is None or not (name := _name_in(result)):
            taken.append(Taken("damaged"))
        elif result.attempt in attempts:
            taken.append(Taken("again", name))
        elif (homework := by_id.get(result.homework)) is None:
            taken.append(Taken("other_class", name))
        elif _is_full(known[homework.number].values()):
            taken.append(Taken("too_many", name))
        else:
            person = _whose(classroom, name, known[homework.number].values())
            work = Work(person.level if person and homework.aim else result.level, result.marking)
            sitting = Sitting(
                person.id if person else None,
                now,
                work,
                None,
                result.attempt,
                None if person else name,
            )
            attempts.add(result.attempt)
            known[homework.number] |= (new := {classroom.next_sitting: sitting})
            classroom = classroom.but(
                next_sitting=classroom.next_sitting + 1,
                arriving=(*classroom.arriving, StoredLesson(-homework.number, homework.at, new)),
            )
            taken.append(Taken("counted", person.name) if person else Taken("whose", name))
    return classroom, taken


def _is_full(results: Collection[Sitting]) -> bool:
    """Clearing one makes room for another."""
    standing = sum(each.work is not None for each in results)
    return standing >= limits.RESULTS or len(results) >= limits.SITTINGS


def _name_in(result: Result) -> str:
    try:
        return read_name(result.name)
    except Refusal:
        return ""


def _whose(classroom: Classroom, name: str, earlier: Iterable[Sitting]) -> Pupil | None:
    """Only if there is no doubt. "Mia" may be Mia S, and a second Mia may be another child."""
    alike = [
        each
        for each in classroom.people
        if could_be(name, each.name) or could_be(name, each.name.split()[0])
    ]
    if len(alike) != 1 or any(each.person == alike[0].id for each in earlier):
        return None
    return alike[0]
