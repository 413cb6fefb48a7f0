"""A party as it should be. These are its stored shapes too, so no field is ever renamed."""

from typing import Any, ClassVar, Literal, TypeAlias

from msgspec import field
from msgspec.structs import replace

from ninetynine.formats import Document, Format
from ninetynine.modes.gathering.model import Gathering, Stored
from ninetynine.modes.party import limits
from ninetynine.modes.party.tallies import Tally
from ninetynine.people.looks import Colour, Look
from ninetynine.people.person import Person, one_changed, with_id, with_token
from ninetynine.people.upgrades import with_an_offer

Stage: TypeAlias = Literal["playing", "stopping", "standings", "over"]
TEAM_COLOURS: tuple[Colour, ...] = ("red", "sky", "yellow", "purple")


class Guest(Person, frozen=True):
    """Their `token_hash` is None once they have left."""

    look: Look
    last_token_hash: str | None = None
    """Theirs when they left or changed phones. It still fetches records, for a history."""
    team: int = 0
    resting: bool = False
    """Made no move in a whole game, and is not dealt in until they come back."""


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


def _with_offers(party: Document) -> Document:
    return {**party, "guests": [with_an_offer(guest) for guest in party.get("guests", ())]}


class Party(Gathering, frozen=True, kw_only=True):
    FORMAT: ClassVar[Format] = Format(2, upgrades={2: _with_offers})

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
        return with_id(self.guests, guest_id, "That person is not at this party.")

    def holder_of(self, token_hash: str | None) -> Guest | None:
        return with_token(self.guests, token_hash)

    def table_of(self, guest_id: int) -> Table | None:
        """Where they play or watch."""
        found = (each for each in self.tables if guest_id in (*each.seats, *each.watchers))
        return next(found, None)

    def look_of(self, guest: Guest) -> Look:
        return Look(guest.look.face, TEAM_COLOURS[guest.team]) if self.choices.teams else guest.look

    def with_guest(self, guest: Guest, **fields: Any) -> "Party":
        return self.but(guests=one_changed(self.guests, guest, **fields))

    def with_evening(self, **fields: Any) -> "Party":
        assert self.evening is not None
        return self.but(evening=replace(self.evening, **fields))
