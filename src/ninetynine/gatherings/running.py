"""What a gathering does by itself: taking results, dealing, and ending on time.

All of it follows from what is stored and the time, so any server can do it, and do it again.
"""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec.structs import replace

from ninetynine.gatherings import limits
from ninetynine.gatherings.model import Gathering, Table, Work
from ninetynine.gatherings.seating import NewCode, seat_everyone
from ninetynine.gatherings.teaching import closed
from ninetynine.rooms.assigned import Plan, Sitting
from ninetynine.rooms.limits import PUPILS_TURN
from ninetynine.rooms.model import Options, Room
from ninetynine.rooms.practice import Result
from ninetynine.sums.levels import GAMES_WEIGHED, Played, calling_at, next_level, rules_at

Rooms: TypeAlias = Mapping[str, Room]
"""By code. A table that is missing has been lost."""


def plans_for(gathering: Gathering) -> dict[str, Plan]:
    return {table.code: _plan_for(gathering, table) for table in gathering.tables}


def _plan_for(gathering: Gathering, table: Table) -> Plan:
    people, lesson = {each.id: each for each in gathering.people}, gathering.lesson
    return Plan(
        seq=gathering.seq,
        game=table.game,
        rules=rules_at(table.level),
        options=Options(clock=PUPILS_TURN, hints=False),
        calling=calling_at(table.level),
        seats=tuple(
            None if who is None else Sitting(who, people[who].token_hash, people[who].look)
            for who in table.seats
        ),
        running=gathering.is_running and bool(table.people),
        paused=lesson is not None and lesson.paused_at is not None,
        taken=table.taken,
        people=frozenset(people),
    )


def carried_on(gathering: Gathering, rooms: Rooms, now: float, new_code: NewCode) -> Gathering:
    """Its rooms must just have been brought into line, what it discarded erased, and scrubbed."""
    gathering = gathering.but(
        tables=tuple(table for table in gathering.tables if table.code in rooms),
        discarded=tuple(table.code for table in gathering.tables if table.code not in rooms),
        unscrubbed=False,
    )
    for table in gathering.tables:
        gathering = _with_results(gathering, table, rooms[table.code])
    if gathering.is_running:
        if now >= _deadline(gathering):
            return gathering.with_lesson(state="stopping")
        if _is_paused(gathering):
            return gathering
        playing = [code for code, room in rooms.items() if room.phase == "playing"]
        rested = [code for code, until in _rests(gathering, rooms).items() if until <= now]
        return seat_everyone(gathering, playing, rested, new_code)
    if gathering.in_lesson:
        return _finished(gathering, now)
    return gathering if now < gathering.open_until else closed(gathering)


def next_due(gathering: Gathering, rooms: Rooms) -> float | None:
    if gathering.is_running:
        rests = () if _is_paused(gathering) else _rests(gathering, rooms).values()
        return min((_deadline(gathering), *rests))
    return None if gathering == closed(gathering) else gathering.open_until


def work_so_far(gathering: Gathering, rooms: Rooms) -> dict[int, Work]:
    """By person: all of this lesson's, with the games still being played."""
    work = dict(gathering.lesson.work) if gathering.lesson else {}
    people = {person.id for person in gathering.people}
    for table in gathering.tables if gathering.in_lesson else ():
        # Another server may have taken the results of a game that this copy is still in.
        if (room := rooms.get(table.code)) and room.seq >= table.taken:
            playing = room.practice.items() if room.phase == "playing" else ()
            unfinished = [Result(room.seq, who, each.marking) for who, each in playing]
            for result in (*_new_results(table, room), *unfinished):
                if result.person in people:
                    work[result.person] = _plus(work, result, table.level)
    return work


def _new_results(table: Table, room: Room) -> list[Result]:
    results = room.belonging.results if room.belonging else ()
    return [result for result in results if result.seq > table.taken]


def _plus(work: Mapping[int, Work], result: Result, level: int) -> Work:
    was = work.get(result.person, Work(level))
    is_telling = 2 * result.marking.overall.asked >= was.marking.overall.asked
    return Work(
        level if is_telling else was.level, was.marking + result.marking, was.points + result.points
    )


def _with_results(gathering: Gathering, table: Table, room: Room) -> Gathering:
    for result in _new_results(table, room):
        gathering = gathering.with_table(table, taken=result.seq)
        person = next((each for each in gathering.people if each.id == result.person), None)
        if person is None or gathering.lesson is None:
            continue
        # Whoever has been given a new level in mid-game is not judged on the old one.
        if result.marking.skills and person.level == table.level and person.id in table.seats:
            recent = (*person.recent, result.marking.skills)[-GAMES_WEIGHED:]
            games = [Played(person.level, skills) for skills in recent]
            level = person.level if person.pinned else next_level(person.level, games)
            gathering = gathering.with_person(person, recent=recent, level=level)
        assert gathering.lesson is not None
        work = gathering.lesson.work
        more = _plus(work, result, table.level)
        gathering = gathering.with_lesson(work={**work, person.id: more})
    return gathering


def _finished(gathering: Gathering, now: float) -> Gathering:
    """A lesson in which nobody sat at a table is not kept."""
    assert gathering.lesson is not None
    return gathering.with_lesson(state="over", paused_at=None).but(
        people=tuple(replace(person, claimed=False) for person in gathering.people),
        open_until=min(gathering.open_until, now + limits.STAYS_OPEN),
        lessons=gathering.lessons + bool(gathering.lesson.work),
    )


def _is_paused(gathering: Gathering) -> bool:
    return gathering.lesson is not None and gathering.lesson.paused_at is not None


def _deadline(gathering: Gathering) -> float:
    lesson = gathering.lesson
    assert lesson is not None
    return lesson.ends_at if lesson.paused_at is None else lesson.paused_at + limits.LONGEST_PAUSE


def _rests(gathering: Gathering, rooms: Rooms) -> dict[str, float]:
    """For each table whose game is over, when its next is due."""
    return {
        table.code: room.past[-1].finished_at + limits.BETWEEN_GAMES
        for table in gathering.tables
        if table.people and (room := rooms.get(table.code)) and room.phase == "over"
        if room.belonging and room.belonging.game == table.game
    }
