"""A class as it should be. These are its stored shapes too, so no field is ever renamed."""

from typing import Any, ClassVar, Literal

from msgspec import field
from msgspec.structs import replace

from ninetynine.formats import Format
from ninetynine.modes.classroom import upgrades
from ninetynine.modes.gathering.model import Gathering, Stored
from ninetynine.people.hand_over import Offer
from ninetynine.people.looks import Look
from ninetynine.people.person import Person, one_changed, with_id, with_token
from ninetynine.people.tokens import hashed
from ninetynine.sums.aims import Aim
from ninetynine.sums.marking import Count, Marking
from ninetynine.sums.sum import Skill


class RatedGame(Stored, frozen=True):
    """A game that counts towards a pupil's level."""

    sitting: int
    level: int
    skills: dict[Skill, Count]
    first_level: int
    """That of the first game in its sitting."""


class Pupil(Person, frozen=True, kw_only=True):
    look: Look
    level: int
    pinned: bool = False
    here: bool = False
    """Has come in since the last lesson ended, and so is dealt in."""
    sitting: int | None = None
    """While they are here, and have a device."""
    on_page: bool = False
    """They came in by the page, so they are dealt in only while it is open."""
    sent_out: bool = False
    """By the teacher, until she lets them back or everyone goes home."""
    recent: tuple[RatedGame, ...] = ()
    aim: Aim | None = None
    """What they practise in lessons, in place of what the class does."""
    known_as: str | None = None
    """For one who came in a file: what every copy of the class knows them by."""


class Table(Stored, frozen=True):
    code: str
    level: int
    seats: tuple[int | None, ...]
    """People, with None for a bot. With no people, the table is spare."""
    game: int = 1
    taken: int = 0
    """The room's `seq` up to which its results are in the lesson."""
    aim: Aim | None = None

    @property
    def people(self) -> list[int]:
        return [person for person in self.seats if person is not None]


class Work(Stored, frozen=True):
    """Of one sitting, or of one pupil in one lesson."""

    level: int
    """That of the last game in it, unless that was only a few sums."""
    marking: Marking = Marking()
    points: int = 0

    def __add__(self, later: "Work") -> "Work":
        is_telling = 2 * later.marking.overall.asked >= self.marking.overall.asked
        level = later.level if is_telling else self.level
        return Work(level, self.marking + later.marking, self.points + later.points)


class Sitting(Stored, frozen=True):
    """One device's stay under one name, in one lesson. Answers belong to it, and it to a pupil."""

    person: int | None
    """None if whoever it was gave the name back, and has not taken another."""
    at: float
    work: Work | None = None
    """From the games whose results have been taken."""
    device: str | None = None
    """Its token's hash, until the lesson is put away."""
    attempt: str | None = None
    """For homework: the pupil's device chose this, so that it counts once. It outlasts erasure."""
    name: str | None = None
    """For homework that is nobody's yet: the name as it was typed."""


class StoredLesson(Stored, frozen=True):
    """A finished lesson. Or, under minus a homework's number, some of its results."""

    number: int
    at: float
    sittings: dict[int, Sitting]


class Homework(Stored, frozen=True):
    id: str
    """Its link has this, and nothing else of the class."""
    number: int
    at: float
    level: int
    sums: int
    aim: Aim | None = None


class Amendment(Stored, frozen=True):
    """Says whose one sitting is, or all of one pupil's are."""

    of: tuple[int, int] | int
    """A lesson and a sitting in it, or a person."""
    to: int | Literal["nobody", "erased"]


class DayPass(Stored, frozen=True):
    token_hash: str
    expires: float


class Lesson(Stored, frozen=True):
    number: int
    started_at: float
    ends_at: float
    table_size: int
    state: Literal["running", "stopping", "over"] = "running"
    paused_at: float | None = None
    sittings: dict[int, Sitting] = field(default_factory=dict)
    goal: int = 0
    """Stars, for the whole class."""
    minutes: float = 15


class Classroom(Gathering, frozen=True, kw_only=True):
    FORMAT: ClassVar[Format] = Format(2, upgrades={2: upgrades.class_with_sittings})

    kind: Literal["class"]
    level: int = 1
    """Where newcomers start."""
    door_until: float = 0.0
    """Until when the code shows names and lets pupils in."""
    offer: Offer | None = None
    """A number that gives another of the teacher's devices a day pass."""
    passes: tuple[DayPass, ...] = ()
    next_sitting: int = 1
    people: tuple[Pupil, ...] = ()
    lessons: int = 0
    """How many have been kept."""
    lesson: Lesson | None = None
    """The one in progress, or else the last until the class closes."""
    tables: tuple[Table, ...] = ()
    discarded: tuple[str, ...] = ()
    """The codes of tables that are still to be erased."""
    amendments: tuple[Amendment, ...] = ()
    """What the lessons that are kept must be given, in the same append as this change."""
    unscrubbed: bool = False
    """Something has been deleted, and the store may still have old copies of it."""
    deleted: bool = False
    """The class itself is to be erased, after its tables."""
    aim: Aim | None = None
    """What lessons practise. With none, each pupil plays at their level."""
    homework: tuple[Homework, ...] = ()
    next_homework: int = 1
    withdrawn: tuple[str, ...] = ()
    """The ids of homework that no file may set again."""
    news: int = 0
    """It rises whenever homework, or any kept answer, changes."""
    arriving: tuple[StoredLesson, ...] = ()
    """What is to be added to the lessons that are kept, in the same append as this change."""
    known_as: str | None = None
    """If it came in a file: what every copy of it is known by."""
    aliases: dict[str, int | None] = field(default_factory=dict)
    """What a file's pupils have become here, if merged; or None, if deleted."""

    @property
    def is_running(self) -> bool:
        return self.lesson is not None and self.lesson.state == "running"

    @property
    def in_lesson(self) -> bool:
        return self.lesson is not None and self.lesson.state != "over"

    @property
    def identity(self) -> str:
        return self.known_as or self._copy

    @property
    def _copy(self) -> str:
        return hashed(f"copy {self.salt}")[:16]

    def identity_of(self, person: Pupil) -> str:
        return person.known_as or f"{self._copy}-{person.id}"

    def aim_of(self, person: Pupil) -> Aim | None:
        return person.aim or self.aim

    def is_open(self, now: float) -> bool:
        return now < self.door_until and not self.locked

    def person(self, person_id: int) -> Pupil:
        return with_id(self.people, person_id, "That person is not in this class.")

    def holder_of(self, token_hash: str | None) -> Pupil | None:
        return with_token(self.people, token_hash)

    def table_of(self, person_id: int) -> Table | None:
        return next((table for table in self.tables if person_id in table.seats), None)

    def with_person(self, person: Pupil, **fields: Any) -> "Classroom":
        return self.but(people=one_changed(self.people, person, **fields))

    def with_table(self, table: Table, **fields: Any) -> "Classroom":
        tables = (replace(t, **fields) if t.code == table.code else t for t in self.tables)
        return self.but(tables=tuple(tables))

    def with_lesson(self, **fields: Any) -> "Classroom":
        assert self.lesson is not None
        return self.but(lesson=replace(self.lesson, **fields))
