"""Decides what a teacher's command does to her class, or refuses it."""

from msgspec.structs import replace

from ninetynine.gatherings import commands, keys, limits, people, seating, sittings
from ninetynine.gatherings.model import Gathering, Lesson, Person, Sitting
from ninetynine.gatherings.seating import NewCode, unseated
from ninetynine.refusals import Refusal
from ninetynine.rooms.names import read_name


def obey(
    gathering: Gathering, command: commands.Teaching, now: float, new_code: NewCode, pin: str
) -> Gathering:
    match command:
        case commands.StartLesson():
            return _start(gathering, command, now)
        case commands.StopLesson():
            return gathering.with_lesson(state="stopping") if gathering.is_running else gathering
        case commands.PauseLesson(paused):
            return _pause(gathering, paused, now)
        case commands.SetOpen(is_open):
            return (_kept_open(gathering, now) if is_open else gathering).but(locked=not is_open)
        case commands.Enrol(names):
            return people.enrol(gathering, names)
        case commands.Rename(who, name):
            others = (each.name for each in gathering.people if each.id != who)
            return gathering.with_person(gathering.person(who), name=read_name(name, others))
        case commands.SetLevel(None, level):
            for person in gathering.people:
                gathering = gathering if person.pinned else _at(gathering, person, level, False)
            return gathering.but(level=level)
        case commands.SetLevel(int(who), level, pinned):
            return _at(gathering, gathering.person(who), level, pinned)
        case commands.MovePerson(who, beside):
            other = None if beside is None else gathering.person(beside)
            return seating.moved(gathering, gathering.person(who), other, new_code)
        case commands.SendOut(who):
            person = gathering.person(who)
            return sittings.gone_out(gathering, person).with_person(person, sent_out=True)
        case commands.FreeName(who):
            return sittings.freed(gathering, gathering.person(who))
        case commands.MoveSitting(lesson, sitting, to):
            return sittings.moved(gathering, lesson, sitting, gathering.person(to))
        case commands.ClearSitting(lesson, sitting):
            return sittings.cleared(gathering, lesson, sitting, now)
        case commands.MergePeople(who, into):
            return sittings.merged(gathering, gathering.person(who), gathering.person(into))
        case commands.OfferPass():
            return keys.offered(gathering, pin, now)
        case commands.ReplaceKey(token):
            return keys.with_new_key(gathering, token)
        case commands.DeletePerson(who):
            return sittings.deleted(gathering, gathering.person(who))
        case _:
            return closed(gathering).but(deleted=True, name="", people=(), open_until=0.0)


def closed(gathering: Gathering) -> Gathering:
    """With everyone gone home, and its tables to be erased."""
    return gathering.but(
        people=tuple(
            replace(each, here=False, sitting=None, sent_out=False) for each in gathering.people
        ),
        locked=False,
        door_until=0.0,
        lesson=None,
        tables=(),
        discarded=(*gathering.discarded, *(table.code for table in gathering.tables)),
    )


def _start(gathering: Gathering, command: commands.StartLesson, now: float) -> Gathering:
    if gathering.in_lesson:
        raise Refusal("wrong_phase", "A lesson is already in progress.")
    if gathering.lessons >= limits.LESSONS:
        message = f"A class keeps {limits.LESSONS} lessons at most. Start a new class."
        raise Refusal("too_large", message, reason="lessons", most=limits.LESSONS)
    size = command.table_size or limits.USUAL_TABLE_SIZE
    sat = {
        each.sitting: Sitting(each.id, now, device=each.token_hash)
        for each in gathering.people
        if each.sitting
    }
    started = gathering.but(
        lesson=Lesson(gathering.lessons + 1, now, now + 60 * command.minutes, size, sittings=sat),
        tables=tuple(replace(each, seats=(None,) * len(each.seats)) for each in gathering.tables),
    )
    return _kept_open(started, now)


def _pause(gathering: Gathering, paused: bool, now: float) -> Gathering:
    lesson = gathering.lesson
    if lesson is None or not gathering.is_running:
        raise Refusal("wrong_phase", "No lesson is in progress.")
    if lesson.paused_at is None:
        return gathering.with_lesson(paused_at=now) if paused else gathering
    if paused:
        return gathering
    resumed = gathering.with_lesson(paused_at=None, ends_at=lesson.ends_at + now - lesson.paused_at)
    return _kept_open(resumed, now)


def _kept_open(gathering: Gathering, now: float) -> Gathering:
    busy_until = gathering.lesson.ends_at if gathering.lesson and gathering.is_running else now
    until = max(now, busy_until) + limits.STAYS_OPEN
    return gathering.but(open_until=until, door_until=until)


def _at(gathering: Gathering, person: Person, level: int, pinned: bool) -> Gathering:
    """Earlier games are set aside, or they would move the pupil straight back."""
    table = gathering.table_of(person.id)
    if gathering.is_running and table and table.level != level:
        gathering = unseated(gathering, person.id)
    recent = person.recent if level == person.level else ()
    return gathering.with_person(person, level=level, pinned=pinned, recent=recent)
