"""On a server, each homework's id leads to its class, so its link need not hold the code."""

import msgspec
from msgspec import Struct

from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.classroom import LiveClass
from ninetynine.refusals import Refusal
from ninetynine.rooms.codes import SECRET_LENGTH
from ninetynine.rooms.limits import KEPT_REPRIEVE
from ninetynine.store import Kind, StoreError, Write

_KIND = Kind("letterbox", KEPT_REPRIEVE)


class _Letterbox(Struct):
    code: str
    format: int = 1
    has_copies: bool = False
    """Another copy of the class has that homework too, and may be the one in use."""


async def open_letterbox(directory: Directory, live: LiveClass, homework: str) -> None:
    """It is stored under the id, which no code can equal. One that leads to a class stays so."""
    if len(live.code) >= SECRET_LENGTH:
        return  # Only a server can be reached by a link that has no secret.
    store, now = directory.services.store, directory.services.clock.now()
    snapshot = msgspec.json.encode(_Letterbox(live.code))
    if (stored := await store.read(homework)) is None:
        directory.check_space()
        directory.stored_rooms += await store.create(homework, 1, snapshot, now, _KIND)
    elif not stored.expired and (holder := await class_that_set(directory, homework)) is not live:
        if holder:  # Whoever has been given a class's file must not get its later results unasked.
            snapshot = msgspec.json.encode(_Letterbox(holder.code, has_copies=True))
        await store.append(Write(homework, stored.seq + 1, now, None, snapshot))


async def close_letterbox(directory: Directory, live: LiveClass, homework: str) -> None:
    """Unless it leads to another copy of the class."""
    if (box := await _read(directory, homework)) and box.code == live.code:
        await directory.services.store.erase(homework)


async def class_that_set(directory: Directory, homework: str) -> LiveClass | None:
    if (box := await _read(directory, homework)) is None:
        return None
    try:
        live = await directory.look_up(box.code)
        await live.catch_up()
    except StoreError:
        raise
    except Refusal:
        return None
    if isinstance(live, LiveClass) and any(each.id == homework for each in live.gathering.homework):
        return live
    return None


async def has_copies(directory: Directory, homework: str) -> bool:
    return bool((box := await _read(directory, homework)) and box.has_copies)


async def _read(directory: Directory, homework: str) -> _Letterbox | None:
    stored = await directory.services.store.read(homework)
    if not stored or not stored.snapshot or stored.kind != _KIND.name:
        return None
    return msgspec.json.decode(stored.snapshot, type=_Letterbox)
