"""A gathering as bytes. Finished lessons are entries of their own, so that it never grows."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from ninetynine.formats import Format
from ninetynine.gatherings.model import Gathered, Lesson, Work

FORMAT = Format(1, upgrades={})
Kind = TypeVar("Kind", bound=Gathered)


class Kept(Struct, forbid_unknown_fields=True):
    number: int
    at: float
    work: dict[int, Work]


class _Unread(Struct, forbid_unknown_fields=True):
    number: int
    at: float
    work: dict[int, Raw]


class _Entry(Struct, forbid_unknown_fields=True):
    """One lesson as it ends, or all of them once a pupil has been taken out."""

    format: int
    lessons: list[Raw]


def encode_gathering(gathering: Gathered) -> bytes:
    return msgspec.json.encode({"format": FORMAT.newest, "gathering": gathering})


def decode_gathering(snapshot: bytes, kind: type[Kind]) -> Kind:
    stored = msgspec.json.decode(snapshot, type=dict[str, Any])
    document = FORMAT.brought_up(stored["gathering"], stored["format"])
    return msgspec.convert(document, kind, str_keys=True)


def entry_for(lesson: Lesson) -> bytes:
    return _entry([Kept(lesson.number, lesson.started_at, lesson.work)])


def entry_without(person: int, entries: Iterable[bytes]) -> bytes:
    lessons = [msgspec.json.decode(each, type=_Unread) for each in _lessons(entries)]
    for lesson in lessons:
        lesson.work.pop(person, None)
    return _entry(lessons)


def lessons_in(entries: Iterable[bytes]) -> Iterator[Kept]:
    """Oldest first, each read only when it is reached."""
    return (msgspec.json.decode(each, type=Kept) for each in _lessons(entries))


def _entry(lessons: list[Kept] | list[_Unread]) -> bytes:
    return msgspec.json.encode({"format": FORMAT.newest, "lessons": lessons})


def _lessons(entries: Iterable[bytes]) -> Iterator[Raw]:
    for each in entries:
        entry = msgspec.json.decode(each, type=_Entry)
        FORMAT.brought_up({}, entry.format)
        yield from entry.lessons
