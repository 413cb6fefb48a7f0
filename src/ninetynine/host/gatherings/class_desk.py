"""What is asked of a class."""

import asyncio
from collections import defaultdict
from functools import partial

from ninetynine.gatherings import commands, people, teaching
from ninetynine.gatherings.model import Gathering, Work
from ninetynine.gatherings.report import Report, standing_of
from ninetynine.gatherings.running import work_so_far
from ninetynine.gatherings.stored import lessons_in
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.classroom import LiveClass
from ninetynine.host.gatherings.live import new_table_code
from ninetynine.host.keeping import unless_damaged
from ninetynine.host.work import Asker
from ninetynine.protocol import classes
from ninetynine.protocol.teaching import door_of
from ninetynine.refusals import Refusal
from ninetynine.rooms.codes import hashed, new_token, token_for_key
from ninetynine.rooms.limits import DAY


async def answer(directory: Directory, live: LiveClass, request: object, asker: Asker) -> object:
    match request:
        case classes.KnockAtGathering():
            await live.attend()
            return door_of(live.gathering, live.audience.connected, directory.services.clock.now())
        case classes.JoinGathering():
            return await _join(live, request)
        case classes.FindTable(_, token):
            return await _find_table(live, token)
        case classes.LeaveGathering(_, token):
            await live.change(lambda was, _: teaching.gone_out(was, was.holder_of(hashed(token))))
            return classes.Done()
        case classes.Teach():
            return await _teach(directory, live, request)
        case classes.GetReport(_, token):
            teaching.check_host(live.gathering, hashed(token))
            with asker.waiting("quick"):
                return await _report(live, hashed(token))
    raise Refusal("wrong_kind", "That code is a class's, not a party's.")


async def visit(live: LiveClass, token_hash: str) -> None:
    await live.change(partial(_visited, token_hash))
    if not live.admits(token_hash):
        raise Refusal("bad_token", "That token holds no place in this class.")


async def _join(live: LiveClass, asked: classes.JoinGathering) -> classes.Joined:
    token = token_for_key(live.gathering.salt, asked.key) if asked.key else new_token()
    await live.change(
        lambda was, now: people.join(
            was, asked.name, hashed(token), asked.look, live.audience.connected, now
        )
    )
    person = live.gathering.holder_of(hashed(token))
    if person is None:
        raise Refusal("name_taken", name=asked.name)
    return classes.Joined(person.id, token)


async def _find_table(live: LiveClass, token: str) -> classes.Whereabouts:
    await live.change(lambda was, now: people.come_back(was, hashed(token), now))
    gathering = live.gathering
    person = gathering.holder_of(hashed(token))
    table = gathering.table_of(person.id) if person and gathering.is_running else None
    return classes.Whereabouts(classes.TableTicket(table.code, token) if table else None)


async def _teach(directory: Directory, live: LiveClass, asked: classes.Teach) -> classes.Done:
    def decide(gathering: Gathering, now: float) -> Gathering:
        teaching.check_host(gathering, hashed(asked.token))
        if isinstance(asked.command, commands.StartLesson):
            directory.check_space()
        return teaching.obey(gathering, asked.command, now, new_table_code)

    await live.change(decide)
    return classes.Done()


async def _report(live: LiveClass, token_hash: str) -> Report:
    await live.refresh()
    await live.change(partial(_visited, token_hash))
    # Taken together, before anything else can happen, so that nothing is counted twice.
    gathering, so_far = live.gathering, work_so_far(live.gathering, live.tables.rooms)
    times: dict[int, int] = {}
    by_person: dict[int, list[tuple[int, Work]]] = defaultdict(list)
    entries = await live.entries()
    with unless_damaged(gathering.code):
        for kept in lessons_in(entries):
            if kept.number <= gathering.lessons:
                times[kept.number] = round(kept.at)
                for person, work in kept.work.items():
                    by_person[person].append((kept.number, work))
            await asyncio.sleep(0)  # Years of lessons must not hold up anyone's move.
    if (lesson := gathering.lesson) and gathering.in_lesson:
        times[lesson.number] = round(lesson.started_at)
        for person, work in so_far.items():
            by_person[person].append((lesson.number, work))
    standings = []
    for each in gathering.people:
        standings.append(standing_of(each, by_person[each.id]))
        await asyncio.sleep(0)
    return Report(gathering.name, standings, times)


def _visited(token_hash: str, gathering: Gathering, now: float) -> Gathering:
    """A class that its teacher looks at is not idle."""
    is_stale = token_hash == gathering.host_hash and now - gathering.used_at > DAY
    return gathering.but(used_at=now) if is_stale else gathering
