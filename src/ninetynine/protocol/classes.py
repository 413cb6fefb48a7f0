"""What is asked of a gathering, and what a class's teacher and pupils are told."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ninetynine.modes.classroom.commands import Teaching
from ninetynine.modes.classroom.registers.model import Register
from ninetynine.modes.classroom.report import Report
from ninetynine.protocol.requests import Request
from ninetynine.people.looks import Look
from ninetynine.sums.levels import Level
from ninetynine.sums.marking import Count, Marking
from ninetynine.sums.trouble import Trouble


class Founded(Struct):
    code: str
    token: str


class Joined(Struct):
    person: int
    token: str


class TableTicket(Struct):
    code: str
    token: str


class Whereabouts(Struct):
    table: TableTicket | None


class Listed(Struct):
    name: str
    look: Look
    taken: bool


class ClassDoor(Struct):
    code: str
    name: str
    open: bool
    people: list[Listed]
    """Empty unless it is open."""
    you: Listed | None = None
    """For a token that would let its holder in."""


class SittingRow(Struct):
    lesson: int
    sitting: int
    person: int | None
    at: float
    count: Count


class Taught(Struct):
    pin: str | None = None


class Done(Struct):
    pass


class NewGathering(Request[Founded], tag="new_gathering"):
    name: str
    kind: Literal["class", "party"]
    level: Level = 1


class KnockAtGathering(Request[ClassDoor], tag="gathering_door"):
    code: str
    token: str = ""


class JoinGathering(Request[Joined], tag="join_gathering"):
    code: str
    name: str = ""
    key: Annotated[str, Meta(min_length=22, max_length=100)] | None = None
    look: Look | None = None
    pin: Annotated[str, Meta(max_length=20)] | None = None
    """To take over a place at a party, or for a teacher's day pass."""
    on_page: bool = False
    token: str = ""
    """A party's host shows theirs, to play and still be host."""


class FindTable(Request[Whereabouts], tag="find_table"):
    code: str
    token: str


class LeaveGathering(Request[Done], tag="leave_gathering"):
    code: str
    token: str
    with_answers: bool = True
    """A pupil's answers in this sitting go to whichever name the same key takes next."""


class Teach(Request[Taught], tag="teach"):
    code: str
    token: str
    command: Teaching


class GetReport(Request[Report], tag="report"):
    code: str
    token: str


class GetSittings(Request[list[SittingRow]], tag="sittings"):
    """One pupil's, or with None those that are nobody's. The latest come first."""

    code: str
    token: str
    person: int | None


class ReadRegister(Request[Register], tag="register"):
    text: str


GatheringRequest: TypeAlias = (
    NewGathering | KnockAtGathering | JoinGathering | FindTable | LeaveGathering | Teach
    | GetReport | GetSittings | ReadRegister
)  # fmt: skip


class Pupil(Struct):
    """As the teacher sees them."""

    person: int
    name: str
    look: Look
    level: int
    pinned: bool
    state: Literal["absent", "ready", "playing", "away", "idle", "no_device", "sent_out"]
    table: int | None
    """Counting from 1."""
    marking: Marking
    count: Count
    trouble: Trouble | None


class LessonInfo(Struct):
    over: bool
    paused: bool
    seconds_left: float


class TeacherFrame(Struct, tag="teacher"):
    name: str
    open: bool
    level: int
    lessons: int
    lesson: LessonInfo | None
    pupils: list[Pupil]
    has_key: bool
    """False for a day pass."""
    build: str


class PupilsFrame(Struct, tag="pupils"):
    """For the teacher: those of whom there is news."""

    pupils: list[Pupil]


class PupilFrame(Struct, tag="pupil"):
    class_name: str
    name: str
    look: Look
    level: int
    here: bool
    sent_out: bool
    table: str | None
    """Their own token opens it."""
    paused: bool
    count: Count | None
    """Of the lesson that has just ended, until another starts or they come in for one."""
    build: str


class DoorFrame(Struct, tag="door"):
    """For a page that has no place yet."""

    door: ClassDoor
    running: bool
    build: str


ClassFrame: TypeAlias = TeacherFrame | PupilsFrame | PupilFrame | DoorFrame
