"""Whether a room, a class or a party out of a backup would open."""

import msgspec
from msgspec import Struct

from ninetynine.host.persistence import load_room, unless_damaged
from ninetynine.store import Stored
from ninetynine.store.contract import ROOM


class _WholeRoom(Struct, rename="camel"):
    code: str
    seq: int
    at: float
    snapshot: bytes
    snapshot_seq: int
    steps: list[tuple[int, bytes]]
    kind: str = ROOM.name


def check_room(text: bytes) -> bool:
    """Raises `Refusal` if it is damaged, or from a newer release."""
    with unless_damaged("in a backup"):
        room = msgspec.json.decode(text, type=_WholeRoom)
    steps = [(seq, step) for seq, step in room.steps if seq > room.snapshot_seq]
    stored = Stored(room.seq, False, room.snapshot, steps, room.kind)
    if room.kind == ROOM.name:
        return load_room(room.code, stored).code == room.code
    from ninetynine.host.gatherings.kinds import decode  # Most backups have none.

    return decode(room.code, stored).code == room.code
