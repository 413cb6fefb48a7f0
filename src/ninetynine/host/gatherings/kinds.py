"""The kinds of gathering, as a store knows them."""

from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.classroom import LiveClass
from ninetynine.host.gatherings.party import LiveParty
from ninetynine.host.persistence import unless_damaged
from ninetynine.modes.classroom.model import Classroom
from ninetynine.modes.party.model import Party
from ninetynine.rooms.limits import KEPT_REPRIEVE
from ninetynine.store import Kind, Stored

KINDS = {"class": Kind("gathering", KEPT_REPRIEVE), "party": Kind("party")}


def decode(code: str, stored: Stored) -> Classroom | Party:
    with unless_damaged(code):
        kind = Party if stored.kind == KINDS["party"].name else Classroom
        return kind.decoded(stored.snapshot or b"")


def load(directory: Directory, code: str, stored: Stored) -> LiveClass | LiveParty:
    found = decode(code, stored)
    return LiveParty(directory, found) if isinstance(found, Party) else LiveClass(directory, found)
