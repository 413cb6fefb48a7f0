"""A class in memory, and what the teacher's and the pupils' pages are told as it changes."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Literal

from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom import lessons
from ninetynine.modes.classroom import stored
from ninetynine.modes.classroom.keys import is_teacher
from ninetynine.modes.classroom.model import Classroom
from ninetynine.modes.classroom.model import Pupil
from ninetynine.modes.classroom.lessons import sittings_so_far
from ninetynine.modes.classroom.sittings import work_by_person
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.audience import Follower
from ninetynine.host.gatherings.audience import Followers
from ninetynine.host.gatherings.live import LiveGathering
from ninetynine.host.gatherings.live import new_table_code
from ninetynine.host.gatherings.tables import Tables
from ninetynine.host.persistence import unless_damaged
from ninetynine.host.live_room import LiveRoom
from ninetynine.host.services import log
from ninetynine.protocol.classes import ClassFrame
from ninetynine.protocol.classes import DoorFrame
from ninetynine.protocol.classes import Pupil as PupilRow
from ninetynine.protocol.classes import PupilsFrame
from ninetynine.protocol.classes import TeacherFrame
from ninetynine.protocol.class_views import door_of
from ninetynine.protocol.class_views import lesson_info
from ninetynine.protocol.class_views import pupils_own
from ninetynine.protocol.class_views import teachers_row
from ninetynine.refusals import Refusal
from ninetynine.rooms.limits import IDLE_IN_STORE
from ninetynine.store import Stored

# If the server is killed in mid-lesson, a table holds its results for as long as the class lasts.
REPRIEVE = limits.IDLE_IN_STORE - IDLE_IN_STORE


class ClassAudience(Followers[Classroom]):
    most_onlookers = 2 * limits.PEOPLE

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self.present = frozenset[int]()
        """The pupils whose page is open, here or on another server."""
        self._rows: dict[int, PupilRow] = {}
        """What the teacher was last told."""

    def holders(self, classroom: Classroom) -> set[str]:
        """The token hashes of those present."""
        present = (each for each in classroom.people if each.id in self.present)
        return {each.token_hash for each in present if each.token_hash}

    def tell(self, classroom: Classroom, now: float, only: Iterable[Follower] = ()) -> None:
        rows, door = None, door_of(classroom, self.holders(classroom), now)
        for follower in list(only or self.followers):
            frame: ClassFrame
            if follower.token_hash is None:
                frame = DoorFrame(door, classroom.is_running, follower.build)
            elif is_teacher(classroom, follower.token_hash, now):
                rows = rows or self._rows_of(classroom, classroom.people)
                self._rows = {row.person: row for row in rows}
                frame = TeacherFrame(
                    classroom.name, door.open, classroom.level, classroom.lessons,
                    lesson_info(classroom, now), rows, follower.token_hash == classroom.host_hash,
                    follower.build,
                )  # fmt: skip
                follower.told = None
            elif person := classroom.holder_of(follower.token_hash):
                frame = pupils_own(classroom, person, follower.build)
            else:
                self.dismiss(follower, Refusal("removed"))
                continue
            if frame != follower.told:
                follower.told = frame
                follower.line.send_frame(frame)

    def tell_of_table(self, classroom: Classroom, code: str) -> None:
        teachers = [each for each in self.followers if isinstance(each.told, TeacherFrame)]
        table = next((table for table in classroom.tables if table.code == code), None)
        if teachers and table:
            rows = self._rows_of(classroom, [p for p in classroom.people if p.id in table.seats])
            if news := [row for row in rows if row != self._rows.get(row.person)]:
                self._rows |= {row.person: row for row in news}
                for teacher in teachers:
                    teacher.line.send_frame(PupilsFrame(news))

    def _rows_of(self, classroom: Classroom, people: Sequence[Pupil]) -> list[PupilRow]:
        rooms = self._tables.rooms
        work = work_by_person(sittings_so_far(classroom, rooms, people).values())
        present = {code: live.presence.members for code, live in self._tables.live.items()}
        present[classroom.code] = self.present
        return [teachers_row(classroom, each, work.get(each.id), rooms, present) for each in people]


class LiveClass(LiveGathering[Classroom]):
    audience: ClassAudience
    is_precious = True

    def __init__(self, directory: Directory, code: str, found: Stored) -> None:
        super().__init__(directory, code, found, Classroom, REPRIEVE)
        self.audience = ClassAudience(self.tables)
        self._here = frozenset[int]()
        self._told: object = None

    @property
    def kind(self) -> Literal["class"]:
        return "class"

    def admits(self, token_hash: str) -> bool:
        classroom, now = self.gathering, self._services.clock.now()
        return is_teacher(classroom, token_hash, now) or bool(classroom.holder_of(token_hash))

    async def entries(self) -> list[bytes]:
        return await self._services.store.steps(self.gathering.code, 0, self.seq)

    async def _advance(self) -> Classroom:
        classroom, store = self.gathering, self._services.store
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
        if store.shared:
            self.elsewhere = await store.present_elsewhere(classroom.code)
        self._count_heads()
        now, present = self._services.clock.now(), self.audience.present
        return lessons.advanced(classroom, self.tables.rooms, present, now, new_table_code)

    def _is_deleting(self) -> bool:
        return self.gathering.deleted or self.gathering.unscrubbed

    def _next_due(self) -> float | None:
        due = lessons.next_due(self.gathering, self.tables.rooms)
        # A page that is open on a day pass is shown out when the pass runs out.
        in_use = (
            each for each in self.gathering.passes if each.token_hash in self.audience.connected
        )
        return min(filter(None, (due, *(each.expires for each in in_use))), default=None)

    async def _entry_for(self, after: Classroom) -> tuple[bytes | None, int]:
        before = self.gathering
        if after.lesson and after.lessons > before.lessons:
            return stored.entry_for(after.lesson), 0
        if not after.amendments:
            return None, 0
        lessons, entries = [], await self.entries()
        with unless_damaged(after.code):
            for lesson in stored.amended_lessons(entries, after.amendments):
                lessons.append(lesson)
                await asyncio.sleep(0)  # Years of lessons must not hold up anyone's move.
        return stored.entry_of(lessons), after.seq

    def _tell(self) -> None:
        if (news := (self.gathering.seq, self.audience.present)) != self._told:
            self._told = news
            self.audience.tell(self.gathering, self._services.clock.now())

    def _note_followers(self) -> None:
        self._count_heads()
        self._wake()

    def _count_heads(self) -> None:
        connected = self.audience.connected
        here = frozenset(each.id for each in self.gathering.people if each.token_hash in connected)
        if here != self._here:
            self._here = here
            self._services.store.announce(self.gathering.code, here)
        self.audience.present = here | self.elsewhere

    def _has_news(self, live: LiveRoom) -> bool:
        room = live.room
        return room.phase == "over" or bool(room.belonging and room.belonging.results)
