"""Every mode that a stored room can be in."""

from ninetynine.modes.challenge.table import ChallengeTable
from ninetynine.modes.classroom.table import ClassTable
from ninetynine.modes.party.table import PartyTable
from ninetynine.rooms.mode import Mode
from ninetynine.rooms.model import Room
from ninetynine.rooms.stored import read_snapshot

MODES = Mode | ChallengeTable | ClassTable | PartyTable


def decode_room(snapshot: bytes) -> Room:
    return read_snapshot(snapshot, MODES)
