"""What is asked of a class, and what its teacher and pupils are told."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ninetynine.modes.classroom.commands import HomeworkId, Teaching
from ninetynine.modes.classroom.files import Imported
from ninetynine.modes.classroom.homework import Taken
from ninetynine.modes.classroom.model import Homework
from ninetynine.modes.classroom.registers.model import Register
from ninetynine.modes.classroom.report import Report
from ninetynine.people.looks import Look
from ninetynine.protocol.requests import Request
from ninetynine.sums.aims import Aim
from ninetynine.sums.levels import Level
from ninetynine.sums.marking import Count, Marking
from ninetynine.sums.trouble import Trouble


class Listed(Struct):
    name: str
    look: Look
    taken: bool


class ClassSummary(Struct, tag="class", tag_field="kind"):
    code: str
    name: str
    open: bool
    people: list[Listed]
    """Empty unless it is open."""
    you: Listed | None = None
    """For a token that would let its holder in."""
    sent_out: bool = False


class SittingRow(Struct):
    lesson: int
    sitting: int
    person: int | None
    at: float
    count: Count
    name: str | None
    """As it was typed, for homework that is nobody's yet."""


class Taught(Struct):
    pin: str | None = None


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


class HomeworkRow(Struct):
    homework: Homework
    results: list[SittingRow]


class GetHomework(Request[list[HomeworkRow]], tag="homework"):
    """The latest comes first."""

    code: str
    token: str


class SealResult(Request[str], tag="seal"):
    """The end of a result's link, from the games that were played for it."""

    homework: HomeworkId
    attempt: HomeworkId
    name: str
    level: Level
    games: Annotated[list[Marking], Meta(min_length=1, max_length=200)]


class HandIn(Request[bool], tag="hand_in"):
    """From a pupil, who has no token. Whether their teacher is sure to have it now."""

    result: str


class TakeResults(Request[list[Taken]], tag="take_results"):
    code: str
    token: str
    file: bytes
    """Any text that has results' links in it."""


class ExportClass(Request[str], tag="export_class"):
    code: str
    token: str


class ImportClass(Request[Imported], tag="import_class"):
    code: str
    token: str
    file: bytes


class PupilRow(Struct):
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
    aim: Aim | None


class LessonInfo(Struct):
    over: bool
    paused: bool
    seconds_left: float
    goal: int


class TeacherFrame(Struct, tag="teacher"):
    name: str
    open: bool
    level: int
    lessons: int
    lesson: LessonInfo | None
    pupils: list[PupilRow]
    has_key: bool
    """False for a day pass."""
    build: str
    aim: Aim | None
    identity: str
    """The same in every copy that has come from one file."""
    news: int
    """It changes with each homework and each result."""


class PupilsFrame(Struct, tag="pupils"):
    """For the teacher: those of whom there is news."""

    pupils: list[PupilRow]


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


class SummaryFrame(Struct, tag="summary"):
    """For a page that has no place yet."""

    summary: ClassSummary
    running: bool
    build: str


ClassFrame: TypeAlias = TeacherFrame | PupilsFrame | PupilFrame | SummaryFrame
