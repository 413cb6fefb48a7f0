"""What each person in a class is shown of it. A pupil is shown nothing of anyone else."""

from collections.abc import Collection, Mapping

from ninetynine.gatherings.model import Gathering, Person, Work
from ninetynine.gatherings.people import is_taken, may_come_back
from ninetynine.gatherings.running import Rooms
from ninetynine.gatherings.seating import is_there
from ninetynine.gatherings.sittings import latest_on_device, work_by_person
from ninetynine.protocol.classes import ClassDoor, LessonInfo, Listed, Pupil, PupilFrame
from ninetynine.sums.marking import Marking
from ninetynine.sums.trouble import trouble_in


def door_of(
    gathering: Gathering, connected: Collection[str], now: float, token_hash: str | None = None
) -> ClassDoor:
    def listed(person: Person) -> Listed:
        return Listed(person.name, person.look, is_taken(person, connected))

    is_open, holder = gathering.is_open(now), gathering.holder_of(token_hash)
    people = [listed(each) for each in gathering.people if is_open]
    you = listed(holder) if holder and (holder.here or may_come_back(gathering, now)) else None
    return ClassDoor(gathering.code, gathering.name, is_open, people, you)


def pupils_own(gathering: Gathering, person: Person, build: str) -> PupilFrame:
    lesson, table, work = gathering.lesson, gathering.table_of(person.id), None
    if (
        lesson
        and lesson.state == "over"
        and not person.here
        and latest_on_device(gathering, person)
    ):
        work = work_by_person(lesson.sittings.values())[person.id]
    return PupilFrame(
        class_name=gathering.name,
        name=person.name,
        look=person.look,
        level=person.level,
        here=person.here,
        sent_out=person.sent_out,
        table=table.code if table and gathering.is_running else None,
        paused=lesson is not None and lesson.paused_at is not None,
        count=work.marking.overall if work else None,
        build=build,
    )


def lesson_info(gathering: Gathering, now: float) -> LessonInfo | None:
    if (lesson := gathering.lesson) is None:
        return None
    left = lesson.ends_at - (lesson.paused_at or now) if gathering.is_running else 0
    return LessonInfo(not gathering.is_running, lesson.paused_at is not None, round(left, 1))


def teachers_row(
    gathering: Gathering,
    person: Person,
    work: Work | None,
    rooms: Rooms,
    present: Mapping[str, frozenset[int]],
) -> Pupil:
    """`present` has who is connected to each table, and under the class's code to the class."""
    marking = work.marking if work else Marking()
    table = gathering.table_of(person.id) if gathering.is_running else None
    row = Pupil(
        person=person.id,
        name=person.name,
        look=person.look,
        level=person.level,
        pinned=person.pinned,
        state="ready" if person.here else "absent",
        table=gathering.tables.index(table) + 1 if table else None,
        marking=marking,
        count=marking.overall,
        trouble=trouble_in(marking.skills),
    )
    if person.sent_out:
        row.state = "sent_out"
    elif person.here and person.token_hash is None:
        row.state = "no_device"
    elif table and table.code in rooms:
        is_idle = any(each.minded for each in rooms[table.code].members if each.id == person.id)
        is_connected = person.id in present[table.code]
        row.state = "away" if not is_connected else "idle" if is_idle else "playing"
    elif person.here and not is_there(person, present[gathering.code]):
        row.state = "away"
    return row
