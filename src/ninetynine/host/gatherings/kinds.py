"""The kinds of gathering, as a store knows them."""

from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.classroom import REPRIEVE, LiveClass
from ninetynine.host.gatherings.party import LiveParty
from ninetynine.host.persistence import unless_damaged
from ninetynine.modes.classroom.model import Classroom
from ninetynine.modes.party.model import Party
from ninetynine.store import Kind, Stored

KINDS = {"class": Kind("gathering", REPRIEVE), "party": Kind("party")}


def load(directory: Directory, code: str, stored: Stored) -> LiveClass | LiveParty:
    with unless_damaged(code):
        if stored.kind == KINDS["party"].name:
            return LiveParty(directory, Party.decoded(stored.snapshot or b""))
        return LiveClass(directory, Classroom.decoded(stored.snapshot or b""))
