"""What a host can do to a party."""

from typing import Annotated, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from ninetynine.modes.party import limits
from ninetynine.rooms.commands import RulesSource

Minutes: TypeAlias = Annotated[float, Meta(ge=limits.MINUTES[0], le=limits.MINUTES[-1])]
TableSize: TypeAlias = Annotated[int, Meta(ge=limits.TABLE_SIZES[0], le=limits.TABLE_SIZES[-1])]
Turn: TypeAlias = Annotated[int, Meta(ge=limits.TURN_SECONDS[0], le=limits.TURN_SECONDS[-1])]


class Choose(Struct, tag="choose"):
    """Whatever is left out stays as it was."""

    minutes: Minutes | UnsetType = UNSET
    teams: int | UnsetType = UNSET
    rules: RulesSource | UnsetType | None = UNSET
    """None for the tour."""
    clock: Turn | UnsetType = UNSET
    forfeit: Annotated[str, Meta(max_length=200)] | UnsetType = UNSET
    table_size: TableSize | UnsetType | None = UNSET


class StartEvening(Choose, tag="start"):
    pass


class StopEvening(Struct, tag="stop"):
    pass


class PauseEvening(Struct, tag="pause"):
    paused: bool


class AddTime(Struct, tag="add_time"):
    minutes: Annotated[int, Meta(ge=1, le=60)] = 10


class SkipToFinal(Struct, tag="final"):
    pass


class AnotherEvening(Struct, tag="again"):
    """From the podium back to the choices."""


class Lock(Struct, tag="lock"):
    locked: bool


class SetTeam(Struct, tag="set_team"):
    person: int
    team: int


class BalanceTeams(Struct, tag="balance"):
    pass


class RemoveGuest(Struct, tag="remove"):
    person: int


class OfferPlace(Struct, tag="hand_over"):
    person: int


Hosting: TypeAlias = (
    Choose | StartEvening | StopEvening | PauseEvening | AddTime | SkipToFinal | AnotherEvening
    | Lock | SetTeam | BalanceTeams | RemoveGuest | OfferPlace
)  # fmt: skip
