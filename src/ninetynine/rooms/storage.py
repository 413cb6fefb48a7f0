"""Rooms and steps as bytes. Every released version of this format must keep opening."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec

from ninetynine.records import Record, RecordedMove, replay
from ninetynine.records.format import MOST_MOVES
from ninetynine.rooms.model import Change, Drawing, Moving, Opening, Room, Step, Stopping
from ninetynine.rooms.store import Write
from ninetynine.rules import Rules, load_rules
from ninetynine.rules.writer import resolved_table

FORMAT = 1
# Loading a room redoes its steps since the last snapshot, so this bounds what loading costs.
SNAPSHOT_EVERY = 100

_encode = msgspec.json.Encoder().encode
decode_step = msgspec.json.Decoder(Step).decode


def to_write(change: Change, now: float) -> Write:
    room, step = change.room, change.step
    if isinstance(step, Moving | Drawing) and room.seq % SNAPSHOT_EVERY and room.phase != "over":
        return Write(room.code, room.seq, now, _encode(step))
    keep_from = room.past[0].first_seq if room.past else 0
    logged = _encode(step) if step else None
    return Write(room.code, room.seq, now, logged, encode_room(room), keep_from)


def encode_room(room: Room) -> bytes:
    fields = msgspec.structs.asdict(room)
    return _encode({"format": FORMAT, **fields, "rules": resolved_table(room.rules)})


def decode_room(snapshot: bytes) -> Room:
    fields = msgspec.json.decode(snapshot, type=dict[str, Any])
    if fields.pop("format") != FORMAT:
        raise ValueError("the room is stored in a newer format")
    return msgspec.convert({**fields, "rules": _shared_rules(_encode(fields["rules"]))}, Room)


@lru_cache(maxsize=64)
def _shared_rules(table: bytes) -> Rules:
    return load_rules(msgspec.json.decode(table))


def record_json(stored_steps: Sequence[bytes]) -> str:
    """The record of the finished game whose steps these are, checked by replaying it."""
    opening, *steps = map(decode_step, stored_steps)
    if not isinstance(opening, Opening):
        raise ValueError("the game's first step is missing")
    shuffles = list(opening.shuffles)
    moves = []
    for step in steps:
        if isinstance(step, Moving):
            moves.append(RecordedMove(step.seat, step.move, step.total))
        if isinstance(step, Drawing) or (isinstance(step, Moving) and step.drew):
            moves.append(RecordedMove(step.seat, "draw", step.total))
        if isinstance(step, Moving | Drawing):
            shuffles += step.shuffles
    rules = load_rules(opening.rules)
    lives = [rules.lives_for(len(opening.players))] * len(opening.players)
    for move in moves:
        lives[move.seat] -= move.move == "fold"
    stopped = sum(map(bool, lives)) > 1
    if stopped and len(moves) < MOST_MOVES - 1 and Stopping not in map(type, steps):
        raise ValueError("the game's last steps are missing")
    record = Record(
        rules=rules,
        players=opening.players,
        dealer=opening.dealer,
        shuffles=tuple(shuffles),
        moves=tuple(moves),
        winner=lives.index(max(lives)) if lives.count(max(lives)) == 1 else None,
        stopped=stopped,
    )
    for _ in replay(record):
        pass
    return record.to_json()
