"""What a class does by itself: taking results, dealing, and ending on time.

All of it follows from what is stored and the time, so any server can do it, and do it again.
"""

import math
from collections.abc import Collection

from msgspec.structs import replace

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.decisions import closed
from ninetynine.modes.classroom.limits import PUPILS_TURN
from ninetynine.modes.classroom.model import Classroom, Pupil, RatedGame, Sitting, Table, Work
from ninetynine.modes.classroom.seating import seat_everyone
from ninetynine.modes.classroom.table import ClassPlan, Result, mode_of
from ninetynine.modes.gathering.limits import LONGEST_PAUSE, STAYS_OPEN
from ninetynine.modes.gathering.table import NewCode, Occupant, Plan, Rooms
from ninetynine.rooms.model import Options, Room
from ninetynine.sums.aims import calling_for, rules_for
from ninetynine.sums.levels import GAMES_WEIGHED, Played, next_level


def plans_for(classroom: Classroom) -> dict[str, Plan]:
    return {table.code: _plan_for(classroom, table) for table in classroom.tables}


def _plan_for(classroom: Classroom, table: Table) -> Plan:
    people, lesson = {each.id: each for each in classroom.people}, classroom.lesson
    return ClassPlan(
        seq=classroom.seq,
        game=table.game,
        rules=rules_for(table.level, table.aim),
        options=Options(clock=PUPILS_TURN, hints=False),
        calling=calling_for(table.level, table.aim),
        aim=table.aim.skill if table.aim else None,
        seats=tuple(None if who is None else _occupant(people[who]) for who in table.seats),
        running=classroom.is_running and bool(table.people),
        paused=lesson is not None and lesson.paused_at is not None,
        sitting_at=[(people[who].sitting or 0) if who else 0 for who in table.seats],
        taken=table.taken,
        sittings=frozenset(lesson.sittings if lesson else ()),
    )


def _occupant(person: Pupil) -> Occupant:
    """A table stores pupil ids. Names are looked up when a frame is built."""
    return Occupant(person.id, f"Pupil {person.id}", person.token_hash, person.look)


def advanced(
    classroom: Classroom, rooms: Rooms, present: Collection[int], now: float, new_code: NewCode
) -> Classroom:
    """Its tables must match their plans, and what it discarded must be erased and scrubbed."""
    classroom = classroom.but(
        tables=tuple(table for table in classroom.tables if table.code in rooms),
        discarded=tuple(table.code for table in classroom.tables if table.code not in rooms),
        amendments=(),
        arriving=(),
        unscrubbed=False,
        door_until=classroom.door_until if now < classroom.door_until else 0.0,
        passes=tuple(each for each in classroom.passes if now < each.expires),
    )
    for table in classroom.tables:
        classroom = _with_results(classroom, table, rooms[table.code])
    if classroom.is_running:
        if now >= _deadline(classroom):
            return classroom.with_lesson(state="stopping")
        if _is_paused(classroom):
            return classroom
        classroom = _with_goal(_without_empty_sittings(classroom))
        playing = [code for code, room in rooms.items() if room.phase == "playing"]
        rested = [code for code, until in _rests(classroom, rooms).items() if until <= now]
        return seat_everyone(classroom, present, playing, rested, new_code)
    if classroom.in_lesson:
        return _finished(classroom, now)
    return classroom if now < classroom.open_until else closed(classroom)


def next_due(classroom: Classroom, rooms: Rooms) -> float | None:
    if classroom.is_running:
        rests = () if _is_paused(classroom) else _rests(classroom, rooms).values()
        return min((_deadline(classroom), *rests))
    if classroom == closed(classroom):
        return None
    return classroom.door_until or classroom.open_until


def sittings_so_far(
    classroom: Classroom, rooms: Rooms, only: Collection[Pupil] = ()
) -> dict[int, Sitting]:
    """The latest lesson's, with the games still being played."""
    every = classroom.lesson.sittings if classroom.lesson else {}
    ids = {person.id for person in only}
    sittings = {number: each for number, each in every.items() if not ids or each.person in ids}
    for table in classroom.tables if classroom.in_lesson else ():
        # Another server may have taken the results of a game that this copy is still in.
        if (room := rooms.get(table.code)) and room.seq >= table.taken:
            mode = mode_of(room)
            results = (
                mode.results_with(room, mode.stays) if room.phase == "playing" else mode.results
            )
            unfinished = [replace(each, points=0) for each in results[len(mode.results) :]]
            for result in (*_new_results(table, room), *unfinished):
                if result.sitting in sittings:
                    sittings[result.sitting] = _plus(
                        classroom, sittings[result.sitting], result, table
                    )
    return sittings


def _new_results(table: Table, room: Room) -> list[Result]:
    return [result for result in mode_of(room).results if result.seq > table.taken]


def _plus(classroom: Classroom, sitting: Sitting, result: Result, table: Table) -> Sitting:
    # Pupils of any level practise a skill together.
    own = (each.level for each in classroom.people if table.aim and each.id == sitting.person)
    more = Work(next(own, table.level), result.marking, result.points)
    return replace(sitting, work=sitting.work + more if sitting.work else more)


def _with_results(classroom: Classroom, table: Table, room: Room) -> Classroom:
    for result in _new_results(table, room):
        classroom = classroom.with_table(table, taken=result.seq)
        sittings = classroom.lesson.sittings if classroom.lesson else {}
        if sitting := sittings.get(result.sitting):
            more = _plus(classroom, sitting, result, table)
            classroom = classroom.with_lesson(sittings={**sittings, result.sitting: more})
            if result.marking.skills and sitting.person in table.people and not table.aim:
                classroom = _rated(classroom, classroom.person(sitting.person), result, table.level)
    return classroom


def _rated(classroom: Classroom, person: Pupil, result: Result, level: int) -> Classroom:
    """Whoever has been given a new level in mid-game is not judged on the old one."""
    if person.level != level:
        return classroom
    firsts = (each.first_level for each in person.recent if each.sitting == result.sitting)
    game = RatedGame(result.sitting, level, result.marking.skills, next(firsts, level))
    recent = (*person.recent, game)[-GAMES_WEIGHED:]
    suited = next_level(person.level, [Played(each.level, each.skills) for each in recent])
    return classroom.with_person(
        person, recent=recent, level=person.level if person.pinned else suited
    )


def _without_empty_sittings(classroom: Classroom) -> Classroom:
    assert classroom.lesson is not None
    current = {person.sitting for person in classroom.people}
    sittings = {
        number: each
        for number, each in classroom.lesson.sittings.items()
        if number in current or (each.work and each.work != Work(each.work.level))
    }
    return classroom.with_lesson(sittings=sittings)


def _with_goal(classroom: Classroom) -> Classroom:
    """It grows as pupils come in, but not after the first game, or the tower would shrink."""
    lesson = classroom.lesson
    assert lesson is not None
    if lesson.goal and any(each.work for each in lesson.sittings.values()):
        return classroom
    pupils = sum(bool(each.sitting) for each in classroom.people)
    stars = limits.STARS_A_MINUTE * pupils * lesson.minutes
    return classroom.with_lesson(goal=max(lesson.goal, 10 * math.ceil(stars / 10)))


def _finished(classroom: Classroom, now: float) -> Classroom:
    """Everyone is asked again who they are. A lesson in which nobody sat at a table is not kept."""
    assert classroom.lesson is not None
    sittings = {
        number: each if each.person else replace(each, device=None)
        for number, each in classroom.lesson.sittings.items()
        if each.work
    }
    ended = min(now, _deadline(classroom))
    return classroom.with_lesson(state="over", paused_at=None, sittings=sittings).but(
        people=tuple(replace(person, here=False, sitting=None) for person in classroom.people),
        open_until=min(classroom.open_until, now + STAYS_OPEN),
        door_until=min(classroom.door_until, ended + limits.OPEN_AFTER_LESSON),
        lessons=classroom.lessons + bool(sittings),
    )


def _is_paused(classroom: Classroom) -> bool:
    return classroom.lesson is not None and classroom.lesson.paused_at is not None


def _deadline(classroom: Classroom) -> float:
    lesson = classroom.lesson
    assert lesson is not None
    return lesson.ends_at if lesson.paused_at is None else lesson.paused_at + LONGEST_PAUSE


def _rests(classroom: Classroom, rooms: Rooms) -> dict[str, float]:
    """For each table whose game is over, when its next is due."""
    return {
        table.code: room.past[-1].finished_at + limits.BETWEEN_GAMES
        for table in classroom.tables
        if table.people and (room := rooms.get(table.code)) and room.phase == "over"
        if mode_of(room).game == table.game
    }
