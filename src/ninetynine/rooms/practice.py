"""What a room stores of a player's sums, and of the gathering that it belongs to."""

from msgspec import Struct

from ninetynine.modes.party.tallies import AtParty
from ninetynine.sums.levels import Calling
from ninetynine.sums.marking import Answered, Marking


class _Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class FirstTry(_Stored, frozen=True):
    turn: int
    """The room's `moved_seq` when it was made."""
    move: str
    answer: Answered


class Practice(_Stored, frozen=True):
    calling: Calling = "off"
    marking: Marking = Marking()
    """Of the game in play, or just finished."""
    streak: int = 0
    latest: FirstTry | None = None
    inherited: int = 0
    """The points that the seat had when they took it."""
    sitting: int = 0
    """In a class, what their answers belong to."""


class Result(_Stored, frozen=True):
    """What was done in one game, or in as much of it as one sitting lasted."""

    seq: int
    sitting: int
    marking: Marking
    points: int = 0


class Belonging(_Stored, frozen=True):
    """Marks a table as a gathering's. Its members' ids are that gathering's people."""

    gathering: str
    plan: int = 0
    """The gathering's `seq` when it last set this table, so that old news is ignored."""
    game: int = 0
    running: bool = False
    called: int = 0
    """The last turn to have had its answer, which a change of player does not undo."""
    results: tuple[Result, ...] = ()
    """Kept until the class has stored them."""
    party: AtParty | None = None
