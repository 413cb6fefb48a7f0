"""A class's finished lessons. Each is a step of its own, so that the snapshot never grows."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from ninetynine.formats import Format
from ninetynine.modes.classroom import upgrades
from ninetynine.modes.classroom.model import Amendment, Lesson, StoredLesson
from ninetynine.modes.classroom.sittings import with_amendment

_LESSONS = Format(2, upgrades={2: upgrades.kept_with_sittings})


class _UnreadSitting(Struct, forbid_unknown_fields=True, omit_defaults=True):
    person: int | None
    at: float
    work: Raw
    attempt: str | None = None
    name: str | None = None


class _Unread(Struct, forbid_unknown_fields=True):
    number: int
    at: float
    sittings: dict[int, _UnreadSitting]


class _Entry(Struct, forbid_unknown_fields=True):
    """One lesson as it ends, or all of them once they have been amended."""

    format: int
    lessons: list[Raw]


def entry_for(lesson: Lesson) -> bytes:
    sittings = {number: replace(each, device=None) for number, each in lesson.sittings.items()}
    return entry_with([StoredLesson(lesson.number, lesson.started_at, sittings)])


def entry_with(lessons: Iterable[StoredLesson]) -> bytes:
    return entry_of([_encode(each) for each in lessons])


def amended_lessons(entries: Iterable[bytes], amendments: Iterable[Amendment]) -> Iterator[Raw]:
    """Each is worked out only when it is reached."""
    for each in _lessons(entries):
        lesson = msgspec.json.decode(each, type=_Unread)
        for amendment in amendments:
            lesson.sittings = with_amendment(lesson.number, lesson.sittings, amendment)
        yield _encode(lesson)


def lessons_in(entries: Iterable[bytes]) -> Iterator[StoredLesson]:
    """Oldest first, each read only when it is reached."""
    return (msgspec.json.decode(each, type=StoredLesson) for each in _lessons(entries))


def entry_of(lessons: list[Raw]) -> bytes:
    return msgspec.json.encode({"format": _LESSONS.newest, "lessons": lessons})


def _encode(lesson: object) -> Raw:
    return Raw(msgspec.json.encode(lesson))


def _lessons(entries: Iterable[bytes]) -> Iterator[Raw]:
    for each in entries:
        entry = msgspec.json.decode(each, type=_Entry)
        for lesson in entry.lessons:
            if entry.format == _LESSONS.newest:
                yield lesson
            else:
                yield _encode(_LESSONS.upgraded(msgspec.json.decode(lesson), entry.format))
