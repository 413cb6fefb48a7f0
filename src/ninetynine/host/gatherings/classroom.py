"""A class in memory, and what the teacher's and the pupils' pages are told as it changes."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Literal

from ninetynine.gatherings import limits, running, stored
from ninetynine.gatherings.keys import is_teacher
from ninetynine.gatherings.model import Gathering, Person
from ninetynine.gatherings.running import sittings_so_far
from ninetynine.gatherings.sittings import work_by_person
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.audience import Follower, Followers
from ninetynine.host.gatherings.live import LiveGathering, new_table_code
from ninetynine.host.gatherings.tables import Tables
from ninetynine.host.keeping import unless_damaged
from ninetynine.host.live import LiveRoom
from ninetynine.host.services import log
from ninetynine.protocol.classes import ClassFrame, DoorFrame, Pupil, PupilsFrame, TeacherFrame
from ninetynine.protocol.teaching import door_of, lesson_info, pupils_own, teachers_row
from ninetynine.refusals import Refusal
from ninetynine.rooms.limits import IDLE_IN_STORE
from ninetynine.store import Stored

# If the server is killed in mid-lesson, a table holds its results for as long as the class lasts.
REPRIEVE = limits.IDLE_IN_STORE - IDLE_IN_STORE


class ClassAudience(Followers[Gathering]):
    most_onlookers = 2 * limits.PEOPLE

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self.present = frozenset[int]()
        """The pupils whose page is open, here or on another server."""
        self._rows: dict[int, Pupil] = {}
        """What the teacher was last told."""

    def holders(self, gathering: Gathering) -> set[str]:
        """The token hashes of those present."""
        present = (each for each in gathering.people if each.id in self.present)
        return {each.token_hash for each in present if each.token_hash}

    def tell(self, gathering: Gathering, now: float, only: Iterable[Follower] = ()) -> None:
        rows, door = None, door_of(gathering, self.holders(gathering), now)
        for follower in list(only or self.followers):
            frame: ClassFrame
            if follower.token_hash is None:
                frame = DoorFrame(door, gathering.is_running, follower.build)
            elif is_teacher(gathering, follower.token_hash, now):
                rows = rows or self._rows_of(gathering, gathering.people)
                self._rows = {row.person: row for row in rows}
                frame = TeacherFrame(
                    gathering.name, door.open, gathering.level, gathering.lessons,
                    lesson_info(gathering, now), rows, follower.token_hash == gathering.host_hash,
                    follower.build,
                )  # fmt: skip
                follower.told = None
            elif person := gathering.holder_of(follower.token_hash):
                frame = pupils_own(gathering, person, follower.build)
            else:
                self.dismiss(follower, Refusal("removed"))
                continue
            if frame != follower.told:
                follower.told = frame
                follower.line.send_frame(frame)

    def tell_of_table(self, gathering: Gathering, code: str) -> None:
        teachers = [each for each in self.followers if isinstance(each.told, TeacherFrame)]
        table = next((table for table in gathering.tables if table.code == code), None)
        if teachers and table:
            rows = self._rows_of(gathering, [p for p in gathering.people if p.id in table.seats])
            if news := [row for row in rows if row != self._rows.get(row.person)]:
                self._rows |= {row.person: row for row in news}
                for teacher in teachers:
                    teacher.line.send_frame(PupilsFrame(news))

    def _rows_of(self, gathering: Gathering, people: Sequence[Person]) -> list[Pupil]:
        rooms = self._tables.rooms
        work = work_by_person(sittings_so_far(gathering, rooms, people).values())
        present = {code: live.presence.members for code, live in self._tables.live.items()}
        present[gathering.code] = self.present
        return [teachers_row(gathering, each, work.get(each.id), rooms, present) for each in people]


class LiveClass(LiveGathering[Gathering]):
    audience: ClassAudience
    is_precious = True

    def __init__(self, directory: Directory, code: str, found: Stored) -> None:
        super().__init__(directory, code, found, Gathering, REPRIEVE)
        self.audience = ClassAudience(self.tables)
        self._here = frozenset[int]()
        self._told: object = None

    @property
    def kind(self) -> Literal["class"]:
        return "class"

    def admits(self, token_hash: str) -> bool:
        gathering, now = self.gathering, self._services.clock.now()
        return is_teacher(gathering, token_hash, now) or bool(gathering.holder_of(token_hash))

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
        if store.shared:
            self.elsewhere = await store.present_elsewhere(gathering.code)
        self._count_heads()
        now, present = self._services.clock.now(), self.audience.present
        return running.carried_on(gathering, self.tables.rooms, present, now, new_table_code)

    def _is_deleting(self) -> bool:
        return self.gathering.deleted or self.gathering.unscrubbed

    def _next_due(self) -> float | None:
        due = running.next_due(self.gathering, self.tables.rooms)
        # A page that is open on a day pass is shown out when the pass runs out.
        in_use = (
            each for each in self.gathering.passes if each.token_hash in self.audience.connected
        )
        return min(filter(None, (due, *(each.expires for each in in_use))), default=None)

    async def _entry_for(self, after: Gathering) -> tuple[bytes | None, int]:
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
