"""What a room stores of a player's sums."""

from msgspec import Struct

from ninetynine.sums.levels import Calling
from ninetynine.sums.marking import Answered, Marking
from ninetynine.sums.sum import Skill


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
    aim: Skill | None = None
