"""What kind of table a room is. A mode is a policy, a few hooks, and whatever it stores."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from msgspec import Struct

from ninetynine.engine import Move, View
from ninetynine.engine.shuffles import Shuffler
from ninetynine.refusals import Refusal

if TYPE_CHECKING:
    from ninetynine.rooms.commands import Command, Predict
    from ninetynine.rooms.model import Change, Member, Options, Room
    from ninetynine.rooms.steps import Predicted


class Policy(NamedTuple):
    is_joinable: bool = True
    """Whether its code gives a seat."""
    is_private: bool = False
    """It has no onlookers, gives no records, and keeps no history."""
    lock_bars_onlookers: bool = True
    plays_for_anyone: bool = False
    """Bots and the clock run while anyone is connected, seated or not."""
    not_joinable_because: str | None = None


class Mode(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag="table"):
    """An ordinary table, which one of its members hosts. Other modes override what differs."""

    policy: ClassVar[Policy] = Policy()

    @property
    def run_by(self) -> str | None:
        """The code of the gathering that seats and deals it, in place of a host."""
        return None

    @property
    def starts_at(self) -> float:
        """No clock or bot runs before this."""
        return 0.0

    def check_command(self, room: Room, command: Command) -> None:
        """Raises `Refusal` for one that this kind of table does not take."""

    def allowed_options(self, options: Options) -> Options:
        return options

    def shuffler(self, room: Room, usual: Shuffler) -> Shuffler:
        return usual

    def own_bot(self, member: Member, seed: int) -> Callable[[View], Move] | None:
        """What plays that member's turns, if no ordinary bot. It may be sent to another process."""
        return None

    def after_step(self, before: Room, change: Change) -> Room:
        """The changed room, with whatever this mode makes of a step in its game."""
        return change.room

    def prediction(self, room: Room, sender: Member, command: Predict, now: float) -> Predicted:
        raise Refusal("wrong_phase", "This table takes no predictions.")

    def predict(self, room: Room, step: Predicted) -> Change:
        raise ValueError("this table takes no predictions")
