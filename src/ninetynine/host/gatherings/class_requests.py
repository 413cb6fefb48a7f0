"""What is asked of a class."""

import asyncio
from collections import defaultdict
from functools import partial

from ninetynine.host.caller import Caller
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings import homework_requests
from ninetynine.host.gatherings.classroom import LiveClass
from ninetynine.host.gatherings.letterboxes import close_letterbox, open_letterbox
from ninetynine.modes.classroom import commands, decisions, keys, pupils, sittings
from ninetynine.modes.classroom.lessons import sittings_so_far
from ninetynine.modes.classroom.model import Classroom, Sitting, StoredLesson, Work
from ninetynine.modes.classroom.report import Report, standing_of
from ninetynine.people.hand_over import new_pin
from ninetynine.people.tokens import hashed, token_for
from ninetynine.protocol import classes, gatherings
from ninetynine.protocol.class_views import sitting_row, summary_of
from ninetynine.protocol.gathering_requests import DescribeGathering
from ninetynine.refusals import Refusal


async def answer(directory: Directory, live: LiveClass, request: object, caller: Caller) -> object:
    if isinstance(request, homework_requests.TeachersRequest):
        return await homework_requests.answer(directory, live, request, caller)
    clock = directory.services.clock
    match request:
        case DescribeGathering(_, token):
            await live.catch_up()
            connected = live.audience.holders(live.gathering)
            return summary_of(live.gathering, connected, clock.now(), hashed(token))
        case gatherings.JoinGathering():
            return await _join(live, request)
        case gatherings.FindTable(_, token):
            return await _find_table(live, token)
        case gatherings.LeaveGathering(_, token, with_answers):
            await live.change(lambda was, _: sittings.left(was, hashed(token), with_answers))
            return gatherings.Done()
        case classes.Teach():
            return await _teach(directory, live, request)
        case classes.GetReport(_, token):
            await live.change(partial(_visited_by_teacher, hashed(token)))
            with caller.waiting("quick"):
                return await _report(live)
        case classes.GetSittings(_, token, person):
            await live.change(partial(_visited_by_teacher, hashed(token)))
            with caller.waiting("quick"):
                return await _sittings_of(live, person)
    raise Refusal("wrong_kind", "That code is a class's, not a party's.")


async def _join(live: LiveClass, asked: gatherings.JoinGathering) -> gatherings.Joined:
    token = token_for(live.gathering.salt, asked.key)
    if (pin := asked.pin) is not None:
        await live.change(lambda was, now: keys.tried(was, pin, hashed(token), now))
        if all(each.token_hash != hashed(token) for each in live.gathering.passes):
            raise Refusal("bad_pin", reason="class")
        return gatherings.Joined(0, token)
    arrival = pupils.Arrival(asked.name, hashed(token), asked.look, asked.on_page)

    def let_in(classroom: Classroom, now: float) -> Classroom:
        connected = live.audience.holders(classroom)
        if arrival.token_hash not in live.audience.connected:
            live.check_room_for(len(connected) + 1)
        return pupils.join(classroom, arrival, connected, now)

    await live.change(let_in)
    person = live.gathering.holder_of(hashed(token))
    if person is None:
        raise Refusal("name_taken", name=asked.name)
    return gatherings.Joined(person.id, token)


async def _find_table(live: LiveClass, token: str) -> gatherings.Whereabouts:
    await live.change(lambda was, now: pupils.come_back(was, hashed(token), now))
    classroom = live.gathering
    person = classroom.holder_of(hashed(token))
    table = classroom.table_of(person.id) if person and classroom.is_running else None
    return gatherings.Whereabouts(gatherings.TableTicket(table.code, token) if table else None)


async def _teach(directory: Directory, live: LiveClass, asked: classes.Teach) -> classes.Taught:
    command, pin = asked.command, new_pin()
    were_set: set[str] = set()

    def decide(classroom: Classroom, now: float) -> Classroom:
        keys.check_teacher(classroom, hashed(asked.token), now)
        if isinstance(command, commands.NEED_THE_KEY):
            keys.check_key(classroom, hashed(asked.token))
        if isinstance(command, commands.StartLesson):
            directory.check_space()
        were_set.update(each.id for each in classroom.homework)
        return decisions.decide(classroom, command, now, live.new_table_code, pin)

    await live.change(decide)
    for each in were_set - {each.id for each in live.gathering.homework}:
        await close_letterbox(directory, live, each)
    if isinstance(command, commands.SetHomework):
        await open_letterbox(directory, live, command.id)
    return classes.Taught(pin if isinstance(command, commands.OfferPass) else None)


async def _lessons(live: LiveClass) -> list[StoredLesson]:
    """Oldest first, with the one in progress, and with each homework's results together."""
    await live.refresh()
    # Taken together, before anything else can happen, so that nothing is counted twice.
    classroom, so_far = live.gathering, sittings_so_far(live.gathering, live.tables.rooms)
    times: dict[int, float] = {}
    by_number: dict[int, dict[int, Sitting]] = defaultdict(dict)
    for kept in await live.kept_lessons():
        if kept.number <= classroom.lessons:
            times[kept.number] = kept.at
            by_number[kept.number] |= kept.sittings
    if (lesson := classroom.lesson) and classroom.in_lesson:
        times[lesson.number], by_number[lesson.number] = lesson.started_at, so_far
    return [StoredLesson(n, times[n], by_number[n]) for n in sorted(times, key=times.__getitem__)]


async def _report(live: LiveClass) -> Report:
    times: dict[int, int] = {}
    by_person: dict[int, list[tuple[int, Work]]] = defaultdict(list)
    for lesson in await _lessons(live):
        times[lesson.number] = round(lesson.at)
        for person, work in sittings.work_by_person(lesson.sittings.values()).items():
            by_person[person].append((lesson.number, work))
        await asyncio.sleep(0)
    standings = []
    for each in live.gathering.people:
        standings.append(standing_of(each, by_person[each.id]))
        await asyncio.sleep(0)
    return Report(live.gathering.name, standings, times)


async def _sittings_of(live: LiveClass, person: int | None) -> list[classes.SittingRow]:
    rows = [
        sitting_row(lesson.number, number, each)
        for lesson in await _lessons(live)
        for number, each in lesson.sittings.items()
        if each.person == person and each.work and each.work.marking.skills
    ]
    return rows[::-1]


def _visited_by_teacher(token_hash: str, classroom: Classroom, now: float) -> Classroom:
    keys.check_teacher(classroom, token_hash, now)
    return keys.visited(token_hash, classroom, now)
