"""What a page says to a device's host. Each message is JSON, under an id that the page chose."""

from typing import TypeAlias

from msgspec import Raw, Struct


class Ask(Struct, tag="ask"):
    id: int
    request: Raw
    shared: bool = False
    """Whether others are to be invited to what it opens."""


class Connect(Struct, tag="connect"):
    id: int
    code: str
    token: str | None
    screen: str | None = None


class Follow(Connect, tag="follow"):
    pass


class Say(Struct, tag="say"):
    id: int
    frame: str | None
    """None hangs up, after all that has been said."""


class Drop(Struct, tag="drop"):
    """For a request that is no longer wanted."""

    id: int


class CheckRoom(Struct, tag="check_room"):
    id: int
    room: Raw


class Close(Struct, tag="close"):
    """Erases a table or a party, and tells everyone who is there."""

    id: int
    code: str


FromAnyone: TypeAlias = Ask | Connect | Follow | Say | Drop
FromTheOwner: TypeAlias = FromAnyone | CheckRoom | Close
Opening: TypeAlias = Ask | Connect | CheckRoom | Close
