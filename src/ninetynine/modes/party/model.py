"""A party as it should be. These are its stored shapes too, so no field is ever renamed."""

from typing import Any, Literal, TypeAlias

from msgspec import field
from msgspec.structs import replace

from ninetynine.modes.gathering.model import Gathering
from ninetynine.modes.gathering.model import Stored
from ninetynine.modes.party import limits
from ninetynine.refusals import Refusal
from ninetynine.people.looks import Colour
from ninetynine.people.looks import Look
from ninetynine.modes.party.tallies import Tally

Stage: TypeAlias = Literal["playing", "stopping", "standings", "over"]
TEAM_COLOURS: tuple[Colour, ...] = ("red", "sky", "yellow", "purple")


class Guest(Stored, frozen=True):
    id: int
    name: str
    look: Look
    token_hash: str | None = None
    """None once they have left."""
    team: int = 0
    resting: bool = False
    """Made no move in a whole game, and is not dealt in until they come back."""
    pin_hash: str | None = None
    pin_expires: float = 0.0


class Choices(Stored, frozen=True):
    minutes: float = limits.USUAL_MINUTES
    teams: int = 0
    """How many, or 0 where each plays for themselves."""
    rules: dict[str, Any] | None = None
    """Resolved, as a room stores them; None for the tour."""
    clock: int = limits.USUAL_TURN
    forfeit: str = ""
    table_size: int | None = None


class Table(Stored, frozen=True):
    code: str
    game: int = 1
    seats: tuple[int | None, ...] = ()
    """Guests, with None for a bot. With no seats, the table is spare."""
    watchers: tuple[int, ...] = ()


class Score(Stored, frozen=True):
    """One guest's, in one game."""

    team: int | None = None
    """None if they had left."""
    table: int | None = None
    """None if they had no seat."""
    placing: int = 0
    """The points for their place at the table."""
    won: bool = False
    tally: Tally = field(default_factory=dict)


class Evening(Stored, frozen=True):
    started_at: float
    ends_at: float
    """Before the start, once the host has skipped to the final."""
    added: int = 0
    """Seconds that the host has added."""
    stage: Stage = "playing"
    twist: str = "classic"
    is_final: bool = False
    is_last: bool = False
    """Nothing follows this game: it is the final, or the host has stopped the evening."""
    is_scored: bool = False
    opens_at: float = 0.0
    until: float = 0.0
    """When the game is stopped, or the standings give way to the next."""
    paused_at: float | None = None
    deserted: bool = False
    """It paused itself, and carries on when anyone is back."""
    games: tuple[dict[int, Score], ...] = ()
    """Those that are finished, each by guest."""

    @property
    def is_cut_short(self) -> bool:
        return self.ends_at < self.started_at


class Earlier(Stored, frozen=True):
    """One guest's totals from the evenings before this one."""

    asked: int = 0
    right: int = 0
    points: int = 0


class Party(Gathering, frozen=True, kw_only=True):
    kind: Literal["party"]
    choices: Choices = Choices()
    guests: tuple[Guest, ...] = ()
    host_guest: int | None = None
    """The host, if they play."""
    arranged: bool = False
    """The host has moved someone between teams, so they are not balanced again unasked."""
    evening: Evening | None = None
    tables: tuple[Table, ...] = ()
    earlier: dict[int, Earlier] = field(default_factory=dict)

    @property
    def is_under_way(self) -> bool:
        return self.evening is not None and self.evening.stage != "over"

    @property
    def is_playing(self) -> bool:
        return self.evening is not None and self.evening.stage == "playing"

    @property
    def staying(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.token_hash]

    def guest(self, guest_id: int) -> Guest:
        for guest in self.guests:
            if guest.id == guest_id:
                return guest
        raise Refusal("unknown_member", "That person is not at this party.")

    def holder_of(self, token_hash: str | None) -> Guest | None:
        holders = (each for each in self.guests if token_hash and each.token_hash == token_hash)
        return next(holders, None)

    def table_of(self, guest_id: int) -> Table | None:
        """Where they play or watch."""
        found = (each for each in self.tables if guest_id in (*each.seats, *each.watchers))
        return next(found, None)

    def look_of(self, guest: Guest) -> Look:
        return Look(guest.look.face, TEAM_COLOURS[guest.team]) if self.choices.teams else guest.look

    def with_guest(self, guest: Guest, **fields: Any) -> "Party":
        guests = (replace(g, **fields) if g.id == guest.id else g for g in self.guests)
        return self.but(guests=tuple(guests))

    def with_evening(self, **fields: Any) -> "Party":
        assert self.evening is not None
        return self.but(evening=replace(self.evening, **fields))
