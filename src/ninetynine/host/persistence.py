"""What to write to the store for a change, and loading a room from what was written."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from ninetynine.bots.slices import Slices, finished
from ninetynine.engine import Event
from ninetynine.formats import NewerFormatError
from ninetynine.host.services import Services, log
from ninetynine.modes.registry import decode_room
from ninetynine.protocol.room_views import room_info, view_of
from ninetynine.refusals import Refusal
from ninetynine.rooms import limits
from ninetynine.rooms.history import played_again
from ninetynine.rooms.model import Change, Room
from ninetynine.rooms.playing import redo
from ninetynine.rooms.steps import Aside, Drawing, Moving
from ninetynine.rooms.stored import decode_step, encode_room, encode_step
from ninetynine.store import Stored, Write

# Loading a room redoes its steps since the last snapshot, so this bounds what loading costs.
SNAPSHOT_EVERY = 100
# Moves made, times the moves that a turn can offer: several whole games of classic.
_RETOLD_WITHOUT_A_WORKER = 3000


def to_write(change: Change, now: float) -> Write:
    room, step = change.room, change.step
    if (
        isinstance(step, Moving | Drawing | Aside)
        and room.seq % SNAPSHOT_EVERY
        and room.phase != "over"
    ):
        return Write(room.code, room.seq, now, encode_step(step))
    keep_from = room.past[0].first_seq if room.past else 0
    if room.mode.policy.is_private:
        keep_from = room.seq
    logged = encode_step(step) if step else None
    return Write(room.code, room.seq, now, logged, encode_room(room), keep_from)


def load_room(code: str, stored: Stored | None) -> Room:
    return finished(loading_room(code, stored))


def loading_room(code: str, stored: Stored | None) -> Slices[Room]:
    stored = unexpired(stored)
    with unless_damaged(code):
        room = decode_room(stored.snapshot or b"")
        yield 0
        _try_showing(room)
    changes = yield from changes_since(room, stored._replace(snapshot=None))
    return changes[-1].room if changes else room


async def load_events(room: Room, services: Services) -> list[Event]:
    """What has lately happened in the room's game, for its log. Play can go on without."""
    if room.state is None or room.mode.policy.is_private or room.moves > limits.MOVES_RETOLD:
        return []
    steps = await services.store.steps(room.code, room.first_seq, room.seq)
    job = partial(_recent_events, room.code, steps)
    if room.moves * room.rules.most_moves <= _RETOLD_WITHOUT_A_WORKER:
        return job()
    with suppress(Refusal):
        return await services.workers.moves.run(job)
    return []


def _recent_events(code: str, steps: list[bytes]) -> list[Event]:
    with suppress(Refusal), unless_damaged(code):
        return played_again(steps)[1][-limits.RECENT_EVENTS :]
    return []


def changes_since(room: Room, stored: Stored | None) -> Slices[list[Change]]:
    """Steps are redone where they follow on, for their events. A snapshot fills any gap."""
    stored = unexpired(stored)
    changes: list[Change] = []
    steps, snapshot = dict(stored.steps), stored.snapshot
    with unless_damaged(room.code):
        while room.seq != stored.seq:
            if room.seq + 1 in steps:
                changes.append(redo(room, decode_step(steps.pop(room.seq + 1))))
            else:  # With no snapshot left to use, a step is missing, and this fails.
                changes.append(Change(decode_room(snapshot or b"")))
                snapshot = None
            room = changes[-1].room
            yield len(changes) / (len(changes) + len(steps))
    return changes


@contextmanager
def unless_damaged(code: str) -> Iterator[None]:
    try:
        yield
    except NewerFormatError:
        message = "This room was saved by a newer ninetynine. Upgrade this one to open it."
        raise Refusal("room_damaged", message, reason="newer") from None
    except Exception as error:
        # Only the kind of fault is logged: its text could quote a hand.
        log.error("Room %s cannot be read from the store (%s)", code, type(error).__name__)
        raise Refusal("room_damaged") from None


def _try_showing(room: Room) -> None:
    """A damaged snapshot may still be well formed, and would then fail in front of its players."""
    room_info(room)
    if game := room.game:
        for seat in range(game.players):
            room.at_seat(seat)
            view_of(game.view(seat))


def unexpired(stored: Stored | None) -> Stored:
    if stored is None:
        raise Refusal("unknown_room")
    if stored.expired:
        raise Refusal("room_expired")
    return stored
