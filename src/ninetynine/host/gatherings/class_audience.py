"""What a class's teacher, its pupils and its join screen are sent as it changes."""

from collections.abc import Iterable, Sequence

from ninetynine.host.gatherings.audience import Follower, GatheringAudience
from ninetynine.host.gatherings.tables import Tables
from ninetynine.modes.classroom import limits
from ninetynine.modes.classroom.keys import is_teacher
from ninetynine.modes.classroom.lessons import sittings_so_far
from ninetynine.modes.classroom.model import Classroom, Pupil
from ninetynine.modes.classroom.sittings import work_by_person
from ninetynine.protocol.class_views import lesson_info, pupils_own, summary_of, teachers_row
from ninetynine.protocol.classes import (
    ClassFrame,
    PupilRow,
    PupilsFrame,
    SummaryFrame,
    TeacherFrame,
)
from ninetynine.refusals import Refusal


class ClassAudience(GatheringAudience[Classroom]):
    most_onlookers = 2 * limits.PEOPLE

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self._rows: dict[int, PupilRow] = {}
        """What the teacher was last sent."""

    def holders(self, classroom: Classroom) -> set[str]:
        """The token hashes of those present."""
        present = (each for each in classroom.people if each.id in self.present)
        return {each.token_hash for each in present if each.token_hash}

    def send_news(self, classroom: Classroom, now: float, only: Iterable[Follower] = ()) -> None:
        rows, summary = None, summary_of(classroom, self.holders(classroom), now)
        for follower in list(only or self.listeners):
            frame: ClassFrame
            if follower.token_hash is None:
                frame = SummaryFrame(summary, classroom.is_running, follower.build)
            elif is_teacher(classroom, follower.token_hash, now):
                rows = rows or self._rows_of(classroom, classroom.people)
                self._rows = {row.person: row for row in rows}
                frame = TeacherFrame(
                    classroom.name, summary.open, classroom.level, classroom.lessons,
                    lesson_info(classroom, now), rows, follower.token_hash == classroom.host_hash,
                    follower.build, classroom.aim, classroom.identity,
                    classroom.news,
                )  # fmt: skip
                follower.sent = None
            elif person := classroom.holder_of(follower.token_hash):
                frame = pupils_own(classroom, person, follower.build)
            else:
                self.dismiss(follower, Refusal("removed"))
                continue
            if frame != follower.sent:
                follower.sent = frame
                follower.connection.send_frame(frame)

    def send_table_news(self, classroom: Classroom, code: str) -> None:
        teachers = [each for each in self.listeners if isinstance(each.sent, TeacherFrame)]
        table = next((table for table in classroom.tables if table.code == code), None)
        if teachers and table:
            rows = self._rows_of(classroom, [p for p in classroom.people if p.id in table.seats])
            if news := [row for row in rows if row != self._rows.get(row.person)]:
                self._rows |= {row.person: row for row in news}
                for teacher in teachers:
                    teacher.connection.send_frame(PupilsFrame(news))

    def _rows_of(self, classroom: Classroom, people: Sequence[Pupil]) -> list[PupilRow]:
        rooms = self._tables.rooms
        work = work_by_person(sittings_so_far(classroom, rooms, people).values())
        present = {code: live.presence.members for code, live in self._tables.live.items()}
        present[classroom.code] = self.present
        return [teachers_row(classroom, each, work.get(each.id), rooms, present) for each in people]
