"""Decides what a teacher's command does to her class, or refuses it."""

from msgspec.structs import replace

from ninetynine.modes.classroom import commands, homework, keys, limits, pupils, seating, sittings
from ninetynine.modes.classroom.model import Classroom, Lesson, Pupil, Sitting
from ninetynine.modes.classroom.seating import unseated
from ninetynine.modes.gathering.limits import STAYS_OPEN
from ninetynine.modes.gathering.table import NewCode
from ninetynine.people.names import read_name
from ninetynine.refusals import Refusal
from ninetynine.sums.aims import Aim


def decide(
    classroom: Classroom, command: commands.Teaching, now: float, new_code: NewCode, pin: str
) -> Classroom:
    match command:
        case commands.StartLesson():
            return _start(classroom, command, now)
        case commands.StopLesson():
            return classroom.with_lesson(state="stopping") if classroom.is_running else classroom
        case commands.PauseLesson(paused):
            return _pause(classroom, paused, now)
        case commands.SetOpen(is_open):
            return (_kept_open(classroom, now) if is_open else classroom).but(locked=not is_open)
        case commands.Enrol(names):
            return pupils.enrol(classroom, names)
        case commands.Rename(who, name):
            others = (each.name for each in classroom.people if each.id != who)
            return classroom.with_person(classroom.person(who), name=read_name(name, others))
        case commands.SetLevel(None, level):
            for person in classroom.people:
                classroom = classroom if person.pinned else _at(classroom, person, level, False)
            return classroom.but(level=level)
        case commands.SetLevel(int(who), level, pinned):
            return _at(classroom, classroom.person(who), level, pinned)
        case commands.SetAim(aim, people):
            return _aimed(classroom, aim, people)
        case commands.SetHomework():
            return homework.with_homework(classroom, command, now)
        case commands.WithdrawHomework(which):
            return homework.without_homework(classroom, which)
        case commands.MovePerson(who, beside):
            other = None if beside is None else classroom.person(beside)
            return seating.moved(classroom, classroom.person(who), other, new_code)
        case commands.SendOut(who, frees_device):
            person = classroom.person(who)
            classroom = sittings.freed(classroom, person) if frees_device else classroom
            return sittings.gone_out(classroom, person).with_person(person, sent_out=True)
        case commands.FreeName(who):
            return sittings.freed(classroom, classroom.person(who))
        case commands.MoveSitting(lesson, sitting, str(name)):
            classroom = pupils.added(classroom, read_name(name, (p.name for p in classroom.people)))
            return sittings.moved(classroom, lesson, sitting, classroom.people[-1])
        case commands.MoveSitting(lesson, sitting, int(to)):
            return sittings.moved(classroom, lesson, sitting, classroom.person(to))
        case commands.ClearSitting(lesson, sitting):
            return sittings.cleared(classroom, lesson, sitting, now)
        case commands.MergePeople(who, into):
            return sittings.merged(classroom, classroom.person(who), classroom.person(into))
        case commands.OfferPass():
            return keys.offered(classroom, pin, now)
        case commands.ReplaceKey(token):
            return keys.with_new_key(classroom, token)
        case commands.DeletePerson(who):
            return sittings.deleted(classroom, classroom.person(who))
        case _:
            return closed(classroom).but(
                deleted=True, name="", people=(), homework=(), open_until=0.0
            )


def closed(classroom: Classroom) -> Classroom:
    """With everyone gone home, and its tables to be erased."""
    return classroom.but(
        people=tuple(
            replace(each, here=False, sitting=None, sent_out=False) for each in classroom.people
        ),
        locked=False,
        door_until=0.0,
        lesson=None,
        tables=(),
        discarded=(*classroom.discarded, *(table.code for table in classroom.tables)),
    )


def _start(classroom: Classroom, command: commands.StartLesson, now: float) -> Classroom:
    if classroom.in_lesson:
        raise Refusal("wrong_phase", "A lesson is already in progress.")
    homework.check_lessons(classroom.lessons + 1)
    size = command.table_size or limits.USUAL_TABLE_SIZE
    sat = {
        each.sitting: Sitting(each.id, now, device=each.token_hash)
        for each in classroom.people
        if each.sitting
    }
    started = classroom.but(
        lesson=Lesson(
            classroom.lessons + 1,
            now,
            now + 60 * command.minutes,
            size,
            sittings=sat,
            minutes=command.minutes,
        ),
        tables=tuple(replace(each, seats=(None,) * len(each.seats)) for each in classroom.tables),
    )
    return _kept_open(started, now)


def _pause(classroom: Classroom, paused: bool, now: float) -> Classroom:
    lesson = classroom.lesson
    if lesson is None or not classroom.is_running:
        raise Refusal("wrong_phase", "No lesson is in progress.")
    if lesson.paused_at is None:
        return classroom.with_lesson(paused_at=now) if paused else classroom
    if paused:
        return classroom
    resumed = classroom.with_lesson(paused_at=None, ends_at=lesson.ends_at + now - lesson.paused_at)
    return _kept_open(resumed, now)


def _kept_open(classroom: Classroom, now: float) -> Classroom:
    busy_until = classroom.lesson.ends_at if classroom.lesson and classroom.is_running else now
    until = max(now, busy_until) + STAYS_OPEN
    return classroom.but(open_until=until, door_until=until)


def _at(classroom: Classroom, person: Pupil, level: int, pinned: bool) -> Classroom:
    """Earlier games are set aside, or they would move the pupil straight back."""
    table = classroom.table_of(person.id)
    if classroom.is_running and table and table.level != level and not table.aim:
        classroom = unseated(classroom, person.id)
    recent = person.recent if level == person.level else ()
    return classroom.with_person(person, level=level, pinned=pinned, recent=recent)


def _aimed(classroom: Classroom, aim: Aim | None, people: list[int] | None) -> Classroom:
    """Whoever now has another skill to practise is dealt in afresh."""
    before = classroom
    if people is None:
        classroom = classroom.but(aim=aim)
    for who in people or ():
        classroom = classroom.with_person(classroom.person(who), aim=aim)
    for was, person in zip(before.people, classroom.people, strict=True):
        if classroom.is_running and seating.game_of(before, was) != seating.game_of(
            classroom, person
        ):
            classroom = unseated(classroom, person.id)
    return classroom
