"""Everything that can ask for a room to change."""

from typing import NamedTuple, TypeAlias

from msgspec import Struct

from ninetynine.engine.shuffles import Shuffler
from ninetynine.people.looks import Look
from ninetynine.rooms.commands import Command, HandOver, Start
from ninetynine.rooms.duties import Duty
from ninetynine.rooms.model import Change, Room


class FromClient(NamedTuple):
    """A command from whoever holds the token at the moment that it is decided."""

    token_hash: str | None
    command: Command


class OfferSeat(NamedTuple):
    token_hash: str | None
    command: HandOver
    pin: str


class AboutToDeal(NamedTuple):
    """A change of its own, since a deal is redone by servers that cannot know who was here."""

    token_hash: str | None
    command: Start


class TakeSeat(NamedTuple):
    token: str
    name: str
    pin: str | None
    look: Look | None = None
    program: bool = False


class DutyDue(NamedTuple):
    """It lapses if the room has moved on from `seq`, here or on another server."""

    seq: int
    duty: Duty
    move: str


class Target(Struct, frozen=True):
    """What a room should be, from whatever runs it. It is given again until nothing changes."""

    def next_change(self, room: Room, now: float, shuffler: Shuffler) -> Change | None:
        raise NotImplementedError


Order: TypeAlias = FromClient | OfferSeat | AboutToDeal | TakeSeat | DutyDue | Target
