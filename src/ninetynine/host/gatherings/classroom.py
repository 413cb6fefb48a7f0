"""A class in memory."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.audience import Follower
from ninetynine.host.gatherings.class_audience import ClassAudience
from ninetynine.host.gatherings.live import LiveGathering
from ninetynine.host.live_room import LiveRoom
from ninetynine.host.persistence import unless_damaged
from ninetynine.host.services import log
from ninetynine.modes.classroom import keys, lessons, stored
from ninetynine.modes.classroom.model import Classroom, StoredLesson
from ninetynine.modes.classroom.table import mode_of
from ninetynine.refusals import Refusal
from ninetynine.rooms.limits import KEPT_REPRIEVE
from ninetynine.store import Write

Outcome = TypeVar("Outcome")


class LiveClass(LiveGathering[Classroom]):
    audience: ClassAudience
    syncs_each_change = True
    kind = "class"

    def __init__(self, directory: Directory, classroom: Classroom) -> None:
        # If the server is killed in mid-lesson, a table holds its results while the class lasts.
        super().__init__(directory, classroom, KEPT_REPRIEVE)
        self.audience = ClassAudience(self.tables)
        self._sent: object = None

    def admits(self, token_hash: str) -> bool:
        classroom, now = self.gathering, self.services.clock.now()
        return keys.is_teacher(classroom, token_hash, now) or bool(classroom.holder_of(token_hash))

    async def entries(self) -> list[bytes]:
        return await self.services.store.steps(self.gathering.code, 0, self.seq)

    async def kept_lessons(self) -> list[StoredLesson]:
        kept, entries = [], await self.entries()
        with unless_damaged(self.code):
            for lesson in stored.lessons_in(entries):
                kept.append(lesson)
                await asyncio.sleep(0)  # Years of lessons must not hold up anyone's move.
        return kept

    async def add_to_lessons(
        self, decide: Callable[[Classroom, list[StoredLesson], float], tuple[Classroom, Outcome]]
    ) -> Outcome:
        """For a change that depends on the lessons kept, which are read again if they change."""
        outcomes: list[Outcome] = []

        def unless_stale(
            read: Classroom, kept: list[StoredLesson], classroom: Classroom, now: float
        ) -> Classroom:
            outcomes.clear()
            if (classroom.news, classroom.lessons) != (read.news, read.lessons):
                return classroom
            classroom, outcome = decide(classroom, kept, now)
            outcomes.append(outcome)
            return classroom

        while not outcomes:
            await self.catch_up()
            await self.change(partial(unless_stale, self.gathering, await self.kept_lessons()))
        return outcomes[0]

    async def _welcome(self, follower: Follower) -> None:
        await self.change(partial(keys.visited, follower.token_hash))
        if follower.token_hash and not self.admits(follower.token_hash):
            raise Refusal("bad_token", "That token holds no place in this class.")

    async def _advance(self) -> Classroom:
        classroom, store = self.gathering, self.services.store
        await self.tables.erase(classroom, classroom.discarded)
        if classroom.deleted:
            await store.erase(classroom.code)
            await store.scrub()
            log.info("Class %s deleted", classroom.code)
            self._directory.drop(classroom.code, Refusal("room_expired"))
            return classroom
        names = {person.id: person.name for person in classroom.people}
        await self.tables.align(classroom, lessons.plans_for(classroom), names)
        if classroom.unscrubbed:
            await store.scrub()
        self._count_present()
        now, present = self.services.clock.now(), self.audience.present
        return lessons.advanced(classroom, self.tables.rooms, present, now, self.new_table_code)

    def _is_deleting(self) -> bool:
        return self.gathering.deleted or self.gathering.unscrubbed

    def _next_due(self) -> float | None:
        due = lessons.next_due(self.gathering, self.tables.rooms)
        # A page that is open on a day pass is shown out when the pass runs out.
        in_use = (
            each for each in self.gathering.passes if each.token_hash in self.audience.connected
        )
        return min(filter(None, (due, *(each.expires for each in in_use))), default=None)

    def _numbered(self, after: Classroom, now: float) -> Classroom | None:
        before = self.gathering
        is_news = after.arriving or after.amendments or after.homework != before.homework
        return super()._numbered(after.but(news=before.news + 1) if is_news else after, now)

    async def _write_for(self, change: Classroom, now: float) -> Write:
        write = await super()._write_for(change, now)
        if change.arriving and not change.amendments:
            return write._replace(step=stored.entry_with(change.arriving))
        if change.lesson and change.lessons > self.gathering.lessons and not change.arriving:
            return write._replace(step=stored.entry_for(change.lesson))
        if not change.amendments:
            return write
        amended, entries = [], [*await self.entries(), stored.entry_with(change.arriving)]
        with unless_damaged(self.code):
            for lesson in stored.amended_lessons(entries, change.amendments):
                amended.append(lesson)
                await asyncio.sleep(0)  # Years of lessons must not hold up anyone's move.
        return write._replace(step=stored.entry_of(amended), keep_from=change.seq)

    def _send_news(self) -> None:
        if (news := (self.seq, self.audience.present)) != self._sent:
            self._sent = news
            self.audience.send_news(self.gathering, self.services.clock.now())

    def _count_present(self) -> None:
        connected = self.audience.connected
        here = frozenset(each.id for each in self.gathering.people if each.token_hash in connected)
        self.audience.present = self._announce(here)

    def _has_news(self, live: LiveRoom) -> bool:
        room = live.room
        return room.phase == "over" or bool(mode_of(room).results)
