"""The lines of a game's log, as they are stored: enough to do it again, and to write its record."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Mover: TypeAlias = Literal["person", "bot", "clock"]
Shuffles: TypeAlias = tuple[tuple[str, ...], ...]


class _Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    pass


class Seated(_Stored, frozen=True):
    name: str
    bot: str | None = None


class Opening(_Stored, frozen=True, tag="opening"):
    at: float
    rules: dict[str, Any]
    players: tuple[Seated, ...]
    dealer: int
    shuffles: Shuffles


class Moving(_Stored, frozen=True, tag="move"):
    at: float
    seat: int
    move: str
    total: int
    by: Mover = "person"
    drew: bool = False
    shuffles: Shuffles = ()


class Drawing(_Stored, frozen=True, tag="draw"):
    at: float
    seat: int
    total: int
    shuffles: Shuffles = ()


class Stopping(_Stored, frozen=True, tag="stop"):
    at: float


class Called(_Stored, frozen=True, tag="call"):
    """A turn's first answer to a sum. It is no part of the game's record."""

    at: float
    move: str
    total: int


class Predicted(_Stored, frozen=True, tag="predict"):
    """Which seat an onlooker says will be stuck next. It is no part of the record either."""

    at: float
    member: int
    seat: int


Aside: TypeAlias = Called | Predicted
"""Steps that only their sender is sent."""
Step: TypeAlias = Opening | Moving | Drawing | Stopping | Called | Predicted
