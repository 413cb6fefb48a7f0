"""What is asked of a party, and what its guests and its TV are told."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ninetynine.modes.party.awards import Award
from ninetynine.modes.party.commands import Hosting
from ninetynine.people.looks import Colour, Look
from ninetynine.protocol.gatherings import TableTicket
from ninetynine.protocol.requests import Request
from ninetynine.protocol.sheet import Sheet


class PartySummary(Struct, tag="party", tag_field="kind"):
    code: str
    name: str
    open: bool
    locked: bool
    under_way: bool
    final_next: bool
    """No other game is still to be dealt."""
    looks: list[Look]
    """One for each guest."""
    handing_over: list[str]


class GuestsWhereabouts(Struct):
    table: TableTicket | None
    watching: TableTicket | None
    """Where they can predict, while they have no seat."""


class Hosted(Struct):
    pin: str | None
    """In answer to `hand_over`."""


class RunParty(Request[Hosted], tag="run_party"):
    code: str
    token: str
    command: Hosting


class Ranked(Struct):
    """A guest in the standings. The gains are from the latest game."""

    person: int
    name: str
    face: str
    colour: Colour
    team: int
    gone: bool
    points: int
    place: int
    was: int
    """Their place before it."""
    gained: int
    foresight: int
    penalty: int


class Team(Struct):
    team: int
    points: float
    gained: float
    place: int
    was: int


class Chosen(Struct):
    minutes: float
    teams: int
    tour: bool
    clock: int
    forfeit: str


class Programme(Struct):
    """Where an evening has got to."""

    stage: Literal["playing", "standings", "over"]
    twist: str
    game: int
    games: int
    """As things stand, with the final."""
    is_final: bool
    cut_short: bool
    """The host has skipped to the final."""
    paused: bool
    deserted: bool
    opens_in: float
    seconds_left: float
    """Of this game, or of the standings."""
    minutes_left: int


class Seating(Struct):
    code: str
    people: list[int]


class PartyFrame(Struct, tag="party"):
    name: str
    locked: bool
    chosen: Chosen
    sheet: Sheet | None
    """Of this game, or before the first, of the host's own rules."""
    programme: Programme | None
    guests: list[Ranked]
    """Best first, and then by `person`. In the lobby of a crowd, a phone is sent only some."""
    headcount: int
    teams: list[Team]
    tables: list[Seating]
    awards: list[Award]
    build: str = ""
    you: int | None = None
    table: str | None = None
    """Where they play or watch. Their own token opens it."""
    resting: bool = False
    on_tv: bool = False
    leads: bool = False
    """Whether the host's commands are theirs to give."""
    away: list[int] = []
    """Only for whoever leads."""


class GuestsFrame(Struct, tag="guests", omit_defaults=True):
    """In place of a `PartyFrame` that would differ from the last only in these."""

    headcount: int
    changed: list[Ranked] = []
    dropped: list[int] = []
    away: list[int] = []


class GlancedSeat(Struct):
    name: str
    face: str
    colour: Colour
    score: int
    playing: bool
    backers: int
    """How many have predicted that this seat will be stuck."""


class Glance(Struct):
    code: str
    total: int
    turn: int | None
    seats: list[GlancedSeat]
    danger: float
    """From 0 to 1 as the total nears the limit, and beyond 1 for escapes there."""


class GlancesFrame(Struct, tag="glances"):
    """For a TV: the tables of which there is news."""

    tables: list[Glance]


PartyNews: TypeAlias = PartyFrame | GuestsFrame | GlancesFrame
