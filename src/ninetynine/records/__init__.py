"""A game as a file: keeping one, reading and writing it, and replaying it move by move."""

from ninetynine.records.format import (
    Player,
    Record,
    RecordedMove,
    RecordError,
    read_record,
    write_record,
)
from ninetynine.records.recording import RecordedGame
from ninetynine.records.replay import Moment, replay

__all__ = [
    "Moment",
    "Player",
    "Record",
    "RecordError",
    "RecordedGame",
    "RecordedMove",
    "read_record",
    "replay",
    "write_record",
]
