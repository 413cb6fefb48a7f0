"""What a gathering does by itself: taking results, dealing, and ending on time.

All of it follows from what is stored and the time, so any server can do it, and do it again.
"""

from collections.abc import Collection, Mapping
from typing import TypeAlias

from msgspec.structs import replace

from ninetynine.gatherings import limits
from ninetynine.gatherings.model import Gathering, Judged, Person, Sitting, Table, Work
from ninetynine.gatherings.seating import NewCode, seat_everyone
from ninetynine.gatherings.teaching import closed
from ninetynine.rooms.assigned import Occupant, Plan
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
        seats=tuple(None if who is None else _occupant(people[who]) for who in table.seats),
        running=gathering.is_running and bool(table.people),
        paused=lesson is not None and lesson.paused_at is not None,
        taken=table.taken,
        sittings=frozenset(lesson.sittings if lesson else ()),
    )


def _occupant(person: Person) -> Occupant:
    return Occupant(person.id, person.token_hash, person.look, sitting=person.sitting or 0)


def carried_on(
    gathering: Gathering, rooms: Rooms, present: Collection[int], now: float, new_code: NewCode
) -> Gathering:
    """Its rooms must just have been brought into line, what it discarded erased, and scrubbed."""
    gathering = gathering.but(
        tables=tuple(table for table in gathering.tables if table.code in rooms),
        discarded=tuple(table.code for table in gathering.tables if table.code not in rooms),
        amendments=(),
        unscrubbed=False,
        door_until=gathering.door_until if now < gathering.door_until else 0.0,
        passes=tuple(each for each in gathering.passes if now < each.expires),
    )
    for table in gathering.tables:
        gathering = _with_results(gathering, table, rooms[table.code])
    if gathering.is_running:
        if now >= _deadline(gathering):
            return gathering.with_lesson(state="stopping")
        if _is_paused(gathering):
            return gathering
        gathering = _without_empty_sittings(gathering)
        playing = [code for code, room in rooms.items() if room.phase == "playing"]
        rested = [code for code, until in _rests(gathering, rooms).items() if until <= now]
        return seat_everyone(gathering, present, playing, rested, new_code)
    if gathering.in_lesson:
        return _finished(gathering, now)
    return gathering if now < gathering.open_until else closed(gathering)


def next_due(gathering: Gathering, rooms: Rooms) -> float | None:
    if gathering.is_running:
        rests = () if _is_paused(gathering) else _rests(gathering, rooms).values()
        return min((_deadline(gathering), *rests))
    if gathering == closed(gathering):
        return None
    return gathering.door_until or gathering.open_until


def sittings_so_far(
    gathering: Gathering, rooms: Rooms, only: Collection[Person] = ()
) -> dict[int, Sitting]:
    """The latest lesson's, with the games still being played."""
    every = gathering.lesson.sittings if gathering.lesson else {}
    ids = {person.id for person in only}
    sittings = {number: each for number, each in every.items() if not ids or each.person in ids}
    for table in gathering.tables if gathering.in_lesson else ():
        # Another server may have taken the results of a game that this copy is still in.
        if (room := rooms.get(table.code)) and room.seq >= table.taken:
            playing = room.practice.values() if room.phase == "playing" else ()
            unfinished = [Result(room.seq, each.sitting, each.marking) for each in playing]
            for result in (*_new_results(table, room), *unfinished):
                if result.sitting in sittings:
                    sittings[result.sitting] = _plus(sittings[result.sitting], result, table.level)
    return sittings


def _new_results(table: Table, room: Room) -> list[Result]:
    results = room.belonging.results if room.belonging else ()
    return [result for result in results if result.seq > table.taken]


def _plus(sitting: Sitting, result: Result, level: int) -> Sitting:
    more = Work(level, result.marking, result.points)
    return replace(sitting, work=sitting.work + more if sitting.work else more)


def _with_results(gathering: Gathering, table: Table, room: Room) -> Gathering:
    for result in _new_results(table, room):
        gathering = gathering.with_table(table, taken=result.seq)
        sittings = gathering.lesson.sittings if gathering.lesson else {}
        if sitting := sittings.get(result.sitting):
            more = _plus(sitting, result, table.level)
            gathering = gathering.with_lesson(sittings={**sittings, result.sitting: more})
            if result.marking.skills and sitting.person in table.people:
                game = Judged(result.sitting, table.level, result.marking.skills)
                gathering = _judged(gathering, gathering.person(sitting.person), game)
    return gathering


def _judged(gathering: Gathering, person: Person, game: Judged) -> Gathering:
    """Whoever has been given a new level in mid-game is not judged on the old one."""
    if person.level != game.level:
        return gathering
    recent = (*person.recent, game)[-GAMES_WEIGHED:]
    suited = next_level(person.level, [Played(each.level, each.skills) for each in recent])
    return gathering.with_person(
        person, recent=recent, level=person.level if person.pinned else suited
    )


def _without_empty_sittings(gathering: Gathering) -> Gathering:
    assert gathering.lesson is not None
    current = {person.sitting for person in gathering.people}
    sittings = {
        number: each
        for number, each in gathering.lesson.sittings.items()
        if number in current or (each.work and each.work != Work(each.work.level))
    }
    return gathering.with_lesson(sittings=sittings)


def _finished(gathering: Gathering, now: float) -> Gathering:
    """Everyone is asked again who they are. A lesson in which nobody sat at a table is not kept."""
    assert gathering.lesson is not None
    sittings = {
        number: each if each.person else replace(each, device=None)
        for number, each in gathering.lesson.sittings.items()
        if each.work
    }
    ended = min(now, _deadline(gathering))
    return gathering.with_lesson(state="over", paused_at=None, sittings=sittings).but(
        people=tuple(replace(person, here=False, sitting=None) for person in gathering.people),
        open_until=min(gathering.open_until, now + limits.STAYS_OPEN),
        door_until=min(gathering.door_until, ended + limits.OPEN_AFTER_LESSON),
        lessons=gathering.lessons + bool(sittings),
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
