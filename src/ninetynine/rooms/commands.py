"""The frames that a client may send."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from ninetynine.people.looks import Look
from ninetynine.rooms.model import Pace
from ninetynine.sums.levels import Calling

RulesSource: TypeAlias = str | dict[str, Any]
"""A preset's name or a rule file as an object; never a path."""
Total: TypeAlias = Annotated[int, Meta(ge=-999_999, le=999_999)]
Reaction: TypeAlias = Literal["clap", "laugh", "wow", "phew", "oops", "think"]


class Hello(Struct, tag="hello"):
    token: Annotated[str, Meta(max_length=200)] | None = None
    screen: Annotated[str, Meta(min_length=22, max_length=200)] | None = None
    """An onlooker that is a TV sends a random key, by which a lock knows it again."""


class Ping(Struct, tag="ping"):
    pass


class Play(Struct, tag="move"):
    seq: int
    move: str
    calls: Annotated[tuple[Total, ...], Meta(max_length=10)] = ()


class Call(Struct, tag="call"):
    seq: int
    move: str
    total: Total


class Predict(Struct, tag="predict"):
    seq: int
    seat: int


class SetCalling(Struct, tag="set_calling"):
    calling: Calling
    member: int | None = None
    """Someone else on the sender's device."""


class Draw(Struct, tag="draw"):
    pass


class Hint(Struct, tag="hint"):
    pass


class React(Struct, tag="react"):
    reaction: Reaction


class AddGuest(Struct, tag="add_guest"):
    name: str


class SetPlaying(Struct, tag="set_playing"):
    plays: bool


class SetLook(Struct, tag="set_look"):
    look: Look
    member: int | None = None
    """Someone else on the sender's device."""


class TakeBack(Struct, tag="take_back"):
    pass


class Leave(Struct, tag="leave"):
    pass


class HostCommand(Struct):
    """Only the host may send these."""


class AddBot(HostCommand, tag="add_bot"):
    level: str = "medium"


class Remove(HostCommand, tag="remove"):
    member: int


class Arrange(HostCommand, tag="arrange"):
    order: list[int]


class SetDealer(HostCommand, tag="set_dealer"):
    member: int


class SetRules(HostCommand, tag="set_rules"):
    rules: RulesSource


class SetOptions(HostCommand, tag="set_options"):
    clock: Annotated[int, Meta(ge=0, le=300)] | None = None
    pace: Pace | None = None
    hints: bool | None = None
    locked: bool | None = None


class Start(HostCommand, tag="start"):
    pass


class Pause(HostCommand, tag="pause"):
    paused: bool = True


class Finish(HostCommand, tag="finish"):
    pass


class ToLobby(HostCommand, tag="lobby"):
    pass


class Mind(HostCommand, tag="mind"):
    member: int


class HandOver(HostCommand, tag="hand_over"):
    member: int


Command: TypeAlias = (
    Hello | Ping | Play | Draw | Hint | React | AddGuest | SetPlaying | TakeBack | Leave
    | AddBot | Remove | Arrange | SetDealer | SetRules | SetOptions | Start | Pause | Finish
    | ToLobby | Mind | HandOver | SetLook | Call | SetCalling | Predict
)  # fmt: skip
