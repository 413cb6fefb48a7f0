"""Whether a room out of a backup would open."""

import msgspec
from msgspec import Struct

from ninetynine.host.persistence import load_room, unless_damaged
from ninetynine.store import Stored


class _WholeRoom(Struct, rename="camel"):
    code: str
    seq: int
    at: float
    snapshot: bytes
    snapshot_seq: int
    steps: list[tuple[int, bytes]]


def check_room(text: bytes) -> bool:
    """Raises `Refusal` if it is damaged, or from a newer release."""
    with unless_damaged("in a backup"):
        room = msgspec.json.decode(text, type=_WholeRoom)
    steps = [(seq, step) for seq, step in room.steps if seq > room.snapshot_seq]
    return load_room(room.code, Stored(room.seq, False, room.snapshot, steps)).code == room.code
