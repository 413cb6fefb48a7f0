"""What each person in a class is shown of it. A pupil is shown nothing of anyone else."""

from collections.abc import Collection, Mapping

from ninetynine.modes.classroom.model import Classroom, Pupil, Sitting, Work
from ninetynine.modes.classroom.pupils import is_taken, may_come_back
from ninetynine.modes.classroom.seating import is_there
from ninetynine.modes.classroom.sittings import latest_on_device, work_by_person
from ninetynine.modes.gathering.table import Rooms
from ninetynine.protocol.classes import (
    ClassSummary,
    LessonInfo,
    Listed,
    PupilFrame,
    PupilRow,
    SittingRow,
)
from ninetynine.sums.marking import Count, Marking
from ninetynine.sums.trouble import trouble_in


def summary_of(
    classroom: Classroom, connected: Collection[str], now: float, token_hash: str | None = None
) -> ClassSummary:
    def listed(person: Pupil) -> Listed:
        return Listed(person.name, person.look, is_taken(person, connected))

    is_open, holder = classroom.is_open(now), classroom.holder_of(token_hash)
    people = [listed(each) for each in classroom.people if is_open]
    you = listed(holder) if holder and (holder.here or may_come_back(classroom, now)) else None
    return ClassSummary(
        classroom.code, classroom.name, is_open, people, you, bool(holder and holder.sent_out)
    )


def pupils_own(classroom: Classroom, person: Pupil, build: str) -> PupilFrame:
    lesson, table, work = classroom.lesson, classroom.table_of(person.id), None
    if (
        lesson
        and lesson.state == "over"
        and not person.here
        and latest_on_device(classroom, person)
    ):
        work = work_by_person(lesson.sittings.values())[person.id]
    return PupilFrame(
        class_name=classroom.name,
        name=person.name,
        look=person.look,
        level=person.level,
        here=person.here,
        sent_out=person.sent_out,
        table=table.code if table and classroom.is_running else None,
        paused=lesson is not None and lesson.paused_at is not None,
        count=work.marking.overall if work else None,
        build=build,
    )


def lesson_info(classroom: Classroom, now: float) -> LessonInfo | None:
    if (lesson := classroom.lesson) is None:
        return None
    left = lesson.ends_at - (lesson.paused_at or now) if classroom.is_running else 0
    return LessonInfo(
        not classroom.is_running, lesson.paused_at is not None, round(left, 1), lesson.goal
    )


def teachers_row(
    classroom: Classroom,
    person: Pupil,
    work: Work | None,
    rooms: Rooms,
    present: Mapping[str, frozenset[int]],
) -> PupilRow:
    """`present` has who is connected to each table, and under the class's code to the class."""
    marking = work.marking if work else Marking()
    table = classroom.table_of(person.id) if classroom.is_running else None
    row = PupilRow(
        person=person.id,
        name=person.name,
        look=person.look,
        level=person.level,
        pinned=person.pinned,
        state="ready" if person.here else "absent",
        table=classroom.tables.index(table) + 1 if table else None,
        marking=marking,
        count=marking.overall,
        trouble=trouble_in(marking.skills),
        aim=person.aim,
    )
    if person.sent_out:
        row.state = "sent_out"
    elif person.here and person.token_hash is None:
        row.state = "no_device"
    elif table and table.code in rooms:
        is_idle = any(each.minded for each in rooms[table.code].members if each.id == person.id)
        is_connected = person.id in present[table.code]
        row.state = "away" if not is_connected else "idle" if is_idle else "playing"
    elif person.here and not is_there(person, present[classroom.code]):
        row.state = "away"
    return row


def sitting_row(lesson: int, number: int, sitting: Sitting) -> SittingRow:
    count = sitting.work.marking.overall if sitting.work else Count()
    return SittingRow(lesson, number, sitting.person, sitting.at, count, sitting.name)
