"""Everything that can ask for a room to change."""

from typing import NamedTuple, TypeAlias

from ninetynine.modes.gathering.table import Plan
from ninetynine.rooms.commands import Command, HandOver, Start
from ninetynine.rooms.duties import Duty
from ninetynine.people.looks import Look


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


Order: TypeAlias = FromClient | OfferSeat | AboutToDeal | TakeSeat | DutyDue | Plan
