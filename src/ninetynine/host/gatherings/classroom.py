"""A class in memory, and what the teacher's and the pupils' pages are told as it changes."""

from collections.abc import Iterable
from typing import Literal

from ninetynine.gatherings import limits, running, stored
from ninetynine.gatherings.model import Gathering, Person
from ninetynine.gatherings.running import work_so_far
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.audience import Follower, Followers
from ninetynine.host.gatherings.live import LiveGathering, new_table_code
from ninetynine.host.gatherings.tables import Tables
from ninetynine.host.keeping import unless_damaged
from ninetynine.host.live import LiveRoom
from ninetynine.host.services import log
from ninetynine.protocol.classes import Pupil, PupilsFrame, TeacherFrame
from ninetynine.protocol.teaching import lesson_info, pupils_own, teachers_row
from ninetynine.refusals import Refusal
from ninetynine.rooms.limits import IDLE_IN_STORE
from ninetynine.store import Stored

# If the server is killed in mid-lesson, a table holds its results for as long as the class lasts.
REPRIEVE = limits.IDLE_IN_STORE - IDLE_IN_STORE


class ClassAudience(Followers[Gathering]):
    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self._rows: dict[int, Pupil] = {}
        """What the teacher was last told."""

    def tell(self, gathering: Gathering, now: float, only: Iterable[Follower] = ()) -> None:
        rows = None
        for follower in list(only or self.followers):
            if follower.token_hash == gathering.host_hash:
                rows = rows or self._rows_of(gathering, gathering.people)
                self._rows = {row.person: row for row in rows}
                frame = TeacherFrame(
                    gathering.name, gathering.is_open(now), gathering.level, gathering.lessons,
                    lesson_info(gathering, now), rows, follower.build,
                )  # fmt: skip
                follower.line.send_frame(frame)
            elif (person := gathering.holder_of(follower.token_hash)) is None:
                self.dismiss(follower, Refusal("removed"))
            elif (own := pupils_own(gathering, person, follower.build)) != follower.told:
                follower.told = own
                follower.line.send_frame(own)

    def tell_of_table(self, gathering: Gathering, code: str) -> None:
        teachers = [each for each in self.followers if each.token_hash == gathering.host_hash]
        table = next((table for table in gathering.tables if table.code == code), None)
        if teachers and table:
            rows = self._rows_of(gathering, [p for p in gathering.people if p.id in table.seats])
            if news := [row for row in rows if row != self._rows.get(row.person)]:
                self._rows |= {row.person: row for row in news}
                for teacher in teachers:
                    teacher.line.send_frame(PupilsFrame(news))

    def _rows_of(self, gathering: Gathering, people: Iterable[Person]) -> list[Pupil]:
        shown, rooms = tuple(people), self._tables.rooms
        work = work_so_far(gathering.but(people=shown), rooms)
        present = {code: live.presence.members for code, live in self._tables.live.items()}
        return [teachers_row(gathering, each, work.get(each.id), rooms, present) for each in shown]


class LiveClass(LiveGathering[Gathering]):
    is_precious = True

    def __init__(self, directory: Directory, code: str, found: Stored) -> None:
        super().__init__(directory, code, found, Gathering, REPRIEVE)
        self.audience = ClassAudience(self.tables)
        self._told = self.gathering

    @property
    def kind(self) -> Literal["class"]:
        return "class"

    def admits(self, token_hash: str) -> bool:
        gathering = self.gathering
        return token_hash == gathering.host_hash or gathering.holder_of(token_hash) is not None

    async def entries(self) -> list[bytes]:
        return await self._services.store.steps(self.gathering.code, 0, self.seq)

    async def _advance(self) -> Gathering:
        gathering, store = self.gathering, self._services.store
        await self.tables.erase(gathering, gathering.discarded)
        if gathering.deleted:
            await store.erase(gathering.code)
            await store.scrub()
            log.info("Class %s deleted", gathering.code)
            self._directory.drop(gathering.code, Refusal("room_expired"))
            return gathering
        names = {person.id: person.name for person in gathering.people}
        await self.tables.align(gathering, running.plans_for(gathering), names)
        if gathering.unscrubbed:
            await store.scrub()
        now = self._services.clock.now()
        return running.carried_on(gathering, self.tables.rooms, now, new_table_code)

    def _is_deleting(self) -> bool:
        return self.gathering.deleted or self.gathering.unscrubbed

    def _next_due(self) -> float | None:
        return running.next_due(self.gathering, self.tables.rooms)

    async def _entry_for(self, after: Gathering) -> tuple[bytes | None, int]:
        before = self.gathering
        if after.lesson and after.lessons > before.lessons:
            return stored.entry_for(after.lesson), 0
        if len(after.people) < len(before.people) and not after.deleted:
            (gone,) = {each.id for each in before.people} - {each.id for each in after.people}
            entries = await self.entries()
            with unless_damaged(after.code):
                return stored.entry_without(gone, entries), after.seq
        return None, 0

    def _tell(self) -> None:
        if self._told is not self.gathering:
            self._told = self.gathering
            self.audience.tell(self.gathering, self._services.clock.now())

    def _has_news(self, live: LiveRoom) -> bool:
        room = live.room
        return room.phase == "over" or bool(room.belonging and room.belonging.results)
